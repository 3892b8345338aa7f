/** The rules of rounds. One engine can fight the same battle again and again. */
import type { Chance } from "../../dice/chance.ts";
import { ABSENT } from "../ground/crowd.ts";
import type { BattleSheet } from "../sheet/battle_sheet.ts";
import { checkNumber, RANGES } from "../sheet/check_sheet.ts";
import type { BattleEvent, Outcome } from "../sheet/events.ts";
import { checkSides } from "../sheet/party.ts";
import { DEFAULT_MAX_ROUNDS, type SilentEngine } from "../sheet/rule_set.ts";
import type { Tally } from "../sheet/tally.ts";
import type { Surprise } from "../sheet/terms.ts";
import { compileFight } from "./compile/fight.ts";
import { awaitsWave } from "./mechanics/arrivals.ts";
import { ambush } from "./mechanics/hiding.ts";
import { rollPlain } from "./mechanics/rolls.ts";
import { fireOwn } from "./mechanics/triggers.ts";
import { drawFormation, takePlaces } from "./places.ts";
import { isStalemate } from "./stalemate.ts";
import { HAS_ADVANTAGE, HAS_DISADVANTAGE, HIDDEN, ON, PETRIFIED, ROLL } from "./state/bits.ts";
import {
  BOUNDS,
  COMING,
  DEAD,
  DORMANT,
  DYING,
  FLED,
  KNOCKED_OUT,
  LINGERING,
  STABLE,
  UP,
} from "./state/layout.ts";
import type { Creature, Fight } from "./state/model.ts";
import type { EngineOptions } from "./state/parts.ts";
import { Snapshot } from "./state/snapshot.ts";
import { effectsOn } from "./tactics/hand.ts";
import { actByHand } from "./tactics/hand_turn.ts";
import { closeMoment, isOut, openMoment, startRound, takeTurnsFrom } from "./turn.ts";

const ON_FIGHT_START = ON["fight start"];
/** Up to this many, an insertion sort beats the built-in one. */
const FEW = 32;

type InitiativeEvent = Extract<BattleEvent, { type: "initiative" }>;

/** Changes the state at set moments, as a day does for its wounded and sparing heroes. */
interface FightHooks {
  beforeFight(): void;
  beforeRound(): void;
}

export class FullEngine implements SilentEngine {
  readonly fight: Fight;
  readonly #maxRounds: number;
  /** The state before initiative. */
  readonly #start: Snapshot;
  /** As they rank when their initiative is equal: by modifier, players first, then file order. */
  readonly #byTies: readonly Creature[];
  readonly #keys: Float64Array;
  readonly #hasPowers: boolean;
  readonly #ambush: Surprise | undefined;

  constructor(party: readonly BattleSheet[], setting: EngineOptions) {
    const { maxRounds = DEFAULT_MAX_ROUNDS } = setting;
    checkSides(party);
    checkNumber("maxRounds", maxRounds, RANGES.maxRounds);
    this.fight = compileFight(party, setting);
    if (setting.chooser) this.fight.guide = actByHand;
    const { listed: creatures } = this.fight;
    this.#ambush = setting.ambush;
    this.#maxRounds = maxRounds;
    // A map with too little room is refused before any battle.
    if (setting.map !== undefined) this.fight.formations[0] = drawFormation(this.fight, 0);
    this.#start = new Snapshot(this.fight);
    const isPlayer = ({ stats }: Creature): number => Number(stats.sheet.side === "player");
    this.#byTies = creatures.toSorted((a, b) =>
      b.stats.initiative - a.stats.initiative || isPlayer(b) - isPlayer(a)
    );
    this.#keys = new Float64Array(creatures.length);
    this.#hasPowers = party.some(({ isListed, traits }) => !isListed || traits);
  }

  get round(): number {
    return this.fight.round;
  }

  restart(chance: Chance): void {
    this.fight.chance = chance;
  }

  fightAfresh(hooks?: FightHooks): Outcome {
    this.#begin(hooks);
    return this.fightOn(hooks);
  }

  /** From the end of a round to the end of the battle. */
  fightOn(hooks?: FightHooks): Outcome {
    const { fight } = this;
    for (;;) {
      const outcome = this.#outcome();
      if (outcome !== null) return this.#end(outcome);
      hooks?.beforeRound();
      startRound(fight);
      takeTurnsFrom(fight, 0);
      if (fight.log !== null) tellRoundEnd(fight);
    }
  }

  addFates(tally: Tally, weight: number): void {
    const { listed, players } = this.fight;
    let anyFell = false;
    let anyDied = false;
    for (let at = 0; at < listed.length; at++) {
      const creature = listed[at]!;
      const { life, hasFallen, conditions } = creature;
      const hitPoints = creature.ownHitPoints || creature.hitPoints;
      if (hasFallen) tally.falls[at]! += weight;
      if (life === DEAD) tally.deaths[at]! += weight;
      if (creature.whereabouts === FLED) tally.flights[at]! += weight;
      if (hitPoints > 0 && !(conditions & PETRIFIED)) {
        tally.hitPointsLeft[at]! += weight * hitPoints;
      }
      if (creature.home !== players || !creature.decides) continue;
      anyFell ||= hasFallen;
      anyDied ||= life === DEAD;
    }
    if (anyFell) tally.anyPlayerFalls += weight;
    if (anyDied) tally.anyPlayerDies += weight;
  }

  addDamage({ damage }: Tally): void {
    for (const creature of this.fight.creatures) {
      if (creature.damageDealt > 0) damage[creature.creditedTo]! += creature.damageDealt;
      creature.damageDealt = 0;
    }
  }

  watchPowers({ powersTaken }: Tally): void {
    for (const { index } of this.fight.listed) powersTaken[index] ??= new Set();
    this.fight.powersTaken = powersTaken;
    this.fight.isWatched = true;
  }

  #begin(hooks?: FightHooks): void {
    const { fight } = this;
    this.#start.restore();
    hooks?.beforeFight();
    this.open(fight.listed);
  }

  /** Settles the order, by any scores that are known, and the places, and lets `newcomers` do what they do first. */
  open(
    newcomers: readonly Creature[],
    scores?: readonly (number | undefined)[],
    layOut: (fight: Fight) => void = takePlaces,
  ): void {
    const { fight } = this;
    const { surpriseIsInitiative } = fight.edition;
    // The order is told first, though under the 2024 rules it waits for the ambush.
    const told = fight.log?.add<InitiativeEvent>({ type: "initiative", order: [] });
    if (!surpriseIsInitiative) this.#rollInitiative(scores);
    layOut(fight);
    openMoment(fight, -1);
    if (this.#ambush && fight.round === 0) ambush(fight, fight[this.#ambush]);
    if (surpriseIsInitiative) {
      this.#rollInitiative(scores);
      for (const creature of fight.listed) creature.isSurprised = false;
    }
    told?.order.push(
      ...fight.order.map(({ name, own, score }) => ({ name, side: own.sheet.side, score })),
    );
    for (let at = 0; at < newcomers.length; at++) {
      if (!newcomers[at]!.listensFor(ON_FIGHT_START) || isOut(newcomers[at]!)) continue;
      fight.triggersLeft = BOUNDS.triggersATurn;
      fireOwn(fight, ON_FIGHT_START, newcomers[at]!);
    }
    closeMoment(fight);
  }

  /** A key holds the score and the rank among ties, so that sorting numbers is enough. */
  #rollInitiative(scores?: readonly (number | undefined)[]): void {
    const { fight } = this;
    const byTies = this.#byTies;
    const keys = this.#keys;
    const { length } = keys;
    for (let tie = 0; tie < length; tie++) {
      const creature = byTies[tie]!;
      const score = scores?.[creature.index] ?? rollInitiative(fight, creature);
      creature.score = score;
      const key = tie - score * length;
      let place = tie;
      for (; length <= FEW && place > 0 && keys[place - 1]! > key; place--) {
        keys[place] = keys[place - 1]!;
      }
      keys[place] = key;
    }
    if (length > FEW) keys.sort();
    for (let at = 0; at < length; at++) {
      fight.order[at] = byTies[keys[at]! - Math.floor(keys[at]! / length) * length]!;
    }
  }

  #outcome(): Outcome | null {
    const players = this.fight.players.standing;
    const monsters = this.fight.monsters.standing;
    if (players === 0 || monsters === 0) {
      return players > 0 ? "players" : monsters > 0 ? "monsters" : "draw";
    }
    if (this.round >= this.#maxRounds) return "draw";
    return !awaitsWave(this.fight) && isStalemate(this.fight, this.#hasPowers) ? "draw" : null;
  }

  /** The losers' dying die, and whoever lingers is finished off. The winners' dying are saved. */
  #end(winner: Outcome): Outcome {
    const { fight } = this;
    for (let at = 0; at < fight.listed.length; at++) {
      const creature = fight.listed[at]!;
      const { life, own, home, name } = creature;
      if (isOut(creature) || home.standing !== 0 || (life === UP && !creature.decides)) continue;
      if (own.lifeAtZero === KNOCKED_OUT && life !== LINGERING) continue;
      creature.life = DEAD;
      fight.log?.add({ type: "die", name });
    }
    fight.log?.add({ type: "end", winner, round: this.round });
    fight.log?.flush();
    return winner;
  }
}

function rollInitiative(fight: Fight, creature: Creature): number {
  const edge = fight.edition.surpriseIsInitiative
    ? (creature.isSurprised ? HAS_DISADVANTAGE : 0) |
      (creature.hasSwitch(HIDDEN) ? HAS_ADVANTAGE : 0)
    : 0;
  const { natural, bonus } = rollPlain(fight, ROLL.initiative, creature, edge);
  const { initiative } = creature.stats;
  return fight.realDice?.total(creature, ROLL.initiative, "initiative", initiative) ??
    natural + bonus + initiative;
}

function tellRoundEnd(fight: Fight): void {
  const FATES = { [DYING]: "dying", [STABLE]: "stable", [DEAD]: "dead" } as const;
  const isTold = ({ whereabouts }: Creature): boolean =>
    whereabouts !== COMING && whereabouts !== DORMANT;
  const characters = fight.order.filter(isTold).map((creature) => {
    const life = creature.life;
    const fate = FATES[life as typeof DEAD];
    const effects = life === DEAD ? [] : effectsOn(fight, creature);
    const status = life === UP ? "Alive" as const : "Unconscious" as const;
    return {
      name: creature.name,
      hitPoints: creature.hitPoints,
      status,
      ...fate && { fate },
      ...effects.length > 0 && { effects },
      ...life !== DEAD && creature.presence === ABSENT && { isAway: true as const },
      ...creature.whereabouts === FLED && { hasFled: true as const },
    };
  });
  fight.log!.add({ type: "roundEnd", round: fight.round, characters });
  fight.log!.flush();
}
