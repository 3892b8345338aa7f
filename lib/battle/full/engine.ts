/** The rules of rounds. One engine can fight the same battle again and again. */
import type { Chance } from "../../dice/chance.ts";
import { checkNumber, checkSheet, RANGES } from "../sheet/check_sheet.ts";
import type { Outcome } from "../sheet/events.ts";
import { checkSides } from "../sheet/party.ts";
import { DEFAULT_MAX_ROUNDS, type SilentEngine } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Tally } from "../sheet/tally.ts";
import { compileFight, type Setting } from "./compile/fight.ts";
import { modifiers, rollFor } from "./mechanics/rolls.ts";
import { fire } from "./mechanics/triggers.ts";
import { isStalemate } from "./stalemate.ts";
import * as bits from "./state/bits.ts";
import { isOver } from "./state/frames.ts";
import * as layout from "./state/layout.ts";
import { rank } from "./state/line.ts";
import type { Creature, Fight, Team } from "./state/model.ts";
import { effectsOn } from "./tactics/hand.ts";
import { closeMoment, openMoment, takeTurn } from "./turn.ts";

const {
  BOUNDS,
  CONDITION_BITS,
  DEAD,
  DYING,
  HAS_FALLEN,
  HIT_POINTS,
  KNOCKED_OUT,
  LIFE,
  LINGERING,
  ROUND,
  STABLE,
  STANDING,
  TRIGGERS_LEFT,
  UP,
} = layout;
const { ON, PETRIFIED, ROLL } = bits;

const ON_FIGHT_START = ON["fight start"];
/** Up to this many, an insertion sort beats the built-in one. */
const FEW = 32;

/** Changes the state at set moments, as a day does for its wounded and sparing heroes. */
export interface Director {
  beforeFight(): void;
  beforeRound(): void;
}

export class FullEngine implements SilentEngine {
  readonly fight: Fight;
  readonly #maxRounds: number;
  /** The state before initiative, without the records, of which none is in use then. */
  readonly #start: Int32Array;
  /** As they rank when their initiative is equal: by modifier, players first, then file order. */
  readonly #byTies: readonly Creature[];
  readonly #keys: Float64Array;
  readonly #hasPowers: boolean;

  constructor(party: readonly PartyEntry[], setting: Setting) {
    const { maxRounds = DEFAULT_MAX_ROUNDS } = setting;
    checkSides(party);
    checkNumber("maxRounds", maxRounds, RANGES.maxRounds);
    for (const row of party) checkSheet(row);
    this.fight = compileFight(party, setting);
    const { whole, records, creatures } = this.fight;
    this.#maxRounds = maxRounds;
    this.#start = whole.slice(0, whole.length - records.length);
    const isPlayer = ({ kind }: Creature): number => Number(kind.sheet.side === "player");
    this.#byTies = creatures.toSorted((a, b) =>
      b.kind.initiative - a.kind.initiative || isPlayer(b) - isPlayer(a)
    );
    this.#keys = new Float64Array(creatures.length);
    this.#hasPowers = party.some(({ powers, traits }) => powers || traits);
  }

  get round(): number {
    return this.fight.state[ROUND]!;
  }

  restart(chance: Chance): void {
    this.fight.chance = chance;
  }

  fightAfresh(director?: Director): Outcome {
    this.#begin(director);
    return this.fightOn(director);
  }

  /** From the end of a round to the end of the battle. */
  fightOn(director?: Director): Outcome {
    const { fight } = this;
    for (;;) {
      const outcome = this.#outcome();
      if (outcome !== null) return this.#end(outcome);
      director?.beforeRound();
      fight.state[ROUND]!++;
      fight.log?.add({ type: "round", round: this.round });
      const { order, creatures } = fight;
      for (let at = 0; at < order.length && !isOver(fight); at++) {
        takeTurn(fight, creatures[order[at]!]!);
      }
      if (fight.log !== null) tellRoundEnd(fight);
    }
  }

  addFates(tally: Tally, weight: number): void {
    const { creatures, players } = this.fight;
    let anyFell = 0;
    let anyDied = 0;
    for (let at = 0; at < creatures.length; at++) {
      const { state, team } = creatures[at]!;
      const died = state[LIFE] === DEAD ? 1 : 0;
      tally.falls[at]! += weight * state[HAS_FALLEN]!;
      tally.deaths[at]! += weight * died;
      if (!(state[CONDITION_BITS]! & PETRIFIED)) {
        tally.hitPointsLeft[at]! += weight * Math.max(0, state[HIT_POINTS]!);
      }
      if (team !== players) continue;
      anyFell |= state[HAS_FALLEN]!;
      anyDied |= died;
    }
    tally.anyPlayerFalls += weight * anyFell;
    tally.anyPlayerDies += weight * anyDied;
  }

  addDamage({ damage }: Tally): void {
    for (const creature of this.fight.creatures) {
      damage[creature.index]! += creature.damageDealt;
      creature.damageDealt = 0;
    }
  }

  #begin(director?: Director): void {
    const { fight } = this;
    fight.whole.set(this.#start);
    director?.beforeFight();
    this.open(fight.creatures);
  }

  /** Settles the order, by any `scores` that are known, and lets `newcomers` do what they do first. */
  open(newcomers: readonly Creature[], scores?: readonly (number | undefined)[]): void {
    const { fight } = this;
    const { players, monsters } = fight;
    if (players.rankings !== null) players.members.forEach(rank);
    if (monsters.rankings !== null) monsters.members.forEach(rank);
    this.#rollInitiative(scores);
    openMoment(fight, -1);
    for (let at = 0; at < newcomers.length; at++) {
      fight.state[TRIGGERS_LEFT] = BOUNDS.triggersATurn;
      fire(fight, ON_FIGHT_START, newcomers[at]!, newcomers[at]!, fight.frames[0]!);
    }
    closeMoment(fight);
  }

  /** The initiative of whoever is at that place in the order. */
  scoreAt(place: number): number {
    return 0 - Math.floor(this.#keys[place]! / this.#keys.length);
  }

  /** A key holds the score and the rank among ties, so that sorting numbers is enough. */
  #rollInitiative(scores?: readonly (number | undefined)[]): void {
    const { fight } = this;
    const byTies = this.#byTies;
    const keys = this.#keys;
    const { length } = keys;
    for (let tie = 0; tie < length; tie++) {
      const creature = byTies[tie]!;
      const score = scores?.[creature.index] ??
        rollFor(fight, ROLL.initiative, creature, fight.frames[0]!) + modifiers.bonus +
          creature.kind.initiative;
      const key = tie - score * length;
      let place = tie;
      for (; length <= FEW && place > 0 && keys[place - 1]! > key; place--) {
        keys[place] = keys[place - 1]!;
      }
      keys[place] = key;
    }
    if (length > FEW) keys.sort();
    for (let at = 0; at < length; at++) {
      fight.order[at] = byTies[keys[at]! - Math.floor(keys[at]! / length) * length]!.index;
    }
    fight.log?.add({
      type: "initiative",
      order: Array.from(fight.order, (index, at) => {
        const { name, kind } = fight.creatures[index]!;
        return { name, side: kind.sheet.side, score: this.scoreAt(at) };
      }),
    });
  }

  #outcome(): Outcome | null {
    const players = this.fight.players.state[STANDING]!;
    const monsters = this.fight.monsters.state[STANDING]!;
    if (players === 0 || monsters === 0) {
      return players > 0 ? "players" : monsters > 0 ? "monsters" : "draw";
    }
    return this.round >= this.#maxRounds || isStalemate(this.fight, this.#hasPowers)
      ? "draw"
      : null;
  }

  /** The losers' dying die, and whoever lingers is finished off. The winners' dying are saved. */
  #end(winner: Outcome): Outcome {
    const { fight } = this;
    const losers = winner === "players"
      ? fight.monsters
      : winner === "monsters"
      ? fight.players
      : null;
    const isRout = (team: Team): boolean => team === losers || team.state[STANDING] === 0;
    for (let at = 0; at < fight.creatures.length; at++) {
      const { state, kind, team, name } = fight.creatures[at]!;
      if (
        state[LIFE] === DEAD || !isRout(team) ||
        (kind.lifeAtZero === KNOCKED_OUT && state[LIFE] !== LINGERING)
      ) continue;
      state[LIFE] = DEAD;
      fight.log?.add({ type: "die", name });
    }
    fight.log?.add({ type: "end", winner, round: this.round });
    fight.log?.flush();
    return winner;
  }
}

function tellRoundEnd(fight: Fight): void {
  const FATES = { [DYING]: "dying", [STABLE]: "stable", [DEAD]: "dead" } as const;
  const characters = Array.from(fight.order, (index) => {
    const creature = fight.creatures[index]!;
    const life = creature.state[LIFE]!;
    const fate = FATES[life as typeof DEAD];
    const effects = life === DEAD ? [] : effectsOn(fight, creature);
    const status = life === UP ? "Alive" as const : "Unconscious" as const;
    return {
      name: creature.name,
      hitPoints: creature.state[HIT_POINTS]!,
      status,
      ...fate && { fate },
      ...effects.length > 0 && { effects },
    };
  });
  fight.log!.add({ type: "roundEnd", round: fight.state[ROUND]!, characters });
  fight.log!.flush();
}
