/** Plays a fight out from one state, with whoever has the turn under orders or left to the tactics. */
import { fault } from "../../../core/problem.ts";
import { CommonDice } from "../../../dice/common_dice.ts";
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import type { Outcome } from "../../sheet/events.ts";
import type { FightState } from "../../sheet/fight_state.ts";
import type { FightOptions } from "../../sheet/rule_set.ts";
import type { EventLog } from "../state/event_log.ts";
import type { BattleTeam, Creature, Fight } from "../state/model.ts";
import { obey, type Order } from "../tactics/orders.ts";
import { isOut } from "../turn.ts";
import { ResumedEngine } from "./resumed.ts";

/** How one battle went. */
interface Run {
  winner: Outcome;
  rounds: number;
  /** The share of their hit points that the players have left, less the monsters'. */
  lead: number;
  /** `null` if the creature could not act at all. */
  wasObeyed: boolean | null;
}

export class Rehearsal {
  readonly fight: Fight;
  /** Whoever has the turn; `null` if the fight is over. */
  readonly actor: Creature | null;
  /** It may have been turned against its own side. */
  readonly isForPlayers: boolean;
  readonly #engine: ResumedEngine;
  readonly #dice = new CommonDice();
  /** By creature, how often it has acted in this battle. */
  readonly #acts: Int32Array;
  readonly #round: number;
  #battle = 0;
  #decide: (actor: Creature) => boolean = () => true;
  #wasObeyed: boolean | null = null;

  constructor(
    party: readonly BattleSheet[],
    options: FightOptions & { log?: EventLog },
    state: FightState,
  ) {
    this.#engine = new ResumedEngine(party, { ...options, chance: this.#dice }, state);
    this.fight = this.#engine.fight;
    this.#acts = new Int32Array(this.fight.creatures.length);
    this.#engine.resume();
    this.#round = Math.max(1, this.fight.round);
    this.actor = this.fight.isOver ? null : actorOf(this.#engine);
    this.isForPlayers = this.actor?.team === this.fight.players;
    this.fight.endingThisTurn.length = 0;
    this.fight.guide = (_, creature) => this.#guide(creature);
  }

  /** Battles of one number share their dice, turn by turn. With no order, the tactics choose. */
  play(battle: number, order: Order | null): Run {
    return this.playWith(battle, (actor) => order === null || obey(this.fight, actor, order));
  }

  /** Calls `decide` as the creature is about to act. */
  playWith(battle: number, decide: (actor: Creature) => boolean): Run {
    const { players, monsters } = this.fight;
    this.#battle = battle;
    this.#decide = decide;
    this.#wasObeyed = null;
    this.#acts.fill(0);
    this.#dice.turnTo(battle, -1);
    const winner = this.#engine.fightAfresh();
    const lead = shareLeft(players) - shareLeft(monsters);
    return { winner, rounds: this.fight.round, lead, wasObeyed: this.#wasObeyed };
  }

  #guide(creature: Creature): false {
    const nth = this.#acts[creature.index]!;
    this.#acts[creature.index] = nth + 1;
    this.#dice.turnTo(this.#battle, nth * this.#acts.length + creature.index);
    if (creature === this.actor && nth === 0 && this.fight.round === this.#round) {
      this.#wasObeyed = this.#decide(creature);
    }
    return false;
  }
}

function actorOf({ fight, position: { actor, scores } }: ResumedEngine): Creature {
  if (actor !== null) return actor;
  if (fight.listed.every((it) => isOut(it) || scores[it.index] !== undefined)) {
    return fight.order.find((it) => !isOut(it))!;
  }
  throw fault("missing-value", "turn: say whose turn it is, or give everyone's initiative");
}

function shareLeft({ members }: BattleTeam): number {
  let [left, whole] = [0, 0];
  for (const { ownHitPoints, hitPoints, own } of members) {
    left += ownHitPoints || Math.max(0, hitPoints);
    whole += own.sheet.hitPoints;
  }
  return left / whole;
}
