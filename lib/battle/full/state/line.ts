/** Keeps each side's line and sums true, so that no rule has to look at a whole side. */
import * as bits from "./bits.ts";
import * as layout from "./layout.ts";
import type { Creature, Team } from "./model.ts";

const {
  ABLE_IN_FRONT,
  AFFLICTED,
  AWAY,
  BACK,
  CONDITION_BITS,
  COUNTED,
  DEAD,
  DOWN,
  ENCHANTED,
  ENDING_BITS,
  FRONT,
  GONE,
  HIT_POINT_UNIT,
  HIT_POINTS,
  HURT,
  LIFE,
  MARKS,
  MAXIMUM,
  MOST_TRACKED,
  PART,
  PLACE,
  PRESENT,
  SHAKEABLE,
  STANDING,
  SWITCH_BITS,
  TOTAL_HIT_POINTS,
  TOTAL_THREAT,
  UP,
} = layout;
const { BANISHED, ENDS_ON_SHAKING, INCAPACITATED, PETRIFIED, SWALLOWED } = bits;

/** The sums that count creatures, in the order of `COUNTED`'s bits. */
const COUNTS = [STANDING, ABLE_IN_FRONT, HURT, SHAKEABLE, AFFLICTED, ENCHANTED];
const IS_STANDING = 1, IS_ABLE_IN_FRONT = 2, IS_HURT = 4, IS_SHAKEABLE = 8;
/** Added to the keys of the back rank, which classic attacks reach last. */
const BEHIND = 2 ** 32;

export function memberAt({ members, line }: Team, place: number): Creature {
  return members[line[place]!]!;
}

export function isAtHalfOrLess({ state }: Creature): boolean {
  return 2 * state[HIT_POINTS]! <= state[MAXIMUM]!;
}

export function setHitPoints(creature: Creature, hitPoints: number): void {
  const { state, team } = creature;
  const wasAtHalf = isAtHalfOrLess(creature);
  team.state[TOTAL_HIT_POINTS]! += inUnits(hitPoints) - inUnits(state[HIT_POINTS]!);
  state[HIT_POINTS] = hitPoints;
  if (wasAtHalf !== isAtHalfOrLess(creature) || team.rankings !== null) lineUp(creature);
}

/** Moves `creature` to where its state puts it. */
export function lineUp(creature: Creature): void {
  const { state, team, kind } = creature;
  const life = state[LIFE]!;
  const conditions = state[CONDITION_BITS]!;
  const isStone = (conditions & PETRIFIED) !== 0;
  const isAway = isStone || (state[SWITCH_BITS]! & (SWALLOWED | BANISHED)) !== 0;
  const part = life === DEAD
    ? GONE
    : isAway
    ? AWAY
    : life !== UP
    ? DOWN
    : kind.isFront
    ? FRONT
    : BACK;
  if (part !== state[PART]) moveTo(creature, part);
  const bit = creature.member < MOST_TRACKED ? 1 << creature.member : 0;
  team.state[PRESENT] = part <= BACK ? team.state[PRESENT]! | bit : team.state[PRESENT]! & ~bit;

  const counted = (life === UP && !isStone ? IS_STANDING : 0) |
    (part === FRONT && !(conditions & INCAPACITATED) ? IS_ABLE_IN_FRONT : 0) |
    (part <= DOWN && isAtHalfOrLess(creature) ? IS_HURT : 0) |
    (part <= BACK && state[ENDING_BITS]! & ENDS_ON_SHAKING ? IS_SHAKEABLE : 0) |
    (part <= BACK ? state[MARKS]! : 0);
  const changed = counted ^ state[COUNTED]!;
  if (changed !== 0) {
    state[COUNTED] = counted;
    for (let at = 0; changed >> at !== 0; at++) {
      if (changed & 1 << at) team.state[COUNTS[at]!]! += counted & 1 << at ? 1 : -1;
    }
    if (changed & IS_STANDING) {
      const threat = Math.min(100_000, Math.ceil(kind.threat));
      team.state[TOTAL_THREAT]! += counted & IS_STANDING ? threat : -threat;
    }
  }
  if (team.rankings !== null) rank(creature);
}

/** Brings the side's rankings up to date with `creature`. They follow from the state. */
export function rank(creature: Creature): void {
  const { state, member, team } = creature;
  const { weakest, strongest, patients } = team.rankings!;
  const hitPoints = state[HIT_POINTS]!;
  const behind = [0, BEHIND][state[PART]!] ?? Infinity;
  weakest.set(member, behind + hitPoints);
  strongest.set(member, behind - hitPoints);
  patients.set(member, state[COUNTED]! & IS_HURT ? hitPoints : Infinity);
}

/** Crosses one border at a time, by swapping with whoever stands at it. */
function moveTo(creature: Creature, part: number): void {
  const { state, team } = creature;
  while (state[PART] !== part) {
    const from = state[PART]!;
    const border = from < part ? from : from - 1;
    const place = from < part ? team.state[border]! - 1 : team.state[border]!;
    const other = memberAt(team, place);
    team.line[state[PLACE]!] = other.member;
    other.state[PLACE] = state[PLACE]!;
    team.line[place] = creature.member;
    state[PLACE] = place;
    team.state[border]! += from < part ? -1 : 1;
    state[PART] = from < part ? from + 1 : from - 1;
  }
}

function inUnits(hitPoints: number): number {
  return hitPoints <= 0 ? 0 : (hitPoints + HIT_POINT_UNIT - 1) / HIT_POINT_UNIT | 0;
}
