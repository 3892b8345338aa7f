/** The umpire's commands that change the game. */
import type { Command } from "../../lib/assassin/decide.ts";
import { describeWin } from "../../lib/assassin/log_lines.ts";
import { readRoster, readWords } from "../../lib/read/roster.ts";
import { counted } from "../../lib/read/text.ts";
import { readInput, readShipped } from "../cli/input.ts";
import { warn } from "../cli/terminal.ts";
import { makeMove } from "../store/make_move.ts";
import type { GameStore } from "../store/store.ts";
import type { Answer, Request, Subcommand } from "./subcommand.ts";

export const MOVES: Record<string, Subcommand> = {
  new: {
    operand: "FILE",
    about: "start a game from a list of names or a sign-up sheet",
    flags: ["no-shuffle", "words", "word-list", "show"],
    isNew: true,
    run(store, request): Answer {
      const { operand, flags, terminal } = request;
      const entrants = readInput(operand, readRoster, terminal);
      let words = flags.words ? readShipped("words.txt", readWords) : null;
      if (flags["word-list"]) words = readInput(flags["word-list"], readWords, terminal);
      store.move({ type: "signUp", entrants });
      const answer = answerMove(
        store,
        { type: "start", shuffles: !flags["no-shuffle"], words },
        request,
      );
      answer.lines.push(
        'Hand out the targets with "cards" or "links", or one by one with "target".',
      );
      return answer;
    },
  },
  kill: move("NAME", "record a kill", ({ operand: name }) => ({ type: "kill", name })),
  leave: move(
    "NAME",
    "record a drop-out; nobody gets a kill",
    ({ operand: name }) => ({ type: "leave", name }),
  ),
  join: move(
    "NAME",
    "add a player at a random place",
    ({ operand: name, flags: { email = null, group = null } }) => ({
      type: "join",
      entrant: { name, email, group },
    }),
    ["group", "email"],
  ),
  revive: move(
    "NAME",
    "bring a player back at a random place",
    ({ operand: name, flags }) => ({ type: "revive", name, isVoid: flags.void }),
    ["void"],
  ),
  relink: move(
    "NAME",
    "replace a player's link, code and word",
    ({ operand: name }) => ({ type: "relink", name }),
  ),
  reshuffle: move(undefined, "make a new ring of the living", () => ({ type: "reshuffle" })),
  end: move(
    undefined,
    "stop the game; the living with the most kills win",
    () => ({ type: "end" }),
  ),
  undo: move(undefined, "take back the last move that still stands", () => ({ type: "undo" })),
};

function move(
  operand: Subcommand["operand"],
  about: string,
  commandFor: (request: Request) => Command,
  flags: Subcommand["flags"] = [],
): Subcommand {
  const run: Subcommand["run"] = (store, request) =>
    answerMove(store, commandFor(request), request);
  return { operand, about, flags: ["show", ...flags], run };
}

function answerMove(store: GameStore, command: Command, { flags, terminal }: Request): Answer {
  const { warning, alive, ...json } = makeMove(store, () => command, flags.show);
  if (warning) warn(terminal, warning);
  const { text, winners, changed } = json;
  const lines = [`${text}.`];
  if (winners.length > 0) lines.push(describeWin(winners));
  if (alive !== null && command.type !== "start") lines.push(`${counted(alive, "player")} alive.`);
  if (changed?.length === 0) lines.push("Nobody has a new target.");
  else if (changed) {
    lines.push(
      [`New ${command.type === "relink" ? "word" : "target"} for:`, ...changed].join("\n    "),
    );
  }
  return { lines, json };
}
