/** A victim's answers to a claim. `seen` is the time of the claim that they were shown. */
import { Refusal, requireMember } from "../state/checks.ts";
import { requireClaim } from "../state/claims.ts";
import { requireActive, requireCatchable } from "../state/rulings.ts";
import { catchEvent, checkCatch } from "./catches.ts";
import type { GameMove } from "./move.ts";

export const confirm: GameMove<{ type: "confirm"; name: string; seen?: string }> = {
  madeBy: "player",
  check(game, { name, seen }, now) {
    const { victim, killer } = requireClaim(game, requireMember(game, name), seen);
    requireActive(game, victim, now);
    requireCatchable(game, victim, now);
    checkCatch(game, { victim, killer, proof: "answer" }, now);
  },
  decide(game, { name }, _random, now) {
    const { victim, killer } = requireMember(game, name).claim!;
    return catchEvent(game, { victim, killer, proof: "answer" }, now);
  },
};

/** The claim stays open, for the umpire, and the victim may still confirm it. */
export const deny: GameMove<{ type: "deny"; name: string; seen?: string }, { player: number }> = {
  madeBy: "player",
  check(game, { name, seen }) {
    if (!requireClaim(game, requireMember(game, name), seen).isDenied) return;
    throw new Refusal("already-done", "you have denied it, and the umpire will decide");
  },
  decide: (game, { name }) => ({ type: "deny", player: requireMember(game, name).id }),
  event: {
    format: 2,
    apply(game, { player }) {
      const claim = game.members[player]!.claim!;
      const { victim, killer } = claim;
      claim.isDenied = true;
      return {
        text: () => "A claim was denied",
        touched: killer ? [victim, killer] : [victim],
        actor: victim,
        tell: (reader) =>
          `${
            reader === victim ? "You denied the claim" : "Your claim was denied"
          }, so the umpire will decide`,
      };
    },
  },
};
