/** A player's change of group, once groups are teams. */
import { nameKey } from "../../../core/name.ts";
import type { Uniform } from "../../../dice/chance.ts";
import { Refusal, requirePlaying } from "./checks.ts";
import type { Effect, Game, Member } from "./game.ts";
import { behind, concernedWith, drawAssassin, enterRing, leaveRing } from "./places.ts";
import { findTeam, foundTeam, links, setTeam } from "./teams.ts";

/** To the team of that number, or else to a new one. `assassin` stalks it if it thereby comes in. */
export interface Transfer {
  team: number | null;
  assassin: number | null;
}

/** Otherwise the new group is no more than another name for their team. */
export function isTransfer(
  game: Game,
  { group: old, team }: Member,
  group: string | null,
): boolean {
  if (!game.hasTeams || nameKey(old ?? "") === nameKey(group ?? "")) return false;
  const wanted = findTeam(game, group);
  return wanted ? wanted !== team : team.members.length > 1;
}

export function checkTransfer(game: Game, member: Member, group: string | null): void {
  requirePlaying(game);
  const isLast = !member.death && member.team.alive === 1;
  if (!isLast || game.ring.size > 2 || !findTeam(game, group)?.alive) return;
  throw new Refusal("bad-value", "that would leave one team, and so end the game");
}

export function drawTransfer(
  game: Game,
  member: Member,
  group: string | null,
  random: Uniform,
): Transfer {
  const wanted = findTeam(game, group);
  const team = wanted?.id ?? null;
  if (wanted?.alive || member.death) return { team, assassin: null };
  const staying = links(game).filter((it) => it !== member.team || it.alive > 1);
  return { team, assassin: drawAssassin(game, { group }, random, staying) };
}

/** `member` has their new group already, and had `oldGroup`. Their kills stay with the old team. */
export function transfer(
  game: Game,
  member: Member,
  { team, assassin }: Transfer,
  oldGroup: string | null,
): Required<Pick<Effect, "touched" | "revert">> {
  const [from, oldName, isIn] = [member.team, member.team.name, !member.death];
  const before = isIn ? concernedWith(game, from) : [];
  const place = isIn ? leaveRing(game, member) : null;
  setTeam(member, team === null ? foundTeam(game, member.group) : game.teams[team]!);
  if (isIn) enterRing(game, member, behind(assassin));
  return {
    touched: [...new Set([member, ...before, ...isIn ? concernedWith(game, member.team) : []])],
    revert(): void {
      if (isIn) leaveRing(game, member);
      setTeam(member, from);
      member.group = oldGroup;
      from.name = oldName;
      if (isIn) enterRing(game, member, place);
    },
  };
}
