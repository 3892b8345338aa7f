import { Refusal, requireMember, requireStarted } from "../state/checks.ts";
import { describeExit } from "../state/deaths.ts";
import type { Death, Game, Member } from "../state/game.ts";
import { assign } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

/** Takes the last kill of that player off the killer's score, whether or not they are back in. */
export const strike: GameMove<{ type: "strike"; name: string }, { player: number }> = {
  check(game, { name }) {
    requireStarted(game);
    const victim = requireMember(game, name);
    const kill = lastKillOf(game, victim);
    if (!kill) throw new Refusal("not-now", `nobody has killed ${victim.name}`);
    if (kill.isVoid) throw new Refusal("not-now", `the kill of ${victim.name} is struck already`);
  },
  decide: (game, { name }) => ({ type: "strike", player: requireMember(game, name).id }),
  event: {
    format: 3,
    apply(game, { player }) {
      const kill = lastKillOf(game, game.members[player]!)!;
      assign(game, kill, "isVoid", true);
      return {
        text: () => `The kill of ${kill.victim.name} was struck from the scores`,
        touched: kill.killer ? [kill.killer] : kill.team?.members,
        // The victim may be their target again, and so is not named.
        tell: () => "The umpire struck one of your kills from the scores",
        nameless: "the striking of a kill",
        isPublicNews: true,
        undoneBy: "retract",
      };
    },
  },
  offer: {
    about: "take that player's last death off the killer's score",
    subject: "player",
    place: "rulings",
    label: () => "Strike their killer's score",
    ask(game, { name }) {
      const kill = lastKillOf(game, requireMember(game, name))!;
      return {
        question: `Strike the kill of ${kill.victim.name}?`,
        effects: [`${describeExit(kill)}. That will no longer count, and nobody comes back in.`],
        button: "Strike it",
        omits: ["show"],
        basis: [kill.revision],
        changed: `${kill.victim.name} has been killed again`,
      };
    },
  },
};

function lastKillOf({ deaths }: Game, victim: Member): Death | undefined {
  return deaths.findLast((death) => death.victim === victim && death.cause === "caught");
}
