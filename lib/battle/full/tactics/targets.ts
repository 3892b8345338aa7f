/** Whom an activity is best aimed at just now, and what it is then worth. */
import { roomToSummon } from "../mechanics/arrivals.ts";
import { findCandidates, surveyOf } from "../mechanics/reach.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Activity, Aim, Aimed, Creature, Fight } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { placeArea, placeAreaOn } from "./areas.ts";
import { isBestLeftAlone, shareOfClosingWith, shareOfHelp } from "./caution.ts";
import { IDLE_BLOW, mayRise } from "./fallen.ts";
import { askForTarget } from "./hand.ts";
import { appealOf, easeOfReaching, nearness } from "./main_target.ts";
import { harmOn, ownValue, valueOn } from "./value.ts";

const { ALLY, ENDS_ON_DAMAGE, ENEMY, SELF, SWALLOWED } = bits;
const {
  ANY_DISTANCE,
  IS_ASKING,
  IS_CASUAL,
  IS_GENTLE,
  IS_SMART,
  IS_TYPICAL,
  LINGERING,
  PICKS_AT_RANDOM,
  PICKS_STRONGEST,
  PICKS_WEAKEST,
  UP,
} = layout;

/** The best target that is not marked with `mark`, or `null`. */
export function bestAim(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  mark: number,
  least = 0,
): Aimed | null {
  const { aim } = activity;
  if (actor.habits & IS_ASKING) {
    const target = askForTarget(fight, actor, activity, mark);
    return target &&
      (isPlaced(actor, aim) ? placeAreaOn(fight, actor, activity, target) : aimedAt(target, 1));
  }
  if (isPlaced(actor, aim)) return placeArea(fight, actor, activity, true, least);
  if (!(actor.habits & IS_SMART)) {
    const target = aimByRote(fight, actor, activity, mark);
    return target && !summonsInVain(fight, actor, activity) ? aimedAt(target, 1) : null;
  }
  const count = findCandidates(fight, actor, aim, mark);
  let best: Creature | null = null;
  let bestScore = 0;
  let bestValue = 0;
  let sum = 0;
  let worthwhile = 0;
  for (let at = 0; at < count; at++) {
    const target = fight.candidates[at]!;
    const value = valueOfReaching(fight, actor, activity, target);
    if (value <= 0) continue;
    sum += value;
    worthwhile++;
    const score = count === 1 || aim.group !== ENEMY
      ? value
      : scoreOf(fight, actor, activity, target, value);
    if (score <= bestScore) continue;
    best = target;
    bestScore = score;
    bestValue = value;
  }
  if (best === null) return aimAtNothing(fight, actor, activity, count);
  const spread = aim.group === ENEMY ? actor.team.weights.spread : 1;
  const others = spread * (Math.min(aim.count, worthwhile) - 1) * (sum - bestValue) /
    Math.max(1, worthwhile - 1);
  return aimedAt(
    best,
    bestValue + others + ownValue(fight, actor, worthOf(fight, activity, actor.stats, best.stats)),
  );
}

export function aimedAt(target: Creature, value: number): Aimed {
  return { target, value, area: null, from: null };
}

/** From inside another, an area catches that one alone. */
export function isPlaced(actor: Creature, { shape }: Aim): boolean {
  return shape !== null && !actor.hasSwitch(SWALLOWED);
}

/** `valueOn`, less the risk of getting there. */
export function valueOfReaching(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
): number {
  const value = valueOn(fight, actor, activity, target);
  if (target.team === actor.team) {
    return value * shareOfHelp(fight, actor, target, activity);
  }
  // No slot is spent on hurting a friend who has been turned.
  const isSpared = (target.home === actor.team && activity.pool !== null) ||
    (target.endings & ENDS_ON_DAMAGE && isBestLeftAlone(fight, actor, target));
  if (isSpared && harmOn(fight, actor, activity, target) > 0) return 0;
  if (target.life !== UP && !isWorthABlow(fight, actor, activity.aim, target)) {
    return Math.min(value, IDLE_BLOW);
  }
  const far = fight.field.distance(actor, target);
  const { range } = activity.aim;
  if (far <= range) return value;
  const mayAnswer = activity.aim.isMelee && !target.isIncapacitated;
  return value * easeOfReaching(fight, surveyOf(fight, actor), far, range) *
    (mayAnswer ? shareOfClosingWith(actor.stats, actor.hitPoints, target.stats) : 1);
}

/** A shot at one who lies far off mostly misses, and leaves those who stand in peace. */
function isWorthABlow(fight: Fight, actor: Creature, aim: Aim, fallen: Creature): boolean {
  const isAtHand = fight.field.distance(actor, fallen) <= (aim.isMelee ? aim.range : 1);
  return (isAtHand || fallen.life === LINGERING) && mayRise(fight, fallen);
}

/** Among worthwhile enemies, damage goes where the style says, and an effect where it does most. */
function scoreOf(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
  value: number,
): number {
  const { habits, enemies } = actor;
  const survey = surveyOf(fight, actor);
  const far = fight.field.distance(actor, target);
  if (target.life !== UP) return value > IDLE_BLOW ? Infinity : Number.MIN_VALUE;
  // A mark goes on whomever its attacks would go to.
  const isMark = worthOf(fight, activity, actor.stats, target.stats).effect?.step.marks;
  const range = isMark ? actor.stats.range : activity.aim.range;
  const appeal = appealOf(fight, actor, target) * nearness(survey, far, range);
  if (isMark || habits & (PICKS_WEAKEST | PICKS_STRONGEST | PICKS_AT_RANDOM | IS_GENTLE)) {
    return appeal * easeOfReaching(fight, survey, far, range);
  }
  if (habits & (IS_TYPICAL | IS_CASUAL)) return value * appeal;
  const usual = (enemies.totalThreat + 1) / enemies.totalHitPoints;
  const harm = Math.min(value, harmOn(fight, actor, activity, target));
  return value - harm + harm * appeal / usual;
}

/** An activity that does its good to its user alone needs a target, but not a worthwhile one. */
function aimAtNothing(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  count: number,
): Aimed | null {
  if (count === 0) return null;
  const target = fight.candidates[0]!;
  const value = ownValue(fight, actor, worthOf(fight, activity, actor.stats, target.stats));
  return value > 0 ? aimedAt(target, value) : null;
}

/** Whether it is a summons that can bring nobody just now. */
function summonsInVain(fight: Fight, actor: Creature, activity: Activity): boolean {
  if (activity.aim.group !== SELF) return false;
  const { summons } = worthOf(fight, activity, actor.stats, actor.stats);
  return summons !== null && roomToSummon(fight, actor, summons) <= 0;
}

/**
 * As the classic rules choose: by the sheet's `target`, and for a heal the lowest at half or less. It
 * moves for an enemy only if none is in range, and then to the nearest.
 */
function aimByRote(
  fight: Fight,
  actor: Creature,
  { aim, steps }: Activity,
  mark: number,
): Creature | null {
  const { candidates, field } = fight;
  const { habits } = actor;
  const isHeal = aim.group === ALLY && steps[0]?.type === "heal";
  const count = findCandidates(fight, actor, aim, mark);
  let best: Creature | null = null;
  let nearest = ANY_DISTANCE;
  let tied = 0;
  for (let at = 0; at < count; at++) {
    const other = candidates[at]!;
    if (isHeal ? !other.isAtHalfOrLess : other.life !== UP) continue;
    const far = isHeal ? 0 : Math.max(aim.range, field.distance(actor, other));
    if (far > nearest) continue;
    if (far < nearest) [nearest, best, tied] = [far, other, 0];
    candidates[tied++] = other;
    const lead = (habits & PICKS_STRONGEST && !isHeal ? -1 : 1) *
      (best!.hitPoints - other.hitPoints);
    if (lead > 0 || (lead === 0 && other.index < best!.index)) best = other;
  }
  const isRandom = !isHeal && !(habits & (PICKS_WEAKEST | PICKS_STRONGEST));
  return isRandom && tied > 1 ? candidates[fight.chance.below(tied)]! : best;
}
