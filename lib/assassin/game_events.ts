/**
 * The log of a saved game, format 1. Events hold the outcome of every draw, so replay needs no
 * generator. Players are numbered from 0 in the order in which they appear in the log.
 */
import type { Entrant } from "../read/roster.ts";

/** The tokens of the pages that belong to no one player. */
export interface Access {
  umpire: string;
  board: string;
  invite: string;
}

export interface Secrets {
  code: string;
  word: string | null;
}

export interface Enrolment extends Entrant {
  token: string;
}

export type GameEvent =
  | { type: "create"; access: Access }
  /** `address` is the one that the umpire chose, and `served` where the server last was. */
  | { type: "address" | "served"; url: string }
  | { type: "signUp"; players: Enrolment[] }
  | { type: "withdraw"; player: number }
  /** `secrets` is in the order of `ring`. */
  | { type: "start"; ring: number[]; secrets: Secrets[]; words: string[] | null }
  | { type: "relink"; player: number; token: string; secrets: Secrets | null }
  | Move
  /** `secrets` are for the player who comes back, if one does. */
  | { type: "undo"; secrets: Secrets | null };

/** The events that can be undone. */
export type Move =
  | { type: "kill" | "leave"; player: number }
  | { type: "join"; entrant: Enrolment; assassin: number; secrets: Secrets }
  | { type: "revive"; player: number; assassin: number; secrets: Secrets; isVoid: boolean }
  | { type: "reshuffle"; ring: number[] }
  | { type: "end" };
