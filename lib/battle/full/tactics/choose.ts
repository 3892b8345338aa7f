/** Which of its powers a creature takes. Smart tactics score them, and the rest take the first. */
import { leftIn, mayCast } from "../mechanics/pools.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Fight, PowerRule } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { HORIZONS } from "./duration.ts";
import { planFor } from "./plan.ts";
import { quarryOf } from "./quarry.ts";
import { priceOf } from "./size_up.ts";
import { aimed, aimWell, valueOn } from "./targets.ts";

const { DID_LEVELLED_SPELL, HIT_POINT_UNIT } = layout;
const { ONE_ATTACK } = bits;

/** A choice ends once this many powers have proved worthwhile. */
const MOST_LOOKS = 3;
/** Mean damage of this many times the hit points left is taken to be enough. */
const AMPLE = 1.5;
const RESISTED = 0.35;
export const NO_MARK = -1;

/** Starts a decision: what was weighed before no longer holds. */
export function reconsider(fight: Fight, actor: Creature): void {
  const { team, enemies } = actor;
  fight.serial++;
  fight.decision = fight.serial;
  const rounds = HIT_POINT_UNIT * Math.min(
    enemies.totalHitPoints / (team.totalThreat + 1),
    team.totalHitPoints / (enemies.totalThreat + 1),
  );
  fight.horizon = Math.min(HORIZONS - 1, rounds | 0);
  fight.plan = planFor(fight, actor);
}

/** Whether `actor` may take it now. A routine's part costs nothing of the turn. */
export function isAvailable(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  isPart: boolean,
): boolean {
  if (!isPart && power.cost >= 0 && actor.left[power.cost]! < power.costs) return false;
  return power.isAtWill || isWithinLimits(fight, actor, power);
}

function isWithinLimits(fight: Fight, actor: Creature, power: PowerRule): boolean {
  const { pool, check } = power;
  if (pool !== null && leftIn(fight, actor, pool) < power.spends) return false;
  if (power.lifetime !== null && leftIn(fight, actor, power.lifetime) === 0) return false;
  if (power.quickens && fight.deeds & DID_LEVELLED_SPELL) return false;
  return mayCast(fight, actor, power) &&
    (check === null || check(fight, actor, actor, fight.frames[0]!));
}

/** The best of `powers`, with its `value` and `target` set, or `null` if none is worth taking. */
export function chooseAmong(
  fight: Fight,
  actor: Creature,
  powers: readonly PowerRule[],
  isPart: boolean,
  mark = NO_MARK,
): PowerRule | null {
  const { promises } = fight.plan;
  let best: PowerRule | null = null;
  let most = 0;
  let looks = MOST_LOOKS;
  fight.serial++;
  const pass = fight.serial;
  for (let at = 0; at < powers.length; at++) {
    const power = powers[at]!;
    const costs = isPart ? 1 : power.costs;
    if (best !== null) {
      if (promises === null || looks === 0) break;
      if (promises[power.number]! <= most * costs) {
        // A plan's lists are in the order of promise, and a routine's options are not.
        if (isPart) continue;
        break;
      }
    }
    // Nobody drops one spell for another.
    if (power.origin.concentration && actor.concentrating !== 0) continue;
    if (power.family.weighedAt === pass || !isAvailable(fight, actor, power, isPart)) continue;
    if (power.weighedAt !== fight.decision || mark !== NO_MARK) weigh(fight, actor, power, mark);
    power.family.weighedAt = pass;
    if (power.value > 0) looks--;
    if (power.value <= most * costs) continue;
    best = power;
    most = power.value / costs;
  }
  return best !== null && best.family.levels.length > 1 ? thriftiest(fight, actor, best) : best;
}

/** The lowest slot that is as sure to fell the one target of `spell`. */
function thriftiest(fight: Fight, actor: Creature, spell: PowerRule): PowerRule {
  const { target, origin, family } = spell;
  if (!spell.isBlunt || target === null) return spell;
  const ample = AMPLE * target.hitPoints;
  for (const lower of family.levels) {
    if (lower.origin.spell >= origin.spell || !isAvailable(fight, actor, lower, true)) continue;
    if (lower.times * worthOf(fight, lower, actor.kind, target.kind).damage[1]! < ample) continue;
    lower.target = target;
    lower.value = spell.value;
    return lower;
  }
  return spell;
}

function weigh(fight: Fight, actor: Creature, power: PowerRule, mark: number): void {
  const { routine } = power;
  let value = 0;
  if (routine !== null) {
    for (let at = 0; at < routine.length; at++) {
      const { options, times, afterHit, target } = routine[at]!;
      if (target === "other" && actor.enemies.backEnd < 2) continue;
      const option = chooseAmong(fight, actor, options, true);
      if (option === null) continue;
      value += option.value * (option.pool === null ? times : 1) * (afterHit ? 0.6 : 1);
      if (actor.hasSwitch(ONE_ATTACK) || !actor.kind.isSmart) value = option.value;
    }
  } else {
    const quarry = power.isBlunt && mark === NO_MARK && fight.byHand === null
      ? quarryOf(fight, actor, power.aim)
      : null;
    if (quarry !== null) value = valueOn(fight, actor, power, quarry) * power.times;
    power.target = quarry;
    // Against an immunity or a resistance, another target may do better.
    if (quarry === null || (value < RESISTED * power.damage && value < quarry.hitPoints)) {
      power.target = aimWell(fight, actor, power, mark);
      value = power.target === null ? 0 : aimed.value * power.times;
    }
  }
  power.value = actor.kind.isSmart && value > 0 ? value - priceOf(power) : value;
  power.weighedAt = mark === NO_MARK ? fight.decision : 0;
}
