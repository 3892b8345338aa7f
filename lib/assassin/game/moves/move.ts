import type { Uniform } from "../../../dice/chance.ts";
import type { Effect, Game, Maker } from "../state/game.ts";

/** What the log holds: plain JSON with the outcome of every draw, so replay needs no generator. */
export interface GameEvent {
  readonly type: string;
  readonly maker?: Maker;
  readonly [key: string]: unknown;
}

/** A command, the event of the same type that it leads to, and how the umpire is offered it. */
export interface GameMove<Command, Event = never> {
  /** It is made by the player whom its `name` names, or by the clock, and not by an umpire. */
  madeBy?: "player" | "clock";
  /** Throws a `Refusal` unless the command is possible at `now`, in milliseconds since 1970. */
  check(game: Game, command: Command, now: number): void;
  /** Makes the event for a checked command, and changes nothing. It may be another move's event. */
  decide(game: Game, command: Command, random: Uniform, now: number): GameEvent;
  /** Absent if the move only leads to others' events. */
  event?: EventRule<Event>;
  /** What the umpire should know, now that the move is made. */
  warn?(game: Game, command: Command): string | null;
  offer?: Offer<Command>;
}

export interface EventRule<Event> {
  /** The first saved-game format that has this event. */
  format: number;
  /** Replay ignores it after the start, as in a log with a ghost (see `docs/saved_game.md`). */
  isForLobby?: true;
  /** Changes the game. It was checked when it was made, so this never refuses. */
  apply(game: Game, event: Event, at: string): Effect | null;
}

/** How the terminal and the umpire's page offer a move. */
export interface Offer<Command> {
  /** For the terminal's help. Without it, the move is not a command there. */
  about?: string;
  /** What `name` holds: one player, several players with one a line, a team or a newcomer. */
  subject?: "player" | "players" | "team" | "newcomer";
  /** Its player may be a whole team. */
  takesTeam?: true;
  /** Whether the page has a button for it, where it is possible but seldom of use. */
  isShown?(game: Game): boolean;
  /**
   * Its section of the umpire's page, if not the main one. A `secret` one shows only on request.
   */
  place?: "rulings" | "more" | "secret";
  /** What it changes for a hunter, if not their target. */
  changes?: "word" | "target's name";
  /** Whether the terminal takes `--dry-run`, which prints the question and makes no move. */
  hasDryRun?: true;
  /** By the name of their flag or form field. */
  fields?: Record<string, Field>;
  /** The command's key for each field that has another name. */
  keys?: Record<string, Exclude<keyof Command, "name">>;
  /**
   * Builds the command, if it is more than the `type`, the subject and a key for each field.
   * `answer` gives what was entered for `name`, `zone` or a field. An unticked box gives "".
   */
  command?(answer: (field: string) => string, isGiven: (field: string) => boolean): Command;
  /** The button that leads to the move. */
  label(game: Game): string;
  /** What to ask before making a command that passed its check. */
  ask?(game: Game, command: Command, now: number): Question;
}

export interface Field {
  /** The terminal reads `prose` from a file, takes `hidden` as a tick, and joins `lines`. */
  kind: "text" | "email" | "tick" | "choice" | "time" | "prose" | "lines" | "hidden";
  label: string;
  /** For the terminal's help. */
  help: string;
  /** The terminal takes it under another flag, or as the words after the command. */
  flag?: string;
  operand?: string;
  /** What its help calls the value. */
  value?: string;
}

export interface Question {
  question: string;
  /** What will happen, in whole sentences. */
  effects: string[];
  /** The players whom it concerns, and warnings to show above the form. */
  names?: string[];
  warnings?: string[];
  /**
   * The fields' first values, and each choice's options. An unchanged field counts as not given.
   */
  values?: Record<string, string>;
  options?: Record<string, readonly string[]>;
  /** The label of each choice's empty option. */
  blanks?: Record<string, string>;
  /** The secret that it shows, as the list of looks names it. */
  reveals?: string;
  /** For a dry run's JSON. */
  figures?: Record<string, unknown>;
  /** The offer's label, unless this is given. */
  button?: string;
  /** Fields to hide this time. `show` is the checkbox "Tell me whose target changes". */
  omits?: string[];
  /** What the answer depends on. Once any of it has changed, the umpire is asked again. */
  basis: unknown[];
  /** As `basis`, but checked only when the form is sent: it is a secret, or changes too often. */
  quietBasis?: unknown[];
  /** What to tell the umpire when the basis has changed. */
  changed?: string;
}

/** The names in an answer for several players. */
export function linesOf(answer: string): string[] {
  return answer.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}
