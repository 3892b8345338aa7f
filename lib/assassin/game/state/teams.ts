/** The ring is made of teams. In a game without teams, each player is a team of one. */
import { type Death, type Game, type Member, phaseOf, type Team } from "./game.ts";
import { assign } from "./undo_steps.ts";

export function createTeam(game: Game): Team {
  const { teams, revision } = game;
  const team: Team = {
    id: teams.length,
    name: null,
    members: [],
    alive: 0,
    credits: [],
    hunters: null,
    huntedSince: revision,
    changedAt: revision,
  };
  teams.push(team);
  return team;
}

export function setTeam(game: Game, member: Member, team: Team): void {
  leaveTeam(game, member);
  assign(game, team, "members", [...team.members, member]);
  assign(game, member, "team", team);
}

export function leaveTeam(game: Game, member: Member): void {
  assign(game, member.team, "members", member.team.members.filter((other) => other !== member));
}

/** Notes that a living player's name, team or word has changed, so their hunters are told. */
export function markChanged(game: Game, { death, team }: Member): void {
  if (!death) team.changedAt = game.revision;
}

/** An empty team needs a name too, since it may have been credited with a kill. */
export function nameOf({ name, members }: Team): string {
  return name ?? members[0]?.name ?? "a former team";
}

/** In ring order, which is a secret. */
export function teamsInRing(game: Game): Team[] {
  return Array.from(game.ring, (id) => game.teams[id]!);
}

/** Everyone who is in the ring. Filtering the list is far faster than walking the ring. */
export function living(game: Game): Member[] {
  return game.alive === 0 ? [] : game.members.filter(({ death, isGone }) => !death && !isGone);
}

/** A loop, since `flatMap` would be a large part of replaying a log. */
export function livingOf(teams: Iterable<Team>): Member[] {
  const members: Member[] = [];
  for (const team of teams) for (const member of livingIn(team)) members.push(member);
  return members;
}

export function livingIn({ members, alive }: Team): readonly Member[] {
  return alive === members.length ? members : members.filter(({ death }) => !death);
}

export function isInRing(game: Game, { death, isGone, team }: Member): boolean {
  return !death && !isGone && game.ring.has(team.id);
}

/** `null` unless the game is on and `member` is in it. */
export function targetOf(game: Game, member: Member): Team | null {
  const isHunting = phaseOf(game) === "playing" && isInRing(game, member);
  return isHunting ? game.teams[game.ring.targetOf(member.team.id)]! : null;
}

/** The team that stalks `team`, or last did. A team that was never in the ring gives itself. */
export function huntersOf(game: Game, team: Team): Team {
  return game.teams[game.ring.assassinOf(team.id)] ?? team;
}

/** The name of the player or team with the kill; `null` if the victim was not caught. */
export function killerOf({ killer, team }: Death): string | null {
  return killer?.name ?? (team && nameOf(team));
}

/** The kills that count for a player or a team, oldest first. */
export function killsOf({ credits }: Member | Team): Death[] {
  return credits.filter(({ isVoid }) => !isVoid);
}

/** The teams that are in and have the most kills. */
export function leadersOf(game: Game): Team[] {
  const teams = teamsInRing(game);
  const most = teams.reduce((best, team) => Math.max(best, killsOf(team).length), 0);
  return teams.filter((team) => killsOf(team).length === most);
}

/** The winning teams' members, alive or not. It is empty until the game is over. */
export function winnersOf(game: Game): Iterable<Member> {
  return game.declaredWinners ?? (game.ring.size === 1 ? teamsInRing(game)[0]!.members : []);
}

export function isWinner({ declaredWinners, ring }: Game, member: Member): boolean {
  return declaredWinners?.has(member) ?? (ring.size === 1 && ring.has(member.team.id));
}
