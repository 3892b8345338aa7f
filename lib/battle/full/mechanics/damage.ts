/** All damage is added to a frame, and then dealt by the one function here. */
import type { Chance } from "../../../dice/chance.ts";
import type { Dice } from "../../../dice/notation.ts";
import type { HarmEvent } from "../../sheet/events.ts";
import { LOSING_CONCENTRATION } from "../../sheet/power_terms.ts";
import { DAMAGE_TYPES, WEAPONS } from "../../sheet/terms.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, Features, Fight, Frame, Sharing, Statistics } from "../state/model.ts";
import { type DamageRoll, plainOrigin } from "../state/parts.ts";
import { endEffectsBy, endEffectsOn } from "./effects.ts";
import { die, failDeathSaves, fall, heal, regenerationOf } from "./life.ts";
import { gather } from "./protection.ts";
import { nextEffect, sourceOf } from "./records.ts";
import { addModifiers, plainSave, repeatSaves, saveAgainst } from "./rolls.ts";
import { fire } from "./triggers.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  ALL_DAMAGE,
  DEFENDING,
  ENDS_ON_DAMAGE,
  ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES,
  ENDS_ON_SAVE_WHEN_DAMAGED,
  ENDS_WITH_CONCENTRATION,
  ENDS_WITH_SHAPE,
  ENDS_WITH_TEMPORARY,
  FROM_A_SPELL,
  FROM_ELSEWHERE,
  HAS_DEFENCES,
  HAS_REGENERATION,
  IGNORES,
  IGNORES_RESISTANCE,
  IS_CRITICAL,
  IS_SPELL,
  IS_WEAPON,
  MAGIC_WEAPONS,
  ON,
  OWN_WEAPON,
  PETRIFIED,
  PHYSICAL_DAMAGE,
  RESISTS,
  ROLL,
  SUFFERS,
  SWALLOWED,
  UNTYPED,
} = bits;
const { DEAD, DYING, STRUGGLE, UP } = layout;

const ON_WOULD_BE_DAMAGED = ON["would be damaged"];
const [ON_DAMAGED, ON_WOULD_FALL, ON_FELLS] = [ON.damaged, ON["would fall"], ON.fells];
const DAMAGE_ROLL = ROLL.damage;
const MAGICAL = WEAPONS.indexOf("magical");
const POISON = 1 << DAMAGE_TYPES.indexOf("poison");
const CONCENTRATION_SAVE = plainSave("con");
const CONCENTRATION = plainOrigin(LOSING_CONCENTRATION);
const ABSORPTION = plainOrigin("what it absorbs");
const SHAKEN_BY_DAMAGE = ENDS_ON_DAMAGE | ENDS_ON_SAVE_WHEN_DAMAGED |
  ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES;
/** Keeps a classic character's hit points, which go below 0, within the state's range. */
const MOST_DAMAGE = 2 ** 29;

export function rollDamage(fight: Fight, frame: Frame, first: DamageRoll): void {
  for (let roll: DamageRoll | null = first; roll !== null; roll = roll.next) {
    if (frame.sharedRoll === 0 || roll.rolledFor !== frame.sharedRoll) {
      roll.rolled = totalOf(fight, frame, roll, frame.pending.types === 0);
      roll.rolledFor = frame.sharedRoll;
    }
    addDamage(frame, roll.type, roll.rolled >> frame.halvings);
  }
}

/** Rolls the first damage of the hit at hand again, and adds what that gains. */
export function rerollBlow(fight: Fight, hit: Frame): void {
  const { blow, halvings } = hit;
  if (blow === null) return;
  const gain = (totalOf(fight, hit, blow, true) >> halvings) - (blow.rolled >> halvings);
  if (gain > 0) addDamage(hit, blow.type, gain);
}

/** The dealer's modifiers count only for the roll that `leads` a blow, whatever joins that. */
function totalOf(fight: Fight, frame: Frame, roll: DamageRoll, leads: boolean): number {
  const typed = fight.realDice?.amount(frame.actor, frame.origin, diceOf(frame, roll), roll.type);
  if (typeof typed === "number") return typed;
  if (!frame.actor.hasRulesFor(DAMAGE_ROLL) || !leads) {
    return Math.max(0, sumOfDice(fight.chance, frame, roll) + roll.bonus);
  }
  frame.bonus = 0;
  frame.rerolls = 0;
  frame.leastFace = 0;
  addModifiers(fight, DAMAGE_ROLL, frame.actor, frame.target, frame);
  const { rerolls, leastFace, bonus } = frame;
  const dice = rerolls + leastFace > 0 ? raised(fight.chance, rerolls, leastFace) : fight.chance;
  return Math.max(0, sumOfDice(dice, frame, roll) + roll.bonus + bonus);
}

function diceOf({ doublings, extraDice }: Frame, roll: DamageRoll): Dice {
  const { count, sides, others, bonus, isFirst } = roll;
  const lead = { count: (count << doublings) + (isFirst ? extraDice : 0), sides, sign: 1 as const };
  const rest = others?.groups.map((it) => ({ ...it, count: it.count << doublings })) ?? [];
  return { groups: count > 0 ? [lead, ...rest] : rest, bonus };
}

type Roller = Pick<Chance, "below" | "roll">;

/** Dice whose low faces are rolled again, or count for more. */
function raised(chance: Chance, rerolls: number, leastFace: number): Roller {
  return {
    roll: (dice) => chance.roll(dice),
    below(sides): number {
      const first = chance.below(sides);
      return Math.max(leastFace - 1, first < rerolls ? chance.below(sides) : first);
    },
  };
}

function sumOfDice(chance: Roller, { doublings, extraDice }: Frame, roll: DamageRoll): number {
  const { count, sides, others } = roll;
  const extra = extraDice > 0 && count > 0 && roll.isFirst ? extraDice : 0;
  let sum = 0;
  for (let left = (count << doublings) + extra; left > 0; left--) sum += chance.below(sides) + 1;
  for (let left = others === null ? 0 : 1 << doublings; left > 0; left--) {
    sum += chance.roll(others!);
  }
  return sum;
}

/** Damage with no type that a trigger adds to a hit takes the hit's type. */
export function addDamage({ pending, ownPending }: Frame, given: number, rolled: number): void {
  const { types, amounts } = pending;
  if (types === 0) {
    pending.lead = given;
    pending.total = 0;
  }
  const type = given === UNTYPED && pending !== ownPending ? pending.lead : given;
  const amount = Math.min(rolled, MOST_DAMAGE - pending.total);
  amounts[type] = types & 1 << type ? amounts[type]! + amount : amount;
  pending.types = types | 1 << type;
  pending.total += amount;
}

/** Where damage comes from, as a table of defences is laid out. */
export function damageSource(circumstances: number, { weapon }: Statistics): number {
  if (!(circumstances & IS_WEAPON)) return circumstances & IS_SPELL ? FROM_A_SPELL : FROM_ELSEWHERE;
  const own = circumstances >> OWN_WEAPON;
  return own > 0 ? own - 1 : weapon;
}

/** The types that a defence covers. A weapon's untyped damage is of one of the three weapon types. */
export function coveredBy(types: number, source: number): number {
  const coversWeapons = source < FROM_A_SPELL && (types & PHYSICAL_DAMAGE) === PHYSICAL_DAMAGE;
  return coversWeapons ? types | 1 << UNTYPED : types;
}

/** Deals whatever damage has been added to the frame. */
export function dealDamage(fight: Fight, frame: Frame): void {
  if (frame.pending.types !== 0) deal(fight, frame);
}

function deal(fight: Fight, frame: Frame): void {
  const { pending, target, actor } = frame;
  const { types, total: rolled } = pending;
  pending.types = 0;
  frame.damageTypes = types;
  frame.overkill = -1;
  if (target.life === DEAD) {
    pending.event = null;
    pending.amounts.fill(0);
    return;
  }

  frame.amount = rolled;
  frame.absorbed = 0;
  let sharing: Sharing | null = null;
  if (rolled > 0 && target.listensFor(ON_WOULD_BE_DAMAGED)) {
    frame.isAverted = false;
    fire(fight, ON_WOULD_BE_DAMAGED, target, actor, frame);
    if (frame.isAverted) frame.amount = 0;
    frame.isSettled = false;
    sharing = frame.sharing;
    frame.sharing = null;
  }
  const shares = fight.log === null ? null : pending.amounts.slice();
  const absorbed = frame.absorbed === 0 ? 0 : amountOf(frame, frame.absorbed);
  const whole = isUndefended(frame, rolled) ? rolled : afterDefences(fight, frame, rolled);
  const damage = sharing === null ? whole : whole >> 1;
  if (shares !== null) tell(fight, frame, shares, damage);
  if (frame.absorbed !== 0) heal(fight, target, target, absorbed, ABSORPTION);
  frame.amount = damage;
  if (actor.team !== target.team) actor.damageDealt += damage;
  if (damage > 0) suffer(fight, frame, damage);
  if (sharing !== null) passOn(fight, actor, sharing, sharing.isEven ? damage : whole - damage);
}

/** It has no type, since it has been through one creature's defences. */
function passOn(
  fight: Fight,
  dealer: Creature,
  { partner, origin }: Sharing,
  amount: number,
): void {
  if (amount === 0) return;
  const frame = fight.enter(dealer, partner, origin);
  addDamage(frame, UNTYPED, amount);
  deal(fight, frame);
  fight.depth--;
}

function isUndefended({ target, amount, absorbed }: Frame, rolled: number): boolean {
  return amount === rolled && absorbed === 0 &&
    !(target.modifiers & HAS_DEFENCES | target.switches & DEFENDING |
      target.conditions & PETRIFIED);
}

const defence = (features: Features, at: number): number => features.defences[at]!;

/** Lowers or raises each type's amount, and gives the sum. Resistance comes after every other change. */
function afterDefences(fight: Fight, frame: Frame, rolled: number): number {
  const { target, pending: { amounts }, amount, damageTypes } = frame;
  const isEnchanted = frame.circumstances & IS_WEAPON && frame.actor.hasRareSwitch(MAGIC_WEAPONS);
  const source = isEnchanted ? MAGICAL : damageSource(frame.circumstances, frame.actor.stats);
  const isStone = (target.conditions & PETRIFIED) !== 0;
  const immune = gather(fight, target, defence, IGNORES + source);
  const ignores = coveredBy(immune, source) | frame.absorbed | (isStone ? POISON : 0);
  const overcome = frame.actor.hasRareSwitch(IGNORES_RESISTANCE) ? PHYSICAL_DAMAGE : 0;
  const resists = ~overcome &
    (isStone
      ? ALL_DAMAGE
      : coveredBy(immune | gather(fight, target, defence, RESISTS + source), source));
  const suffers = coveredBy(gather(fight, target, defence, SUFFERS + source), source);
  const halvings = target.hasSwitch(DEFENDING) ? 1 : 0;
  let total = 0;
  let passed = 0;
  let shared = 0;
  for (let left = damageTypes; left !== 0; left &= left - 1) {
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
    amounts[type] = part >> halvings;
    total += part;
  }
  return Math.min(MOST_DAMAGE, total >> halvings);
}

function suffer(fight: Fight, frame: Frame, damage: number): void {
  const { target, actor } = frame;
  if (target.modifiers & HAS_REGENERATION) {
    target.isRegenerationStopped ||= amountOf(frame, regenerationOf(fight, target)!.stoppedBy) > 0;
  }
  if (actor.hasSwitch(SWALLOWED)) struggle(fight, actor, target, damage);
  const loss = target.temporary === 0 ? damage : afterTemporary(fight, frame, damage);
  if (target.life !== UP) return hurtWhileDown(fight, frame, loss);

  let left = target.hitPoints - loss;
  if (left <= 0 && target.ownHitPoints > 0) {
    // What a shape cannot take carries over to its bearer.
    endEffectsOn(fight, target, ENDS_WITH_SHAPE);
    left += target.hitPoints;
  }
  if (left <= 0 && falls(fight, frame, left)) return endEffectsOn(fight, target, ENDS_ON_DAMAGE);
  setHitPoints(target, left > 0 ? left : Math.min(frame.spared, target.maximum));
  if (target.concentrating !== 0) keepConcentration(fight, target, damage);
  if (target.endings & SHAKEN_BY_DAMAGE) {
    endEffectsOn(fight, target, ENDS_ON_DAMAGE);
    repeatSaves(fight, target, ENDS_ON_SAVE_WHEN_DAMAGED);
    repeatSaves(fight, target, ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES, actor);
  }
  if (!target.listensFor(ON_DAMAGED)) return;
  const earlier = target.damagedOn === fight.turn ? target.turnDamage : 0;
  target.turnDamage = Math.min(MOST_DAMAGE, earlier + damage);
  target.damagedOn = fight.turn;
  fire(fight, ON_DAMAGED, target, actor, frame);
}

function afterTemporary(fight: Fight, { target, didHit }: Frame, damage: number): number {
  const taken = Math.min(damage, target.temporary);
  target.temporary -= taken;
  // What answers a hit lasts until it has answered this one.
  const answers = didHit && target.effectMoments & 1 << ON["was hit"];
  if (target.temporary === 0 && !answers) endEffectsOn(fight, target, ENDS_WITH_TEMPORARY);
  return damage - taken;
}

/** The target would be left with `left`, which is 0 or less. Says whether it does fall. */
function falls(fight: Fight, frame: Frame, left: number): boolean {
  const { target, actor } = frame;
  const isMassive = target.own.lifeAtZero === DYING && -left >= target.maximum;
  if (!isMassive && target.listensFor(ON_WOULD_FALL)) {
    frame.isAverted = false;
    fire(fight, ON_WOULD_FALL, target, actor, frame);
    frame.isSettled = false;
    if (frame.isAverted && target.life === UP) return false;
  }
  if (target.life !== UP) return true;
  frame.overkill = Math.abs(left);
  setHitPoints(target, left);
  if (isMassive) die(fight, target);
  else fall(fight, target);
  if (actor.listensFor(ON_FELLS) && actor.team !== target.team) {
    fire(fight, ON_FELLS, actor, target, frame);
  }
  return true;
}

function hurtWhileDown(fight: Fight, { target, circumstances }: Frame, loss: number): void {
  if (loss === 0 || target.stats.lifeAtZero !== DYING || target.life === DEAD) return;
  if (loss >= target.maximum) die(fight, target);
  else failDeathSaves(fight, target, circumstances & IS_CRITICAL ? 2 : 1, null);
}

function concentrationDc({ edition }: Fight, damage: number): number {
  return Math.min(edition.mostConcentrationDc, Math.max(10, damage >> 1));
}

function keepConcentration(fight: Fight, caster: Creature, damage: number): void {
  const dc = concentrationDc(fight, damage);
  if (saveAgainst(fight, CONCENTRATION, caster, caster, CONCENTRATION_SAVE, dc)) return;
  endEffectsBy(fight, caster, ENDS_WITH_CONCENTRATION);
}

function struggle(fight: Fight, swallowed: Creature, swallower: Creature, damage: number): void {
  for (let record = swallowed.firstEffect; record; record = nextEffect(fight, record)) {
    if (sourceOf(fight, record) === swallower) fight.records[record + STRUGGLE]! += damage;
  }
}

/** What the frame's damage has of those types: as rolled, or once it is dealt, as it came to. */
export function amountOf({ pending: { amounts }, damageTypes }: Frame, types: number): number {
  let sum = 0;
  for (let left = damageTypes & types; left !== 0; left &= left - 1) {
    sum += amounts[lowestBit(left)]!;
  }
  return sum;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function tell(fight: Fight, frame: Frame, shares: Int32Array, damage: number): void {
  const { pending, target, origin, damageTypes } = frame;
  const { total: rolled, amounts } = pending;
  const event: HarmEvent = pending.event ??
    fight.log!.add({ type: "damage", target: target.name, cause: origin.name, rolled, damage });
  pending.event = null;
  Object.assign(event, { rolled, damage });
  const isDefended = damage !== rolled && (target.modifiers & HAS_DEFENCES) !== 0;
  if (damageTypes === 1 << UNTYPED && !isDefended) return;
  event.shares = [...DAMAGE_TYPES, null].flatMap((type, at) =>
    damageTypes & 1 << at ? { type, rolled: shares[at]!, damage: amounts[at]! } : []
  ).sort((a, b) => b.rolled - a.rolled);
}
