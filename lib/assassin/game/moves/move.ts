/** The one shape of every move in a saved game. */
import type { Uniform } from "../../../dice/chance.ts";
import type { Effect, Game } from "../state/game.ts";

/** What the log holds: plain JSON with the outcome of every draw, so replay needs no generator. */
export interface GameEvent {
  readonly type: string;
  readonly [key: string]: unknown;
}

/** A command, the event of the same type that it leads to, and how the umpire is offered it. */
export interface Move<Command, Event = never> {
  /** Throws a `Refusal` unless the command is possible now. */
  check(game: Game, command: Command): void;
  /** The event for a command that passed. It may be another move's. Changes nothing. */
  decide(game: Game, command: Command, random: Uniform): GameEvent;
  /** Absent if the move only leads to others' events. */
  event?: {
    /** The first saved-game format that has this event. */
    format: number;
    /** Changes the game. It was checked when it was made, so this never refuses. */
    apply(game: Game, event: Event): Effect | null;
  };
  /** What the umpire should know, now that the move is made. */
  warn?(game: Game, command: Command): string | null;
  offer?: Offer<Command>;
}

/** How the terminal and the umpire's page offer a move. */
export interface Offer<Command> {
  /** For the terminal's help. Without it, the move is not a command there. */
  about?: string;
  /** Whose `name` it takes: someone in the game, several of them a line each, or someone new. */
  subject?: "player" | "players" | "newcomer";
  /** The umpire's page keeps it out of the way. */
  isRare?: true;
  /** By the name of their flag or form field. */
  fields?: Record<string, Field>;
  /** `answer` gives what was entered for `name` or a field; a tick is any text but "". */
  command(answer: (field: string) => string, isGiven: (field: string) => boolean): Command;
  /** The button that leads to the move. */
  label(game: Game): string;
  /** What to ask before making a command that passed its check. */
  ask?(game: Game, command: Command): Question;
}

export interface Field {
  kind: "text" | "email" | "tick" | "choice";
  label: string;
  /** For the terminal's help. */
  help: string;
  /** The terminal takes it under another flag, or as the words after the command. */
  flag?: string;
  operand?: string;
}

export interface Question {
  question: string;
  /** What will happen, in whole sentences. */
  effects: string[];
  /** Whom it concerns, and what to look at first. */
  names?: string[];
  warnings?: string[];
  /** What fields hold at first, and what a choice offers. */
  values?: Record<string, string>;
  options?: Record<string, readonly string[]>;
  button: string;
  /** Fields that make no sense this time; `show` is the offer to name whose target changes. */
  omits?: string[];
  /** What the answer depends on. Once any of it has changed, the umpire is asked again. */
  basis: unknown[];
  /** More of that, which an open page does not follow: it is a secret, or changes too often. */
  quietBasis?: unknown[];
  /** Why, in that case. */
  changed: string;
}

/** The names in an answer for several players. */
export function linesOf(answer: string): string[] {
  return answer.split(/[\r\n]+/).filter(Boolean);
}
