/** Moving of one's own accord, and what that sets off. */
import { type Body, bodyAt, distanceFrom } from "../../ground/body.ts";
import { ABSENT, STANDING } from "../../ground/crowd.ts";
import { LOW_COVER } from "../../ground/ground.ts";
import type { Path } from "../../ground/path.ts";
import { HARMFUL, type Trip } from "../../ground/terrain.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Fight } from "../state/model.ts";
import { bringAlong, positionsOf, settle, startRun, tellMove } from "./displacement.ts";
import { revealIfSeen } from "./hiding.ts";
import { canReact, spend } from "./pools.ts";
import { tellPlace } from "./presence.ts";
import { bearerOf, findCaused, isLegal, sourcesOf } from "./records.ts";
import { canSee } from "./seeing.ts";
import { crossZones, sweep, sweptBy, zonesOver } from "./zones.ts";

const {
  DRAGS_FREELY,
  DRAWS_NO_ATTACKS,
  ENDS_ON_DAMAGE,
  FLEES,
  FRIGHTENED,
  GRAPPLED,
  GUARDS_ITS_REACH,
  HIDDEN,
  IGNORES_DISENGAGE,
  LEAPS,
  NO_OPPORTUNITY_ATTACKS,
  PASSES_THROUGH,
  PRONE,
  SLIPS_PAST,
} = bits;
const { ABLE, ACTIONS, BOUNDS, DID_DISENGAGE, REACTIONS, STRIDES_A_TURN } = layout;

/** Whom a move is told as going toward, or away from. */
export type Bearing = { toward: Creature } | { from: Creature } | null;

const OPPORTUNITY = "an opportunity attack";

/** In squares, at the better of its speeds. */
export function movementLeft(fight: Fight, creature: Creature, moreStrides = 0): number {
  const speed = Math.max(creature.speed, creature.flySpeed);
  if (fight.isMoving || speed === 0) return 0;
  if (creature.conditions & PRONE || creature.presence !== STANDING) return 0;
  return Math.max(0, (speed * (creature.strides + moreStrides) >> 1) - creature.moved);
}

/** It flies if it must or if that is quicker, and otherwise goes its fastest way along the ground. */
export function tripFor(fight: Fight, mover: Creature, height: number, moreStrides = 0): Trip {
  const { physique } = mover.stats;
  const flies = mover.flySpeed > 0 && (mover.flySpeed > mover.speed || mover.z > 0 || height > 0);
  const speed = flies ? mover.flySpeed : mover.speed;
  const budget = Math.min(
    movementLeft(fight, mover, moreStrides),
    (speed * (mover.strides + moreStrides) >> 1) - mover.moved,
  );
  return {
    mover,
    budget,
    gait: flies ? "fly" : physique.gait === "walk" && physique.climbs ? "climb" : physique.gait,
    height: flies ? Math.min(height, fight.field.headroom - mover.squares) : mover.z,
    passesEnemies: mover.hasSwitch(SLIPS_PAST | PASSES_THROUGH),
    passes: mover.stats.passes,
    isLaboured: mover.firstCaused !== 0 && drags(fight, mover),
    isSqueezed: mover.isSqueezed,
    leaps: mover.hasRareSwitch(LEAPS),
    shuns: mover.conditions & FRIGHTENED ? sourcesOf(fight, mover, FRIGHTENED) : null,
    settlesFor: "nearer",
  };
}

/** Whether it holds someone who slows it. One who is two sizes smaller does not. */
function drags(fight: Fight, holder: Creature): boolean {
  if (holder.hasRareSwitch(DRAGS_FREELY)) return false;
  const record = findCaused(fight, holder, GRAPPLED, 0);
  return record !== 0 && bearerOf(fight, record).stats.size > holder.stats.size - 2;
}

export function dash(fight: Fight, creature: Creature, cost: number): void {
  spend(fight, creature, cost);
  creature.strides += STRIDES_A_TURN;
  tellAction(fight, creature, "Dash", cost);
}

export function disengage(fight: Fight, creature: Creature, cost: number): void {
  spend(fight, creature, cost);
  fight.did |= DID_DISENGAGE;
  tellAction(fight, creature, "Disengage", cost);
}

export function tellAction({ log }: Fight, { name }: Creature, action: string, cost: number): void {
  log?.add({
    type: "use",
    actor: name,
    action,
    cost: cost === ACTIONS ? "action" : "bonus",
    targets: [],
  });
}

export function drawsAttacks(fight: Fight, mover: Creature): boolean {
  return !(fight.did & DID_DISENGAGE) && !mover.hasSwitch(SLIPS_PAST | DRAWS_NO_ATTACKS);
}

/** Whether the mover has run that far straight at `other`, and not moved since. */
export function hasCharged(
  fight: Fight,
  mover: Creature,
  other: Creature,
  squares: number,
): boolean {
  const { field } = fight;
  return fight.actor === mover.index && mover.moved > 0 &&
    field.distance(fight.runFrom, other) - field.distance(mover, other) >= squares;
}

/** Follows `path` until it ends, or something stops the mover. */
export function travel(
  fight: Fight,
  mover: Creature,
  trip: Trip,
  path: Path,
  bearing: Bearing,
): void {
  if (path.length === 0) return;
  const { field } = fight;
  startRun(fight, mover);
  const guards = mover.hasSwitch(SLIPS_PAST | DRAWS_NO_ATTACKS)
    ? null
    : guardsAlong(fight, mover, path);
  const swept = sweptBy(fight, mover);
  fight.isMoving = true;
  fight.isTravelling = true;
  if (guards === null && !field.hasPatch(HARMFUL, mover.side)) {
    advance(fight, mover, trip, path, 0, path.length, bearing);
  } else stepAlong(fight, mover, trip, path, guards ?? [], bearing);
  sweep(fight, mover, swept);
  fight.isMoving = false;
  fight.isTravelling = false;
  if (mover.firstCaused !== 0) bringAlong(fight, mover);
  if (mover.hasSwitch(HIDDEN)) revealIfSeen(fight, mover);
  settle(fight);
  fight.reconsider();
}

/** Whether to step out of the reach of `guard`, or else into it, draws its attack. */
function provokes({ did }: Fight, guard: Creature, isLeaving: boolean): boolean {
  return (isLeaving || guard.hasRareSwitch(GUARDS_ITS_REACH)) &&
    (!(did & DID_DISENGAGE) || guard.hasRareSwitch(IGNORES_DISENGAGE));
}

/** One who flees until it is damaged draws no opportunity attack, since that would end its flight. */
function isLetGo(mover: Creature): boolean {
  return mover.hasSwitch(FLEES) && (mover.endings & ENDS_ON_DAMAGE) !== 0;
}

/** The enemies whose attack the path draws, or `null`. */
export function guardsAlong(fight: Fight, mover: Creature, path: Path): Creature[] | null {
  const { field, nearby } = fight;
  const count = field.within(
    mover,
    1 - mover.side,
    path.length + mover.enemies.longestReach,
    nearby,
  );
  let guards: Creature[] | null = null;
  for (let nth = 0; nth < count; nth++) {
    const guard = nearby[nth]!;
    const reach = guard.stats.guardedReach;
    if (reach === 0 || guard.isIncapacitated || isLetGo(mover)) continue;
    let wasIn = field.distance(mover, guard) <= reach;
    for (let at = 0; at < path.length; at++) {
      const isIn =
        distanceFrom(path.xs[at]!, path.ys[at]!, path.zs[at]!, mover.squares, guard) <= reach;
      if (wasIn !== isIn && provokes(fight, guard, wasIn)) {
        guards ??= [];
        guards.push(guard);
        break;
      }
      wasIn = isIn;
    }
  }
  return guards;
}

/** Moves from one empty position to the next, since nothing can happen to one who is passing through another. */
function stepAlong(
  fight: Fight,
  mover: Creature,
  trip: Trip,
  path: Path,
  guards: readonly Creature[],
  bearing: Bearing,
): void {
  const { field } = fight;
  const { stats } = mover;
  const speed = Math.max(mover.speed, mover.flySpeed);
  for (let from = 0, to = 0; to < path.length; to++) {
    const next = bodyAt(path.xs[to]!, path.ys[to]!, path.zs[to]!, mover.squares);
    if (!field.hasRoomFor(mover, next.x, next.y, next.z)) continue;
    const here = bodyAt(mover.x, mover.y, mover.z, mover.squares);
    const isStopped = (place: Body): boolean =>
      fight.isOver || mover.part !== ABLE || (mover.conditions & PRONE) !== 0 ||
      mover.stats !== stats ||
      Math.max(mover.speed, mover.flySpeed) < speed || mover.x !== place.x || mover.y !== place.y ||
      mover.z !== place.z;
    const isStoppedByGuards = (isLeaving: boolean): boolean =>
      guards.some((guard) => {
        const [inside, outside] = isLeaving ? [here, next] : [next, here];
        const reach = guard.stats.guardedReach;
        const crosses = field.distance(inside, guard) <= reach &&
          field.distance(outside, guard) > reach;
        if (!crosses || !provokes(fight, guard, isLeaving)) return false;
        strikeAtRunner(fight, guard, mover);
        return isStopped(inside);
      });
    if (isStoppedByGuards(true)) return;
    if (!field.hasRoomFor(mover, next.x, next.y, next.z)) return;
    const zones = zonesOver(fight, mover);
    advance(fight, mover, trip, path, from, to + 1, bearing);
    crossZones(fight, mover, zones, to + 1 - from);
    if (isStopped(next) || isStoppedByGuards(false)) return;
    from = to + 1;
  }
}

function advance(
  fight: Fight,
  mover: Creature,
  trip: Trip,
  path: Path,
  from: number,
  to: number,
  bearing: Bearing,
): void {
  fight.field.moveTo(mover, path.xs[to - 1]!, path.ys[to - 1]!, path.zs[to - 1]!);
  mover.moved += path.costs[to - 1]! - (from === 0 ? 0 : path.costs[from - 1]!);
  if (fight.log === null) return;
  const positions = positionsOf(path, from, to);
  const { width, squares } = fight.field.ground;
  // A climber is told as climbing only when it goes over something.
  const walks = trip.gait === "climb" && mover.stats.physique.speed > 0 &&
    positions.every(([x, y]) => squares[y * width + x] !== LOW_COVER);
  tellMove(fight, mover, walks ? "walk" : trip.gait, positions, bearing, from > 0);
}

function strikeAtRunner(fight: Fight, guard: Creature, runner: Creature): void {
  if (!canReact(fight, guard) || fight.depth >= BOUNDS.depth || !canSee(fight, guard, runner)) {
    return;
  }
  if (guard.hasRareSwitch(NO_OPPORTUNITY_ATTACKS)) return;
  // One who is dragged along stays beside its holder.
  if (guard.conditions & GRAPPLED && sourcesOf(fight, guard, GRAPPLED).includes(runner)) return;
  const far = fight.field.distance(guard, runner);
  const power = guard.stats.weaponAttacks.find(({ aim, check }) =>
    aim.isMelee && aim.range >= far &&
    (check === null || check(fight, guard, guard, fight.nothing)) &&
    isLegal(fight, guard, runner, aim)
  );
  if (!power) return;
  spend(fight, guard, REACTIONS);
  fight.log?.add({
    type: "use",
    actor: guard.name,
    action: OPPORTUNITY,
    cost: "reaction",
    targets: [runner.name],
  });
  power.run(fight, fight.enter(guard, runner, power.origin));
  fight.depth--;
}

/** Makes a large creature one size smaller if only so it can get to `goal`. */
export function squeezeToward(fight: Fight, mover: Creature, goal: Body): void {
  const { field } = fight;
  const { squares } = mover.stats.physique;
  if (squares === 1 || mover.isSqueezed || field.ground.name !== "map") return;
  if (field.hasWay(mover, squares, goal) || !field.hasWay(mover, squares - 1, goal)) return;
  field.moveTo(mover, mover.x, mover.y, mover.z, squares - 1);
  tellPlace(fight, mover);
}

/** Gives one who has squeezed its size back, if there is room around where it is. */
export function unsqueeze(fight: Fight, mover: Creature): void {
  if (!mover.isSqueezed || mover.presence === ABSENT) return;
  const { squares } = mover.stats.physique;
  const { field } = fight;
  const holdsIt = ({ x, y }: Body): boolean => x <= mover.x && y <= mover.y;
  const room = field.findRoom(mover, bodyAt(mover.x, mover.y, mover.z, squares), holdsIt, 1);
  if (room === null) return;
  field.moveTo(mover, room.x, room.y, room.z, squares);
  tellPlace(fight, mover);
}
