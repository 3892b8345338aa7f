/** Puts a fighter's decisions to a {@linkcode Controller}, and checks its answers. */
import type { Fighter } from "./fighter.ts";
import { isReady, type Move } from "./move.ts";
import type { Choice, Controller } from "./scene.ts";

/** The chosen move, `null` to defend, or `undefined` to leave it to the tactics. */
export function askForMove(controller: Controller, actor: Fighter): Move | null | undefined {
  const moves = actor.moves
    .filter((move) => isReady(move) && (move.kind !== "heal" || wounded(actor).length > 0));
  const choices: Choice[] = moves.map(({ kind, name, uses, used }) => (
    { kind, name, usesLeft: uses === null ? null : uses - used }
  ));
  choices.push({ kind: "defend", name: null, usesLeft: null });
  const choice = controller.chooseAction(actor.character, choices);
  return choice && (moves[placeOf(choice, choices)] ?? null);
}

export function askForTarget(
  controller: Controller,
  actor: Fighter,
  fighters: readonly Fighter[],
): Fighter | undefined {
  const inFileOrder = fighters.toSorted((a, b) => a.index - b.index);
  const candidates = inFileOrder.map(({ character }) => character);
  const choice = controller.chooseTarget(actor.character, candidates);
  return choice && inFileOrder[placeOf(choice, candidates)];
}

export function wounded({ allies }: Fighter): Fighter[] {
  return allies.members.filter(({ character }) =>
    character.hitPoints < character.startingHitPoints
  );
}

function placeOf<T>(choice: T, offered: readonly T[]): number {
  const place = offered.indexOf(choice);
  if (place >= 0) return place;
  throw new RangeError("Cannot take the turn: the controller chose something that was not offered");
}
