/** Whom the running round's cull takes, and whom it spares although they made no kill. */
import type { Game, Member } from "./game.ts";
import { hasScored, standingAtDeadline } from "./rounds.ts";
import { isInForce } from "./rulings.ts";
import { sortedByName } from "./sorting.ts";
import { livingOf, teamsInRing } from "./teams.ts";

export const EXCUSES = {
  safe: "safe",
  latecomer: "came in after the deadline",
  blocked: "every target was safe for the whole round",
} as const;

export type Excuse = keyof typeof EXCUSES;

export interface Cull {
  /** Both are in alphabetical order. */
  culled: Member[];
  spared: { member: Member; excuse: Excuse }[];
}

/** It judges by how things stood at the deadline, and takes nobody who is safe now either. */
export function cullAt(game: Game, now: number): Cull {
  const standing = standingAtDeadline(game, game.rulings.round!, now);
  const [safe, blocked] = [new Set(standing.safe), new Set(standing.blocked)];
  const excuseOf = (member: Member): Excuse | null => {
    if (safe.has(member) || isInForce(game, "safe", member, now)) return "safe";
    if (member.enteredAt >= standing.revision) return "latecomer";
    return blocked.has(member.team) ? "blocked" : null;
  };
  const cull: Cull = { culled: [], spared: [] };
  const idle = teamsInRing(game).filter((team) => !hasScored(game, team));
  for (const member of sortedByName(livingOf(idle))) {
    const excuse = excuseOf(member);
    if (excuse) cull.spared.push({ member, excuse });
    else cull.culled.push(member);
  }
  return cull;
}
