/** An engine whose every battle starts from one state of the fight. */
import type { Outcome } from "../../sheet/events.ts";
import type { FightState } from "../../sheet/fight_state.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import type { Setting } from "../compile/fight.ts";
import { FullEngine } from "../engine.ts";
import { rollDeathSave } from "../mechanics/life.ts";
import { isOver } from "../state/frames.ts";
import { DYING, LAST_PROGRESS, LIFE, ROUND, UNUSED } from "../state/layout.ts";
import type { Fight } from "../state/model.ts";
import { finishTurn, openMoment, playTurn, takeTurn } from "../turn.ts";
import { loadState, type Position } from "./load.ts";
import { Names } from "./names.ts";

export class ResumedEngine extends FullEngine {
  readonly names: Names;
  readonly position: Position;
  readonly #loaded: Int32Array;
  readonly #fleeting: readonly number[];

  constructor(party: readonly PartyEntry[], setting: Setting, state: FightState) {
    super(party, setting);
    const { fight } = this;
    this.names = new Names(fight);
    this.position = loadState(this.names, state);
    fight.state[LAST_PROGRESS] = fight.state[ROUND]!;
    this.#loaded = fight.whole.slice(
      0,
      fight.whole.length - fight.records.length + fight.state[UNUSED]!,
    );
    this.#fleeting = fight.fleeting.splice(0);
  }

  /** Goes back to the state, rolls what it leaves open, and steps into the turn that it is in. */
  resume(): void {
    const { fight, position: { newcomers, scores, actor, phase } } = this;
    fight.whole.set(this.#loaded);
    this.open(newcomers, scores);
    fight.fleeting.push(...this.#fleeting);
    if (phase !== "start") openMoment(fight, actor!.index);
  }

  override fightAfresh(): Outcome {
    const { fight, position } = this;
    const { order, creatures } = fight;
    const { actor, phase } = position;
    this.resume();
    let at = this.round === 0 ? order.length : actor ? order.indexOf(actor.index) : 0;
    if (actor && phase !== "start") {
      rollDueDeathSave(fight, position);
      if (phase === "action") playTurn(fight, actor, position.hasDefended);
      finishTurn(fight, actor, true);
      at++;
    }
    for (; at < order.length && !isOver(fight); at++) takeTurn(fight, creatures[order[at]!]!);
    fight.fleeting.length = 0;
    return this.fightOn();
  }
}

export function rollDueDeathSave(fight: Fight, { actor, isDeathSaveDue }: Position): void {
  if (isDeathSaveDue && actor?.state[LIFE] === DYING && !isOver(fight)) rollDeathSave(fight, actor);
}
