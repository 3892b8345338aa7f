import { Refusal, requireAlive, requireMember } from "../state/checks.ts";
import type { Move } from "./move.ts";

/**
 * A player says that they were caught. `life` is the code that they had when they were asked, and
 * `seen` the game's `ringMovedAt` then: unlike the assassin's name, that is no secret.
 */
export const surrender: Move<{ type: "surrender"; name: string; life?: string; seen?: number }> = {
  check(game, { name, life, seen = Infinity }) {
    const member = requireMember(game, name);
    requireAlive(game, member);
    if ((life ?? member.code) === member.code && member.huntedSince <= seen) return;
    throw new Refusal(
      "out-of-date",
      "the ring has moved since you were asked, so nothing was changed; " +
        "someone else may now get the kill",
    );
  },
  decide: (game, { name }) => ({ type: "kill", player: requireMember(game, name).id }),
};
