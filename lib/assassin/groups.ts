/** Keeps group-mates from stalking each other, or makes it as rare as it can be. */
import type { Uniform } from "../dice/chance.ts";
import { pick, shuffle, swap } from "../dice/shuffle.ts";
import { groupBy } from "../read/group_by.ts";
import { nameKey } from "../read/name.ts";
import { figure, quote } from "../read/text.ts";

interface Grouped {
  readonly group: string | null;
}

/** Swaps tried for each player. */
const MIXING = 20;

/** A random ring order with as few group-mates side by side as there can be. */
export function arrange<T extends Grouped>(players: readonly T[], random: Uniform): T[] {
  const shuffled = shuffle(players, random);
  const groups = groupsOf(shuffled);
  if (groups.length === players.length) return shuffled;

  // Dealing the largest group first into every other seat gives the fewest clashes.
  const size = players.length;
  const seats: T[] = new Array(size);
  const groupAt: number[] = new Array(size);
  let seat = 0;
  groups.forEach((members, group) => {
    for (const member of members) {
      seats[seat] = member;
      groupAt[seat] = group;
      seat = seat + 2 < size ? seat + 2 : 1;
    }
  });

  // That pattern would give targets away, so wander among the orders that are just as good.
  const clashAfter = (at: number): number =>
    Number(groupAt[at % size] === groupAt[(at + 1) % size]);
  const clashesAt = (at: number): number => clashAfter(at) + clashAfter(at + size - 1);
  for (let tries = MIXING * (size + 20); tries > 0; tries--) {
    const [a, b] = [random.below(size), random.below(size)];
    const before = clashesAt(a) + clashesAt(b);
    swap(groupAt, a, b);
    if (clashesAt(a) + clashesAt(b) > before) swap(groupAt, a, b);
    else swap(seats, a, b);
  }
  return seats;
}

/** Who should stalk a newcomer to `ring`: anyone, among the places that suit the groups best. */
export function placeFor<T extends Grouped>(
  newcomer: Grouped,
  ring: readonly T[],
  random: Uniform,
): T {
  const own = groupKey(newcomer);
  const keys = ring.map(groupKey);
  const costs = keys.map((key, at) =>
    Number(key === own) + Number(keys[(at + 1) % keys.length] === own)
  );
  const least = costs.reduce((a, b) => Math.min(a, b));
  return pick(ring.filter((_, at) => costs[at] === least), random);
}

/** Says so if one group is too large to be kept apart. */
export function groupWarning(players: readonly Grouped[]): string | null {
  const [largest = []] = groupsOf(players);
  const clashes = 2 * largest.length - players.length;
  if (clashes <= 0 || largest.length < 2) return null;
  const spellings = largest.map(({ group }) => group!).sort();
  return `${quote(spellings[0]!)} has ${figure(largest.length)} of ${figure(players.length)} ` +
    `players, so ${figure(clashes)} of them must stalk a group-mate`;
}

/** Largest first. A player with no group is a group of one. */
function groupsOf<T extends Grouped>(players: readonly T[]): T[][] {
  return [...groupBy(players, groupKey).values()].sort((a, b) => b.length - a.length);
}

function groupKey(player: Grouped): unknown {
  return player.group === null ? player : nameKey(player.group);
}
