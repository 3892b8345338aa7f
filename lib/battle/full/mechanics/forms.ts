/**
 * A creature takes on other statistics: a shape's, its own on the other side, or, if it is dormant, those
 * of what is summoned. Its effects, its name and its own pools stay with it.
 */
import { bodyAt } from "../../ground/body.ts";
import { ABSENT } from "../../ground/crowd.ts";
import { CONTROLLED } from "../state/bits.ts";
import { LEGENDARY_ACTIONS, REACTIONS } from "../state/layout.ts";
import { joinTeam, leaveTeam, setHitPoints } from "../state/line.ts";
import type { Creature, Fight, Statistics } from "../state/model.ts";
import type { PoolRule } from "../state/parts.ts";
import { standNear, tellPlace } from "./presence.ts";
import { nextEffect, ruleOf } from "./records.ts";

/** Gives it the shape and the side that its effects ask for. Of several, the newest counts. */
export function updateForm(fight: Fight, creature: Creature): void {
  let shape = 0;
  let controller: Statistics | null = null;
  let hasFeatures = true;
  for (let record = creature.firstEffect; record; record = nextEffect(fight, record)) {
    const rule = ruleOf(fight, record);
    if (rule.shape !== null) shape ||= record;
    if (rule.features.rareSwitches & CONTROLLED) controller ??= rule.owner;
    if (rule.step.noFeatures) hasFeatures = false;
  }
  if (shape === 0 && controller === null && hasFeatures && creature.stats === creature.own) return;
  const kind = shape === 0 ? creature.own : ruleOf(fight, shape).shape!;
  const { side } = (controller ?? creature.own).sheet;
  const whole = kind.sheet.side === side ? kind : kind.turned ?? kind;
  const stats = hasFeatures ? whole : whole.featureless ?? whole;
  if (stats !== creature.stats) takeOn(fight, creature, stats);
  if (shape === creature.shape) return;
  creature.shape = shape;
  if (creature.ownHitPoints > 0) {
    creature.maximum = creature.ownMaximum;
    setHitPoints(creature, creature.ownHitPoints);
    creature.ownHitPoints = 0;
  }
  // As it falls, its shapes end one by one, and none that was beneath gives it hit points.
  if (shape === 0 || creature.hitPoints <= 0) return;
  if (ruleOf(fight, shape).step.keeps?.includes("hit points")) fill(creature, stats.shapePools);
  else {
    creature.ownHitPoints = creature.hitPoints;
    creature.ownMaximum = creature.maximum;
    makeWhole(creature, stats.shapePools);
  }
}

/** It joins the side of `stats` as one of that kind, where it is or as near as its size allows. */
export function takeOn(fight: Fight, creature: Creature, stats: Statistics): void {
  const { field } = fight;
  const { x, y, z, presence, stats: before } = creature;
  fight.isRearranged = true;
  field.lift(creature);
  if (creature.place >= 0) leaveTeam(creature);
  creature.wear(stats);
  joinTeam(creature);
  const { squares } = stats.physique;
  if (squares === before.physique.squares) field.put(creature, presence);
  else {
    creature.squares = squares;
    if (presence !== ABSENT) standNear(fight, creature, bodyAt(x, y, z, squares));
    if (creature.presence !== ABSENT) tellPlace(fight, creature);
  }
  fight.reconsider();
}

/** With all the hit points of its statistics, and those pools full. */
function makeWhole(creature: Creature, pools: readonly PoolRule[]): void {
  creature.maximum = creature.stats.sheet.hitPoints;
  setHitPoints(creature, creature.maximum);
  fill(creature, pools);
}

/** As it enters a fight. */
export function makeReady(creature: Creature): void {
  const { left, stats } = creature;
  creature.squares = stats.physique.squares;
  left[REACTIONS] = 1;
  left[LEGENDARY_ACTIONS] = stats.legendaryActions;
  makeWhole(creature, stats.pools);
}

function fill({ left }: Creature, pools: readonly PoolRule[]): void {
  for (const { at, size } of pools) left[at] = size;
}
