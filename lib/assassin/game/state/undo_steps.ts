/**
 * Each change to the game records a step that reverses it. An undo runs the last move's steps
 * backwards, so no move has to list what it changed.
 */
import type { Game, HistoryEntry } from "./game.ts";

/** Undo is last in, first out, so `inverse` finds the ring and the teams as they were left. */
export function onUndo(game: Game, inverse: () => void): void {
  game.undoSteps.push(inverse);
}

/** Sets a field until the move is undone. */
export function assign<Owner, Key extends keyof Owner>(
  game: Game,
  owner: Owner,
  key: Key,
  value: Owner[Key],
): void {
  const earlier = owner[key];
  owner[key] = value;
  onUndo(game, () => {
    owner[key] = earlier;
  });
}

/** Sets or, with `undefined`, deletes a map's entry until the move is undone. */
export function put<Key, Value>(
  game: Game,
  map: Map<Key, Value>,
  key: Key,
  value: Value | undefined,
): void {
  const set = (to: Value | undefined): unknown =>
    to === undefined ? map.delete(key) : map.set(key, to);
  const earlier = map.get(key);
  set(value);
  onUndo(game, () => set(earlier));
}

/** Reverses a move that stands. */
export function takeBack({ undoable }: Game, entry: HistoryEntry): void {
  undoable.splice(undoable.lastIndexOf(entry), 1);
  for (const inverse of entry.undoSteps.toReversed()) inverse();
  entry.isUndone = true;
}
