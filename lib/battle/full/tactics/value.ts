/** What an activity is worth on one creature, as things stand. */
import { average } from "../../../dice/arithmetic.ts";
import { roomToSummon } from "../mechanics/arrivals.ts";
import { advantageFromConditions } from "../mechanics/attack.ts";
import { isAtMost } from "../mechanics/effects.ts";
import { canReact, leftIn } from "../mechanics/pools.ts";
import { isWardedAgainst } from "../mechanics/protection.ts";
import { isLowEnough, surveyOf } from "../mechanics/reach.ts";
import { findCaused, findEffect, levelOn, nextEffect, ruleOf } from "../mechanics/records.ts";
import { netAdvantage } from "../mechanics/rolls.ts";
import { isInZone } from "../mechanics/zones.ts";
import type {
  Activity,
  BattleTeam,
  Creature,
  EffectRule,
  Fight,
  Statistics,
  Worth,
} from "../state/model.ts";
import { benefitOf, worthOf } from "./appraisal.ts";
import { isOutUntilDamaged } from "./caution.ts";
import { roundsLeftFor } from "./duration.ts";
import { cureValue, helpTo } from "./help_value.ts";
import { rescueValueOf } from "./size_up.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  BANISHED,
  DEFENCELESS,
  ENDS_ON_DAMAGE,
  FIXED_SHAPE,
  HAS_ADVANTAGE,
  HAS_DISADVANTAGE,
  INCAPACITATED,
  LOSES_TURN,
  SWALLOWED,
} = bits;
const { IS_ALOOF, LINGERING, UP } = layout;

const ON_BEING_HIT = bits.ON["would be hit"];
/** How many times its usual damage a critical hit does. */
const SURE_CRITICAL = 1.6;
/** How many times more its own hit points count than a friend's, in its own area. */
const OWN_HARM_FACTOR = 5;
/** What a hindrance is still worth on one who is hindered as much already. */
const LEAST_ROOM = 0.1;
/** What damage is worth on a friend who fights for the enemy, and on a foe in a harmless shape. */
const TURNED = 0.2, TAMED = 0.01;

/** What the activity is worth on that one target. */
export function valueOn(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
): number {
  const worth = worthOf(fight, activity, actor.stats, target.stats);
  if (target.team === actor.team) return helpTo(fight, actor, target, worth);
  const { stats } = target;
  const { leverage } = actor.team;
  if (worth.immunity !== null && findEffect(fight, target, worth.immunity.nameId, actor)) return 0;
  if (target.life !== UP) return harmToFallen(target, worth) * (stats.threat * leverage + 10);
  const hitPoints = target.hitPoints + target.temporary;
  if (activity.aim.hitPoints !== null && hitPoints > average(activity.aim.hitPoints)) return 0;
  if (isWardedAgainst(fight, target, activity.origin)) return 0;
  const zone = worth.zone === null ? 0 : findEffect(fight, actor, worth.zone.nameId, actor);
  if (zone !== 0 && isInZone(fight, zone, target)) return 0;

  const damage = damageTo(fight, actor, activity, target);
  const harm = harmTo(actor, target, worth, damage) *
    (isOutOfRank(actor, activity) && mayCloseIn(fight, actor) ? actor.team.weights.throwing : 1);
  let lasting = worth.effect === null || damage >= hitPoints ? 0 : worth.lasting[actor.horizon]!;
  if (lasting !== 0) {
    lasting *= roomFor(fight, actor, target, worth.effect!) * (1 - damage / hitPoints);
    lasting = cappedByFelling(actor.team, lasting, stats, hitPoints);
    // One opening is enough.
    if (worth.isOpening && findCaused(fight, actor, worth.effect!.conditions, 0)) lasting *= 0.2;
  }
  if (worth.cure !== null) lasting += cureValue(fight, actor, target, worth.cure);
  return target.stats === target.own ? harm + lasting : reluctanceFor(target) * (harm + lasting);
}

/** Whether it is a free shot by one who fights in melee, where it also hinders the enemy. */
export function isOutOfRank({ stats, habits }: Creature, { attack, pool }: Activity): boolean {
  return (attack & bits.IS_RANGED) !== 0 && pool === null && !stats.keepsBack &&
    stats.inMelee > 0 && !(habits & IS_ALOOF);
}

function mayCloseIn(fight: Fight, actor: Creature): boolean {
  const { reach } = actor.stats;
  const { nearest, nearestDistance, movement } = surveyOf(fight, actor);
  return nearest !== null && nearestDistance <= reach + movement &&
    isLowEnough(actor, nearest, reach);
}

/** Scales the worth of hurting a turned friend, or a foe whom damage would free from a weak shape. */
export function reluctanceFor({ team, home, stats, own, ownHitPoints, endings }: Creature): number {
  const isFreedByDamage = ownHitPoints > 0 || (endings & bits.ENDS_WITH_TEMPORARY) !== 0;
  return team !== home ? TURNED : isFreedByDamage && 2 * stats.threat < own.threat ? TAMED : 1;
}

/** The part of `valueOn` that is damage. */
export function harmOn(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
): number {
  const worth = worthOf(fight, activity, actor.stats, target.stats);
  return harmTo(actor, target, worth, damageTo(fight, actor, activity, target));
}

/** What it costs to catch a friend in an area that is meant for enemies; 0 or less. */
export function costTo(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  friend: Creature,
): number {
  const { damage, lasting, effect } = worthOf(fight, activity, actor.stats, friend.stats);
  // Its own condition would end the spell.
  if (friend === actor && activity.origin.concentration && effect?.conditions) return -Infinity;
  const isFelled = damage[1]! > 0 && damage[1]! >= friend.hitPoints;
  const harm = damage[1]! * (friend === actor ? OWN_HARM_FACTOR : 1);
  // An effect costs something even to one who does no damage.
  const least = effect === null ? 0 : -1;
  return actor.team.weights.friendlyFire *
    (Math.min(least, lasting[actor.horizon]!) - harm -
      (isFelled ? rescueValueOf(friend.stats) : 0));
}

/** From where it would stand once it has come as near as it needs to, or can. */
export function damageTo(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
): number {
  const { attack, aim } = activity;
  const { damage } = worthOf(fight, activity, actor.stats, target.stats);
  if (attack === 0) return damage[1]!;
  const far = fight.field.distance(actor, target);
  let advantages = advantageFromConditions(fight, actor, target, aim.isMelee || far <= 1);
  if (!aim.isMelee) {
    const { isPressed, movement } = surveyOf(fight, actor);
    if (isPressed || far > aim.range + movement) advantages |= HAS_DISADVANTAGE;
  }
  const advantage = netAdvantage(advantages);
  const isSure = target.conditions & DEFENCELESS && Math.min(far, aim.range) <= 1;
  return damage[advantage === 0 ? 1 : advantage === HAS_ADVANTAGE ? 2 : 0]! *
    (isSure ? SURE_CRITICAL : 1) * (mayParry(fight, target) ? actor.team.weights.parry : 1);
}

/** Whether it has a reaction ready that may turn a hit into a miss. */
export function mayParry(fight: Fight, creature: Creature): boolean {
  return creature.listensFor(ON_BEING_HIT) && canReact(fight, creature) &&
    creature.stats.features.triggers[ON_BEING_HIT]!.some(({ pool, spends }) =>
      pool === null || leftIn(fight, creature, pool) >= spends
    );
}

function harmTo({ team }: Creature, target: Creature, worth: Worth, damage: number): number {
  const { stats, hitPoints, temporary, isRegenerationStopped } = target;
  return harmOf(worth, damage, stats, hitPoints + temporary, team, !isRegenerationStopped);
}

/** Damage counts up to the hit points left, and for more as it comes near to felling, or stops a regeneration. */
export function harmOf(
  { damageTypes }: Worth,
  damage: number,
  stats: Statistics,
  hitPoints: number,
  team: BattleTeam,
  isRegenerating: boolean,
): number {
  const { regeneration } = stats.features;
  const stops = regeneration !== null && isRegenerating && damageTypes & regeneration.stoppedBy;
  return Math.min(damage, hitPoints) + fellingBy(damage, stats, hitPoints, team) +
    (stops ? 0.6 * regeneration.amount : 0);
}

/** Dice may fell one whom their mean does not, and the next blow is the likelier to. */
export function fellingBy(
  damage: number,
  { threat }: Statistics,
  hitPoints: number,
  { leverage, weights }: BattleTeam,
): number {
  const share = damage >= hitPoints ? 1 : weights.nearing * (damage / hitPoints) ** 2;
  return weights.felling * threat * leverage * share;
}

/** The part of an activity's damage to `target` that leaves it fighting as well as ever. */
export function woundOn(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
): number {
  const damage = worthOf(fight, activity, actor.stats, target.stats).damage[1]!;
  return woundOf(damage, target.hitPoints);
}

export function woundOf(damage: number, hitPoints: number): number {
  return damage < hitPoints ? damage * (1 - damage / hitPoints) : 0;
}

/** No condition is worth much more than felling its bearer, which would end its threat for good. */
export function cappedByFelling(
  { leverage, weights }: BattleTeam,
  lasting: number,
  { threat }: Statistics,
  hitPoints: number,
): number {
  if (lasting <= 0) return lasting;
  return lasting /
    (1 + weights.frailty * lasting / (hitPoints + weights.felling * threat * leverage));
}

/** What it costs to catch in an area an enemy whom the damage would rouse, while another is awake. */
export function costOfRousing(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  foe: Creature,
): number {
  const damage = worthOf(fight, activity, actor.stats, foe.stats).damage[1]!;
  const { team: { leverage, weights }, enemies: { line, upEnd } } = actor;
  if (damage === 0 || damage >= foe.hitPoints || !isOutUntilDamaged(foe)) return 0;
  if (line.slice(0, upEnd).every(isOutUntilDamaged)) return 0;
  return weights.rousing * foe.stats.threat * leverage * Math.min(2, roundsLeftFor(actor) + 1);
}

export function ownValue(fight: Fight, actor: Creature, worth: Worth): number {
  const { own, ownEffect, summons } = worth;
  if (summons !== null && roomToSummon(fight, actor, summons) <= 0) return 0;
  return ownEffect !== null && findEffect(fight, actor, ownEffect.nameId, null)
    ? 0
    : own[actor.horizon]!;
}

/** The share of an effect's worth that `target` lacks: 1 if it has nothing like it, and 0 if it adds nothing. */
function roomFor(fight: Fight, actor: Creature, target: Creature, effect: EffectRule): number {
  if (isAtMost(fight, effect, actor, target)) return 0;
  // With the last enemy gone, there is nobody to fight meanwhile.
  const putsAway = effect.features.switches & BANISHED ||
    effect.shape !== null;
  const idles = effect.features.switches & LOSES_TURN && effect.endings & ENDS_ON_DAMAGE;
  if ((putsAway || idles) && target.team.upEnd === 1) return 0;
  if (effect.endings & ENDS_ON_DAMAGE && isSoonRoused(actor, target, effect)) return 0;
  if (effect.shape !== null && target.hasRareSwitch(FIXED_SHAPE)) return 0;
  if (target.firstEffect === 0) return 1;
  if (effect.hasLevels) return Number(levelOn(fight, target, effect.nameId) !== effect.step.limit);
  if (!effect.stacks && findEffect(fight, target, effect.nameId, null)) return 0;
  const conditions = target.conditions;
  if (effect.features.switches & SWALLOWED) return 1;
  return conditions & INCAPACITATED ||
      (effect.conditions !== 0 && !(effect.conditions & ~conditions))
    ? LEAST_ROOM
    : Math.max(LEAST_ROOM, threatLeftTo(fight, target));
}

/** The share of its threat that the effects on it have left it. */
function threatLeftTo(fight: Fight, { firstEffect, stats }: Creature): number {
  let lost = 0;
  for (let record = firstEffect; record; record = nextEffect(fight, record)) {
    lost -= Math.min(0, benefitOf(fight, ruleOf(fight, record), stats));
  }
  return 1 - lost / (stats.threat + 1);
}

/** The next blow of a friend ends the effect on the last enemy, and is no easier for it. */
function isSoonRoused(actor: Creature, target: Creature, { conditions }: EffectRule): boolean {
  return target.team.upEnd === 1 && actor.team.upEnd > 1 && !(conditions & DEFENCELESS);
}

function harmToFallen(target: Creature, { damage, damageTypes }: Worth): number {
  if (target.life !== LINGERING) return Number(damage[1]! > 0);
  const stoppedBy = target.stats.features.regeneration?.stoppedBy ?? 0;
  return Number((damageTypes & stoppedBy) !== 0 && !target.isRegenerationStopped);
}
