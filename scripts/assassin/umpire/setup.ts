/** The umpire's commands that make a game, or bring people into one. */
import type { Command } from "../../../lib/assassin/game/moves/play.ts";
import { unpaidLines } from "../../../lib/assassin/game/moves/start.ts";
import { requireLobby } from "../../../lib/assassin/game/state/checks.ts";
import { dossierLines, type Entrant } from "../../../lib/assassin/game/state/entrant.ts";
import type { Game } from "../../../lib/assassin/game/state/game.ts";
import { doubtsAbout, planMerge } from "../../../lib/assassin/game/state/list_merge.ts";
import { enrolled } from "../../../lib/assassin/game/state/members.ts";
import { mergeView, SKIP_REASONS } from "../../../lib/assassin/game/views/list_merge.ts";
import { rematchOf } from "../../../lib/assassin/game/views/rematch.ts";
import { counted, listed, printable } from "../../../lib/core/text.ts";
import { glossary } from "../../common/command.ts";
import { UsageError } from "../../common/flags.ts";
import { warn } from "../../common/terminal.ts";
import { createGame } from "../store/files.ts";
import { fillRematch } from "../store/rematch.ts";
import type { GameStore } from "../store/store.ts";
import { answerMove, answerOn } from "./moves.ts";
import type { Answer, Invocation, Subcommand } from "./subcommand.ts";

type Start = Command & { type: "start" };

const START_FLAGS = ["no-shuffle", "words", "word-list", "teams", "show"];
const SHEET_FLAGS = ["dry-run", "name-column", "group-column", "dossier"];

export const SETUP: Record<string, Subcommand> = {
  new: {
    operand: "FILE",
    about: "start a game from a list of names, a sign-up sheet or a workbook",
    flags: [...START_FLAGS, ...SHEET_FLAGS, "lobby"],
    async run(store, request): Promise<Answer> {
      const { flags } = request;
      const { entrants } = await readSignUps(request);
      const start = await startOf(request);
      if (flags.lobby && (start.words || !start.shuffles || start.hasTeams)) {
        throw new UsageError('with --lobby, give words, teams and the shuffle to "start"');
      }
      return begin(store, entrants, start, request);
    },
    isNew: true,
    withoutGame: (request) => request.flags["dry-run"] ? dryRun(request) : null,
  },
  add: {
    operand: "FILE",
    about: "before the start, take in a later list or sheet",
    flags: [...SHEET_FLAGS, "restore"],
    async run(store, request): Promise<Answer> {
      const { entrants } = await readSignUps(request);
      const restores = request.flags.restore;
      requireLobby(store.read());
      const merge = mergeView(store.read(), planMerge(store.read(), entrants, restores));
      const { lines, json } = request.flags["dry-run"]
        ? { lines: ["Nothing was saved."], json: {} }
        : answerMove(store, { type: "enlist", entrants, restores }, request);
      const details = [
        ...merge.added.map((entrant) => `New:${describeEntrant(entrant)}`),
        ...merge.changed.map(({ name, changes }) => `Changed:  ${name}  ·  ${changes.join(", ")}`),
        ...merge.skipped.map(({ name, reason }) => `Skipped:  ${name}  ·  ${SKIP_REASONS[reason]}`),
      ];
      return {
        lines: [...details, ...merge.doubts, ...lines],
        json: { ...json as object, ...merge },
      };
    },
  },
  start: {
    about: "start a game that is in its lobby",
    flags: [...START_FLAGS, "paid-only"],
    async run(store, request): Promise<Answer> {
      const start = await startOf(request);
      return deal(store, { ...start, isPaidOnly: leavesOutUnpaid(store.read(), request) }, request);
    },
  },
  rematch: {
    about: "make a new game with the same people, who get new links",
    flags: ["out", "lobby", "everyone"],
    async run(store, request): Promise<Answer> {
      const file = request.flags.out;
      if (file === undefined) throw new UsageError("rematch needs a file, as in --out again.db");
      const game = store.read();
      const words = game.wordUses.size > 0 ? [...game.wordUses.keys()] : null;
      if (request.flags.lobby && words) {
        warn(request.terminal, "choose the words again at the start");
      }
      const { everyone, lobby } = request.flags;
      const { leftOut } = rematchOf(game, everyone);
      const { lines, json } = await createGame(file, (fresh) => {
        if (game.url !== null) fresh.move({ type: "address", url: game.url });
        fillRematch(fresh, store, everyone);
        if (lobby) {
          return waitInLobby(answerOn(fresh.read(), { type: "signUp", entrants: [] }, request));
        }
        return deal(
          fresh,
          { type: "start", shuffles: true, words, hasTeams: game.hasTeams },
          request,
        );
      }, "use another name");
      const absent = `Left out, since they left or were eliminated: ${
        listed(leftOut)
      }. --everyone keeps them.`;
      return {
        lines: [
          `The new game is ${printable(file)}; name it with --game.`,
          ...leftOut.length > 0 ? [absent] : [],
          ...lines,
        ],
        json: { file, ...json as object, leftOut },
      };
    },
  },
};

async function dryRun(request: Invocation): Promise<Answer> {
  const { entrants, columns, warnings } = await readSignUps(request);
  const taken = columns.map(({ heading, role }) => [printable(heading), role] as const);
  const lines = [
    ...taken.length > 0 ? ["Columns:", ...glossary(taken)] : [],
    `${counted(entrants.length, "player")}:`,
    ...entrants.map(describeEntrant),
    ...doubtsAbout(entrants),
    "Nothing was saved.",
  ];
  const roles = columns.map(({ heading, role }) => ({ heading, role }));
  return { lines, json: { players: entrants, columns: roles, warnings } };
}

/** Loaded when needed, to keep the readers out of every move's start-up. */
const files = (): Promise<typeof import("./given_files.ts")> => import("./given_files.ts");
const readSignUps = (request: Invocation) => files().then((it) => it.readSignUps(request));

async function startOf(request: Invocation): Promise<Start> {
  const { flags } = request;
  const words = await (await files()).readChosenWords(request);
  return { type: "start", shuffles: !flags["no-shuffle"], words, hasTeams: flags.teams };
}

function begin(store: GameStore, entrants: Entrant[], start: Start, request: Invocation): Answer {
  const signedUp = answerMove(store, { type: "signUp", entrants }, request);
  return request.flags.lobby ? waitInLobby(signedUp) : deal(store, start, request);
}

function waitInLobby({ lines, json }: Answer): Answer {
  return { lines: [...lines, 'Bring in more with "add" or "serve", and then "start".'], json };
}

/** A person at the keyboard is asked. A script is only told. */
function leavesOutUnpaid(game: Game, { flags, terminal }: Invocation): boolean {
  requireLobby(game);
  const [unpaid] = unpaidLines(game);
  if (!unpaid || flags["paid-only"]) return Boolean(unpaid);
  if (!terminal.isTyped) {
    warn(terminal, `${unpaid} They play too, since --paid-only was not given`);
    return false;
  }
  terminal.err(`${unpaid}\nLeave them out? (y/N) `);
  return /^y/i.test(terminal.readLine()?.trim() ?? "");
}

function deal(store: GameStore, start: Start, request: Invocation): Answer {
  const started = answerMove(store, start, request);
  for (const doubt of doubtsAbout(enrolled(store.read()))) warn(request.terminal, doubt);
  started.lines.push('Hand out the targets with "cards" or "links", or one by one with "target".');
  return started;
}

function describeEntrant({ name, group, email, dossier }: Entrant): string {
  return `  ${[name, group, email, ...dossierLines(dossier)].filter(Boolean).join("  ·  ")}`;
}
