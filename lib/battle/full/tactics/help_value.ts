/** What healing, a cure, a boost or a move is worth on a friend, as things stand. */
import type { CureStep } from "../../sheet/power.ts";
import { isCuredBy } from "../mechanics/effects.ts";
import { isLowEnough, surveyOf } from "../mechanics/reach.ts";
import { findEffect, nextEffect, ruleOf } from "../mechanics/records.ts";
import type { BattleTeam, Creature, Fight, Worth } from "../state/model.ts";
import { benefitOf } from "./appraisal.ts";
import { rescueValueOf } from "./size_up.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const { GRAPPLED, IMMOBILE, NO_HEALING, NO_TELEPORT, PARALYZED, RESTRAINED, STUNNED } = bits;
const { DYING, IS_ALOOF, STABLE, UP } = layout;

/** What it is worth to get free, as a share of a round's damage; and to get nearer. */
export const ESCAPE = 0.4, NEARER = 3;
/** A friend who stops dying wins no fight, so that is worth only a weak blow. */
export const STABILIZING = 4;

/** What a friend's hit point is worth: less, the faster the enemy takes them. */
export function healingRate({ leverage, weights }: BattleTeam): number {
  return 1 + weights.parity * (leverage - 1);
}

export function helpTo(fight: Fight, actor: Creature, target: Creature, worth: Worth): number {
  let value = 0;
  if (worth.healing > 0 && !target.hasSwitch(NO_HEALING)) {
    const hitPoints = Math.max(0, target.hitPoints);
    const maximum = target.maximum;
    const healed = Math.min(
      worth.healing,
      (worth.healsToHalf ? maximum >> 1 : maximum) - hitPoints,
    );
    if (target.life !== UP) return maximum > 0 ? worthOfWaking(actor.team, target, healed) : 0;
    // Hit points matter as they get near to running out.
    const { healing, urgentHealing } = actor.team.weights;
    if (2 * hitPoints <= maximum) {
      value += healingRate(actor.team) * healed *
        (4 * hitPoints <= maximum ? urgentHealing : healing);
    }
  }
  if (target.life !== UP) return worth.stabilizes && target.life === DYING ? STABILIZING : 0;
  if (worth.movement !== "none" && target === actor) value += worthOfMoving(fight, actor, worth);
  // The least dangerous ally is the easiest to spare.
  if (worth.isDecoy) value += 1 / (1 + target.stats.threat);
  if (worth.temporary > target.temporary) {
    value += actor.team.weights.cushion * healingRate(actor.team) *
      (worth.temporary - target.temporary);
  }
  if (worth.cure !== null) value += cureValue(fight, actor, target, worth.cure);
  if (worth.effect === null || findEffect(fight, target, worth.effect.nameId, null)) return value;
  if (worth.effect.shape !== null && target.shape !== 0) return value;
  return value + worth.lasting[actor.horizon]! * (target.isIncapacitated ? 0.2 : 1);
}

/** A way out of a hold or a melee is worth much, and a way to an enemy who is out of reach a little. */
function worthOfMoving(fight: Fight, actor: Creature, { movement: way }: Worth): number {
  const { isPressed, nearest, nearestDistance, movement } = surveyOf(fight, actor);
  const { keepsBack, range, threat, everyRound } = actor.stats;
  const isHeld = (actor.conditions & (GRAPPLED | RESTRAINED)) !== 0;
  if (way === "move" && actor.hasSwitch(IMMOBILE)) return 0;
  if (way === "teleport" && actor.hasRareSwitch(NO_TELEPORT)) return 0;
  if (way === "teleport" && isHeld) return ESCAPE * threat + NEARER;
  // An enemy can follow, so leaving a melee gains no more than a plain attack without hindrance.
  if (way === "teleport" && keepsBack && isPressed) return ESCAPE * everyRound + NEARER;
  if (nearest === null || (actor.flySpeed === 0 && !isLowEnough(actor, nearest, range))) return 0;
  return nearestDistance > range + movement && !(actor.habits & IS_ALOOF) ? NEARER : 0;
}

/** One who is stable, and would wake helpless, is safer left alone. */
function worthOfWaking(
  team: BattleTeam,
  { conditions, life, stats }: Creature,
  healed: number,
): number {
  if (life === STABLE && conditions & (PARALYZED | STUNNED)) return 0;
  return healingRate(team) * healed + team.weights.rescue * rescueValueOf(stats);
}

export function cureValue(fight: Fight, actor: Creature, target: Creature, cure: CureStep): number {
  const isFriend = actor.team === target.team;
  let value = 0;
  for (let record = target.firstEffect; record; record = nextEffect(fight, record)) {
    if (!isCuredBy(fight, record, cure, isFriend)) continue;
    const rule = ruleOf(fight, record);
    // To end what lasts one turn only trades the curer's turn for another's.
    const rounds = rule.clock !== null && rule.turns <= 1 ? 0.5 : Math.min(2, actor.horizon + 1);
    const benefit = rounds * benefitOf(fight, rule, target.stats);
    value += isFriend ? -benefit : benefit * target.enemies.leverage;
  }
  return value;
}
