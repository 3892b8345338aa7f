import { Refusal, requireMember, requirePlaying } from "../state/checks.ts";
import { checkEntrant, type Entrant } from "../state/entrant.ts";
import { type Enrolment, findMember, living, phaseOf, type Secrets } from "../state/game.ts";
import { placeFor } from "../state/groups.ts";
import {
  bringIn,
  dismiss,
  enrol,
  placeWarning,
  requireAdmissible,
  sharingWarning,
} from "../state/members.ts";
import { drawSecrets, drawToken } from "../state/secrets.ts";
import type { Move } from "./move.ts";

/** A latecomer enters at a random place. In the lobby, it is a sign-up. */
export const join: Move<
  { type: "join"; entrant: Entrant },
  { entrant: Enrolment; assassin: number; secrets: Secrets }
> = {
  check(game, { entrant }) {
    if (phaseOf(game) !== "lobby") requirePlaying(game);
    const namesake = findMember(game, entrant.name);
    if (namesake?.death) {
      const advice = "revive brings them back";
      throw new Refusal("name-taken", `${namesake.name} has played already; ${advice}`);
    }
    requireAdmissible(game, [entrant]);
  },
  decide(game, command, random) {
    const entrant = { ...checkEntrant(command.entrant), token: drawToken(random) };
    if (phaseOf(game) === "lobby") return { type: "signUp", players: [entrant] };
    const assassin = placeFor(entrant, living(game), random).id;
    return { type: "join", entrant, assassin, secrets: drawSecrets(game, null, random) };
  },
  event: {
    format: 1,
    apply(game, event) {
      const member = enrol(game, event.entrant);
      bringIn(game, member, event);
      return {
        text: () => `${member.name} joined the game`,
        touched: [member, game.members[event.assassin]!],
        // News is not covered, so it must not name the new target.
        tell: (reader) => reader === member ? "You have joined the game" : "Someone joined late",
        isPublicNews: true,
        linked: member,
        revert(): void {
          game.ring.remove(member.id);
          dismiss(game, member);
        },
      };
    },
  },
  warn: (game, { entrant }) => {
    const member = requireMember(game, entrant.name);
    return sharingWarning(game, member) ??
      (phaseOf(game) === "lobby" ? null : placeWarning(game, member));
  },
  offer: {
    about: "add a player at a random place",
    subject: "newcomer",
    fields: {
      group: { kind: "text", label: "Group (optional)", help: "the player's group" },
      email: { kind: "email", label: "E-mail (optional)", help: "the player's e-mail" },
    },
    command: (answer) => ({
      type: "join",
      entrant: { name: answer("name"), email: answer("email"), group: answer("group") },
    }),
    label: () => "Add a latecomer",
  },
};
