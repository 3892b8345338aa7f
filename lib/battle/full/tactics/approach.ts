/** Getting to where a power can be used. The power and its target are chosen first, and the move follows. */
import { type Body, bodyAt } from "../../ground/body.ts";
import type { Trip } from "../../ground/terrain.ts";
import {
  type Bearing,
  dash,
  disengage,
  drawsAttacks,
  guardsAlong,
  movementLeft,
  squeezeToward,
  travel,
  unsqueeze,
} from "../mechanics/movement.ts";
import { bonusStridesOf, keepsAloof, surveyOf } from "../mechanics/reach.ts";
import { isInAura } from "../mechanics/zones.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Activity, Aimed, Creature, Fight } from "../state/model.ts";
import type { Path } from "../../ground/path.ts";
import { heightFor, placeArea, placeAreaOn } from "./areas.ts";
import { mayLeaveFreely, waryTrip } from "./caution.ts";

const { DEAD_ALLY, PRONE, SWALLOWED } = bits;
const { ACTIONS, BONUS_ACTIONS, DOWN, GONE, IS_BY_HAND, IS_SMART, STRIDES_A_TURN } = layout;

/**
 * Moves `actor` so that it can do `activity` as it is aimed, and gives the aim from there. With `null`
 * there was no way, and the next decision knows that.
 */
export function getInRange(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  aimed: Aimed,
): Aimed | null {
  const { aim } = activity;
  const { target } = aimed;
  if (aimed.area !== null || target === actor || actor.hasSwitch(SWALLOWED)) return aimed;
  if (aim.shape === null) {
    const near = aim.range > 1 && aim.isMelee && standsOver(fight, actor, target) ? 1 : aim.range;
    const isThere = fight.field.isWithin(actor, target, near);
    if (!isThere) approach(fight, actor, target, near, aim.longRange);
    const isInRange = isThere || fight.field.isWithin(actor, target, aim.longRange);
    const isStillThere = target.part <= (aim.group === DEAD_ALLY ? GONE : DOWN);
    if (isInRange && isStillThere && fight.canGoOn(actor)) return aimed;
    return markBlocked(fight, fight.canGoOn(actor) ? target : actor);
  }
  const near = aim.range > 0 ? aim.range : Math.max(1, aim.size - 1 >> 1);
  if (aimed.from === null) approach(fight, actor, target, near, aim.range + aim.size);
  else goTo(fight, actor, aimed.from, { toward: target });
  if (!fight.canGoOn(actor)) return null;
  const again = actor.habits & IS_BY_HAND
    ? placeAreaOn(fight, actor, activity, target)
    : placeArea(fight, actor, activity, false);
  return again?.area ? again : markBlocked(fight, actor);
}

/** The prone are easy to hit from beside them, and hard from any further. */
function standsOver(fight: Fight, actor: Creature, target: Creature): boolean {
  return (target.conditions & PRONE) !== 0 && (actor.habits & IS_SMART) !== 0 &&
    !keepsAloof(fight, actor) && !surveyOf(fight, actor).isEngaged;
}

/** Notes that there is no way to `creature` on this turn; or, for the actor, no way to anyone. */
function markBlocked(fight: Fight, creature: Creature): null {
  creature.blockedAt = fight.moment;
  fight.reconsider();
  return null;
}

/** Toward `range` of `target`, if that ends within `longRange` at least. */
function approach(
  fight: Fight,
  actor: Creature,
  target: Creature,
  range: number,
  longRange: number,
): void {
  const { field } = fight;
  const strides = bonusStridesOf(fight, actor);
  if (movementLeft(fight, actor, strides) === 0) return;
  squeezeToward(fight, actor, target);
  let trip = waryTrip(fight, actor, heightFor(fight, actor, target, range), strides);
  if (range === longRange) trip.settlesFor = "nothing";
  let path = field.pathToward(trip, target, range);
  if (
    !path.arrives && actor.stats.physique.burrowSpeed > 0 && trip.gait !== "burrow" && actor.z === 0
  ) {
    const budget = Math.min(trip.budget, actor.stats.physique.burrowSpeed - actor.moved);
    trip = { ...trip, gait: "burrow", height: 0, budget };
    path = field.pathToward(trip, target, range);
  }
  const last = path.length - 1;
  const end = last < 0
    ? actor
    : bodyAt(path.xs[last]!, path.ys[last]!, path.zs[last]!, actor.squares);
  if (path.arrives || field.isWithin(end, target, longRange)) {
    follow(fight, actor, trip, path, { toward: target });
  } else unsqueeze(fight, actor);
}

export function goTo(fight: Fight, actor: Creature, place: Body, bearing: Bearing): void {
  const trip = waryTrip(fight, actor, place.z, bonusStridesOf(fight, actor));
  const corner = bodyAt(place.x, place.y, place.z);
  follow(fight, actor, trip, fight.field.pathToward(trip, corner, 0), bearing);
}

/** As near to `range` of `target` as its movement takes it. Says whether it got anywhere. */
export function goToward(
  fight: Fight,
  actor: Creature,
  target: Creature,
  range: number,
  dashes: boolean,
): boolean {
  squeezeToward(fight, actor, target);
  const strides = dashes ? STRIDES_A_TURN + bonusStridesOf(fight, actor) : 0;
  const height = heightFor(fight, actor, target, range);
  const trip = waryTrip(fight, actor, height, strides);
  let path = trip.budget > 0 ? fight.field.pathToward(trip, target, range) : null;
  // With nothing else to do and no way round a harmful zone, it goes through.
  if (
    path?.arrives === false && fight.field.patches.length > 0 &&
    (dashes || actor.habits & IS_BY_HAND) &&
    (path.length === 0 || isInAura(fight, target, actor.side))
  ) {
    path = fight.field.pathToward(
      { ...trip, settlesFor: "harm", keepsOutOfHarm: false },
      target,
      range,
    );
  }
  if (path === null || path.length === 0) {
    unsqueeze(fight, actor);
    return false;
  }
  if (dashes && path.cost > movementLeft(fight, actor)) dash(fight, actor, ACTIONS);
  follow(fight, actor, trip, path, { toward: target });
  return true;
}

/** Takes `path`, with a bonus action to Dash if it is that long, or to Disengage if it leaves a melee. */
export function follow(
  fight: Fight,
  actor: Creature,
  trip: Trip,
  path: Path,
  bearing: Bearing,
): void {
  if (path.cost > movementLeft(fight, actor)) dash(fight, actor, BONUS_ACTIONS);
  else if (
    path.length > 0 && mayLeaveFreely(fight, actor) && drawsAttacks(fight, actor) &&
    surveyOf(fight, actor).isEngaged && guardsAlong(fight, actor, path) !== null
  ) {
    disengage(fight, actor, BONUS_ACTIONS);
  }
  travel(fight, actor, trip, path, bearing);
  unsqueeze(fight, actor);
}
