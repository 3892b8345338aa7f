/** The umpire's rulings on a claim, which is named by its victim. */
import { requireMember } from "../state/checks.ts";
import { claimOn, requireClaim } from "../state/claims.ts";
import { catchPlayer } from "../state/deaths.ts";
import type { Effect, Game, Member } from "../state/game.ts";
import { giveSecrets } from "../state/members.ts";
import { checkProse, withReason } from "../state/prose.ts";
import { drawSecrets } from "../state/secrets.ts";
import { onUndo } from "../state/undo_steps.ts";
import type { EventRule, GameMove, Offer } from "./move.ts";

interface Verdict<Type> {
  type: Type;
  name: string;
  /** Both players are told it. */
  reason?: string;
}

interface Rejected {
  player: number;
  reason?: string;
  /** The victim's new code, if the claimant has the old one. */
  code?: string;
}

/** The claimant gets the kill, for the round in which they made it, even if the ring has moved. */
export const uphold: GameMove<Verdict<"uphold">, { player: number }> = {
  check,
  decide(game, { name, reason = "" }) {
    const { victim, killer, team, note, round } = requireMember(game, name).claim!;
    const ruling = { team: team.id, reason: checkProse(reason, "reason") };
    return { type: "score", player: victim.id, by: killer?.id ?? null, note, round, ruling };
  },
  // No release writes this any more. Its kill counts for the round in which it was upheld.
  event: {
    format: 2,
    apply(game, { player }) {
      const victim = game.members[player]!;
      return catchPlayer(game, victim, victim.claim!.killer);
    },
  },
  offer: offerOf("uphold", "Uphold", "They are out, and the claimant gets the kill."),
};

export const dismiss: GameMove<Verdict<"dismiss">, Rejected> = {
  check,
  decide(game, { name, reason: given = "" }, random) {
    const { victim, proof } = requireMember(game, name).claim!;
    const reason = checkProse(given, "reason");
    // Otherwise a late report could simply be sent again in the next round.
    const code = proof === "code" ? drawSecrets(game, victim.word, random).code : undefined;
    return reason || code
      ? { type: "reject", player: victim.id, reason, ...code && { code } }
      : { type: "dismiss", player: victim.id };
  },
  event: { format: 2, apply: dismissClaim },
  offer: offerOf("dismiss", "Dismiss", "They stay in, and both players are told."),
};

/** A dismissal with a reason or a new code. */
export const reject: EventRule<Rejected> = { format: 3, apply: dismissClaim };

function dismissClaim(game: Game, { player, reason = "", code }: Rejected): Effect {
  const victim = game.members[player]!;
  const claim = victim.claim!;
  victim.claim = null;
  onUndo(game, () => {
    if (!claimOn(game, victim)) victim.claim = claim;
  });
  if (code) giveSecrets(game, victim, { code, word: victim.word });
  const tell = (reader: Member): string =>
    withReason(
      `The umpire dismissed ${reader === victim ? "the claim on you" : "your claim"}`,
      reason,
    );
  return {
    move: "dismiss",
    text: () => "A claim was dismissed",
    touched: claim.killer ? [victim, claim.killer] : [victim],
    tell,
    reason,
    undoing: () =>
      claimOn(game, victim) && "A newer claim on them is open, so this one is not brought back.",
    undoneBy: "retract",
  };
}

function check(game: Game, { name, reason = "" }: Verdict<string>): void {
  requireClaim(game, requireMember(game, name));
  checkProse(reason, "reason");
}

function offerOf<Type>(type: Type, verb: string, effect: string): Offer<Verdict<Type>> {
  return {
    about: `${type} the claim on that player`,
    subject: "player",
    place: "secret",
    fields: {
      reason: {
        kind: "text",
        label: "Why (optional; both players see it)",
        help: "what both players are told",
        value: "TEXT",
      },
    },
    label: () => verb,
    ask(game, { name }) {
      const { victim, at } = requireMember(game, name).claim!;
      return {
        question: `${verb} the claim on ${victim.name}?`,
        effects: [effect],
        button: `${verb} it`,
        omits: ["show"],
        reveals: "a claim",
        basis: [victim.id, at],
        changed: "that claim has been settled, and there is another",
      };
    },
  };
}
