/** Falling, dying, healing and waking. */
import * as bits from "../state/bits.ts";
import { hasSwitch } from "../state/frames.ts";
import * as layout from "../state/layout.ts";
import { lineUp, setHitPoints } from "../state/line.ts";
import type { Creature, Fight } from "../state/model.ts";
import type { Origin, Regeneration } from "../state/parts.ts";
import {
  endBorne,
  endCaused,
  endEffect,
  HAS_OTHER_FEATURES,
  knockProne,
  refresh,
} from "./effects.ts";
import { nextBorne, ruleOf } from "./records.ts";
import { modifiers, rollFor } from "./rolls.ts";
import { fire } from "./triggers.ts";

const {
  DEAD,
  DYING,
  FAILURES,
  FIRST_BORNE,
  HAS_FALLEN,
  HIT_POINTS,
  IS_REGENERATION_STOPPED,
  KNOCKED_OUT,
  LIFE,
  LINGERING,
  MAXIMUM,
  ROLL_BITS,
  STABLE,
  SUCCESSES,
  TEMPORARY,
  UP,
} = layout;
const {
  ENDS_ON_BEARERS_FALL,
  ENDS_ON_HEALING,
  ENDS_ON_SOURCES_FALL,
  NO_HEALING,
  ON,
  ROLL,
} = bits;

const ON_DEATH = ON.death;

export function fall(fight: Fight, creature: Creature): void {
  const { state, kind } = creature;
  const lingers = regenerationOf(fight, creature)?.fromZero && kind.lifeAtZero !== DYING;
  const life = lingers ? LINGERING : kind.lifeAtZero;
  if (life === DEAD) return die(fight, creature);
  // As in the classic rules, only someone who is merely knocked out goes below 0.
  if (life !== KNOCKED_OUT) setHitPoints(creature, 0);
  state[SUCCESSES] = 0;
  state[FAILURES] = 0;
  fight.log?.add({ type: "fall", name: creature.name });
  goDown(fight, creature, life);
}

export function die(fight: Fight, creature: Creature): void {
  const { state } = creature;
  if (state[LIFE] === DEAD) return;
  setHitPoints(creature, 0);
  fight.log?.add({ type: "die", name: creature.name });
  goDown(fight, creature, DEAD);
  fire(fight, ON_DEATH, creature, creature, fight.frames[0]!);
  while (state[FIRST_BORNE] !== 0) endEffect(fight, state[FIRST_BORNE]!);
}

/** Adds failed death saves, and kills at three. `natural` is the die, if one was rolled. */
export function failDeathSaves(
  fight: Fight,
  creature: Creature,
  count: number,
  natural: number | null,
): void {
  const { state } = creature;
  if (state[LIFE] === STABLE) state[LIFE] = DYING;
  state[FAILURES] = Math.min(3, state[FAILURES]! + count);
  tellDeathSave(fight, creature, natural);
  if (state[FAILURES] === 3) die(fight, creature);
}

export function rollDeathSave(fight: Fight, creature: Creature): void {
  const { state } = creature;
  const natural = rollFor(fight, ROLL.save, creature, fight.frames[0]!);
  if (natural === 1) return failDeathSaves(fight, creature, 2, natural);
  if (natural < 20 && natural + modifiers.bonus < 10) {
    return failDeathSaves(fight, creature, 1, natural);
  }
  if (natural < 20) state[SUCCESSES]!++;
  tellDeathSave(fight, creature, natural);
  if (natural === 20 && !hasSwitch(creature, NO_HEALING)) {
    setHitPoints(creature, 1);
    wake(fight, creature);
  } else if (natural === 20 || state[SUCCESSES] === 3) {
    state[LIFE] = STABLE;
    state[SUCCESSES] = 0;
    state[FAILURES] = 0;
  }
}

/** Heals from 0 up to the maximum, and wakes the fallen. The dead need `revives`. */
export function heal(
  fight: Fight,
  healer: Creature,
  patient: Creature,
  amount: number,
  { name, isNamed }: Pick<Origin, "name" | "isNamed">,
  revives = false,
): void {
  const { state } = patient;
  if (state[LIFE] === DEAD && !revives) return;
  const healed = roomToHeal(patient, amount);
  fight.log?.add({
    type: "heal",
    actor: healer.name,
    target: patient.name,
    healed,
    ...isNamed && { action: name },
    ...healer === patient && healer.kind.sheet.powers && { isOwn: true as const },
  });
  regain(fight, patient, healed);
  if (healed > 0) endBorne(fight, patient, ENDS_ON_HEALING);
}

/** Temporary hit points do not add up: the larger amount stays. */
export function grantTemporary(
  fight: Fight,
  { state, name }: Creature,
  amount: number,
  cause: string,
): void {
  if (amount <= state[TEMPORARY]! || state[LIFE] === DEAD) return;
  state[TEMPORARY] = amount;
  fight.log?.add({ type: "temporary", name, amount, cause });
}

export function stabilize({ state }: Creature): void {
  if (state[LIFE] !== DYING) return;
  state[LIFE] = STABLE;
  state[SUCCESSES] = 0;
  state[FAILURES] = 0;
}

function roomToHeal(creature: Creature, amount: number): number {
  const { state } = creature;
  const missing = state[MAXIMUM]! - Math.max(0, state[HIT_POINTS]!);
  return hasSwitch(creature, NO_HEALING) ? 0 : Math.max(0, Math.min(amount, missing));
}

function regain(fight: Fight, creature: Creature, healed: number): void {
  if (healed === 0) return;
  setHitPoints(creature, Math.max(0, creature.state[HIT_POINTS]!) + healed);
  if (creature.state[LIFE] !== UP) wake(fight, creature);
}

export function lowerMaximum(
  fight: Fight,
  creature: Creature,
  amount: number,
  cause: string,
): void {
  const { state } = creature;
  if (amount <= 0 || state[LIFE] === DEAD) return;
  state[MAXIMUM] = Math.max(0, state[MAXIMUM]! - amount);
  fight.log?.add({ type: "drain", name: creature.name, amount, cause });
  setHitPoints(creature, Math.min(state[HIT_POINTS]!, state[MAXIMUM]!));
  lineUp(creature);
  if (state[MAXIMUM] === 0) die(fight, creature);
}

export function regenerationOf(fight: Fight, creature: Creature): Regeneration | null {
  if (creature.state[ROLL_BITS]! & HAS_OTHER_FEATURES) {
    for (let record = creature.state[FIRST_BORNE]!; record; record = nextBorne(fight, record)) {
      const { regeneration } = ruleOf(fight, record).features;
      if (regeneration !== null) return regeneration;
    }
  }
  return creature.kind.features.regeneration;
}

/** At the start of its turn. One who lingers and does not regenerate dies. */
export function regenerate(fight: Fight, creature: Creature): void {
  const { state } = creature;
  const regeneration = regenerationOf(fight, creature);
  const isStopped = state[IS_REGENERATION_STOPPED] === 1;
  state[IS_REGENERATION_STOPPED] = 0;
  const isAble = regeneration !== null && (state[LIFE] === UP || regeneration.fromZero);
  if (isAble && state[HIT_POINTS]! < state[MAXIMUM]!) {
    const healed = isStopped ? null : roomToHeal(creature, regeneration.amount);
    fight.log?.add({ type: "regenerate", name: creature.name, cause: regeneration.name, healed });
    regain(fight, creature, healed ?? 0);
  }
  if (state[LIFE] === LINGERING) die(fight, creature);
}

function goDown(fight: Fight, creature: Creature, life: number): void {
  creature.state[LIFE] = life;
  creature.state[HAS_FALLEN] = 1;
  refresh(fight, creature);
  endCaused(fight, creature, ENDS_ON_SOURCES_FALL);
  endBorne(fight, creature, ENDS_ON_BEARERS_FALL);
}

function wake(fight: Fight, creature: Creature): void {
  const wasKnockedOut = creature.state[LIFE] === KNOCKED_OUT;
  creature.state[LIFE] = UP;
  fight.log?.add({ type: "wake", name: creature.name });
  refresh(fight, creature);
  // The classic rules know no lying down.
  if (!wasKnockedOut) knockProne(fight, creature);
}

function tellDeathSave({ log }: Fight, { name, state }: Creature, natural: number | null): void {
  log?.add({
    type: "deathSave",
    name,
    natural,
    successes: state[SUCCESSES]!,
    failures: state[FAILURES]!,
  });
}
