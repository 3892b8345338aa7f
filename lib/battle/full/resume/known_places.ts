/** Puts everyone on the ground in the middle of a fight, and guesses the places that nobody gave. */
import { type Body, bodyAt } from "../../ground/body.ts";
import { ABSENT } from "../../ground/crowd.ts";
import { type Area, areaAround, areaAt, areaFrom } from "../../ground/shapes.ts";
import { unhinderedTrip } from "../../ground/terrain.ts";
import { presenceOf, standNear, updateSpeeds } from "../mechanics/presence.ts";
import { surveyOf } from "../mechanics/reach.ts";
import { bearerOf, findCaused, ruleOf, sourceOf, sourcesOf } from "../mechanics/records.ts";
import { layZone } from "../mechanics/zones.ts";
import { pickFormation } from "../places.ts";
import { GRAPPLED } from "../state/bits.ts";
import type { Creature, Fight } from "../state/model.ts";
import type { ZoneRule } from "../state/parts.ts";

/** What a stored fight knows of where people are. */
export interface KnownPlaces {
  /** By creature. */
  readonly at: readonly (Body | undefined)[];
  /** Those with no place have already closed with their enemies. */
  readonly areEngaged: boolean;
  readonly zones: readonly KnownZone[];
}

export interface KnownZone {
  readonly record: number;
  /** A square, or whoever it lies on. */
  readonly at?: Body;
  readonly runsDown?: boolean;
}

/** Further than anyone has to go to meet an enemy. */
const A_LONG_WAY = 500;

export function takeKnownPlaces(fight: Fight, { at, areEngaged, zones }: KnownPlaces): void {
  const { field } = fight;
  const creatures = fight.creatures.filter(({ place }) => place >= 0);
  const unplaced = creatures.filter(({ index }) => !at[index]);
  const formation = unplaced.length > 0 ? pickFormation(fight) : [];
  fight.isLaidOut = true;
  for (const creature of [...creatures.filter(({ index }) => at[index]), ...unplaced]) {
    const place = at[creature.index] ?? formation[creature.index] ?? field.entranceOf(creature);
    const { x, y, z } = place;
    const { squares } = at[creature.index] ??
      (creature.stats === creature.own && !creature.isSummoned ? place : creature.stats.physique);
    const presence = presenceOf(creature);
    field.moveTo(creature, x, y, z, squares);
    if (presence === ABSENT || field.hasRoomFor(creature, x, y, z)) field.put(creature, presence);
    else standNear(fight, creature, bodyAt(x, y, z, squares));
    updateSpeeds(fight, creature);
  }
  const movers = unplaced.filter(({ presence }) => presence !== ABSENT);
  if (areEngaged) {
    // Those who fight in melee meet half way, and then the rest come within their range.
    const fighters = movers.filter(({ stats }) => !stats.keepsBack);
    for (const creature of fighters) if (creature.side === 0) engage(fight, creature, null, 0.5);
    for (const creature of [...fighters.toReversed(), ...movers]) engage(fight, creature);
  }
  for (const creature of movers) if (partnerOf(fight, creature)) engage(fight, creature);
  for (const zone of zones) layKnownZone(fight, zone);
}

export function layKnownZone(fight: Fight, { record, at, runsDown }: KnownZone): void {
  const rule = ruleOf(fight, record);
  const source = sourceOf(fight, record);
  const spot = at ?? nearestFoeOf(fight, source) ?? source;
  layZone(fight, record, rule, areaOver(source, rule.zone!, spot, runsDown));
}

/** The area that `source` makes if it aims at that square. */
export function areaOver(
  source: Creature,
  { shape, size, width }: Pick<ZoneRule, "shape" | "size" | "width">,
  { x, y, z }: Body,
  runsDown?: boolean,
): Area {
  if (shape === "around") return areaAround(source, size);
  return shape === "cone" || shape === "line"
    ? areaFrom(source, shape, size, x + 0.5, y + 0.5, z + 0.5, width)
    : areaAt(shape, size, x, y, z, runsDown);
}

/**
 * Sets it that share of the way to where it fights: beside the other end of a grapple, or else beside
 * or in range of `foe`, which is by default the nearest. It is no move, so it sets nothing off.
 */
export function engage(
  fight: Fight,
  creature: Creature,
  foe: Creature | null = null,
  share = 1,
  range = creature.stats.keepsBack ? creature.stats.range : 1,
): void {
  const { field } = fight;
  const partner = partnerOf(fight, creature);
  const goal = partner ?? foe ?? nearestFoeOf(fight, creature);
  if (!goal || goal.presence === ABSENT || creature.presence === ABSENT) return;
  const reach = partner ? 1 : range;
  if (field.isWithin(creature, goal, reach)) return;
  const trip = unhinderedTrip(creature, A_LONG_WAY, creature.z > 0 ? "fly" : "burrow", 0);
  const { xs, ys, zs, length } = field.pathToward(trip, goal, reach);
  for (let at = Math.floor(share * length) - 1; at >= 0; at--) {
    if (!field.hasRoomFor(creature, xs[at]!, ys[at]!, zs[at]!)) continue;
    return field.moveTo(creature, xs[at]!, ys[at]!, zs[at]!);
  }
}

/** Whoever grapples it, or else whom it grapples. */
function partnerOf(fight: Fight, creature: Creature): Creature | undefined {
  const [holder] = sourcesOf(fight, creature, GRAPPLED);
  const hold = findCaused(fight, creature, GRAPPLED, 0);
  const partner = holder ?? (hold === 0 ? creature : bearerOf(fight, hold));
  return partner === creature ? undefined : partner;
}

function nearestFoeOf(fight: Fight, creature: Creature): Creature | null {
  fight.reconsider();
  return surveyOf(fight, creature).nearest;
}
