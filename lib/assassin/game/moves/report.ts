import { Refusal, requireMember } from "../state/checks.ts";
import { addClaim, claimOn } from "../state/claims.ts";
import type { Effect, Game, Member } from "../state/game.ts";
import { hasStalked } from "../state/news.ts";
import { mayCatch, requireActive, requireCatchable } from "../state/rulings.ts";
import { normalCode } from "../state/secrets.ts";
import { isInRing } from "../state/teams.ts";
import { type Catch, catchEvent, checkCatch, type Pending } from "./catches.ts";
import { claimEffect } from "./claim.ts";
import type { GameMove } from "./move.ts";

interface Report {
  type: "report";
  name: string;
  code: string;
  note?: string;
}

/**
 * A player reports a kill with their target's code. The code names the victim, so a repeat or a
 * late report never kills another. Whoever takes guesses from the public must limit their rate.
 * The event of this type is for any catch that waits for an umpire, however it was told.
 */
export const report: GameMove<Report, Pending> = {
  madeBy: "player",
  check(game, command, now) {
    const member = requireMember(game, command.name);
    const code = normalCode(command.code);
    const counted = member.credits.find((death) => death.code === code);
    if (counted) {
      const fate = counted.isVoid ? "was struck by the umpire" : "is already counted";
      const reason = counted.isVoid ? "not-now" : "already-done";
      throw new Refusal(reason, `your kill of ${counted.victim.name} ${fate}`);
    }
    requireActive(game, member, now);
    const victim = holderOf(game, code);
    if (victim && mayCatch(game, member, victim, now)) {
      requireCatchable(game, victim, now);
      return checkCatch(game, catchOf(game, command), now);
    }
    const team = game.codes.get(code)?.team;
    if (
      team && team !== member.team &&
      hasStalked(game, member, team)
    ) {
      throw new Refusal(
        "former-code",
        "that code was right, but your target has changed since, or has a new code; " +
          "look at your target again, and tell the umpire if you caught them in time",
      );
    }
    throw new Refusal(
      "wrong-code",
      code === member.code
        ? "that is your own code; enter your target's"
        : "that is not your target's code",
    );
  },
  decide: (game, command, _random, now) => catchEvent(game, catchOf(game, command), now),
  event: { format: 3, apply: hold },
};

function catchOf(game: Game, { name, code, note }: Report): Catch {
  const victim = holderOf(game, normalCode(code))!;
  return { victim, killer: requireMember(game, name), proof: "code", note };
}

/** Opens a claim, or adds the proof to the claimant's open one. */
function hold(game: Game, { player, by, team, proof, note, round, isLate }: Pending): Effect {
  const [victim, killer] = [game.members[player]!, by === null ? null : game.members[by]!];
  const open = claimOn(game, victim);
  const claim = open?.killer === killer ? open : addClaim(game, {
    killer,
    team: game.teams[team]!,
    victim,
    isOwn: proof === "surrender",
    note,
  });
  const { at, revision } = game;
  Object.assign(claim, {
    caught: proof === "answer" || claim.isLate ? claim.caught : { at, revision },
    note,
    round,
    isLate,
    isDenied: false,
    proof: claim.proof === "code" ? "code" : proof,
  });
  if (proof === null) return claimEffect(claim);
  const waits = isLate
    ? "came after the deadline, so it waits for the umpire"
    : "waits for the umpire";
  const actor = proof === "code" ? killer! : victim;
  return {
    text: () => "A kill was reported, and waits for the umpire",
    touched: killer ? [victim, killer] : [victim],
    actor,
    claim,
    tell(reader) {
      if (reader === actor) return `Your report ${waits}`;
      const told = reader === victim
        ? "Someone reported catching you"
        : "Someone says that you caught them";
      return `${told}. It ${waits}`;
    },
  };
}

/** The living player who has that code now. */
function holderOf(game: Game, code: string): Member | undefined {
  const holder = game.codes.get(code);
  return holder?.code === code && isInRing(game, holder) ? holder : undefined;
}
