import { Refusal, requireMember } from "../state/checks.ts";
import { claimOn } from "../state/claims.ts";
import type { Game } from "../state/game.ts";
import { isOverdue } from "../state/rounds.ts";
import { mayCatch, requireActive, requireCatchable } from "../state/rulings.ts";
import { huntersOf } from "../state/teams.ts";
import { type Catch, catchEvent, checkCatch } from "./catches.ts";
import type { GameMove } from "./move.ts";

interface Surrender {
  type: "surrender";
  name: string;
  by?: string;
  life?: string;
  seen?: number;
}

/**
 * A player says that they were caught. The player named in `by` gets the kill if they were allowed
 * to make it, and otherwise the hunting team does. `life` and `seen` are the player's code and the
 * game's `ringMovedAt` when the form was shown, so that a stale form is refused.
 */
export const surrender: GameMove<Surrender> = {
  madeBy: "player",
  check(game, command, now) {
    const { name, life, seen = Infinity } = command;
    const member = requireMember(game, name);
    requireActive(game, member, now);
    requireCatchable(game, member, now);
    checkCatch(game, catchOf(game, command, now), now);
    if ((life ?? member.code) === member.code && member.team.huntedSince <= seen) return;
    throw new Refusal(
      "out-of-date",
      "the ring has moved since you were asked, so nothing was changed; " +
        "someone else may now get the kill",
    );
  },
  decide: (game, command, _random, now) => catchEvent(game, catchOf(game, command, now), now),
};

function catchOf(game: Game, { name, by }: Surrender, now: number): Catch {
  const victim = requireMember(game, name);
  const named = by ? requireMember(game, by) : null;
  const [open, { round }] = [claimOn(game, victim), game.rulings];
  // Where it may have to wait, it backs the open claim, since a victim has only one at a time.
  if (open && (game.setup.approval || open.isLate || (round && isOverdue(round, now)))) {
    // Their own claim is backed whomever they name, or trying names would give away their hunter.
    if (open.isOwn || !named || named === open.killer) {
      return { victim, killer: open.killer, proof: "surrender" };
    }
  }
  if (named && !named.death && mayCatch(game, named, victim, now)) {
    return { victim, killer: named, proof: "surrender" };
  }
  // In a team of several, the team gets the kill, since its survivor may not have made it.
  const { members } = huntersOf(game, victim.team);
  return { victim, killer: members.length === 1 ? members[0]! : null, proof: "surrender" };
}
