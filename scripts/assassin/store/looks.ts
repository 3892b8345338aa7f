/** The list of who has looked at which secret on a page. It is kept beside the log. */
import type { Game } from "../../../lib/assassin/game/state/game.ts";

export const LOOKS = "looks";

export interface Secret {
  /** Such as `the ring`, or `the link` of a `player`. */
  secret: string;
  player?: number;
}

/** People stand in it by number, so that it follows a new name and holds nobody who is forgotten. */
export interface Look extends Secret {
  at: string;
  /** `null` for the umpire. */
  deputy: number | null;
}

export interface AuditLine {
  at: string;
  by: string;
  saw: string;
}

/** Keys sort by time, and then in the order in which one server wrote them. */
export function lookKey({ at }: Look, serial: number): string {
  return `${at} ${String(serial).padStart(9, "0")}`;
}

/** Oldest first. */
export function auditOf(game: Game, looks: Iterable<Look>): AuditLine[] {
  return Array.from(looks, ({ at, deputy, secret, player }) => ({
    at,
    by: deputy === null ? "umpire" : game.deputies[deputy]!.name,
    saw: player === undefined ? secret : `${secret} of ${game.members[player]!.name}`,
  }));
}
