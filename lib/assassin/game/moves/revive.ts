import { describeDeath } from "../../classic/log_lines.ts";
import { Refusal, requireMember, requirePlaying } from "../state/checks.ts";
import { living, type Member, type Secrets, secretsDealt } from "../state/game.ts";
import { placeFor } from "../state/groups.ts";
import { bringIn, placeWarning } from "../state/members.ts";
import { drawSecrets } from "../state/secrets.ts";
import type { Move } from "./move.ts";

/** A player who is out comes back at a random place. `isVoid` strikes the kill from the scores. */
export const revive: Move<
  { type: "revive"; name: string; isVoid: boolean },
  { player: number; assassin: number; secrets: Secrets; isVoid: boolean }
> = {
  check(game, command) {
    requirePlaying(game);
    const { name, death } = requireMember(game, command.name);
    if (!death) throw new Refusal("not-now", `${name} is alive already`);
    if (command.isVoid && !death.killer) {
      throw new Refusal("not-now", `${name} left the game, so there is no kill to void`);
    }
  },
  decide(game, { name, isVoid }, random) {
    const member = requireMember(game, name);
    const assassin = placeFor(member, living(game), random).id;
    const secrets = drawSecrets(game, member.word, random);
    return { type: "revive", player: member.id, assassin, secrets, isVoid };
  },
  event: {
    format: 1,
    apply(game, event) {
      const member = game.members[event.player]!;
      const death = member.death!;
      bringIn(game, member, event);
      member.death = null;
      death.isVoid = event.isVoid;
      const struck = event.isVoid ? death.killer : null;
      const tell = (reader: Member): string => {
        if (reader === member) return "The umpire revived you";
        if (reader !== struck) return "The umpire revived someone";
        return `The umpire revived ${member.name}, and struck your kill from the scores`;
      };
      return {
        text: () =>
          `${member.name} was revived${struck ? ", and the kill struck from the scores" : ""}`,
        touched: [...new Set([member, game.members[event.assassin]!, struck ?? member])],
        tell,
        isPublicNews: true,
        revert(): void {
          game.ring.remove(member.id);
          member.death = death;
          death.isVoid = false;
        },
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
        label: "Also strike the kill from the scores",
        help: "also strike the kill from the scores",
      },
    },
    command: (answer) => ({ type: "revive", name: answer("name"), isVoid: answer("void") !== "" }),
    label: () => "Revive",
    ask(game, command) {
      const { id, name, death, standingSince } = requireMember(game, command.name);
      return {
        question: `Bring ${name} back?`,
        effects: [
          `${describeDeath(name, death!.killer?.name ?? null)}.`,
          `They enter the ring at a random place, with a new ${secretsDealt(game)}.`,
        ],
        button: "Revive",
        omits: death!.killer ? [] : ["void"],
        basis: [id, standingSince],
        changed: `${name} has been back in the game and gone out again`,
      };
    },
  },
};
