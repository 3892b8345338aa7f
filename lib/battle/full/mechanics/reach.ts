/** Space is two ranks. This says whom a deed can be aimed at, and how many an area catches. */
import type { Style } from "../../sheet/terms.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Aim, Creature, Fight, Frame, Team } from "../state/model.ts";
import { bearerOf, findCaused, hasFrom, nextBorne, ruleOf, sourceOf } from "./records.ts";

const { BACK, DOWN, FRONT, KNOCKED_OUT, LINGERING } = layout;
const { CHARMED, FRIGHTENED, GRAPPLED, IMMOBILE, SLIPS_PAST, SWALLOWED } = bits;

/** In a crowd, a creature weighs this many targets, so a turn costs the same in any size of fight. */
const MOST_CANDIDATES = 8;
const MOST_FALLEN = 3;
/** One in the front rank holds off this many. */
const HELD_OFF = 3;
/** The larger, the fewer an area catches. */
const SPREAD: Record<Style, number> = { gentle: 8, typical: 3, ruthless: 1 };
/** An area this large, such as a radius of 60 feet, catches everyone that it has room for. */
const VAST = 12;

/** Whether `actor` gets past the enemy's front rank with no risk. */
export function passesFreely(actor: Creature): boolean {
  const { team, enemies } = actor;
  if (holdsBack(actor)) return enemies.frontEnd === 0;
  return actor.hasSwitch(SLIPS_PAST) ||
    team.frontEnd > HELD_OFF * enemies.ableInFront;
}

/** The frightened cannot move closer. */
function holdsBack(actor: Creature): boolean {
  return actor.hasSwitch(IMMOBILE) || (actor.conditions & FRIGHTENED) !== 0;
}

/** Whether going for `target` draws an opportunity attack. */
export function mustRunPast(fight: Fight, actor: Creature, target: Creature, aim: Aim): boolean {
  return aim.needsReach && target.part === BACK && target.team !== actor.team &&
    target.team.frontEnd !== 0 && !passesFreely(actor) &&
    !hasFrom(fight, target, actor, GRAPPLED);
}

/** How much of the enemy's line, from its start, a deed can reach. */
export function reachOf(fight: Fight, actor: Creature, aim: Aim): number {
  const { enemies, team: { style } } = actor;
  if (!aim.needsReach || enemies.frontEnd === 0) return enemies.backEnd;
  const isByHand = fight.byHand === actor;
  if (aim.capacity > 0 || style === "gentle" || !(actor.kind.isSmart || isByHand)) {
    return enemies.frontEnd;
  }
  const takesTheRisk = (style === "ruthless" || isByHand) && !holdsBack(actor);
  return takesTheRisk || passesFreely(actor) ? enemies.backEnd : enemies.frontEnd;
}

export function isLegal(fight: Fight, actor: Creature, target: Creature, { check }: Aim): boolean {
  if (target.team !== actor.team && hasFrom(fight, actor, target, CHARMED)) return false;
  return check === null || check(fight, actor, target, fight.frames[0]!);
}

/** Fills `fight.candidates` with legal targets that are not marked with `mark`, and counts them. */
export function findCandidates(
  fight: Fight,
  actor: Creature,
  aim: Aim,
  mark: number,
  seesAll = false,
): number {
  const { candidates } = fight;
  const most = seesAll ? Infinity : MOST_CANDIDATES;
  const { team, enemies } = actor;
  const { group } = aim;
  let count = 0;
  if (group === "self" || actor.hasSwitch(SWALLOWED)) {
    const only = group === "enemy" ? swallowerOf(fight, actor) : actor;
    const isLoneTarget = group !== "other ally" && group !== "dead ally" && only.markedAt !== mark;
    candidates[0] = only;
    return isLoneTarget && isLegal(fight, actor, only, aim) ? 1 : 0;
  }
  if (group === "dead ally") {
    return sample(fight, actor, aim, mark, most, team, team.downEnd, team.goneEnd, 0);
  }
  if (group !== "enemy") {
    count = sample(fight, actor, aim, mark, most, team, 0, team.backEnd, 0);
    return sample(fight, actor, aim, mark, most, team, team.backEnd, team.downEnd, count);
  }

  const reach = reachOf(fight, actor, aim);
  count = sample(fight, actor, aim, mark, most, enemies, 0, reach, 0);
  if (enemies.downEnd !== enemies.backEnd) {
    count = addFallen(fight, actor, aim, mark, reach, count);
  }
  if (reach <= most && reach === enemies.backEnd) return count;
  // Whom it holds, and whom its side is fighting, are never lost in the crowd.
  const held = findCaused(fight, actor, GRAPPLED, 0);
  if (held) count = addOnce(fight, actor, aim, mark, bearerOf(fight, held), count);
  const focus = fight.creatures[team.focus];
  const isInReach = focus !== undefined && focus.place < reach && team.style !== "gentle" &&
    actor.kind.isSmart;
  return isInReach ? addOnce(fight, actor, aim, mark, focus, count) : count;
}

/** Whether `findCandidates` could come up with that one enemy. */
export function isCandidate(fight: Fight, actor: Creature, aim: Aim, target: Creature): boolean {
  if (aim.group !== "enemy" || target.team === actor.team) return false;
  if (actor.hasSwitch(SWALLOWED)) {
    return target === swallowerOf(fight, actor) && isLegal(fight, actor, target, aim);
  }
  const part = target.part;
  const isInReach = part === DOWN ? isWorthFinishing(actor, target) : part === FRONT ||
    (part === BACK &&
      (target.place < reachOf(fight, actor, aim) ||
        hasFrom(fight, target, actor, GRAPPLED)));
  return isInReach && isLegal(fight, actor, target, aim);
}

/** How many a deed can be expected to get, of `available`. */
export function expectedCatch(fight: Fight, team: Team, aim: Aim, available: number): number {
  if (aim.capacity === 0) return Math.min(aim.count, available);
  if (aim.group === "enemy" && fight.area > 0) return Math.min(fight.area, available);
  return Math.min(available, 1 + Math.min(available - 1, roomIn(aim)) * shareOf(team, aim));
}

/** Adds to the frame's targets, which hold the first, whoever else the area catches this time. */
export function fillArea(
  fight: Fight,
  frame: Frame,
  aim: Aim,
  mark: number,
  count: number,
): number {
  const { actor, targets } = frame;
  const isFriendly = aim.group !== "enemy";
  if (actor.hasSwitch(SWALLOWED)) return count;
  const team = isFriendly ? actor.team : actor.enemies;
  // A small aura covers one's own rank.
  const isOwnRank = isFriendly && aim.needsReach;
  let reach = isFriendly ? team.downEnd : reachOf(fight, actor, aim);
  if (actor.team.style === "ruthless" && !isFriendly && reach === team.backEnd) {
    reach = team.downEnd;
  }
  const isFixed = !isFriendly && fight.area > 0;
  const share = isFixed ? 1 : shareOf(actor.team, aim);
  let room = isFixed ? fight.area - count : roomIn(aim);
  const first = reach > room + 1 ? fight.chance.below(reach) : 0;
  for (let at = 0; at < reach && room > 0 && at <= 2 * (room + count); at++) {
    const other = team.line[(first + at) % reach]!;
    if (other.markedAt === mark || (other === actor && aim.group === "other ally")) continue;
    if (other.life === KNOCKED_OUT && !isFriendly) continue;
    if (
      !isLegal(fight, actor, other, aim) || (isOwnRank && other.kind.isFront !== actor.kind.isFront)
    ) continue;
    room--;
    if (share === 1 || fight.chance.below(100) < 100 * share) targets[count++] = other;
  }
  return count;
}

/** How many, besides the first, an area could take in. */
function roomIn({ capacity }: Aim): number {
  return Math.ceil(2 * capacity);
}

/** The chance that each of those is caught. Allies keep within each other's auras. */
function shareOf({ style }: Team, { capacity, group, needsReach }: Aim): number {
  if (capacity >= VAST || group !== "enemy") return 1;
  // Whoever is in melee with it is close by, however small the burst.
  const size = needsReach ? 3 * capacity : capacity;
  return size / (size + SPREAD[style ?? "typical"]);
}

function swallowerOf(fight: Fight, creature: Creature): Creature {
  let record = creature.firstBorne;
  while (record && !(ruleOf(fight, record).features.switches & SWALLOWED)) {
    record = nextBorne(fight, record);
  }
  return record ? sourceOf(fight, record) : creature;
}

function sample(
  fight: Fight,
  actor: Creature,
  aim: Aim,
  mark: number,
  most: number,
  team: Team,
  from: number,
  to: number,
  count: number,
): number {
  const size = to - from;
  const isCrowd = size > most;
  let place = from + (isCrowd ? fight.chance.below(size) : 0);
  for (let left = isCrowd ? most : size; left > 0; left--) {
    const other = team.line[place]!;
    place = place + 1 === to ? from : place + 1;
    if (other.markedAt === mark || (other === actor && aim.group === "other ally")) continue;
    if (isLegal(fight, actor, other, aim)) fight.candidates[count++] = other;
  }
  return count;
}

/** The fallen are left alone, except one who may rise again, and by the ruthless. */
function isWorthFinishing({ team }: Creature, creature: Creature): boolean {
  return creature.life === LINGERING ||
    (creature.life !== KNOCKED_OUT && team.style === "ruthless");
}

function addFallen(
  fight: Fight,
  actor: Creature,
  aim: Aim,
  mark: number,
  reach: number,
  count: number,
): number {
  const { enemies } = actor;
  const from = enemies.backEnd;
  for (let place = from; place < enemies.downEnd && place < from + MOST_FALLEN; place++) {
    const other = enemies.line[place]!;
    if (isWorthFinishing(actor, other) && (other.kind.isFront || reach === from)) {
      count = addOnce(fight, actor, aim, mark, other, count);
    }
  }
  return count;
}

function addOnce(
  fight: Fight,
  actor: Creature,
  aim: Aim,
  mark: number,
  other: Creature,
  count: number,
): number {
  const { candidates } = fight;
  for (let at = 0; at < count; at++) if (candidates[at] === other) return count;
  if (other.markedAt === mark || other.part > DOWN || !isLegal(fight, actor, other, aim)) {
    return count;
  }
  candidates[count] = other;
  return count + 1;
}
