/** Which of its powers a creature takes. Smart tactics score them, and the rest take the first. */
import { barsOn, leftIn } from "../mechanics/pools.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Aimed, Choice, Creature, Fight, PartRule, PowerRule } from "../state/model.ts";
import { RESISTED } from "./always_useful.ts";
import { worthOf } from "./appraisal.ts";
import { mainTargetOf } from "./main_target.ts";
import { updatePlan } from "./plan.ts";
import { priceOf, priceOfDropping } from "./prices.ts";
import { aimedAt, bestAim, valueOfReaching } from "./targets.ts";
import { damageTo, fellingBy, reluctanceFor } from "./value.ts";

const { ACTION_OR_BONUS, HAS_WARDS, ONE_ATTACK } = bits;
const {
  AFTER_A_HIT,
  IS_BY_HAND,
  IS_CONCENTRATING,
  IS_SMART,
  OTHER_TARGET,
  UP,
} = layout;

/** A choice ends once this many powers have proved worthwhile. */
const MOST_LOOKS = 3;
/** Mean damage of this many times the hit points left is taken to be enough. */
const AMPLE = 1.5;
/** A routine may do this many times what it promises, to one who is helpless or nearly down. */
const MOST_OVER_PROMISE = 2;
export const NO_MARK = -1;

/** Starts a decision: what was weighed before no longer holds. */
export function startDecision(fight: Fight, actor: Creature): void {
  fight.reconsider();
  updatePlan(fight, actor);
}

/** Whether `actor` may take it now. A routine's part costs nothing of the turn. */
export function isAvailable(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  isPart: boolean,
): boolean {
  return !(power.bars & barsOn(fight, actor)) && isWithinLimits(fight, actor, power, isPart);
}

/** For one that has been chosen. Its test is not made again, since that may roll. */
export function isStillAvailable(fight: Fight, actor: Creature, power: PowerRule): boolean {
  return !(power.bars & barsOn(fight, actor)) && affords(fight, actor, power, false);
}

function isWithinLimits(fight: Fight, actor: Creature, power: PowerRule, isPart: boolean): boolean {
  return affords(fight, actor, power, isPart) &&
    (power.check === null || power.check(fight, actor, actor, fight.nothing));
}

function affords(fight: Fight, actor: Creature, power: PowerRule, isPart: boolean): boolean {
  const { pool } = power;
  if (pool !== null && leftIn(fight, actor, pool) < power.spends) return false;
  if (power.needsTwo && actor.enemies.upEnd < 2) return false;
  if (!isPart && power.cost >= 0 && actor.left[power.cost]! < power.costs) return false;
  return power.lifetime === null || leftIn(fight, actor, power.lifetime) > 0;
}

/** The best of `powers`, or `null` if none is worth taking. */
export function chooseAmong(
  fight: Fight,
  actor: Creature,
  powers: readonly PowerRule[],
  isPart: boolean,
  mark: number,
): Choice | null {
  const { promises } = actor.plan;
  const bars = barsOn(fight, actor);
  const displacing = actor.concentrating === 0 ? 0 : IS_CONCENTRATING;
  let dropping = -1;
  let best: Choice | null = null;
  let most = 0;
  let looks = promises === null ? 1 : MOST_LOOKS;
  let families = 0;
  // If the best so far spends something to do far more than is needed, any other may do as well.
  let isOverkill = false;
  for (let at = 0; at < powers.length && (looks > 0 || isOverkill); at++) {
    const power = powers[at]!;
    if (power.bars & bars || power.family & families) continue;
    const costs = isPart ? 1 : power.costs;
    if (best !== null && !isOverkill && promises![power.number]! <= most * costs) {
      // A plan's lists are in the order of promise, and a routine's options are not.
      if (!isPart && MOST_OVER_PROMISE * promises![power.number]! <= most * costs) break;
      const mayDoMore = !isPart && power.routine !== null && power.isAtWill;
      if (!mayDoMore) continue;
    }
    let displaced = 0;
    if (power.bars & displacing) {
      if (dropping < 0) dropping = priceOfDropping(fight, actor);
      displaced = dropping;
      if (promises === null || promises[power.number]! - displaced <= most * costs) continue;
    }
    if (!isWithinLimits(fight, actor, power, isPart)) continue;
    const isOnlyChoice = power.isAlwaysUseful && best === null && !isPart &&
      !affordsAnyOf(fight, actor, powers, at + 1);
    const target = isOnlyChoice ? sureTarget(fight, actor, power) : null;
    if (target !== null) {
      return { power, aimed: aimedAt(target, 0), value: promises![power.number]! };
    }
    const isWeighed = power.weighedAt === fight.decision && mark === NO_MARK;
    const choice = isWeighed
      ? power.weighed
      : weigh(fight, actor, power, mark, most * costs, displaced);
    families |= power.family;
    if (choice === null) continue;
    looks--;
    if (choice.value <= most * costs) continue;
    best = choice;
    most = choice.value / costs;
    isOverkill = promises !== null && power.pool !== null &&
      power.damage > 2 * AMPLE * actor.enemies.totalHitPoints;
  }
  return best !== null && best.power.family !== 0 ? withLowestSlot(fight, actor, best) : best;
}

/** Whom a power that is always useful goes to, with no valuing; `null` if it may be worth less than its promise. */
export function sureTarget(fight: Fight, actor: Creature, power: PowerRule): Creature | null {
  if (actor.conditions !== 0 || actor.hasSwitch(ONE_ATTACK | ACTION_OR_BONUS)) return null;
  const { aim } = power.routine === null ? power : power.routine[0]!.options[0]!;
  const target = mainTargetOf(fight, actor, aim);
  return target === null || target.effectModifiers & HAS_WARDS ? null : target;
}

/** Whether it can pay for one of `powers` from that place on. It skips their tests, which may roll. */
export function affordsAnyOf(
  fight: Fight,
  actor: Creature,
  powers: readonly PowerRule[],
  from: number,
): boolean {
  for (let at = from; at < powers.length; at++) {
    if (isStillAvailable(fight, actor, powers[at]!)) return true;
  }
  return false;
}

/** The lowest slot that is as sure to fell the one target of a spell. */
function withLowestSlot(fight: Fight, actor: Creature, choice: Choice): Choice {
  const { power: { origin, levels, isPlainDamage }, aimed, value } = choice;
  if (!isPlainDamage || aimed === null) return choice;
  const { target } = aimed;
  const ample = AMPLE * target.hitPoints;
  for (const power of levels) {
    if (power.origin.spell >= origin.spell || !isAvailable(fight, actor, power, true)) continue;
    const damage = power.times * worthOf(fight, power, actor.stats, target.stats).damage[1]!;
    if (damage >= ample) return { power, aimed, value };
  }
  return choice;
}

export function weigh(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  mark: number,
  least: number,
  displaced = 0,
): Choice | null {
  const aimed = power.routine === null ? aim(fight, actor, power, mark, least / power.times) : null;
  const gain = power.routine === null
    ? power.times * (aimed?.value ?? 0)
    : valueOfRoutine(fight, actor, power.routine);
  const value = actor.habits & IS_SMART ? gain - displaced - priceOf(fight, actor, power) : gain;
  power.weighed = value > 0 ? { power, aimed, value } : null;
  power.weighedAt = mark === NO_MARK ? fight.decision : 0;
  return power.weighed;
}

function aim(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  mark: number,
  least: number,
): Aimed | null {
  const target = power.isPlainDamage && mark === NO_MARK && !(actor.habits & IS_BY_HAND)
    ? mainTargetOf(fight, actor, power.aim)
    : null;
  if (target !== null) {
    const value = valueOfReaching(fight, actor, power, target);
    // Against an immunity or a resistance, another target may do better.
    if (power.times * value >= Math.min(RESISTED * power.damage, target.hitPoints)) {
      return aimedAt(target, value);
    }
  }
  return bestAim(fight, actor, power, mark, least);
}

function valueOfRoutine(fight: Fight, actor: Creature, routine: readonly PartRule[]): number {
  const { team, habits } = actor;
  let value = 0;
  // Of its blows at the first target: their damage, and what each alone was credited for felling it.
  let first: Creature | null = null;
  let damage = 0, credited = 0;
  for (let at = 0; at < routine.length; at++) {
    const { options, times, ties } = routine[at]!;
    if (ties & OTHER_TARGET && actor.enemies.upEnd < 2) continue;
    const option = chooseAmong(fight, actor, options, true, NO_MARK);
    if (option === null) continue;
    const { power, aimed } = option;
    const made = (power.pool === null ? times : 1) * (ties & AFTER_A_HIT ? 0.6 : 1);
    value = habits & IS_SMART ? value + made * option.value : option.value;
    if (power.attack === 0) continue;
    if (actor.hasSwitch(ONE_ATTACK)) return option.value;
    first ??= aimed!.target;
    if (aimed!.target !== first) continue;
    const blow = damageTo(fight, actor, power, first);
    damage += made * power.times * blow;
    credited += made * power.times *
      fellingBy(blow, first.stats, first.hitPoints + first.temporary, team);
  }
  if (first === null || first.life !== UP || !(habits & IS_SMART)) return value;
  const felling = fellingBy(damage, first.stats, first.hitPoints + first.temporary, team) -
    credited;
  return value + reluctanceFor(first) * Math.max(0, felling);
}
