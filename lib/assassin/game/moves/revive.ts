import { Refusal, requireMember, requirePlaying } from "../state/checks.ts";
import { describeExit } from "../state/deaths.ts";
import { type Game, type Member, type Secrets, secretsDealt } from "../state/game.ts";
import { giveSecrets } from "../state/members.ts";
import { concernedWith, drawAssassin, enterRing, placeWarning } from "../state/places.ts";
import { drawSecrets } from "../state/secrets.ts";
import { assign, onUndo } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

/**
 * Brings a player back, at a random place if their team is out. `isVoid` strikes the kill, and puts
 * them back before their hunters if those are still in.
 */
export const revive: GameMove<
  { type: "revive"; name: string; isVoid: boolean },
  { player: number; assassin: number | null; secrets: Secrets; isVoid: boolean }
> = {
  check(game, command) {
    requirePlaying(game);
    const { name, death, isForgotten } = requireMember(game, command.name);
    if (isForgotten) throw new Refusal("not-now", `${name} was forgotten; they can join anew`);
    if (!death) throw new Refusal("not-now", `${name} is alive already`);
    if (command.isVoid && death.cause !== "caught") {
      throw new Refusal(
        "not-now",
        `${name} ${
          death.cause === "left" ? "left the game" : "was taken out"
        }, so there is no kill to void`,
      );
    }
  },
  decide(game, { name, isVoid }, random) {
    const member = requireMember(game, name);
    const { hunters } = member.death!;
    const assassin = member.team.alive > 0
      ? null
      : isVoid && hunters.alive > 0
      ? hunters.id
      : drawAssassin(game, member, random);
    const secrets = drawSecrets(game, member.word, random);
    return { type: "revive", player: member.id, assassin, secrets, isVoid };
  },
  event: {
    format: 1,
    apply(game, event) {
      const member = game.members[event.player]!;
      const { death } = member;
      assign(game, member, "claim", null);
      liftBounty(game, member);
      // In a log with a ghost, replay may have passed over this player's death.
      if (death) {
        assign(game, member, "death", null);
        assign(game, death, "isVoid", death.isVoid || event.isVoid);
        assign(game, member, "enteredAt", game.revision);
        enterRing(game, member.team, event.assassin);
      }
      giveSecrets(game, member, event.secrets);
      const struck = event.isVoid ? death?.killer : null;
      const tell = (reader: Member): string => {
        if (reader === member) return "The umpire revived you";
        if (reader !== struck) return "The umpire revived someone";
        // The revived player may be their target, and so is not named.
        return "The umpire revived someone, and struck one of your kills from the scores";
      };
      return {
        text: () =>
          `${member.name} was revived${
            event.isVoid ? ", and the kill struck from the scores" : ""
          }`,
        touched: [...new Set([...concernedWith(game, member.team), struck ?? member])],
        tell,
        nameless: "a revival",
        isPublicNews: true,
        undoneBy: "undo",
      };
    },
  },
  warn: (game, { name }) => placeWarning(game, requireMember(game, name)),
  offer: {
    about: "bring a player back at a random place",
    subject: "player",
    fields: {
      void: {
        kind: "tick",
        label: "Also strike the kill, and put them back where they stood",
        help: "strike the kill, and put them back where they stood",
      },
    },
    keys: { void: "isVoid" },
    label: () => "Revive",
    ask(game, command) {
      const { id, name, death, standingSince, team } = requireMember(game, command.name);
      return {
        question: `Bring ${name} back?`,
        effects: [
          `${describeExit(death!)}.`,
          `They ${
            team.alive > 0 ? "return to their team" : "enter the ring at a random place"
          }, with a new ${secretsDealt(game)}.`,
        ],
        omits: death!.cause === "caught" ? [] : ["void"],
        basis: [id, standingSince],
        changed: `${name} has been back in the game and gone out again`,
      };
    },
  },
};

/** A revived player has no bounty. An undo restores it, unless a new one was set since. */
function liftBounty(game: Game, member: Member): void {
  const { bounty } = game.rulings.terms;
  const until = bounty.get(member);
  bounty.delete(member);
  onUndo(game, () => {
    if (until !== undefined && !bounty.has(member)) bounty.set(member, until);
  });
}
