/** Deals the damage that was added to a frame. Every source of damage goes through `dealDamage`. */
import type { HarmEvent } from "../../sheet/events.ts";
import { LOSING_CONCENTRATION } from "../../sheet/power_terms.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, Fight, Frame, Sharing } from "../state/model.ts";
import { plainOrigin } from "../state/parts.ts";
import { addDamage } from "./damage_rolls.ts";
import { afterDefences, isUndefended } from "./defences.ts";
import { endEffectsBy, endEffectsOn } from "./effects.ts";
import { die, failDeathSaves, fall, heal, regenerationOf } from "./life.ts";
import { nextEffect, sourceOf } from "./records.ts";
import { plainSave, repeatSaves, saveAgainst } from "./rolls.ts";
import { fire } from "./triggers.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  ENDS_ON_DAMAGE,
  ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES,
  ENDS_ON_SAVE_WHEN_DAMAGED,
  ENDS_WITH_CONCENTRATION,
  ENDS_WITH_SHAPE,
  ENDS_WITH_TEMPORARY,
  HAS_DEFENCES,
  HAS_REGENERATION,
  IS_CRITICAL,
  lowestBit,
  ON,
  SWALLOWED,
  UNTYPED,
} = bits;
const { DEAD, DYING, MOST_DAMAGE, STRUGGLE, UP } = layout;

const ON_WOULD_BE_DAMAGED = ON["would be damaged"];
const [ON_DAMAGED, ON_WOULD_FALL, ON_FELLS] = [ON.damaged, ON["would fall"], ON.fells];
const CONCENTRATION_SAVE = plainSave("con");
const CONCENTRATION = plainOrigin(LOSING_CONCENTRATION);
const ABSORPTION = plainOrigin("what it absorbs");
const SHAKEN_BY_DAMAGE = ENDS_ON_DAMAGE | ENDS_ON_SAVE_WHEN_DAMAGED |
  ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES;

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
  if (sharing !== null) dealShare(fight, actor, sharing, sharing.isEven ? damage : whole - damage);
}

/** Deals a partner's share as untyped damage, since the first target's defences have applied. */
function dealShare(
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
  // An effect with a "was hit" trigger must last until that has fired for this hit.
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
