/** An engine whose every battle starts from one state of the fight. */
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import type { Outcome } from "../../sheet/events.ts";
import type { FightState } from "../../sheet/fight_state.ts";
import { FullEngine } from "../engine.ts";
import { follow } from "../mechanics/arrivals.ts";
import { startRun } from "../mechanics/displacement.ts";
import { rollDeathSave } from "../mechanics/life.ts";
import { DYING } from "../state/layout.ts";
import type { Creature, Fight } from "../state/model.ts";
import type { EngineOptions } from "../state/parts.ts";
import { Snapshot } from "../state/snapshot.ts";
import {
  finishTurn,
  LAIR_INITIATIVE,
  openMoment,
  playTurn,
  takeTurn,
  takeTurnsFrom,
} from "../turn.ts";
import { takeKnownPlaces } from "./known_places.ts";
import { loadState, type TurnState } from "./load.ts";
import { Names } from "./names.ts";

export class ResumedEngine extends FullEngine {
  readonly names: Names;
  readonly position: TurnState;
  readonly #loaded: Snapshot;
  readonly #endingThisTurn: readonly number[];

  constructor(party: readonly BattleSheet[], setting: EngineOptions, state: FightState) {
    super(party, setting);
    const { fight } = this;
    this.names = new Names(fight);
    this.position = loadState(this.names, state);
    fight.lastProgress = fight.round;
    fight.lastAct = fight.round;
    this.#loaded = new Snapshot(fight);
    this.#endingThisTurn = fight.endingThisTurn.splice(0);
  }

  /** Goes back to the state, rolls what it leaves open, and steps into the turn that it is in. */
  resume(): void {
    const { fight, position: { newcomers, followers, scores, places, actor, phase } } = this;
    this.#loaded.restore();
    this.open(newcomers, scores, () => takeKnownPlaces(fight, places));
    if (this.position.ties.length > 0) breakTies(fight, this.position.ties);
    for (const [creature, leader] of followers) follow(fight, creature, leader);
    fight.lairRound = actor !== null && actor.score < LAIR_INITIATIVE ? fight.round : -1;
    fight.endingThisTurn.push(...this.#endingThisTurn);
    if (phase === "start") return;
    openMoment(fight, actor!.index);
    startRun(fight, actor!);
    // Any damage that the state gave for the turn at hand belongs to this moment.
    for (const creature of fight.creatures) creature.damagedOn = fight.turn;
  }

  override fightAfresh(): Outcome {
    const { fight, position } = this;
    const { order } = fight;
    const { actor, phase } = position;
    this.resume();
    let at = actor ? order.indexOf(actor) : 0;
    if (actor && phase !== "start") {
      rollDueDeathSave(fight, position);
      if (phase === "action") playTurn(fight, actor, position.hasDefended);
      finishTurn(fight, actor, true);
      at = order.indexOf(actor) + 1;
    }
    if (position.waiting === null) {
      if (this.round > 0) takeTurnsFrom(fight, at);
    } else {
      if (actor && phase === "start") takeTurn(fight, actor);
      for (const next of order.filter((it) => position.waiting!.includes(it))) {
        if (!fight.isOver) takeTurn(fight, next);
      }
    }
    fight.endingThisTurn.length = 0;
    return this.fightOn();
  }
}

function rollDueDeathSave(fight: Fight, { actor, isDeathSaveDue }: TurnState): void {
  if (isDeathSaveDue && actor?.life === DYING && !fight.isOver) rollDeathSave(fight, actor);
}

/** Whoever is not among `ties` loses to those who are. One who was just summoned stays behind its summoner. */
function breakTies({ order, creatures }: Fight, ties: readonly Creature[]): void {
  const rankOf = ({ creditedTo }: Creature): number =>
    ties.indexOf(creatures[creditedTo]!) + 1 || ties.length + 1;
  order.sort((a, b) => b.score - a.score || rankOf(a) - rankOf(b));
}
