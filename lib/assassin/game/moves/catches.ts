/** Whether a catch that a player tells of counts at once or waits for an umpire, and for which round. */
import { Refusal } from "../state/checks.ts";
import { claimOn, requireClaimsLeft } from "../state/claims.ts";
import type { Claim, Game, Member, Proof } from "../state/game.ts";
import { checkProse } from "../state/prose.ts";
import { roundAt, timingIn } from "../state/rounds.ts";
import { huntersOf } from "../state/teams.ts";
import { killEvent } from "./kill.ts";
import type { GameEvent } from "./move.ts";

export interface Catch {
  victim: Member;
  /** `null` if only the hunting team is to get the kill. */
  killer: Member | null;
  /** `null` for a bare claim, which always waits. */
  proof: Proof | null;
  note?: string;
}

/** What a claim is to hold once a catch is told. */
export interface Pending {
  player: number;
  by: number | null;
  team: number;
  proof: Proof | null;
  note: string;
  round: number;
  isLate: boolean;
}

/** Refuses a catch that would have to wait, and cannot. */
export function checkCatch(game: Game, caught: Catch, now: number): void {
  const { victim, killer, proof } = caught;
  const pending = pendingOf(game, caught, now);
  if (!waits(game, pending)) return;
  const open = claimOn(game, victim);
  if (!open || (open.killer !== killer && givesWay(open, pending))) {
    if (proof !== "surrender") requireClaimsLeft(killer!, now);
    return;
  }
  if (open.killer !== killer) {
    throw new Refusal(
      "not-now",
      proof === "surrender"
        ? "someone else's claim on you is open; answer that first, or tell the umpire"
        : "they cannot be claimed just now; tell the umpire",
    );
  }
  if (proof === null) throw new Refusal("already-done", "your claim has been sent");
  const isTakingBackDenial = open.isDenied && proof !== "code";
  if (open.proof === null || isTakingBackDenial) return;
  throw new Refusal("already-done", "that kill has been reported, and waits for the umpire");
}

export function catchEvent(game: Game, caught: Catch, now: number): GameEvent {
  const pending = pendingOf(game, caught, now);
  const { player, by, note, round, proof, isLate } = pending;
  if (!waits(game, pending)) {
    return killEvent(game, caught.victim, caught.killer, now, { note, round });
  }
  return proof || isLate ? { type: "report", ...pending } : { type: "claim", player, by, note };
}

/** A denied claim with no proof must not block a true kill, but a deadline may be waiting for it. */
function givesWay(open: Claim, { proof, round, isLate }: Pending): boolean {
  const isAsTimely = open.round === round && open.isLate === isLate;
  return proof === "code" && open.isDenied && open.proof === null && isAsTimely;
}

function waits({ setup }: Game, { proof, isLate }: Pending): boolean {
  return proof === null || isLate || setup.approval;
}

function pendingOf(game: Game, { victim, killer, proof, note = "" }: Catch, now: number): Pending {
  const open = claimOn(game, victim);
  const earlier = open?.killer === killer ? open : null;
  return {
    player: victim.id,
    by: killer?.id ?? null,
    team: (killer?.team ?? huntersOf(game, victim.team)).id,
    proof,
    note: [...new Set([earlier?.note, checkProse(note, "note")])].filter(Boolean).join(" "),
    // An answer agrees to the claim as it was made, and a late claim stays late.
    ...earlier && (proof === "answer" || earlier.isLate)
      ? { round: earlier.round, isLate: earlier.isLate }
      : timingOf(game, now, earlier?.round),
  };
}

/** Proof that comes after the deadline for a claim of that round, `claimedFor`, is always late. */
function timingOf(game: Game, now: number, claimedFor?: number): Pick<Claim, "round" | "isLate"> {
  const { round } = game.rulings;
  if (!round) return { round: roundAt(game, now), isLate: false };
  const timing = timingIn(round, now);
  return claimedFor === round.number && timing.round > claimedFor
    ? { round: claimedFor, isLate: true }
    : timing;
}
