import { Refusal, requirePlaying } from "../state/checks.ts";
import { checkEntrant, type Entrant } from "../state/entrant.ts";
import { type Enrolment, findMember, phaseOf, type Secrets } from "../state/game.ts";
import {
  enrol,
  giveSecrets,
  removeMember,
  requireFreeNames,
  requireRoom,
  sharingWarning,
} from "../state/members.ts";
import { concernedWith, drawAssassin, enterRing, placeWarning } from "../state/places.ts";
import { drawSecrets, drawToken } from "../state/secrets.ts";
import { findTeam, nameTeam, requireOwnTeamName } from "../state/team_names.ts";
import { setTeam } from "../state/teams.ts";
import { onUndo } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

/** Adds a latecomer. A new or fallen team gets a random place. In the lobby, this is a sign-up. */
export const join: GameMove<
  { type: "join"; entrant: Entrant },
  { entrant: Enrolment; assassin: number | null; team?: number; secrets: Secrets }
> = {
  check(game, { entrant }) {
    if (phaseOf(game) !== "lobby") requirePlaying(game);
    const namesake = findMember(game, entrant.name);
    if (namesake?.death) {
      const advice = "revive brings them back";
      throw new Refusal("name-taken", `${namesake.name} has played already; ${advice}`);
    }
    requireRoom(game, 1);
    requireFreeNames(game, [entrant]);
    requireOwnTeamName(game, checkEntrant(entrant));
  },
  decide(game, command, random) {
    const entrant = { ...checkEntrant(command.entrant), token: drawToken(random) };
    if (phaseOf(game) === "lobby") return { type: "signUp", players: [entrant] };
    const team = findTeam(game, entrant.group);
    const assassin = team?.alive ? null : drawAssassin(game, entrant, random);
    return {
      type: "join",
      entrant,
      assassin,
      ...team && { team: team.id },
      secrets: drawSecrets(game, null, random),
    };
  },
  event: {
    format: 1,
    apply(game, event) {
      const member = enrol(game, event.entrant);
      onUndo(game, () => removeMember(game, member));
      if (event.team !== undefined) setTeam(game, member, game.teams[event.team]!);
      nameTeam(game, member.team, member.team.name ?? member.group);
      enterRing(game, member.team, event.assassin);
      giveSecrets(game, member, event.secrets);
      return {
        text: () => `${member.name} joined the game`,
        touched: concernedWith(game, member.team),
        // News is shown openly on the page, so it must not name the new target.
        tell: (reader) =>
          reader === member
            ? "You have joined the game"
            : reader.team === member.team
            ? `${member.name} joined your team`
            : "Someone joined late",
        nameless: "a late entry",
        isPublicNews: true,
        linked: member,
        undoneBy: "undo",
      };
    },
  },
  warn(game) {
    const member = game.members.at(-1)!;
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
