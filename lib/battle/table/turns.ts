/** The order of turns at a table, and going from one to the next. */
import { fault } from "../../core/problem.ts";
import { die, rollDeathSave, takeDeathSave } from "../full/mechanics/life.ts";
import { DEFENDING, ROLL } from "../full/state/bits.ts";
import { DEAD, DYING, LINGERING } from "../full/state/layout.ts";
import type { Creature } from "../full/state/model.ts";
import {
  finishTurn,
  isOut,
  offerLair,
  playTurn,
  startRound,
  startTurn,
  takeTurn,
} from "../full/turn.ts";
import { checkNumber } from "../sheet/check_sheet.ts";
import { additionsTo } from "./additions.ts";
import { guessMove } from "./guesses.ts";
import type { Scene } from "./scene.ts";

const DEATH_SAVE = { label: "Total", least: 1, most: 40 };
/** Where something adds to the die, its total cannot tell these. */
const NATURALS = { "Natural 20": 20, "Natural 1": 1 };
export type DeathSave = number | keyof typeof NATURALS;

export function begin(scene: Scene, legendsAct: boolean): string {
  if (scene.position.actor) throw fault("already-done", "the fight has begun");
  scene.enter();
  startNextTurn(scene, legendsAct);
  return "The fight begins";
}

/** With `isPlayed`, the tactics first take whatever is left of the turn. */
export function endTurn(scene: Scene, isPlayed: boolean, legendsAct: boolean): string {
  const { fight, position, dice } = scene;
  const actor = actorOf(scene);
  if (fight.isOver) throw fault("not-now", "the fight is over");
  const acts = isPlayed && position.phase !== "end";
  dice.played = isPlayed ? actor : null;
  if (position.isDeathSaveDue && actor.life === DYING) {
    const notes = additionsTo(fight, actor, ROLL.save);
    const taps = notes.length > 0 ? Object.keys(NATURALS) : [];
    const question = { who: actor.name, text: "death save", notes, field: DEATH_SAVE, taps };
    const typed = dice.isReal(actor) ? dice.interview.ask(question) : null;
    saveFromDeath(scene, actor, typed as DeathSave ?? undefined);
  }
  const finishOff = (): void => {
    if (acts && actor.side === 0) lingerersOf(scene).forEach((it) => die(fight, it));
  };
  finishOff();
  if (!acts) guessMove(scene, actor);
  else if (!fight.isOver) playTurn(fight, actor, position.hasDefended);
  finishTurn(fight, actor, legendsAct);
  finishOff();
  dice.played = null;
  startNextTurn(scene, legendsAct);
  return acts ? `${actor.name}'s turn, by the engine` : `${actor.name}'s turn ends`;
}

/** The monsters who lie at 0 hit points and may yet rise, if there are no others. */
export function lingerersOf({ fight: { monsters } }: Scene): Creature[] {
  const lingerers = monsters.roster.filter(({ life }) => life === LINGERING);
  return monsters.standing === lingerers.length ? lingerers : [];
}

export function actorOf({ position: { actor } }: Scene): Creature {
  if (actor) return actor;
  throw fault("not-now", "the fight has not begun");
}

/** A typed total stands. It is taken for the die's own only where nothing adds to saves. */
export function saveFromDeath(
  { fight, position }: Scene,
  target: Creature,
  total?: DeathSave,
): void {
  if (total === undefined) rollDeathSave(fight, target);
  else if (Object.hasOwn(NATURALS, total)) {
    takeDeathSave(fight, target, NATURALS[total as keyof typeof NATURALS], 0);
  } else {
    const typed = Number(total);
    checkNumber("the death save", typed, [DEATH_SAVE.least, DEATH_SAVE.most]);
    const isBare = typed <= 20 && additionsTo(fight, target, ROLL.save).length === 0;
    const natural = isBare ? typed : Math.max(2, Math.min(19, typed));
    takeDeathSave(fight, target, natural, typed - natural);
  }
  if (target === position.actor) position.isDeathSaveDue = false;
}

export function setInitiative(scene: Scene, target: Creature, score?: number): string {
  checkNumber("initiative", score, [-99, 99]);
  keepWaiting(scene);
  scene.position.scores[target.index] = score;
  return `${target.name}'s initiative: ${score ?? "rolled"}`;
}

export function winTie(scene: Scene, target: Creature): string {
  const order = scene.fight.order.filter(({ isSummoned }) => !isSummoned);
  const at = order.indexOf(target);
  const rival = order[at - 1];
  if (!scene.position.actor || rival?.score !== target.score) {
    throw fault("not-now", `nobody with the same initiative goes just before ${target.name}`);
  }
  const wasFresh = scene.position.actor === rival && scene.position.phase === "action";
  keepWaiting(scene);
  scene.position.ties = order.toSpliced(at - 1, 2, target, rival);
  return `${target.name} goes before ${rival.name}${wasFresh ? " from the next round" : ""}`;
}

/** Before the order changes in the middle of a round, so that nobody loses a turn or gains one. */
function keepWaiting({ fight: { order }, position }: Scene): void {
  if (position.actor) position.waiting ??= order.slice(order.indexOf(position.actor) + 1);
}

/** Whose turn comes next in this round. */
function nextOf({ fight: { order }, position: { actor, waiting } }: Scene): Creature | undefined {
  if (actor === null) return undefined;
  const follower = order[order.indexOf(actor) + 1];
  if (waiting === null || (follower?.isSummoned && follower.turns === 0)) return follower;
  return order.find((it) => waiting.includes(it));
}

/** The dead are passed over, though what they caused still runs out. */
function startNextTurn(scene: Scene, legendsAct: boolean): void {
  const { fight, position } = scene;
  Object.assign(position, { phase: "end", isDeathSaveDue: false, hasDefended: false });
  while (!fight.isOver || !position.actor) {
    const next = nextOf(scene);
    if (!next) {
      if (legendsAct && fight.round > 0) offerLair(fight, null);
      position.waiting = null;
      startRound(fight);
    }
    const actor = next ?? fight.order[0]!;
    position.actor = actor;
    position.waiting &&= position.waiting.filter((it) => it !== actor);
    if (legendsAct) offerLair(fight, actor);
    if (isOut(actor)) {
      takeTurn(fight, actor);
      continue;
    }
    position.hasDefended = actor.hasSwitch(DEFENDING);
    startTurn(fight, actor, false);
    if (actor.life === DEAD) {
      finishTurn(fight, actor, false);
      continue;
    }
    position.phase = "action";
    position.isDeathSaveDue = actor.life === DYING;
    return;
  }
}
