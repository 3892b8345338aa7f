import { Refusal, requireAlive, requireMember } from "../state/checks.ts";
import { targetOf } from "../state/game.ts";
import { normalCode } from "../state/secrets.ts";
import type { Move } from "./move.ts";

/**
 * A player reports a kill with their target's code. The code names the victim, so a repeat or a
 * late report never kills another. Whoever takes guesses from the public must limit their rate.
 */
export const report: Move<{ type: "report"; name: string; code: string }> = {
  check(game, command) {
    const member = requireMember(game, command.name);
    const code = normalCode(command.code);
    const counted = member.credits.find((death) => death.code === code);
    if (counted) {
      const fate = counted.isVoid ? "was struck by the umpire" : "is already counted";
      const reason = counted.isVoid ? "not-now" : "already-done";
      throw new Refusal(reason, `your kill of ${counted.victim.name} ${fate}`);
    }
    requireAlive(game, member);
    if (code === targetOf(game, member)!.code) return;
    if (member.formerCodes.includes(code)) {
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
  decide: (game, { name }) => ({
    type: "kill",
    player: targetOf(game, requireMember(game, name))!.id,
  }),
};
