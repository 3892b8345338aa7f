import { Refusal, requireMember } from "../state/checks.ts";
import { mayCatch, requireActive, requireUnsafe } from "../state/rulings.ts";
import { huntersOf } from "../state/teams.ts";
import { killEvent } from "./kill.ts";
import type { Move } from "./move.ts";

/**
 * A player says that they were caught, and is out whoever they name `by`: that one gets the kill if
 * they could make it, and otherwise the hunting team does. `life` is the code that they had when
 * they were asked, and `seen` the game's `ringMovedAt` then: unlike the hunters, that is no secret.
 */
export const surrender: Move<
  { type: "surrender"; name: string; by?: string; life?: string; seen?: number }
> = {
  check(game, { name, by, life, seen = Infinity }, now) {
    const member = requireMember(game, name);
    requireActive(game, member, now);
    requireUnsafe(game, member, now);
    if (by) requireMember(game, by);
    if ((life ?? member.code) === member.code && member.team.huntedSince <= seen) return;
    throw new Refusal(
      "out-of-date",
      "the ring has moved since you were asked, so nothing was changed; " +
        "someone else may now get the kill",
    );
  },
  decide(game, { name, by }, _random, now) {
    const victim = requireMember(game, name);
    const named = by ? requireMember(game, by) : null;
    if (named && !named.death && mayCatch(game, named, victim, now)) {
      return killEvent(game, victim, named);
    }
    // Unless it is one player, the team does: its last survivor may not have been the one.
    const { members } = huntersOf(game, victim.team);
    return killEvent(game, victim, members.length === 1 ? members[0]! : null);
  },
};
