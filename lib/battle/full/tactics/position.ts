/** Where a creature wants to be when no power takes it anywhere: in range, apart, and out of harm's way. */
import { type Body, bodyAt } from "../../ground/body.ts";
import { ABSENT } from "../../ground/crowd.ts";
import { NO_COVER, TOTAL_COVER } from "../../ground/sight.ts";
import { HARMFUL } from "../../ground/terrain.ts";
import { canHide, hide } from "../mechanics/hiding.ts";
import { dash, guardsAlong, movementLeft, tellAction, tripFor } from "../mechanics/movement.ts";
import { leftIn, spend } from "../mechanics/pools.ts";
import { hasBonusFor, keepsAloof, surveyOf } from "../mechanics/reach.ts";
import { isInShadow, perceives, senses } from "../mechanics/seeing.ts";
import { isInAura } from "../mechanics/zones.ts";
import type { Creature, Fight } from "../state/model.ts";
import { follow, goTo, goToward } from "./approach.ts";
import {
  daresNotLeave,
  isSaferStandingStill,
  isWorseThanABlow,
  mayLeaveFreely,
} from "./caution.ts";
import { isInSights } from "./main_target.ts";
import { reachableFoe } from "./reachable.ts";
import { isRechargingArea } from "./size_up.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const { BONUS_DISENGAGE, BONUS_HIDE, DRAWS_NO_ATTACKS, HIDES_IN_SHADOW, SLIPS_PAST } = bits;
const {
  ABLE,
  ACTIONS,
  ANY_DISTANCE,
  BONUS_ACTIONS,
  BOUNDS,
  IS_CAREFUL,
  IS_GENTLE,
  IS_RUTHLESS,
  IS_SMART,
  STRIDES_A_TURN,
  SPREADS_WIDE,
} = layout;

/** What a place scores, where being one square further from the enemy is 1. */
const HARMFUL_GROUND = -20,
  OUT_OF_SIGHT = -1.5,
  BEHIND_COVER = 1.5,
  BESIDE_FRIEND = -1.5,
  TAKES_A_BLOW = -2,
  OUT_OF_MELEE = -8;
/** Friends this near are caught by one area. Experts allow for a larger one. */
const BUNCHED = 2;
/** A move must gain this much. */
const WORTH_A_MOVE = 1;
/** With fewer squares than this behind it, one who keeps back stays where it is. */
const WORTH_A_RETREAT = 3;
/** One who means to hide looks this far for cover. */
const SHELTER_REACH = 3;
/** A teleport goes further than this only to get to an enemy. */
const FAR_ENOUGH = 11;

const SLIPPERY = BONUS_DISENGAGE | BONUS_HIDE | HIDES_IN_SHADOW | SLIPS_PAST | DRAWS_NO_ATTACKS;

/** Before it acts, one who keeps back steps out of a melee if that is safe, or else hides if it can. */
export function getReady(fight: Fight, actor: Creature): void {
  const { habits } = actor;
  // The ruthless also see when an enemy has no reaction left.
  const mayGain = actor.hasSwitch(SLIPPERY) || habits & IS_RUTHLESS;
  if (!mayGain || habits & IS_GENTLE || actor.presence === ABSENT) return;
  const { isPressed, nearest, nearestDistance, movement } = surveyOf(fight, actor);
  const { keepsBack } = actor.stats;
  if (isPressed && keepsBack && mayLeaveFreely(fight, actor)) return improvePlace(fight, actor);
  if (isPressed || nearest === null || !hasBonusFor(fight, actor, BONUS_HIDE | HIDES_IN_SHADOW)) {
    return;
  }
  // One who is about to close in would be seen before it struck.
  const isClosing = !keepsBack && nearestDistance <= actor.stats.range + movement;
  if (isClosing && !actor.hasSwitch(HIDES_IN_SHADOW)) return;
  if (senses(fight, nearest, actor, true)) return;
  const inTheOpen = perceives(fight, nearest, actor) &&
    fight.field.cover(nearest, actor) < fight.edition.hidingCover;
  if (inTheOpen && keepsBack && actor.hasSwitch(BONUS_HIDE)) {
    takeCover(fight, actor, SHELTER_REACH, true);
  }
  const mayHide = actor.hasSwitch(BONUS_HIDE) || isInShadow(fight, actor);
  const isFree = fight.canGoOn(actor) && actor.left[BONUS_ACTIONS]! > 0;
  if (!mayHide || !isFree || !canHide(fight, actor)) return;
  if (!actor.hasSwitch(HIDES_IN_SHADOW) && mustStepOut(fight, actor)) return;
  takeHideAction(fight, actor, BONUS_ACTIONS);
  fight.reconsider();
}

/** Whether it has enemies to attack on this turn, but none from where it stands. */
function mustStepOut(fight: Fight, actor: Creature): boolean {
  const { foes, count, nearestDistance, movement } = surveyOf(fight, actor);
  if (nearestDistance > actor.stats.range + movement && actor.stats.keepsBack) return false;
  return !foes.slice(0, count).some((foe) => foe.part === ABLE && isInSights(fight, actor, foe));
}

export function takeHideAction(fight: Fight, actor: Creature, cost: number): void {
  spend(fight, actor, cost);
  tellAction(fight, actor, "Hide", cost);
  hide(fight, actor);
}

/** Spends what movement it has left once it has acted. */
export function useSpareMovement(fight: Fight, actor: Creature): void {
  if (!fight.canGoOn(actor) || movementLeft(fight, actor) === 0) return;
  const survey = surveyOf(fight, actor);
  const { nearest, nearestDistance, isEngaged } = survey;
  if (nearest === null) return;
  const { habits, stats, enemies } = actor;
  const keepsBack = stats.keepsBack && !(habits & IS_GENTLE);
  const range = stats.keepsBack && !keepsBack ? 1 : stats.range;
  const isInZone = habits & IS_SMART && fight.field.isIn(actor, HARMFUL, actor.side);
  if (isInZone && isSaferStandingStill(fight, actor)) return;
  // To step out of an aura is no use to one who must come back in to fight.
  const isInHarm = isInZone && (stats.keepsBack || !isInAura(fight, nearest, actor.side));
  const climbs = actor.flySpeed > 0 && keepsAloof(fight, actor) &&
    nearestDistance <= range + actor.flySpeed &&
    !daresNotLeave(fight, actor);
  if (isInHarm || climbs) return improvePlace(fight, actor);
  if (nearestDistance > range) {
    const goal = actor.blockedAt === fight.moment ? null : reachableFoe(fight, survey, range);
    // One whose range is short keeps its distance until the turn on which it shoots.
    const near = keepsBack && habits & IS_SMART && range <= actor.speed
      ? range + actor.speed
      : range;
    if (goal !== null && nearestDistance > near && !keepsOffZone(fight, actor, goal)) {
      goToward(fight, actor, goal, near, false);
    }
    return;
  }
  if (!(habits & IS_SMART) || !(habits & IS_CAREFUL)) return;
  const isThreatened = keepsBack &&
    (isEngaged ? mayLeaveFreely(fight, actor) : mayOutpace(fight, actor, nearest, nearestDistance));
  if (isThreatened || (enemies.hasAreas && !(keepsBack && isEngaged) && isBunched(fight, actor))) {
    improvePlace(fight, actor);
  } else if (keepsBack && habits & IS_RUTHLESS && !isEngaged && nearest.stats.keepsBack) {
    takeCover(fight, actor, actor.speed, true);
  }
}

/** Its perch while its area is spent, and otherwise 0. */
export function waitingHeight(fight: Fight, actor: Creature): number {
  if (actor.stats.perch === 0 || actor.flySpeed === 0 || !keepsAloof(fight, actor)) return 0;
  const { pool } = actor.stats.byCost.action.find(isRechargingArea)!;
  return leftIn(fight, actor, pool!) > 0 ? 0 : actor.stats.perch;
}

/** It does not walk into a harmful zone only to wait there. */
function keepsOffZone({ field }: Fight, actor: Creature, goal: Creature): boolean {
  return (actor.habits & IS_SMART) !== 0 && field.isIn(goal, HARMFUL, actor.side) &&
    field.distance(actor, goal) <= actor.speed;
}

/** Beyond what `foe` can walk and strike, but within its own range. */
function safeDistance({ stats }: Creature, foe: Creature): number {
  return Math.min(
    stats.range,
    foe.stats.keepsBack ? 3 : Math.max(foe.speed, foe.flySpeed) + foe.stats.reach + 1,
  );
}

/** Whether `foe` could get to it, and the ground has room behind it to change that. */
function mayOutpace(fight: Fight, actor: Creature, foe: Creature, far: number): boolean {
  const short = safeDistance(actor, foe) - far;
  if (short <= 0) return false;
  const { width, depth } = fight.field.ground;
  const across = actor.x > foe.x ? width - actor.x - actor.squares : actor.x;
  const down = actor.y > foe.y ? depth - actor.y - actor.squares : actor.y;
  return Math.max(across, down) >= Math.min(short, WORTH_A_RETREAT);
}

function bunchedWithin({ habits }: Creature): number {
  return habits & SPREADS_WIDE ? 2 * BUNCHED : BUNCHED;
}

function isBunched({ field, nearby }: Fight, actor: Creature): boolean {
  return field.within(actor, actor.side, bunchedWithin(actor) - 1, nearby) > 1;
}

/** Goes to the best of the places that lie straight ahead, if one is better than its own. */
export function improvePlace(fight: Fight, actor: Creature): void {
  const { field } = fight;
  const { nearest, nearestDistance, isEngaged } = surveyOf(fight, actor);
  if (nearest === null) return;
  const isAloof = keepsAloof(fight, actor) && actor.flySpeed > 0;
  const trip = tripFor(
    fight,
    actor,
    isAloof
      ? Math.max(actor.z, actor.enemies.highestStruck + 1, waitingHeight(fight, actor))
      : actor.z,
  );
  if (trip.budget <= 0) return;
  const staysInMelee = isEngaged && !isAloof &&
    !(actor.stats.keepsBack && mayLeaveFreely(fight, actor));
  // A step or two round its enemy draws no attack.
  if (staysInMelee && !field.hasPatch(HARMFUL, actor.side)) trip.budget = Math.min(trip.budget, 2);
  const scoreOf = scorer(fight, actor, staysInMelee, isAloof);
  const enough = isAloof
    ? Infinity
    : (actor.stats.keepsBack
      ? Math.min(safeDistance(actor, nearest), nearestDistance + trip.budget)
      : 0) + BESIDE_FRIEND;
  const path = field.pathToBest(trip, nearest, scoreOf, scoreOf(actor) + WORTH_A_MOVE, enough);
  // A run that sweeps through an enemy's reach is not worth its blow.
  const isRash = path.length > 0 && !isEngaged && !isAloof &&
    guardsAlong(fight, actor, path) !== null &&
    !field.isIn(actor, HARMFUL, actor.side);
  if (isRash) return;
  follow(
    fight,
    actor,
    trip,
    path,
    actor.stats.keepsBack && !staysInMelee ? { from: nearest } : null,
  );
}

/** Scores the places where `actor` might stand, against everyone where they are now. */
function scorer(
  fight: Fight,
  actor: Creature,
  staysInMelee: boolean,
  isAloof: boolean,
): (place: Body) => number {
  const { field } = fight;
  const { foes, distances, count, nearest } = surveyOf(fight, actor);
  const { stats, enemies, side } = actor;
  const bunched = bunchedWithin(actor);
  const friends: Creature[] = [];
  const friendCount = enemies.hasAreas
    ? field.nearest(actor, side, actor.speed + bunched, BOUNDS.neighbours, friends)
    : 0;
  const safe = safeDistance(actor, nearest!);
  const leaving = staysInMelee && !isWorseThanABlow(fight, actor) ? -Infinity : TAKES_A_BLOW;
  const furthest = isAloof ? Math.max(safe, 4, waitingHeight(fight, actor)) : 0;
  return (place) => {
    let score = field.isIn(place, HARMFUL, side) ? HARMFUL_GROUND : 0;
    let least = ANY_DISTANCE;
    for (let at = 0; at < count; at++) {
      const foe = foes[at]!;
      if (foe.part !== ABLE) continue;
      const far = field.distance(place, foe);
      least = Math.min(least, far);
      const reach = foe.stats.guardedReach;
      if (staysInMelee && distances[at]! <= reach && far > reach) score += leaving;
    }
    for (let at = 0; at < friendCount; at++) {
      if (friends[at] !== actor) {
        score += BESIDE_FRIEND * Math.max(0, bunched + 1 - field.distance(place, friends[at]!));
      }
    }
    if (isAloof) {
      return score + (place.z > enemies.highestStruck ? -OUT_OF_MELEE : 0) + place.z -
        Math.max(0, least - furthest);
    }
    if (!stats.keepsBack) return score + (least > stats.range ? OUT_OF_MELEE - least : 0);
    const cover = field.cover(nearest!, place);
    return score + Math.min(least, safe) - Math.max(0, least - stats.range) +
      (cover === TOTAL_COVER ? OUT_OF_SIGHT : cover === NO_COVER ? 0 : BEHIND_COVER);
  };
}

/** Goes behind what shields it most from its nearest enemy. One who `peeks` keeps a line to that enemy. */
export function takeCover(fight: Fight, actor: Creature, reach: number, peeks: boolean): void {
  const { field } = fight;
  const { nearest } = surveyOf(fight, actor);
  const movement = Math.min(reach, movementLeft(fight, actor));
  if (nearest === null || movement === 0 || !field.hasShelter) return;
  const scoreOf = (place: Body): number => {
    const cover = field.cover(nearest, place);
    if (cover === NO_COVER) return 0;
    if (peeks && (cover === TOTAL_COVER || cover < fight.edition.hidingCover)) return 0;
    if (field.distance(nearest, place) <= 2) return 0;
    return field.isIn(place, HARMFUL, actor.side) ? 0 : cover - field.distance(actor, place) / 64;
  };
  const place = field.bestShelter(actor, movement, scoreOf, scoreOf(actor));
  if (place !== null) goTo(fight, actor, place, null);
}

/** As far from its nearest enemy as it can get, with a Dash if it `dashes`. Says whether it had anywhere to go. */
export function runAway(fight: Fight, actor: Creature, dashes = false): boolean {
  const { nearest } = surveyOf(fight, actor);
  const trip = tripFor(fight, actor, actor.z, dashes ? STRIDES_A_TURN : 0);
  if (nearest === null || trip.budget <= 0) return false;
  const from = trip.shuns?.[0] as Creature | undefined ?? nearest;
  const scoreOf = (place: Body): number => fight.field.distance(place, from);
  const path = fight.field.pathToBest(trip, from, scoreOf, scoreOf(actor));
  if (path.length === 0) return false;
  if (dashes) dash(fight, actor, ACTIONS);
  follow(fight, actor, trip, path, { from });
  return true;
}

/** Where it would teleport to, of the places no further than `range` that it has a line to. */
export function teleportTarget(fight: Fight, actor: Creature, range: number): Body | null {
  const { field } = fight;
  const { nearest, nearestDistance } = surveyOf(fight, actor);
  if (nearest === null) return null;
  const squares = Math.min(range, Math.max(FAR_ENOUGH, nearestDistance));
  const scoreOf = scorer(fight, actor, false, false);
  const { width, depth } = field.ground;
  const stride = Math.max(1, Math.floor(squares / 6));
  let best: Body | null = null;
  let most = -Infinity;
  for (
    let y = Math.max(0, actor.y - squares);
    y <= Math.min(depth - 1, actor.y + squares);
    y += stride
  ) {
    for (
      let x = Math.max(0, actor.x - squares);
      x <= Math.min(width - 1, actor.x + squares);
      x += stride
    ) {
      const place = bodyAt(x, y, 0, actor.squares);
      if ((x === actor.x && y === actor.y) || !field.hasRoomFor(actor, x, y, 0)) continue;
      const score = scoreOf(place);
      if (score > most && field.hasLine(actor, place)) [best, most] = [place, score];
    }
  }
  return best;
}
