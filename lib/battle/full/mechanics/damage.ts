/** All damage is added to a frame, and then dealt by the one function here. */
import type { Harm } from "../../sheet/events.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, Features, Fight, Frame, Kind } from "../state/model.ts";
import type { Origin } from "../state/parts.ts";
import { endBorne, endCaused, gather, HAS_OTHER_FEATURES } from "./effects.ts";
import { die, failDeathSaves, fall, heal, regenerationOf } from "./life.ts";
import { nextBorne, sourceOf } from "./records.ts";
import { plainSave, repeatSaves, saveAgainst } from "./rolls.ts";
import { fire } from "./triggers.ts";

const { DEAD, DYING, STRUGGLE, UP } = layout;
const {
  DEFENDING,
  ENDS_ON_DAMAGE,
  ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES,
  ENDS_ON_SAVE_WHEN_DAMAGED,
  ENDS_WITH_CONCENTRATION,
  ENDS_WITH_TEMPORARY,
  FROM_A_SPELL,
  FROM_ELSEWHERE,
  IGNORES,
  IS_CRITICAL,
  IS_SPELL,
  IS_WEAPON,
  ON,
  PETRIFIED,
  RESISTS,
  SUFFERS,
  SWALLOWED,
  UNTYPED,
} = bits;

const ON_WOULD_BE_DAMAGED = ON["would be damaged"];
const [ON_DAMAGED, ON_WOULD_FALL, ON_FELLS] = [ON.damaged, ON["would fall"], ON.fells];
const POISON = 1 << DAMAGE_TYPES.indexOf("poison");
const CONCENTRATION_SAVE = plainSave("con");
const CONCENTRATION: Origin = {
  name: "losing concentration",
  isNamed: true,
  spell: -1,
  circumstances: 0,
  concentration: false,
};
/** Keeps a classic character's hit points, which go below 0, within the state's range. */
const MOST_DAMAGE = 2 ** 29;

/** Damage with no type that a trigger adds to a hit takes the hit's type. */
export function addDamage({ pending, ownPending }: Frame, given: number, amount: number): void {
  if (pending.types === 0) pending.lead = given;
  const type = given === UNTYPED && pending !== ownPending ? pending.lead : given;
  if (!(pending.types & 1 << type)) pending.amounts[type] = 0;
  pending.types |= 1 << type;
  pending.amounts[type] = Math.min(MOST_DAMAGE, pending.amounts[type]! + amount);
}

/** Where damage comes from, as a table of defences is laid out. */
export function damageSource(circumstances: number, { weapon }: Kind): number {
  return circumstances & IS_WEAPON
    ? weapon
    : circumstances & IS_SPELL
    ? FROM_A_SPELL
    : FROM_ELSEWHERE;
}

/** Deals whatever damage has been added to the frame. */
export function dealDamage(fight: Fight, frame: Frame): void {
  const { pending, target, actor } = frame;
  const { types, amounts } = pending;
  if (types === 0) return;
  pending.types = 0;
  frame.damageTypes = types;
  if (target.life === DEAD) {
    pending.event = null;
    frame.dealt.fill(0);
    return;
  }

  let rolled = 0;
  for (let left = types; left !== 0; left &= left - 1) rolled += amounts[lowestBit(left)]!;
  frame.amount = rolled;
  frame.absorbed = 0;
  if (rolled > 0 && target.listensFor(ON_WOULD_BE_DAMAGED)) {
    frame.isAverted = false;
    fire(fight, ON_WOULD_BE_DAMAGED, target, actor, frame);
    if (frame.isAverted) frame.amount = 0;
    frame.isSettled = false;
  }
  const damage = isUndefended(frame, rolled)
    ? inFull(frame, types, rolled)
    : afterDefences(fight, frame, types, rolled);
  if (fight.log !== null) tell(fight, frame, types, rolled, damage);
  if (frame.absorbed !== 0) absorb(fight, frame, types);
  frame.amount = damage;
  if (actor.team !== target.team) actor.damageDealt += damage;
  if (damage > 0) suffer(fight, frame, damage);
}

function isUndefended(
  { target, amount, absorbed }: Frame,
  rolled: number,
): boolean {
  return amount === rolled && absorbed === 0 && !target.kind.features.hasDefences &&
    !(target.rollBits & HAS_OTHER_FEATURES || target.switches & DEFENDING ||
      target.conditions & PETRIFIED);
}

function inFull({ dealt, pending: { amounts } }: Frame, types: number, rolled: number): number {
  for (let left = types; left !== 0; left &= left - 1) {
    dealt[lowestBit(left)] = amounts[lowestBit(left)]!;
  }
  return Math.min(MOST_DAMAGE, rolled);
}

const defence = (features: Features, at: number): number => features.defences[at]!;

/** Fills `frame.dealt`, and gives the sum. Resistance comes after every other change. */
function afterDefences(fight: Fight, frame: Frame, types: number, rolled: number): number {
  const { target, dealt, pending: { amounts }, amount } = frame;
  const source = damageSource(frame.circumstances, frame.actor.kind);
  const isStone = (target.conditions & PETRIFIED) !== 0;
  const resists = isStone ? (1 << UNTYPED) - 1 : gather(fight, target, defence, RESISTS + source);
  const ignores = gather(fight, target, defence, IGNORES + source) | frame.absorbed |
    (isStone ? POISON : 0);
  const suffers = gather(fight, target, defence, SUFFERS + source);
  let total = 0;
  let passed = 0;
  let shared = 0;
  for (let left = types; left !== 0; left &= left - 1) {
    const type = lowestBit(left);
    let part = amounts[type]!;
    if (amount !== rolled) {
      // A change to the whole is shared among the types, and their sum is exact.
      passed += part;
      part = Math.floor(amount * passed / rolled) - shared;
      shared += part;
    }
    if (ignores & 1 << type) part = 0;
    if (resists & 1 << type) part >>= 1;
    if (suffers & 1 << type) part *= 2;
    dealt[type] = part;
    total += part;
  }
  if (!target.hasSwitch(DEFENDING)) return Math.min(MOST_DAMAGE, total);
  for (let left = types; left !== 0; left &= left - 1) dealt[lowestBit(left)]! >>= 1;
  return Math.min(MOST_DAMAGE, Math.floor(total / 2));
}

function suffer(fight: Fight, frame: Frame, damage: number): void {
  const { target, actor } = frame;
  const regeneration = regenerationOf(fight, target);
  if (regeneration !== null && takesAny(frame, regeneration.stoppedBy)) {
    target.isRegenerationStopped = true;
  }
  if (actor.hasSwitch(SWALLOWED)) struggle(fight, actor, target, damage);
  let loss = damage;
  if (target.temporary !== 0) {
    loss = Math.max(0, damage - target.temporary);
    target.temporary = Math.max(0, target.temporary - damage);
    if (target.temporary === 0) endBorne(fight, target, ENDS_WITH_TEMPORARY);
  }
  if (target.life !== UP) return hurtWhileDown(fight, frame, loss);

  const left = target.hitPoints - loss;
  if (left <= 0 && falls(fight, frame, left)) endBorne(fight, target, ENDS_ON_DAMAGE);
  else {
    setHitPoints(target, Math.max(1, left));
    if (target.concentrating !== 0) keepConcentration(fight, target, damage);
    endBorne(fight, target, ENDS_ON_DAMAGE);
    repeatSaves(fight, target, ENDS_ON_SAVE_WHEN_DAMAGED);
    repeatSaves(fight, target, ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES, actor);
    fire(fight, ON_DAMAGED, target, actor, frame);
  }
}

/** The target would be left with `left`, which is 0 or less. Says whether it does fall. */
function falls(fight: Fight, frame: Frame, left: number): boolean {
  const { target, actor } = frame;
  const isMassive = target.kind.lifeAtZero === DYING && -left >= target.maximum;
  if (!isMassive && target.listensFor(ON_WOULD_FALL)) {
    frame.isAverted = false;
    fire(fight, ON_WOULD_FALL, target, actor, frame);
    frame.isSettled = false;
    if (frame.isAverted && target.life === UP) return false;
  }
  if (target.life !== UP) return true;
  setHitPoints(target, left);
  if (isMassive) die(fight, target);
  else fall(fight, target);
  if (actor.team !== target.team) fire(fight, ON_FELLS, actor, target, frame);
  return true;
}

function hurtWhileDown(fight: Fight, { target, circumstances }: Frame, loss: number): void {
  if (loss === 0 || target.kind.lifeAtZero !== DYING || target.life === DEAD) return;
  if (loss >= target.maximum) die(fight, target);
  else failDeathSaves(fight, target, circumstances & IS_CRITICAL ? 2 : 1, null);
}

export function concentrationDc(damage: number): number {
  return Math.max(10, damage >> 1);
}

function keepConcentration(fight: Fight, caster: Creature, damage: number): void {
  const dc = concentrationDc(damage);
  if (saveAgainst(fight, CONCENTRATION, caster, caster, CONCENTRATION_SAVE, dc)) return;
  endCaused(fight, caster, ENDS_WITH_CONCENTRATION);
}

function struggle(fight: Fight, swallowed: Creature, swallower: Creature, damage: number): void {
  for (let record = swallowed.firstBorne; record; record = nextBorne(fight, record)) {
    if (sourceOf(fight, record) === swallower) fight.records[record + STRUGGLE]! += damage;
  }
}

function absorb(fight: Fight, { target, pending, absorbed }: Frame, types: number): void {
  let amount = 0;
  for (let left = types & absorbed; left !== 0; left &= left - 1) {
    amount += pending.amounts[lowestBit(left)]!;
  }
  heal(fight, target, target, amount, { name: "what it absorbs", isNamed: true });
}

/** What the frame's last damage came to, of those types. */
export function dealtOf({ dealt, damageTypes }: Frame, types: number): number {
  let sum = 0;
  for (let left = damageTypes & types; left !== 0; left &= left - 1) sum += dealt[lowestBit(left)]!;
  return sum;
}

function takesAny(frame: Frame, types: number): boolean {
  return dealtOf(frame, types) > 0;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function tell(fight: Fight, frame: Frame, types: number, rolled: number, damage: number): void {
  const { pending, target, origin, dealt } = frame;
  const event: Harm = pending.event ??
    fight.log!.add({ type: "damage", target: target.name, cause: origin.name, rolled, damage });
  pending.event = null;
  Object.assign(event, { rolled, damage });
  if (types === 1 << UNTYPED) return;
  event.shares = [...DAMAGE_TYPES, null].flatMap((type, at) =>
    types & 1 << at ? { type, rolled: pending.amounts[at]!, damage: dealt[at]! } : []
  ).sort((a, b) => b.rolled - a.rolled);
}
