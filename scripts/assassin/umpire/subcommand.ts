import { OFFERS } from "../../../lib/assassin/game/moves/play.ts";
import { type Flags, option, text, toggle, type Values } from "../../common/flags.ts";
import type { Terminal } from "../../common/terminal.ts";
import { parseBaseUrl } from "../handouts/address.ts";
import type { GameStore } from "../store/store.ts";

const VALUE_NAMES = { text: "NAME", email: "ADDRESS" };

/** Each field of a move is a flag. */
const MOVE_FLAGS: Flags = Object.fromEntries(
  [...OFFERS].flatMap(([type, { fields = {} }]) =>
    Object.entries(fields).map(([name, { kind, help }]) => {
      const about = `${type}: ${help}`;
      return [name, kind === "tick" ? toggle(about) : text(VALUE_NAMES[kind], about)];
    })
  ),
);

export const UMPIRE_FLAGS = {
  game: text("FILE", "the saved game (assassin.db)"),
  json: toggle("print the result as JSON"),
  show: toggle("any move: name whose target changed, so that you know whom to tell"),
  "no-shuffle": toggle("new: keep the file's order"),
  words: toggle("new: give each player a secret word"),
  "word-list": text("FILE", "new: your own words, one a line"),
  ...MOVE_FLAGS,
  url: option("BASE", "links, cards: the address at which players reach the server", parseBaseUrl),
  out: text("FILE", "cards: the page to write"),
};

export interface Request {
  /** The name or file after the command. */
  operand: string;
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
  operand?: "NAME" | "[NAME]" | "FILE";
  about: string;
  /** The flags that it takes, besides `--game` and `--json`. */
  flags?: readonly string[];
  /** It runs on a game that is only now being created. */
  isNew?: boolean;
  run(store: GameStore, request: Request): Answer | Promise<Answer>;
}
