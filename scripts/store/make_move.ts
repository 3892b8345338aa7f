import { describeChronicle } from "../../lib/assassin/chronicle.ts";
import type { Command } from "../../lib/assassin/decide.ts";
import { type Chronicle, type Game, living, phaseOf } from "../../lib/assassin/game.ts";
import { groupWarning } from "../../lib/assassin/groups.ts";
import { watchTargets, winnerNames } from "../../lib/assassin/views.ts";
import type { GameStore } from "./store.ts";

/** What the umpire is told of a move, in the terminal and on the page alike. */
export interface MoveReport {
  move: Chronicle["type"];
  text: string;
  winners: string[];
  /** Whose target changed, if that was asked for. */
  changed?: string[];
  /** How many are left, while the game is on. */
  alive: number | null;
  warning: string | null;
}

export function makeMove(
  store: GameStore,
  commandFor: (game: Game) => Command,
  namesChanges: boolean,
): MoveReport {
  let changedTargets: (() => string[]) | undefined;
  let isShuffle = false;
  const game = store.move((before) => {
    const command = commandFor(before);
    isShuffle = command.type === "reshuffle" || (command.type === "start" && command.shuffles);
    if (namesChanges) changedTargets = watchTargets(before);
    return command;
  });
  const chronicle = game.history.at(-1)!;
  return {
    move: chronicle.type,
    text: describeChronicle(chronicle),
    winners: winnerNames(game),
    changed: changedTargets?.(),
    alive: phaseOf(game) === "playing" ? game.ring.size : null,
    warning: isShuffle ? groupWarning(living(game)) : null,
  };
}
