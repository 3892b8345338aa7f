/** The risks that a smart creature does not run: zones, opportunity attacks, the front, and waking a sleeper. */
import { HARMFUL, type Trip } from "../../ground/terrain.ts";
import { drawsAttacks, tripFor } from "../mechanics/movement.ts";
import { leftIn } from "../mechanics/pools.ts";
import { hasBonusFor, surveyOf } from "../mechanics/reach.ts";
import { ruleOf, sourceOf } from "../mechanics/records.ts";
import { perceives } from "../mechanics/seeing.ts";
import { zonesOver } from "../mechanics/zones.ts";
import {
  BONUS_DISENGAGE,
  ENDS_ON_CASTING,
  ENDS_ON_DAMAGE,
  ENEMY,
  FLEES,
  LOSES_TURN,
  ON,
} from "../state/bits.ts";
import {
  ABLE,
  ACTIONS,
  BONUS_ACTIONS,
  DEAD,
  IS_BY_HAND,
  IS_SMART,
  REACTIONS,
  UP,
} from "../state/layout.ts";
import type { Activity, Creature, Fight, Statistics } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";

/** What is left of a help, and of a rescue, that puts the helper in danger. */
const RISKY_HELP = 0.25, RISKY_RESCUE = 0.7;
/** A move is deadly if `LIFE_MARGIN` times its mean harm would fell the mover. Its gain is then scaled by `RECKLESS`. */
const LIFE_MARGIN = 2, RECKLESS = 0.2;
/** The front is within this many squares of an enemy. */
const FRONT = 5;
/** A sleeping enemy is left alone until nobody has been hurt for this many rounds. */
const RESTRAINT = 2;
const STAYING = [ON["starts turn in zone"], ON["ends turn in zone"]];
const MOVING = [ON["moves in zone"]];

export function mayLeaveFreely(fight: Fight, actor: Creature): boolean {
  return !drawsAttacks(fight, actor) ||
    (!(actor.habits & IS_BY_HAND) && hasBonusFor(fight, actor, BONUS_DISENGAGE));
}

/** What is left of the help to a friend for the risk of the walk there. */
export function shareOfHelp(
  fight: Fight,
  actor: Creature,
  friend: Creature,
  activity: Activity,
): number {
  // An ally whose life decides nothing can be raised after the fight.
  if (friend.life === DEAD && !friend.decides) return 0;
  if (friend === actor) return isUndoneByItsAction(fight, actor, activity) ? 0 : 1;
  const { range } = activity.aim;
  if (fight.field.distance(actor, friend) <= range) return 1;
  const { isEngaged, nearest, nearestDistance } = surveyOf(fight, actor);
  if (isEngaged && !mayLeaveFreely(fight, actor)) {
    return shareOfLeaving(fight, actor, friend.life === UP ? RISKY_HELP : RISKY_RESCUE);
  }
  const isToTheFront = actor.stats.keepsBack && friend.life === UP && nearest !== null &&
    fight.field.distance(friend, nearest) + range < Math.min(nearestDistance, FRONT);
  return isToTheFront ? RISKY_HELP : 1;
}

/** A ward that any attack or spell ends is no use to one who has yet to act. */
function isUndoneByItsAction(fight: Fight, actor: Creature, activity: Activity): boolean {
  if (activity.cost !== BONUS_ACTIONS || actor.left[ACTIONS] === 0) return false;
  const { effect } = worthOf(fight, activity, actor.stats, actor.stats);
  return effect !== null && effect.conditions === 0 && (effect.endings & ENDS_ON_CASTING) !== 0;
}

/** Whether it has anything left that could hurt `foe`, or may only need to find it. */
export function isWorthWalkingUpTo(fight: Fight, actor: Creature, foe: Creature): boolean {
  const { stats } = actor;
  return !stats.isSmart || !perceives(fight, actor, foe) ||
    stats.powers.some((power) =>
      !power.routine && power.aim.group === ENEMY &&
      (power.pool === null || leftIn(fight, actor, power.pool) >= power.spends) &&
      worthOf(fight, power, stats, foe.stats).damage[1]! > 0
    );
}

/** Whether a blow would only bring `foe` back into a fight that others still carry on. */
export function isBestLeftAlone(fight: Fight, actor: Creature, foe: Creature): boolean {
  if (!isOutUntilDamaged(foe) || fight.round - fight.lastProgress > RESTRAINT) return false;
  if (foe.hitPoints <= actor.stats.everyRound / 2) return false;
  const { foes, count } = surveyOf(fight, actor);
  return foes.slice(0, count).some((it) =>
    it.part === ABLE && !it.isIncapacitated && !isOutUntilDamaged(it)
  );
}

/** It is out of the fight until it takes damage. */
export function isOutUntilDamaged(creature: Creature): boolean {
  return (creature.endings & ENDS_ON_DAMAGE) !== 0 &&
    (creature.isIncapacitated || creature.hasSwitch(FLEES | LOSES_TURN));
}

/** Only one who fights in melee enters a harmful zone to get at someone, and never one of its own side's. */
export function waryTrip(fight: Fight, actor: Creature, height: number, strides: number): Trip {
  const trip = tripFor(fight, actor, height, strides);
  const { side, habits, stats } = actor;
  if (fight.field.hasPatch(HARMFUL, side) && (habits & (IS_SMART | IS_BY_HAND)) === IS_SMART) {
    trip.keepsOutOfHarm = stats.keepsBack ||
      fight.field.patches.some(({ id, traits }) =>
        traits[side]! & HARMFUL && sourceOf(fight, id).side === side
      );
  }
  return trip;
}

/** Whether the zones over it hurt only those who move, so that it is best off where it stands. */
export function isSaferStandingStill(fight: Fight, actor: Creature): boolean {
  return harmOfZones(fight, actor, MOVING) > harmOfZones(fight, actor, STAYING);
}

/** Whether a few steps through the harmful zones that it stands in would fell it. */
export function isPinned(fight: Fight, actor: Creature): boolean {
  return fight.field.isIn(actor, HARMFUL, actor.side) &&
    LIFE_MARGIN * harmOfZones(fight, actor, MOVING) >= actor.hitPoints;
}

/** Whether the opportunity attacks that leaving would draw may well fell it. */
export function daresNotLeave(fight: Fight, actor: Creature): boolean {
  return LIFE_MARGIN * harmOfLeaving(fight, actor) >= actor.hitPoints;
}

/** What is left of anything's worth to one who must draw opportunity attacks to get to it. */
export function shareOfLeaving(fight: Fight, actor: Creature, usual: number): number {
  return daresNotLeave(fight, actor) ? RECKLESS * usual : usual;
}

/** The same, to one who keeps back and must walk up to `foe`, whose answer may well fell it. */
export function shareOfClosingWith(self: Statistics, hitPoints: number, foe: Statistics): number {
  return self.keepsBack && LIFE_MARGIN * foe.inMelee >= hitPoints ? RECKLESS : 1;
}

/** Whether the zones over it do more damage than the opportunity attacks that leaving them may draw. */
export function isWorseThanABlow(fight: Fight, actor: Creature): boolean {
  const parting = harmOfLeaving(fight, actor);
  return parting === 0 || harmOfZones(fight, actor, STAYING) > parting;
}

function harmOfZones(fight: Fight, actor: Creature, moments: readonly number[]): number {
  let harm = 0;
  for (const record of zonesOver(fight, actor)) {
    const { features: { triggers }, owner } = ruleOf(fight, record);
    for (const { activity } of moments.flatMap((moment) => triggers[moment]!)) {
      harm += worthOf(fight, activity, owner, actor.stats).damage[1]!;
    }
  }
  return harm;
}

/** The mean damage of the opportunity attacks that it would draw by leaving. */
function harmOfLeaving(fight: Fight, actor: Creature): number {
  const { isEngaged, foes, distances, count } = surveyOf(fight, actor);
  if (!isEngaged || mayLeaveFreely(fight, actor)) return 0;
  let harm = 0;
  for (let at = 0; at < count; at++) {
    const { stats, left, isIncapacitated } = foes[at]!;
    if (isIncapacitated || left[REACTIONS] === 0 || distances[at]! > stats.guardedReach) continue;
    const blow = stats.weaponAttacks.find(({ aim }) => aim.isMelee);
    if (blow) harm += worthOf(fight, blow, stats, actor.stats).damage[1]!;
  }
  return harm;
}
