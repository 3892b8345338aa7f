/** No two teams go by one name, and each player's group is the name of their team. */
import { nameKey } from "../../../core/name.ts";
import { quote } from "../../../core/text.ts";
import { Refusal } from "./checks.ts";
import type { Entrant } from "./entrant.ts";
import { findMember, type Game, type Member, type Team } from "./game.ts";

export function isSameGroup(a: string | null, b: string | null): boolean {
  return a === b || nameKey(a ?? "") === nameKey(b ?? "");
}

/** The team of that name, alive or not, unless it has no members. */
export function findTeam(game: Game, name: string | null): Team | undefined {
  const team = name === null ? undefined : game.byTeamName.get(nameKey(name));
  return team?.members.length && isSameGroup(team.name, name) ? team : undefined;
}

/** As {@linkcode findTeam}, or else the team of a player who plays alone under that name. */
export function teamCalled(game: Game, name: string): Team | undefined {
  return findTeam(game, name) ?? soloPlayerCalled(game, name)?.team;
}

/** Refuses if two teams would share a name. A player with no group is a team of that name. */
export function requireOwnTeamName(game: Game, { name, group }: Entrant, self?: Member): void {
  if (!game.hasTeams) return;
  if (group === null) {
    if (!findTeam(game, name)?.members.some((other) => other !== self)) return;
    throw new Refusal(
      "name-taken",
      `a team is called ${quote(name)}; give another name, or a group`,
    );
  }
  const soloPlayer = soloPlayerCalled(game, group);
  if (!soloPlayer || soloPlayer === self) return;
  throw new Refusal(
    "name-taken",
    `${soloPlayer.name} plays alone under that name; give them the group first, or choose another`,
  );
}

/** Names a team. An undo cannot refuse, so a name that is taken gets a number: `Green (2)`. */
export function nameTeam(game: Game, team: Team, wanted: string | null): void {
  if (!game.hasTeams) return;
  const stem = wanted ?? team.members[0]!.name;
  const isTaken = (name: string): boolean =>
    [findTeam(game, name), soloPlayerCalled(game, name)?.team].some((it) => it && it !== team);
  team.name = wanted;
  for (let number = 2; isTaken(team.name ?? stem); number++) team.name = `${stem} (${number})`;
  if (team.name !== null) game.byTeamName.set(nameKey(team.name), team);
  for (const member of team.members) {
    if (!isSameGroup(member.group, team.name)) member.group = team.name;
  }
}

function soloPlayerCalled(game: Game, name: string): Member | undefined {
  const member = findMember(game, name);
  return member?.team.name === null ? member : undefined;
}
