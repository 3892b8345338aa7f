/** Players entering and leaving the ring. A team is in it for as long as any of its members is. */
import type { Uniform } from "../../../dice/chance.ts";
import { type Place, Ring } from "../../classic/ring.ts";
import type { Effect, Game, Member, Team } from "./game.ts";
import { groupWarning, neighbourWarning, placeFor, rearrange } from "./groups.ts";
import { huntersOf, links, living, livingOf, nameOf, targetOf } from "./teams.ts";

/** A team as the shuffle sees it. Groups are kept apart only where they are no teams. */
interface Seat {
  id: number;
  name: string;
  group: string | null;
}

/** `place` is needed only if their team is out. */
export function enterRing(game: Game, { team }: Member, place: Place | null): void {
  if (team.alive === 0) game.ring.insert(team.id, place!);
  team.alive++;
  game.alive++;
  team.renewedAt = game.revision;
}

/** Gives their team's place, if they were the last of it. */
export function leaveRing(game: Game, { team }: Member): Place | null {
  team.alive--;
  game.alive--;
  return team.alive === 0 ? game.ring.remove(team.id) : null;
}

/** The place behind the team numbered `assassin`. */
export function behind(assassin: number | null): Place | null {
  return assassin === null ? null : { assassin, wasFirst: false };
}

/** Which of `teams` should stalk a new link. */
export function drawAssassin(
  game: Game,
  { group }: { group: string | null },
  random: Uniform,
  teams: readonly Team[] = links(game),
): number {
  return placeFor({ group: game.hasTeams ? null : group }, seatsOf(game, teams), random).id;
}

/** A new order of `teams`, in which every target changes that can. */
export function drawRing(game: Game, teams: readonly Team[], random: Uniform): number[] {
  return rearrange(seatsOf(game, teams), random).map(({ id }) => id);
}

export function reorder(
  game: Game,
  ring: readonly number[],
): Required<Pick<Effect, "touched" | "revert">> {
  const earlier = game.ring;
  game.ring = new Ring(ring);
  return {
    touched: living(game),
    revert(): void {
      game.ring = earlier;
    },
  };
}

/** The living of a team that is in, and its hunters. */
export function concernedWith(game: Game, team: Team): Member[] {
  return livingOf(new Set([team, huntersOf(game, team)]));
}

/** Says so if one group is too large to be kept apart. */
export function ringWarning(game: Game): string | null {
  return groupWarning(seatsOf(game, links(game)));
}

/** Says so if `member` has just been brought in beside a group-mate. */
export function placeWarning(game: Game, member: Member): string | null {
  const { team } = member;
  const [own, ...others] = seatsOf(game, [team, huntersOf(game, team), targetOf(game, member)!]);
  return neighbourWarning(own!, others);
}

function seatsOf({ hasTeams }: Game, teams: readonly Team[]): Seat[] {
  return teams.map((team) => (
    { id: team.id, name: nameOf(team), group: hasTeams ? null : team.members[0]!.group }
  ));
}
