/** Runs a saved game of Assassin, one move a call. */
import { didYouMean } from "../lib/core/nearest.ts";
import { quote } from "../lib/core/text.ts";
import { createGame, DEFAULT_GAME, openGame } from "./assassin/store/files.ts";
import type { GameStore } from "./assassin/store/store.ts";
import { FORGET } from "./assassin/umpire/forget.ts";
import { HOST } from "./assassin/umpire/host.ts";
import { MAIL } from "./assassin/umpire/mail.ts";
import { closeDueRound, MOVES } from "./assassin/umpire/moves.ts";
import { REPORTS } from "./assassin/umpire/reports.ts";
import { SETUP } from "./assassin/umpire/setup.ts";
import {
  type Answer,
  type Invocation,
  type Subcommand,
  UMPIRE_FLAGS,
} from "./assassin/umpire/subcommand.ts";
import { defineCommand, glossary, type Main, runScript } from "./common/command.ts";
import { UsageError } from "./common/flags.ts";
import { printJson, printLines } from "./common/terminal.ts";

const SUBCOMMANDS = new Map(
  Object.entries({ ...SETUP, ...MOVES, forget: FORGET, ...REPORTS, mail: MAIL, host: HOST }),
);

/** Runs `work` on the game in `file`. Tests put one that is held in memory in its place. */
export type WithGame = (
  file: string,
  isNew: boolean,
  work: (store: GameStore) => Answer | Promise<Answer>,
) => Promise<Answer>;

export function defineUmpire(withGame: WithGame): Main {
  return defineCommand({
    name: "umpire",
    operands: "COMMAND",
    about: [
      "Runs a saved game of Assassin. You can play too: keep to the commands with no secrets.",
      "",
      "Commands:",
      ...glossary(
        Array.from(SUBCOMMANDS, ([name, { operand = "", about }]) => [`${name} ${operand}`, about]),
      ),
    ].join("\n"),
    flags: UMPIRE_FLAGS,
    examples: [
      "new signups.csv --words",
      "cards --out cards.html",
      'kill "Jane Bennet" --show',
      "undo",
    ],
    async run(flags, [name, ...words], terminal): Promise<void> {
      // A name of several words needs no quotes.
      const request = { operand: words.join(" "), operands: words, flags, terminal };
      const { isNew = false, closesNothing, withoutGame, run } = findSubcommand(name, request);
      const answer = await withoutGame?.(request) ??
        await withGame(flags.game ?? DEFAULT_GAME, isNew, async (store) => {
          if (closesNothing || flags["dry-run"]) return await run(store, request);
          closeDueRound(store, terminal);
          const answer = await run(store, request);
          // The move may have settled the last claim that the round was waiting for.
          closeDueRound(store, terminal);
          return answer;
        });
      if (flags.json) printJson(terminal, answer.json);
      else printLines(terminal, answer.lines);
    },
  });
}

function findSubcommand(name: string | undefined, { operand, flags }: Invocation): Subcommand {
  if (name === undefined) throw new UsageError("give a command, such as status; --help lists them");
  const subcommand = SUBCOMMANDS.get(name);
  if (!subcommand) {
    const hint = didYouMean(name, SUBCOMMANDS.keys(), 1) || "; --help lists them";
    throw new UsageError(`unknown command ${quote(name)}${hint}`);
  }
  if (subcommand.operand && !subcommand.operand.startsWith("[") && operand === "") {
    throw new UsageError(
      `${name} needs ${/^[A-Z]/.test(subcommand.operand) ? "a " : ""}${subcommand.operand}`,
    );
  }
  if (!subcommand.operand && operand !== "") {
    throw new UsageError(`${name} takes no ${quote(operand)}`);
  }
  const taken: string[] = ["game", "json", ...subcommand.flags ?? []];
  const stray = Object.entries(flags).find(([flag, value]) => value && !taken.includes(flag));
  if (stray) throw new UsageError(`${name} takes no --${stray[0]}`);
  return subcommand;
}

export const main: Main = defineUmpire(async (file, isNew, work) => {
  if (isNew) return await createGame(file, work);
  using store = openGame(file, { skipsNews: true });
  return await work(store);
});

if (import.meta.main) await runScript(main);
