import { requireStarted } from "../state/checks.ts";
import type { Game, Member, Moment } from "../state/game.ts";
import { sortedMembers } from "../state/sorting.ts";
import { isWinner, killerOf, killsOf, nameOf } from "../state/teams.ts";

/** How one player finished, or stands so far. */
export interface Result {
  /** Those who went out together share a place, and the next place leaves room for them: 1, 2, 2, 4. */
  place: number;
  /** The player. */
  name: string;
  /** `null` in a game without teams. */
  team: string | null;
  /** How many count for them. */
  kills: number;
  /** When they went out, as an ISO 8601 time; `null` if they never did. */
  outAt: string | null;
  /** The player or team that got the kill; `null` if nobody did. */
  by: string | null;
}

/** The winners first, and the rest by how long they lasted. */
export function resultsView(game: Game): Result[] {
  requireStarted(game);
  const lasted = (member: Member): number =>
    isWinner(game, member) ? game.revision + 2 : exitOf(member)?.revision ?? game.revision + 1;
  const places = new Map<number, number>();
  return sortedMembers(game).sort((a, b) => lasted(b) - lasted(a)).map((member, at) => {
    const { name, team, death } = member;
    if (!places.has(lasted(member))) places.set(lasted(member), at + 1);
    return {
      place: places.get(lasted(member))!,
      name,
      team: game.hasTeams ? nameOf(team) : null,
      kills: killsOf(member).length,
      outAt: exitOf(member)?.at ?? null,
      by: death && killerOf(death),
    };
  });
}

/** The order in which an umpire clears the queue must not decide anyone's place. */
function exitOf({ death }: Member): Moment | null {
  return death?.caught ?? death;
}
