import { OFFERS } from "../../../lib/assassin/game/moves/play.ts";
import { groupBy } from "../../../lib/core/group_by.ts";
import {
  type Flags,
  joined,
  oneOf,
  option,
  text,
  toggle,
  type Values,
} from "../../common/flags.ts";
import type { Terminal } from "../../common/terminal.ts";
import { parseBaseUrl } from "../handouts/address.ts";
import type { GameStore } from "../store/store.ts";

const VALUE_NAMES = {
  text: "NAME",
  email: "ADDRESS",
  choice: "NAME",
  time: "TIME",
  prose: "FILE",
  lines: "TEXT",
};

const FIELDS = [...OFFERS].flatMap(([type, { fields = {} }]) =>
  Object.entries(fields).map(([name, field]) => ({ type, flag: name, ...field }))
).filter(({ operand }) => !operand);

/** Each field of a move is a flag. Moves may share one. */
const MOVE_FLAGS: Flags = Object.fromEntries(
  Array.from(groupBy(FIELDS, ({ flag }) => flag), ([flag, fields]) => {
    const about = Array.from(
      groupBy(fields, ({ help }) => help),
      ([help, alike]) => `${alike.map(({ type }) => type).join(", ")}: ${help}`,
    ).join("; ");
    const { kind, value } = fields[0]!;
    const isSwitch = kind === "tick" || kind === "hidden";
    if (isSwitch) return [flag, toggle(about)];
    const name = value ?? VALUE_NAMES[kind];
    return [flag, kind === "lines" ? joined(name, about, "\n") : text(name, about)];
  }),
);

export const UMPIRE_FLAGS = {
  game: text("FILE", "the saved game (assassin.db)"),
  json: toggle("print the result as JSON"),
  show: toggle("any move: name whose target changed, so that you know whom to tell"),
  "no-shuffle": toggle("new, start: keep the file's order"),
  words: toggle("new, start: give each player a secret word"),
  teams: toggle("new, start: each group plays as a team"),
  "word-list": text("FILE", "new, start: your own words, one a line"),
  "dry-run": toggle("new, add, close, undo: show what would happen, and save nothing"),
  "name-column": text(
    "HEADING",
    "new, add: the column with the names; several with commas between",
  ),
  "group-column": text("HEADING", 'new, add: the column with the groups, or "none"'),
  dossier: text("HEADINGS", "new, add: columns to show to a player's assassin, as in Year,Dorm"),
  restore: toggle("add: also bring back those who were removed"),
  lobby: toggle("new, rematch: do not start yet, so that more can sign up"),
  everyone: toggle("rematch: also those who left or were eliminated; forget: all the players"),
  yes: toggle("forget: do not ask first"),
  replace: oneOf(["host", "new"], "host: replace the host's link, or the one that makes games"),
  ...MOVE_FLAGS,
  url: option(
    "BASE",
    "link, links, cards, rekey, deputy: the address at which players reach the server",
    parseBaseUrl,
  ),
  test: text("ADDRESS", "mail: where to send a test"),
  out: text("FILE", "cards: the page to write; rematch: the new game"),
};

export interface Invocation {
  /** The name or file after the command. */
  operand: string;
  /** The arguments that `operand` joins. */
  operands: readonly string[];
  flags: Values<typeof UMPIRE_FLAGS> & Record<string, unknown>;
  terminal: Terminal;
}

/** The same result for people and for programs. */
export interface Answer {
  lines: string[];
  json: unknown;
}

export interface Subcommand {
  /** In brackets if it may be left out. */
  operand?: string;
  about: string;
  /** The flags that it takes, besides `--game` and `--json`. */
  flags?: readonly string[];
  run(store: GameStore, request: Invocation): Answer | Promise<Answer>;
  /** It leaves a round that is due to close itself as it is. */
  closesNothing?: boolean;
  /** It runs on a game that is only now being created. */
  isNew?: boolean;
  /** Answers in place of `run`, if this request needs no game. */
  withoutGame?(request: Invocation): Promise<Answer> | null;
}
