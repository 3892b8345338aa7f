import { Refusal, requireAlive, requireMember } from "../state/checks.ts";
import { addClaim } from "../state/claims.ts";
import type { Claim, Effect, Game, Member } from "../state/game.ts";
import { mayCatch, requireActive, requireCatchable } from "../state/rulings.ts";
import { living } from "../state/teams.ts";
import { type Catch, catchEvent, checkCatch } from "./catches.ts";
import type { GameMove } from "./move.ts";

interface ClaimCommand {
  type: "claim";
  name: string;
  target?: string;
  note?: string;
}

/** A player says that they caught `target`, which is optional if they can catch only one. */
export const claim: GameMove<ClaimCommand, { player: number; by: number; note: string }> = {
  madeBy: "player",
  check(game, command, now) {
    const killer = requireMember(game, command.name);
    requireActive(game, killer, now);
    const caught = catchOf(game, command, now);
    const { victim } = caught;
    requireAlive(game, victim);
    if (!mayCatch(game, killer, victim, now)) {
      throw new Refusal("not-now", `${victim.name} is not your target`);
    }
    requireCatchable(game, victim, now);
    checkCatch(game, caught, now);
  },
  decide: (game, command, _random, now) => catchEvent(game, catchOf(game, command, now), now),
  event: {
    format: 2,
    apply(game, { player, by, note }) {
      const [victim, killer] = [game.members[player]!, game.members[by]!];
      return claimEffect(addClaim(game, { killer, team: killer.team, victim, isOwn: false, note }));
    },
  },
};

/** The effect of a claim that has no proof yet. */
export function claimEffect(claim: Claim): Effect {
  const { victim, killer, isLate } = claim;
  return {
    move: "claim",
    text: () => "A claim was made",
    touched: [victim, killer!],
    actor: killer!,
    claim,
    tell: (reader) =>
      reader === victim
        ? "Someone says that they caught you, and waits for your answer"
        : `Your claim has been sent${
          isLate ? ", after the deadline, so the umpire will decide" : ""
        }`,
  };
}

function catchOf(game: Game, { name, target, note }: ClaimCommand, now: number): Catch {
  const killer = requireMember(game, name);
  return { killer, victim: victimOf(game, killer, target, now), proof: null, note };
}

function victimOf(game: Game, killer: Member, name: string | undefined, now: number): Member {
  if (name) return requireMember(game, name);
  const [only, another] = living(game).filter((other) => mayCatch(game, killer, other, now));
  if (!another) return only!;
  throw new Refusal("missing-value", "say whom you caught");
}
