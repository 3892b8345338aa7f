/** Movement other than walking: pushes, pulls, dragging, teleports and falls. */
import type { Dice } from "../../../dice/notation.ts";
import { compact } from "../../../core/compact.ts";
import { type Body, bodyAt, setBody } from "../../ground/body.ts";
import { ABSENT, LYING, STANDING } from "../../ground/crowd.ts";
import { FEET_A_SQUARE } from "../../ground/ground.ts";
import type { Path } from "../../ground/path.ts";
import { unhinderedTrip } from "../../ground/terrain.ts";
import { FALLING } from "../../sheet/power_terms.ts";
import type { BattleEvent, Position } from "../../sheet/events.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import { ENDS_ON_ESCAPE, GRAPPLED, NO_TELEPORT, PRONE, SWALLOWED } from "../state/bits.ts";
import { BOUNDS } from "../state/layout.ts";
import type { Creature, Fight } from "../state/model.ts";
import { plainOrigin } from "../state/parts.ts";
import { dealDamage } from "./damage.ts";
import { addDamage } from "./damage_rolls.ts";
import { endEffect, endEffectsOn, knockProne } from "./effects.ts";
import { tellPlace, updateSpeeds } from "./presence.ts";
import { bearerOf, nextCaused, nextEffect, ruleOf, sourceOf } from "./records.ts";
import { rollAmount } from "./rolls.ts";
import { crossZones, sweep, sweptBy, zonesOver } from "./zones.ts";

type MoveEvent = Extract<BattleEvent, { type: "move" }>;

const FALL = plainOrigin(FALLING);
const BLUDGEONING = DAMAGE_TYPES.indexOf("bludgeoning");
/** A fall does a d6 for each two squares, up to this many. */
const MOST_FALL_DICE = 20;
/** The fallen are dragged aside no further than this many squares. */
const HAUL = 16;

/** A charge is measured from here. */
export function startRun({ actor, runFrom }: Fight, mover: Creature): void {
  if (actor === mover.index) setBody(runFrom, mover.x, mover.y, mover.z, mover.squares);
}

/** Straight away from `other`, or toward it if `squares` is below 0. */
export function force(fight: Fight, creature: Creature, other: Creature, squares: number): void {
  if (creature.presence === ABSENT || creature === other) return;
  const { field } = fight;
  let path = field.forcedPath(creature, other, squares);
  // A pull drags the fallen aside, or they could keep its target out of reach for good.
  // All moves share one `Path`, so nobody is hauled in the middle of another.
  if (
    squares < 0 && path.length === 0 && !fight.isTravelling && haulAside(fight, creature, other)
  ) {
    path = field.forcedPath(creature, other, squares);
  }
  const bearing = squares < 0 ? { toward: other } : { from: other };
  for (let at = 0; at < path.length && creature.presence !== ABSENT; at++) {
    const x = path.xs[at]!, y = path.ys[at]!, z = path.zs[at]!;
    if (!field.hasRoomFor(creature, x, y, z)) break;
    const zones = zonesOver(fight, creature);
    field.moveTo(creature, x, y, z);
    if (fight.log !== null) {
      tellMove(fight, creature, "forced", positionsOf(path, at, at + 1), bearing, at > 0);
    }
    crossZones(fight, creature, zones, 1);
    // A zone may have sent it elsewhere.
    if (creature.x !== x || creature.y !== y || creature.z !== z) break;
  }
  breakHolds(fight, creature);
}

/** It leaves behind any hold, and whatever it could escape from. */
export function teleport(fight: Fight, creature: Creature, place: Body): void {
  const { x, y, z } = place;
  if (creature.hasRareSwitch(NO_TELEPORT)) return;
  const [zones, swept] = [zonesOver(fight, creature), sweptBy(fight, creature)];
  const feet = FEET_A_SQUARE * squaresBetween(place, creature);
  fight.field.moveTo(creature, x, y, z);
  startRun(fight, creature);
  fight.log?.add({ type: "move", name: creature.name, path: [[x, y, z]], by: "teleport", feet });
  endEffectsOn(fight, creature, ENDS_ON_ESCAPE);
  breakHolds(fight, creature);
  crossZones(fight, creature, zones, 0);
  sweep(fight, creature, swept);
}

/** Two of one size change places, unless either is held or someone is on the move. Says whether they did. */
export function swapPlaces(fight: Fight, one: Creature, other: Creature): boolean {
  const isFree = (it: Creature): boolean => it.presence === STANDING && it.speed + it.flySpeed > 0;
  if (fight.isTravelling || !isFree(one) || !isFree(other)) return false;
  if (one.squares !== other.squares || one.z !== other.z) return false;
  const { field } = fight;
  const { x, y, z } = one;
  field.lift(other);
  field.moveTo(one, other.x, other.y, z);
  Object.assign(other, { x, y });
  field.put(other, STANDING);
  fight.log?.add({ type: "swap", name: one.name, other: other.name });
  for (const creature of [one, other]) breakHolds(fight, creature);
  return true;
}

/** The two rise together as far as there is room above both, and then `prey` is let go. */
export function hoist(fight: Fight, flyer: Creature, prey: Creature, most: number): void {
  const { field } = fight;
  const isAble = flyer.flySpeed > 0 && fight.canGoOn(flyer) && !(flyer.conditions & PRONE);
  if (!isAble || prey === flyer || prey.presence === ABSENT || fight.isTravelling) return;
  // The upper one goes first, out of the other's way.
  const pair = prey.z > flyer.z ? [prey, flyer] : [flyer, prey];
  const presences = pair.map(({ presence }) => presence);
  for (const it of pair) field.lift(it);
  let rise = 0;
  while (rise < most && pair.every((it) => field.hasRoomFor(it, it.x, it.y, it.z + rise + 1))) {
    rise++;
  }
  pair.forEach((it, at) => field.put(it, presences[at]!));
  for (const it of rise > 0 ? pair : []) {
    const path = Array.from({ length: rise }, (_, at): Position => [it.x, it.y, it.z + at + 1]);
    field.moveTo(it, it.x, it.y, it.z + rise);
    if (fight.log !== null) tellMove(fight, it, it === flyer ? "fly" : "forced", path, null, false);
  }
  for (let record = prey.firstEffect; record; record = nextEffect(fight, record)) {
    const isHold = ruleOf(fight, record).conditions & GRAPPLED && sourceOf(fight, record) === flyer;
    if (isHold) endEffect(fight, record);
  }
  for (const it of pair) breakHolds(fight, it);
  updateSpeeds(fight, prey);
  settle(fight);
}

/** After a move of its own, whoever it holds is dragged after it. */
export function bringAlong(fight: Fight, holder: Creature): void {
  for (let record = holder.firstCaused; record; record = nextCaused(fight, record)) {
    const held = bearerOf(fight, record);
    const slack = fight.field.distance(holder, held) - holder.stats.reach;
    if (slack > 0 && ruleOf(fight, record).conditions & GRAPPLED) {
      force(fight, held, holder, -slack);
    }
  }
  breakHolds(fight, holder);
}

/** The nearest place to `foe` on the floor, within `reach` of it and `squares` of where `creature` is. */
export function placeBeside(
  { field }: Fight,
  creature: Creature,
  foe: Creature,
  squares: number,
  reach: number,
): Body | null {
  const isWanted = (place: Body): boolean =>
    squaresBetween(place, creature) <= squares && field.isWithin(place, foe, reach);
  const near = bodyAt(foe.x, foe.y, 0, creature.squares);
  return field.findRoom(creature, near, isWanted, reach + Math.max(creature.squares, foe.squares));
}

/** How far one body must go to be where the other is. */
export function squaresBetween(a: Body, b: Body): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.z - b.z));
}

/** Drags one of the fallen who lies between `hauler` and `foe` to behind it. Says whether it did. */
export function haulAside(fight: Fight, hauler: Creature, foe: Creature): boolean {
  const { field, nearby } = fight;
  const far = field.distance(hauler, foe);
  const count = field.within(hauler, 1, 1, nearby, field.within(hauler, 0, 1, nearby));
  const body = nearby.slice(0, count)
    .find((it) => it.presence === LYING && field.distance(it, foe) < far);
  if (!body) return false;
  const trip = unhinderedTrip(body, HAUL, "burrow", body.z);
  const scoreOf = (place: Body): number =>
    field.distance(place, foe) > far ? 1 / field.distance(place, hauler) : 0;
  const path = field.pathToBest(trip, foe, scoreOf, 0);
  const last = path.length - 1;
  if (last < 0) return false;
  field.moveTo(body, path.xs[last]!, path.ys[last]!, path.zs[last]!);
  if (fight.log !== null) {
    tellMove(fight, body, "forced", positionsOf(path, 0, path.length), null, false);
  }
  breakHolds(fight, body);
  return true;
}

/** A grapple ends once the two are out of its holder's reach. */
function breakHolds(fight: Fight, creature: Creature): void {
  const endIfApart = (record: number): void => {
    const [holder, held] = [sourceOf(fight, record), bearerOf(fight, record)];
    const isApart = held.presence !== ABSENT &&
      fight.field.distance(holder, held) > holder.stats.reach;
    if (isApart && ruleOf(fight, record).conditions & GRAPPLED) endEffect(fight, record);
  };
  for (let record = creature.firstEffect; record; record = nextEffect(fight, record)) {
    endIfApart(record);
  }
  for (let record = creature.firstCaused; record; record = nextCaused(fight, record)) {
    const held = bearerOf(fight, record);
    // The swallowed go wherever their swallower does.
    if (ruleOf(fight, record).features.switches & SWALLOWED) {
      Object.assign(held, { x: creature.x, y: creature.y, z: creature.z });
    } else endIfApart(record);
  }
}

/** Drops whoever has lost what held them up. */
export function settle(fight: Fight): void {
  while (fight.falling.length > 0) {
    const creature = fight.falling.pop()!;
    if (creature.z > 0 && creature.presence !== ABSENT) drop(fight, creature);
  }
}

export function fallDiceOf(squares: number): number {
  return Math.min(MOST_FALL_DICE, squares >> 1);
}

function drop(fight: Fight, creature: Creature): void {
  const { field } = fight;
  const { x, y, z, squares, name } = creature;
  const [from, below] = [bodyAt(x, y, z, squares), bodyAt(x, y, 0, squares)];
  const isClear = (landing: Body): boolean =>
    fallPath(from, landing).every(([toX, toY], at, path) => {
      const [lastX, lastY] = path[at - 1] ?? [x, y];
      return field.mayStep(lastX, lastY, toX, toY, squares);
    });
  const straight = field.findRoom(creature, below, isClear, BOUNDS.looks);
  // Where others fill all the ground that it could fall to, it is put down in the nearest room.
  const landing = straight ?? field.findRoom(creature, below);
  if (landing === null) return;
  field.moveTo(creature, landing.x, landing.y, 0);
  if (straight === null) tellPlace(fight, creature);
  else {
    const feet = FEET_A_SQUARE * z;
    fight.log?.add({ type: "move", name, path: fallPath(from, landing), by: "fall", feet });
  }
  breakHolds(fight, creature);
  const count = fallDiceOf(z);
  if (count === 0 || fight.isOver) return;
  const frame = fight.enter(creature, creature, FALL);
  const dice: Dice = { groups: [{ count, sides: 6, sign: 1 }], bonus: 0 };
  addDamage(frame, BLUDGEONING, rollAmount(fight, frame, dice));
  dealDamage(fight, frame);
  fight.depth--;
  if (frame.amount > 0) knockProne(fight, creature);
}

/** If another is below it, it goes aside at the end. */
function fallPath({ x, y, z }: Body, landing: Body): Position[] {
  const steps = Math.max(z, Math.abs(landing.x - x), Math.abs(landing.y - y));
  return Array.from({ length: steps }, (_, at) => {
    const toward = (from: number, to: number): number =>
      to + Math.sign(from - to) * Math.min(Math.abs(from - to), steps - at - 1);
    return [toward(x, landing.x), toward(y, landing.y), toward(z, 0)];
  });
}

export function positionsOf({ xs, ys, zs }: Path, from: number, to: number): Position[] {
  return xs.slice(from, to).map((x, at) => [x, ys[from + at]!, zs[from + at]!]);
}

/** A move that `goesOn` is added to the last event, unless something has come between. */
export function tellMove(
  { log }: Fight,
  { name }: Creature,
  by: MoveEvent["by"],
  path: Position[],
  bearing: { toward?: Creature; from?: Creature } | null,
  goesOn: boolean,
): void {
  const { last } = log!;
  const feet = FEET_A_SQUARE * path.length;
  if (goesOn && last?.type === "move" && last.name === name && last.by === by) {
    last.path.push(...path);
    last.feet += feet;
    return;
  }
  const { toward, from } = bearing ?? {};
  log!.add({
    type: "move",
    name,
    path,
    by,
    feet,
    ...compact({ toward: toward?.name, from: from?.name }),
  });
}
