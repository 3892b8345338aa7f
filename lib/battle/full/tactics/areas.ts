/** Where an area does most good: a few likely places are tried, and each is scored by whom it catches. */
import { type Body, bodyAt } from "../../ground/body.ts";
import { type Area, areaAround, areaAt, areaFrom } from "../../ground/shapes.ts";
import { drawsAttacks } from "../mechanics/movement.ts";
import { keepsAloof, mayReach, surveyOf } from "../mechanics/reach.ts";
import { findEffect } from "../mechanics/records.ts";
import { BANISHED, ENEMY } from "../state/bits.ts";
import { ABLE, IS_CAREFUL, IS_GENTLE, IS_RUTHLESS } from "../state/layout.ts";
import type { Activity, Aim, Aimed, Creature, Fight } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { caughtAt, Search } from "./area_search.ts";
import { shareOfLeaving } from "./caution.ts";
import { ownValue } from "./value.ts";

/** What is left of an area's worth if its user must walk out of a melee to use it, and if up from the rear. */
const RISKY = 0.6, FROM_THE_REAR = 0.4;

/** The best place, or `null` if none does more good than harm. One that cannot beat `least` is left unplaced. */
export function placeArea(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  mayMove: boolean,
  least = 0,
): Aimed | null {
  const movement = mayMove ? surveyOf(fight, actor).movement : 0;
  const search = new Search(fight, actor, activity, movement, null);
  const nearest = search.anchors[0];
  if (!nearest) return null;
  const worth = worthOf(fight, activity, actor.stats, nearest.stats);
  const isSpent = activity.pool !== null || activity.origin.concentration;
  // Nothing is spent only to move a zone.
  if (isSpent && worth.zone !== null && findEffect(fight, actor, worth.zone.nameId, null)) {
    return null;
  }
  const own = ownValue(fight, actor, worth);
  if (search.most + own <= least) {
    return { target: nearest, value: search.most + own, area: null, from: null };
  }
  const best = fight.area > 0 && activity.aim.group === ENEMY
    ? byCount(search, movement)
    : explore(search, movement);
  if (best === null) return null;
  const { target, value, area, from } = best;
  if (area !== null && worth.effect !== null && worth.effect.features.switches & BANISHED) {
    // With every enemy put away, there is nobody to fight meanwhile.
    const { line, upEnd } = actor.enemies;
    if (line.slice(0, upEnd).every((foe) => fight.field.catches(area, foe))) return null;
  }
  return { target, value: value + own, area, from };
}

/** The best place that catches `target`. With none from here, its user has to come nearer. */
export function placeAreaOn(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  target: Creature,
): Aimed {
  const search = new Search(fight, actor, activity, 0, target);
  const best = fight.area > 0 && activity.aim.group === ENEMY
    ? byCount(search, 0)
    : explore(search, 0);
  return best ?? { target, value: 0, area: null, from: null };
}

/** The user has said how many an area catches, so only its range counts. */
function byCount(
  { fight, actor, activity: { aim }, anchors, values }: Search,
  movement: number,
): Aimed | null {
  const target = anchors.find((it) =>
    mayReach(fight, actor, it, aim, fight.field.distance(actor, it), movement)
  );
  if (!target) return null;
  const value = values.toSorted((a, b) => b - a).slice(0, fight.area).reduce((sum, it) => sum + it);
  const isInRange = fight.field.isWithin(actor, target, aim.range + aim.size);
  const area = aim.range === 0
    ? areaFromToward(actor, aim, target)
    : areaAt(aim.shape!, aim.size, target.x, target.y, target.z);
  return { target, value, area: isInRange ? area : null, from: null };
}

function explore(search: Search, movement: number): Aimed | null {
  const { fight, actor, anchors, activity: { aim } } = search;
  if (actor.habits & IS_GENTLE && anchors.length > 1) {
    anchors.push(...anchors.splice(0, fight.chance.below(anchors.length)));
  }
  if (aim.range > 0) tryAtRange(search, movement);
  else {
    tryFrom(search, actor, null, 1);
    const isContent = search.best !== null &&
      !(actor.habits & IS_CAREFUL && (!actor.stats.keepsBack || actor.flySpeed > 0));
    if (movement > 0 && !isContent && !search.isDone) tryMoving(search, movement);
  }
  return search.best;
}

/** Amid the anchors; then between each and the next; and behind each, if that may spare a friend. */
function tryAtRange(search: Search, movement: number): void {
  const { actor, anchors, activity: { aim } } = search;
  const { length } = anchors;
  let sumX = 0, sumY = 0;
  for (let at = 0; at < length; at++) {
    sumX += 2 * anchors[at]!.x + anchors[at]!.squares;
    sumY += 2 * anchors[at]!.y + anchors[at]!.squares;
  }
  tryAt(search, movement, sumX / (2 * length), sumY / (2 * length), anchors[0]!.z);
  const radius = aim.shape === "sphere"
    ? Math.max(0.5, aim.size - 0.75)
    : aim.shape === "cube"
    ? (aim.size - 1) / 2
    : 0;
  for (let at = 0; at < length && !search.isDone; at++) {
    const { x, y, z, squares } = anchors[at]!;
    const next = anchors[at + 1];
    const middleX = x + squares / 2, middleY = y + squares / 2;
    if (next !== undefined && length > 2) {
      tryAt(
        search,
        movement,
        (middleX + next.x + next.squares / 2) / 2,
        (middleY + next.y + next.squares / 2) / 2,
        z,
      );
    }
    if (radius > 0 && search.hasMetFriend) {
      const awayX = x - actor.x, awayY = y - actor.y;
      const scale = radius / (Math.sqrt(awayX * awayX + awayY * awayY) || 1);
      tryAt(search, movement, middleX + awayX * scale, middleY + awayY * scale, z);
    }
    if (!search.hasCaught(anchors[at]!)) tryAt(search, movement, middleX, middleY, z);
  }
}

/** With its centre as near to that point as the ground allows. */
function tryAt(search: Search, movement: number, nearX: number, nearY: number, z: number): void {
  const { fight: { field }, actor, activity: { aim } } = search;
  const { width, depth } = field.ground;
  // A wall or an odd cube is centred on a square, and any other area on the nearest corner, or the earlier of two.
  const toCorner = aim.shape === "wall" || (aim.shape === "cube" && aim.size % 2 === 1) ? 0 : 0.49;
  const x = Math.max(0, Math.min(width - 1, nearX + toCorner | 0));
  const y = Math.max(0, Math.min(depth - 1, nearY + toCorner | 0));
  if (search.isDone || !field.fits(x, y, 0, 1)) return;
  const area = areaAt(aim.shape!, aim.size, x, y, z);
  const far = field.distance(actor, area.source);
  const isInRange = far <= aim.range && field.hasLine(actor, area.source);
  if (!isInRange && (movement === 0 || far > aim.range + movement || search.best !== null)) return;
  const share = isInRange ? 1 : shareAfterMoving(search);
  search.try(area, null, !isInRange, share);
  if (aim.shape !== "wall") return;
  search.try(areaAt("wall", aim.size, x, y, z, true), null, !isInRange, share);
}

/** A little less than all, so that of two equal places it takes the one that needs no move. */
function shareAfterMoving({ fight, actor }: Search): number {
  const isRisky = surveyOf(fight, actor).isEngaged && drawsAttacks(fight, actor);
  return isRisky ? shareOfLeaving(fight, actor, RISKY) : 0.99;
}

/** At each anchor, and between it and the next. */
function tryFrom(search: Search, source: Body, from: Body | null, share: number): void {
  const { anchors, activity: { aim } } = search;
  if (aim.shape === "around") return search.try(areaAround(source, aim.size), from, false, share);
  for (let at = 0; at < anchors.length; at++) {
    const anchor = anchors[at]!, next = anchors[(at + 1) % anchors.length]!;
    search.try(areaFromToward(source, aim, anchor), from, false, share);
    if (search.isDone) return;
    if (at + 1 < anchors.length || at > 1) {
      search.try(areaFromToward(source, aim, anchor, next), from, false, share);
    }
  }
}

/** Straight at the nearest. Ruthless monsters also line each anchor up with the next. */
function tryMoving(search: Search, movement: number): void {
  const { fight, actor, anchors, activity: { aim } } = search;
  const { field } = fight;
  const isInTheRear = actor.stats.keepsBack && actor.flySpeed === 0 && aim.size < actor.speed;
  const share = shareAfterMoving(search) * (isInTheRear ? FROM_THE_REAR : 1);
  const apart = aim.shape === "around" || aim.shape === "cube" ? 1 : Math.max(1, aim.size >> 2);
  const tryBefore = (anchor: Creature, awayX: number, awayY: number): void => {
    const z = heightFor(fight, actor, anchor, aim.size);
    const longest = Math.max(Math.abs(awayX), Math.abs(awayY), 1);
    const out = (anchor.squares + actor.squares) / 2 + apart - 1;
    const wishX = Math.round(
      anchor.x + (anchor.squares - actor.squares) / 2 + out * awayX / longest,
    );
    const wishY = Math.round(
      anchor.y + (anchor.squares - actor.squares) / 2 + out * awayY / longest,
    );
    const limited = (from: number, to: number): number =>
      from + Math.max(-movement, Math.min(movement, to - from));
    const place = bodyAt(
      limited(actor.x, wishX),
      limited(actor.y, wishY),
      limited(actor.z, z),
      actor.squares,
    );
    if (field.hasRoomFor(actor, place.x, place.y, place.z)) tryFrom(search, place, place, share);
  };
  tryBefore(anchors[0]!, actor.x - anchors[0]!.x, actor.y - anchors[0]!.y);
  // A hero who walks round its enemies for a better line loses more than it gains.
  if (!(actor.habits & IS_RUTHLESS) || actor.stats.sheet.side === "player") return;
  for (const anchor of anchors) {
    for (const other of anchors) {
      if (other !== anchor) tryBefore(anchor, anchor.x - other.x, anchor.y - other.y);
    }
  }
}

/** Pointed at the middle of `first`, or half way between the two. */
function areaFromToward(
  source: Body,
  { shape, size, width }: Aim,
  first: Body,
  second = first,
): Area {
  if (shape === "around") return areaAround(source, size);
  const middle = (first.squares + second.squares) / 2;
  return areaFrom(
    source,
    shape!,
    size,
    (first.x + second.x + middle) / 2,
    (first.y + second.y + middle) / 2,
    (first.z + second.z + middle) / 2,
    width,
  );
}

/** Fills `targets` with all whom the area acts on, those whom it is meant for first, and counts them. */
export function fillArea(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  { area, target }: Aimed,
  targets: Creature[],
): number {
  const { field } = fight;
  const { aim } = activity;
  const isHostile = aim.group === ENEMY;
  const side = isHostile ? 1 - actor.side : actor.side;
  if (isHostile && fight.area > 0) {
    const found: Creature[] = [];
    found.length = field.within(actor, side, aim.range + aim.size, found);
    const caught = found
      .filter((it) => (it === target || it.part === ABLE) && field.hasLine(actor, it))
      .sort((a, b) => field.distance(target, a) - field.distance(target, b))
      .flatMap((it) => caughtAt(fight, actor, activity, it) ?? []).slice(0, fight.area);
    caught.forEach((it, at) => targets[at] = it);
    return caught.length;
  }
  const reach = Math.ceil(1.2 * aim.size) + 1;
  let found = field.within(area!.source, side, reach, targets);
  if (isHostile && aim.spares !== Infinity) {
    found = field.within(area!.source, actor.side, reach, targets, found);
  }
  let spared = aim.spares;
  let count = 0;
  for (let at = 0; at < found; at++) {
    if (!field.catches(area!, targets[at]!)) continue;
    const other = caughtAt(fight, actor, activity, targets[at]!);
    if (other === null) continue;
    const isFriend = other.team === actor.team || other.home === actor.team;
    if (isHostile && isFriend && other !== actor && spared > 0) spared--;
    else targets[count++] = other;
  }
  return count;
}

/** The height from which `actor` acts on `target`. It lands, unless it keeps aloof or its target is aloft. */
export function heightFor(fight: Fight, actor: Creature, target: Body, range: number): number {
  const { field } = fight;
  if (actor.flySpeed === 0) return 0;
  const lowest = Math.max(0, target.z - actor.squares + 1 - range);
  const highest = target.z + target.squares - 1 + range;
  const wished = keepsAloof(fight, actor) ? Math.min(highest, actor.enemies.highestStruck + 1) : 0;
  return Math.min(field.headroom - actor.squares, Math.max(lowest, wished));
}
