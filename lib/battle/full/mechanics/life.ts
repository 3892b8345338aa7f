/** Falling, dying, healing and waking. */
import {
  DEFIES_DEATH,
  ENDS_ON_BEARERS_FALL,
  ENDS_ON_HEALING,
  ENDS_ON_REGAINING,
  ENDS_ON_SLAYING,
  ENDS_ON_SOURCES_FALL,
  ENDS_WITH_SHAPE,
  FIXED_MAXIMUM,
  HAS_ADVANTAGE,
  HAS_REGENERATION,
  NO_HEALING,
  ON,
  RALLIES,
  ROLL,
} from "../state/bits.ts";
import { DEAD, DYING, KNOCKED_OUT, LINGERING, STABLE, UP } from "../state/layout.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, Fight, Regeneration } from "../state/model.ts";
import type { Origin } from "../state/parts.ts";
import { endEffect, endEffectsBy, endEffectsOn, knockProne, refresh } from "./effects.ts";
import { nextEffect, ruleOf } from "./records.ts";
import { rollPlain } from "./rolls.ts";
import { fireOwn, fireWatchers } from "./triggers.ts";

const [ON_DEATH, ON_ALLY_FALLS] = [ON.death, ON["ally falls"]];

/** It drops to 0 hit points without damage. A shape that has its own only ends. */
export function drop(fight: Fight, creature: Creature): void {
  if (creature.life !== UP) return;
  if (creature.ownHitPoints > 0) return endEffectsOn(fight, creature, ENDS_WITH_SHAPE);
  setHitPoints(creature, 0);
  fall(fight, creature);
}

export function fall(fight: Fight, creature: Creature): void {
  endEffectsOn(fight, creature, ENDS_WITH_SHAPE);
  const { stats } = creature;
  const lingers = regenerationOf(fight, creature)?.fromZero && stats.lifeAtZero !== DYING;
  const life = lingers ? LINGERING : stats.lifeAtZero;
  if (life === DEAD) return die(fight, creature);
  // As in the classic rules, only someone who is merely knocked out goes below 0.
  if (life !== KNOCKED_OUT) setHitPoints(creature, 0);
  creature.successes = 0;
  creature.failures = 0;
  fight.log?.add({ type: "fall", name: creature.name });
  goDown(fight, creature, life);
}

export function die(fight: Fight, creature: Creature): void {
  if (creature.life === DEAD) return;
  endEffectsOn(fight, creature, ENDS_WITH_SHAPE);
  setHitPoints(creature, 0);
  fight.log?.add({ type: "die", name: creature.name });
  goDown(fight, creature, DEAD);
  if (creature.listensFor(ON_DEATH)) fireOwn(fight, ON_DEATH, creature);
  while (creature.firstEffect !== 0) endEffect(fight, creature.firstEffect);
}

/** It dies without damage, unless an effect ends in its place. */
export function slay(fight: Fight, creature: Creature): void {
  if (creature.endings & ENDS_ON_SLAYING) endEffectsOn(fight, creature, ENDS_ON_SLAYING);
  else die(fight, creature);
}

/** Adds failed death saves, and kills at three. `natural` is the die, if one was rolled. */
export function failDeathSaves(
  fight: Fight,
  creature: Creature,
  count: number,
  natural: number | null,
): void {
  if (creature.life === STABLE) creature.life = DYING;
  creature.failures = Math.min(3, creature.failures + count);
  tellDeathSave(fight, creature, natural);
  if (creature.failures === 3) die(fight, creature);
}

export function rollDeathSave(fight: Fight, creature: Creature): void {
  const advantages = creature.hasRareSwitch(DEFIES_DEATH) ? HAS_ADVANTAGE : 0;
  const { natural, bonus } = rollPlain(fight, ROLL.save, creature, advantages);
  takeDeathSave(fight, creature, natural, bonus);
}

export function takeDeathSave(
  fight: Fight,
  creature: Creature,
  natural: number,
  bonus: number,
): void {
  if (natural === 1) return failDeathSaves(fight, creature, 2, natural);
  if (natural < 20 && natural + bonus < 10) {
    return failDeathSaves(fight, creature, 1, natural);
  }
  const isBest = natural >= (creature.hasRareSwitch(RALLIES) ? 18 : 20);
  if (!isBest) creature.successes++;
  tellDeathSave(fight, creature, natural);
  if (isBest && !creature.hasSwitch(NO_HEALING)) {
    setHitPoints(creature, 1);
    wake(fight, creature);
  } else if (isBest || creature.successes === 3) {
    creature.life = STABLE;
    creature.successes = 0;
    creature.failures = 0;
  }
}

/** Heals from 0 up to the maximum, and wakes the fallen. The dead need `revives`. */
export function heal(
  fight: Fight,
  healer: Creature,
  patient: Creature,
  amount: number,
  { name, isNamed }: Origin,
  revives = false,
): void {
  if (patient.life === DEAD && !revives) return;
  const healed = roomToHeal(patient, amount);
  fight.log?.add({
    type: "heal",
    actor: healer.name,
    target: patient.name,
    healed,
    ...isNamed && { action: name },
    ...healer === patient && !healer.stats.sheet.isListed && { isOwn: true as const },
  });
  regain(fight, patient, healed);
  if (healed > 0) endEffectsOn(fight, patient, ENDS_ON_HEALING);
}

/** Temporary hit points do not add up: the larger amount stays. */
export function grantTemporary(
  fight: Fight,
  creature: Creature,
  amount: number,
  cause: string,
): void {
  if (amount <= creature.temporary || creature.life === DEAD) return;
  creature.temporary = amount;
  fight.log?.add({ type: "temporary", name: creature.name, amount, cause });
}

export function stabilize(creature: Creature): void {
  if (creature.life !== DYING) return;
  creature.life = STABLE;
  creature.successes = 0;
  creature.failures = 0;
}

function roomToHeal(creature: Creature, amount: number): number {
  const missing = creature.maximum - Math.max(0, creature.hitPoints);
  return creature.hasSwitch(NO_HEALING) ? 0 : Math.max(0, Math.min(amount, missing));
}

function regain(fight: Fight, creature: Creature, healed: number): void {
  if (healed === 0) return;
  setHitPoints(creature, Math.max(0, creature.hitPoints) + healed);
  if (creature.life !== UP) wake(fight, creature);
  endEffectsOn(fight, creature, ENDS_ON_REGAINING);
}

export function lowerMaximum(
  fight: Fight,
  creature: Creature,
  amount: number,
  cause: string,
): void {
  if (amount <= 0 || creature.life === DEAD || creature.hasRareSwitch(FIXED_MAXIMUM)) return;
  creature.maximum = Math.max(0, creature.maximum - amount);
  fight.log?.add({ type: "drain", name: creature.name, amount, cause });
  setHitPoints(creature, Math.min(creature.hitPoints, creature.maximum));
  if (creature.maximum === 0) die(fight, creature);
}

export function regenerationOf(fight: Fight, creature: Creature): Regeneration | null {
  if (creature.effectModifiers & HAS_REGENERATION) {
    for (let record = creature.firstEffect; record; record = nextEffect(fight, record)) {
      const { regeneration } = ruleOf(fight, record).features;
      if (regeneration !== null) return regeneration;
    }
  }
  return creature.stats.features.regeneration;
}

/** At the start of its turn. One who lingers and does not regenerate dies. */
export function regenerate(fight: Fight, creature: Creature): void {
  const regeneration = regenerationOf(fight, creature);
  const isAble = regeneration !== null && (creature.life === UP || regeneration.fromZero);
  if (isAble && creature.hitPoints < creature.maximum) {
    const { name: cause, amount, check } = regeneration;
    const isStopped = creature.isRegenerationStopped ||
      check?.(fight, creature, creature, fight.nothing) === false ||
      fight.realDice?.regenerates(creature, cause, amount) === false;
    const healed = isStopped ? null : roomToHeal(creature, amount);
    fight.log?.add({ type: "regenerate", name: creature.name, cause, healed });
    regain(fight, creature, healed ?? 0);
  }
  if (creature.life === LINGERING) die(fight, creature);
}

function goDown(fight: Fight, creature: Creature, life: number): void {
  const { home } = creature;
  const wasUp = creature.life === UP;
  creature.life = life;
  creature.hasFallen = true;
  refresh(fight, creature);
  endEffectsBy(fight, creature, ENDS_ON_SOURCES_FALL);
  endEffectsOn(fight, creature, ENDS_ON_BEARERS_FALL);
  if (wasUp && home.watched & 1 << ON_ALLY_FALLS && !fight.isOver) {
    fireWatchers(fight, ON_ALLY_FALLS, home, creature, fight.nothing);
  }
}

function wake(fight: Fight, creature: Creature): void {
  const wasKnockedOut = creature.life === KNOCKED_OUT;
  creature.life = UP;
  fight.log?.add({ type: "wake", name: creature.name });
  refresh(fight, creature);
  // One who was only knocked out follows the classic rules, which have no prone condition.
  if (!wasKnockedOut) knockProne(fight, creature);
}

function tellDeathSave({ log }: Fight, creature: Creature, natural: number | null): void {
  log?.add({
    type: "deathSave",
    name: creature.name,
    natural,
    successes: creature.successes,
    failures: creature.failures,
  });
}
