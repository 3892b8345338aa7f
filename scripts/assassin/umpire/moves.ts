/** The umpire's commands that change the game. */
import { describeWin } from "../../../lib/assassin/classic/log_lines.ts";
import type { Offer } from "../../../lib/assassin/game/moves/move.ts";
import { type Command, OFFERS } from "../../../lib/assassin/game/moves/play.ts";
import { moveReport } from "../../../lib/assassin/game/views/umpire.ts";
import { readRoster, readWords } from "../../../lib/assassin/read/roster.ts";
import { counted } from "../../../lib/core/text.ts";
import { readInput, readShipped } from "../../common/input.ts";
import { warn } from "../../common/terminal.ts";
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
  ...Object.fromEntries(
    [...OFFERS].filter(([, { about }]) => about).map(([type, offer]) => [type, offered(offer)]),
  ),
};

function offered({ about, subject, fields = {}, command }: Offer<Command>): Subcommand {
  return {
    operand: subject && "NAME",
    about: about!,
    flags: ["show", ...Object.keys(fields)],
    run(store, request): Answer {
      const answer = (field: string): string =>
        field === "name" ? request.operand : String(request.flags[field] || "");
      return answerMove(store, command(answer), request);
    },
  };
}

function answerMove(store: GameStore, command: Command, { flags, terminal }: Request): Answer {
  const report = moveReport(store.move(command), command);
  const { move, text, winners, alive, linked, cards, warning, changed } = report;
  if (warning) warn(terminal, warning);
  const lines = [`${text}.`];
  if (winners.length > 0) lines.push(describeWin(winners));
  if (alive !== null && move !== "start") lines.push(`${counted(alive, "player")} alive.`);
  if (cards) lines.push(`${cards}.`);
  if (linked) lines.push(`Send ${linked.name} their link, which "links" lists.`);
  if (!flags.show) return { lines, json: { move, text, winners } };
  lines.push(
    changed.length === 0
      ? "Nobody has a new target."
      : [`New ${move === "relink" ? "word" : "target"} for:`, ...changed].join("\n    "),
  );
  return { lines, json: { move, text, winners, changed } };
}
