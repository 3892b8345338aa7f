/** Putting conditions and spells on someone by hand, and taking them off. */
import { fault } from "../../core/problem.ts";
import { addEffect, endEffect, endEffectsBy } from "../full/mechanics/effects.ts";
import { die } from "../full/mechanics/life.ts";
import { findEffect, ruleOf, setTurnsLeft } from "../full/mechanics/records.ts";
import { recordsOn } from "../full/resume/capture.ts";
import { engage, layKnownZone } from "../full/resume/known_places.ts";
import { ENDS_WITH_CONCENTRATION, GRAPPLED } from "../full/state/bits.ts";
import { setHitPoints } from "../full/state/line.ts";
import type { Creature, EffectRule } from "../full/state/model.ts";
import { checkCondition } from "../sheet/check_fight_state.ts";
import type { ConditionState } from "../sheet/fight_state.ts";
import { DEADLY_EXHAUSTION, HALVING_EXHAUSTION } from "../sheet/markings.ts";
import type { Scene } from "./scene.ts";

/** Exhaustion with no level adds one. */
export function mark(scene: Scene, target: Creature, condition: ConditionState): void {
  const { fight, names } = scene;
  checkCondition(condition);
  const { name, level, source = target.name, turnsLeft } = condition;
  if (name === "exhaustion") {
    return exhaust(scene, target, level ?? exhaustionOf(scene, target) + 1);
  }
  if (name === "concentrating") endEffectsBy(fight, target, ENDS_WITH_CONCENTRATION);
  const given = name === "concentrating" ? { name, turnsLeft } : condition;
  const record = put(
    scene,
    names.condition(given),
    names.creature(given === condition ? source : target.name),
    target,
  );
  if (turnsLeft !== undefined) setTurnsLeft(fight, record, turnsLeft);
}

/** Ends the effect at that place among all that it bears, oldest first. Gives its name. */
export function lift(scene: Scene, target: Creature, place: number): string {
  const { fight, names } = scene;
  const record = recordsOn(names, target)[place];
  if (!record) throw fault("already-done", "that has ended");
  const rule = ruleOf(fight, record);
  if (names.markingOf(rule)?.name === "exhaustion") exhaust(scene, target, 0);
  else endEffect(fight, record);
  return rule.origin.name;
}

export function exhaustionOf(scene: Scene, creature: Creature): number {
  const record = exhaustionRecordOf(scene, creature);
  return record ? scene.names.markingOf(ruleOf(scene.fight, record))!.level ?? 1 : 0;
}

/** To that level, which may be 0. */
export function exhaust(scene: Scene, target: Creature, level: number): void {
  const { fight, names } = scene;
  const wasHalved = exhaustionOf(scene, target) >= HALVING_EXHAUSTION;
  const record = exhaustionRecordOf(scene, target);
  if (record) endEffect(fight, record);
  if (level >= DEADLY_EXHAUSTION) return die(fight, target);
  if (level > 0) put(scene, names.condition({ name: "exhaustion", level }), target, target);
  const isHalved = level >= HALVING_EXHAUSTION;
  if (fight.edition.year !== 2014 || !(isHalved || wasHalved)) return;
  const whole = target.stats.sheet.hitPoints;
  target.maximum = isHalved ? Math.min(target.maximum, Math.max(1, whole >> 1)) : whole;
  setHitPoints(target, Math.min(target.hitPoints, target.maximum));
}

function exhaustionRecordOf({ fight, names }: Scene, creature: Creature): number | undefined {
  return recordsOn(names, creature).find((it) =>
    names.markingOf(ruleOf(fight, it))?.name === "exhaustion"
  );
}

/** A spell with a zone lays it where its first target is, and gets its hold on each target. */
export function cast(scene: Scene, name: string, source: Creature, target: Creature): void {
  const { fight, names } = scene;
  const rule = names.effect({ name }, source, target);
  const parts = names.rulesLike({ name, spell: rule.origin.spell }, source, target);
  const zone = parts.find((it) => it.zone);
  const isKeptUp = ({ nameId }: EffectRule): boolean =>
    fight.creatures.some((bearer) => findEffect(fight, bearer, nameId, source) !== 0);
  // One more target of the same spell takes no new concentration.
  if (rule.origin.concentration && ![rule, zone ?? rule].some(isKeptUp)) {
    endEffectsBy(fight, source, ENDS_WITH_CONCENTRATION);
  }
  if (zone && findEffect(fight, source, zone.nameId, source) === 0) {
    const mastery = parts.find(({ step }) => step.toSelf);
    if (mastery) put(scene, mastery, source, source);
    const record = put(scene, zone, source, source);
    if (fight.isLaidOut) {
      layKnownZone(fight, { record, at: target === source ? undefined : target });
    }
  }
  if (!zone || !(rule.zone || rule.step.toSelf)) put(scene, rule, source, target);
}

function put(
  { fight, changes }: Scene,
  rule: EffectRule,
  source: Creature,
  bearer: Creature,
): number {
  addEffect(fight, rule, source, bearer);
  const record = findEffect(fight, bearer, rule.nameId, source);
  if (record && rule.conditions & GRAPPLED && !changes.isPlaced) engage(fight, bearer);
  if (record) return record;
  throw fault(
    "not-now",
    `${rule.origin.name} does not take hold: ${bearer.name} is immune, or its source cannot keep it up`,
  );
}
