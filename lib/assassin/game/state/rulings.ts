/** The umpire's rulings, and who may catch whom under them. */
import { Refusal, requireAlive } from "./checks.ts";
import type { Game, Member, TermKind } from "./game.ts";
import { targetOf } from "./teams.ts";
import { checkZone, describeTime, parseTime } from "./time.ts";
import { assign } from "./undo_steps.ts";

export interface Timed {
  /** The zone of whoever makes the move. A game that has none takes it for its own. */
  zone?: string;
}

export interface Deadline {
  until: string;
  zone: string;
}

export function isInForce(game: Game, kind: TermKind, member: Member | null, now: number): boolean {
  const until = game.rulings.terms[kind].get(member);
  return until === null || (until !== undefined && now < Date.parse(until));
}

export function zoneOf({ settings }: Game, theirs?: string): string {
  return settings.timeZone ?? (theirs ? checkZone(theirs) : "UTC");
}

export function deadlineOf(game: Game, text: string, command: Timed, now: number): Deadline {
  const zone = zoneOf(game, command.zone);
  return { until: parseTime(text, now, zone), zone };
}

export function adoptZone(game: Game, timeZone: string): void {
  assign(game, game, "settings", { ...game.settings, timeZone });
}

/** The end of a sentence, such as ` until Friday 5 March 2027, 18:00 (UTC)`, or nothing. */
export function untilWords(until: string | null | undefined, zone: string): string {
  return until ? ` until ${describeTime(until, zone)}` : "";
}

/** The end of that ruling, as `untilWords` gives it. */
export function endOf(game: Game, kind: TermKind, member: Member | null): string {
  return untilWords(game.rulings.terms[kind].get(member), zoneOf(game));
}

/** Whether anyone outside their team may catch `victim` now. */
export function isFairGame(game: Game, victim: Member, now: number): boolean {
  return isInForce(game, "purge", null, now) || isInForce(game, "bounty", victim, now);
}

/** Both must be alive. It does not check whether the victim is safe; `requireCatchable` does. */
export function mayCatch(game: Game, hunter: Member, victim: Member, now: number): boolean {
  return victim.team !== hunter.team &&
    (victim.team === targetOf(game, hunter) || isFairGame(game, victim, now));
}

/** Refuses unless `member` can report anything now. */
export function requireActive(game: Game, member: Member, now: number): void {
  requireAlive(game, member);
  if (!isInForce(game, "pause", null, now)) return;
  const until = endOf(game, "pause", null);
  throw new Refusal("not-now", `the game is paused${until}, so nothing can be reported`);
}

export function requireCatchable(game: Game, victim: Member, now: number): void {
  if (!isInForce(game, "safe", victim, now)) return;
  const until = endOf(game, "safe", victim);
  throw new Refusal("not-now", `nobody can catch ${victim.name}, who is safe${until}`);
}
