import type { GameStore } from "../store/store.ts";
import { option, text, toggle, type Values } from "../cli/flags.ts";
import type { Terminal } from "../cli/terminal.ts";
import { parseBaseUrl } from "../web/address.ts";

export const UMPIRE_FLAGS = {
  game: text("FILE", "the saved game (assassin.db)"),
  json: toggle("print the result as JSON"),
  show: toggle("any move: name whose target changed, so that you know whom to tell"),
  "no-shuffle": toggle("new: keep the file's order"),
  words: toggle("new: give each player a secret word"),
  "word-list": text("FILE", "new: your own words, one a line"),
  group: text("NAME", "join: the player's group"),
  email: text("ADDRESS", "join: the player's e-mail"),
  void: toggle("revive: also strike the kill from the scores"),
  url: option("BASE", "links, cards: the address at which players reach the server", parseBaseUrl),
  out: text("FILE", "cards: the page to write"),
};

export interface Request {
  /** The name or file after the command. */
  operand: string;
  flags: Values<typeof UMPIRE_FLAGS>;
  terminal: Terminal;
}

/** The same result for people and for programs. */
export interface Answer {
  lines: string[];
  json: unknown;
}

export interface Subcommand {
  operand?: "NAME" | "FILE";
  about: string;
  /** The flags that it takes, besides `--game` and `--json`. */
  flags?: readonly (keyof typeof UMPIRE_FLAGS)[];
  /** It runs on a game that is only now being created. */
  isNew?: boolean;
  run(store: GameStore, request: Request): Answer | Promise<Answer>;
}
