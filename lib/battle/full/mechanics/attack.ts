/** The attack roll, and all that can turn it. */
import { FEET_A_SQUARE } from "../../ground/ground.ts";
import type { AttackRoll } from "../../sheet/events.ts";
import { rollDamage } from "./damage_rolls.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { AttackRule, Creature, Fight, Frame } from "../state/model.ts";
import { dealDamage } from "./damage.ts";
import { endEffect, endEffectsOn } from "./effects.ts";
import { nextEffect, ruleOf, sourceOf } from "./records.ts";
import { sourcesOf } from "./records.ts";
import {
  addModifiers,
  advantageInWords,
  allyTurnsRoll,
  FIXED_MARGIN,
  handOver,
  netAdvantage,
  rollD20,
  turnsRoll,
} from "./rolls.ts";
import { canSee, hindrancesOf, perceives } from "./seeing.ts";
import { fire, fireWatchers } from "./triggers.ts";

const {
  ATTACKS_BADLY,
  BLINDED,
  CRITICAL_RULES,
  DEFENCELESS,
  ELUSIVE,
  ENDS_ON_ANOTHERS_ATTACK,
  ENDS_ON_ATTACKING,
  ENDS_ON_BEING_ATTACKED,
  ENDS_ON_SOURCES_ATTACK,
  ENDS_WITH_TEMPORARY,
  EXPOSED,
  GRAPPLED,
  HALF_WEAPON_DAMAGE,
  HAS_ADVANTAGE,
  HAS_DISADVANTAGE,
  HIDDEN,
  IGNORES_COVER,
  IS_CRITICAL,
  IS_FROM_HIDING,
  IS_MAGIC,
  IS_MELEE,
  IS_SPELL,
  IS_WEAPON,
  NO_CRITICAL_HITS,
  ON,
  PRONE,
  ROLL,
  SHOOTS_IN_MELEE,
  SWALLOWED,
} = bits;
const { DEAD, DID_ATTACK } = layout;

const ENDS_ON_AN_ATTACK = ENDS_ON_BEING_ATTACKED | ENDS_ON_SOURCES_ATTACK | ENDS_ON_ANOTHERS_ATTACK;
const [ATTACK_ROLL, ATTACKED_ROLL] = [ROLL.attack, ROLL.attacked];
const [ON_ATTACKED, ON_WOULD_MISS, ON_HIT, ON_WAS_HIT] = [
  ON.attacked,
  ON["would miss"],
  ON.hit,
  ON["was hit"],
];
const ON_ALLY_ATTACKED = ON["ally attacked"];
const ON_WAS_MISSED = ON["was missed"];
const [ON_WOULD_BE_HIT, ON_ALLY_WOULD_BE_HIT] = [ON["would be hit"], ON["ally would be hit"]];

/** What cover adds to armour class and Dexterity saves, by its degree. */
export const COVER_BONUS = [0, 2, 5, 5];

/** What conditions, sight and squeezing give an attack. `isClose` is within 5 feet. */
export function advantageFromConditions(
  fight: Fight,
  actor: Creature,
  target: Creature,
  isClose: boolean,
): number {
  const own = hindrancesOf(fight, actor) & ~BLINDED;
  const its = target.conditions & ~BLINDED;
  const isEasy = its & EXPOSED || (its & PRONE && isClose) || target.isSqueezed ||
    !perceives(fight, target, actor);
  const isHard = own & ATTACKS_BADLY || (its & PRONE && !isClose) || actor.isSqueezed ||
    !perceives(fight, actor, target) || (own & GRAPPLED && isHeldBack(fight, actor, target));
  return (isEasy ? HAS_ADVANTAGE : 0) | (isHard ? HAS_DISADVANTAGE : 0);
}

function isHeldBack(fight: Fight, grappled: Creature, target: Creature): boolean {
  return fight.edition.grappleHinders && !sourcesOf(fight, grappled, GRAPPLED).includes(target);
}

export function attack(fight: Fight, frame: Frame, rule: AttackRule): void {
  const { actor, target, circumstances } = frame;
  dealDamage(fight, frame);
  const isInside = ((actor.switches | target.switches) & SWALLOWED) !== 0;
  const far = isInside ? 1 : Math.max(1, fight.field.distance(actor, target));
  if (target.life === DEAD || far > rule.longRange) return;
  frame.circumstances = circumstances & (IS_SPELL | IS_MAGIC) | rule.circumstances;
  if (rule.circumstances & IS_WEAPON && fight.actor === actor.index) fight.did |= DID_ATTACK;
  const isHit = rollAttack(fight, frame, rule, far);
  if (actor.endings & ENDS_ON_ATTACKING || target.endings & ENDS_ON_AN_ATTACK) {
    if (actor.hasSwitch(HIDDEN)) frame.circumstances |= IS_FROM_HIDING;
    endEffectsOn(fight, actor, ENDS_ON_ATTACKING);
    endEffectsOfAttack(fight, target, actor);
  }
  if (isHit) hit(fight, frame, rule);
  else {
    frame.pending.event = null;
    if (rule.miss !== null) {
      rule.miss(fight, frame);
      dealDamage(fight, frame);
    }
    if (target.listensFor(ON_WAS_MISSED)) fire(fight, ON_WAS_MISSED, target, actor, frame);
  }
  frame.circumstances = circumstances;
  frame.target = target;
}

function endEffectsOfAttack(fight: Fight, target: Creature, attacker: Creature): void {
  for (let record = target.firstEffect; record; record = nextEffect(fight, record)) {
    const whose = sourceOf(fight, record) === attacker
      ? ENDS_ON_SOURCES_ATTACK
      : ENDS_ON_ANOTHERS_ATTACK;
    if (ruleOf(fight, record).endings & (ENDS_ON_BEING_ATTACKED | whose)) endEffect(fight, record);
  }
}

function hit(fight: Fight, frame: Frame, rule: AttackRule): void {
  const { actor, target, doublings, halvings } = frame;
  frame.didHit = true;
  frame.doublings = frame.circumstances & IS_CRITICAL ? 1 : 0;
  frame.halvings = rule.circumstances & IS_WEAPON && actor.hasSwitch(HALF_WEAPON_DAMAGE) ? 1 : 0;
  if (rule.blow !== null) rollDamage(fight, frame, rule.blow);
  rule.moreDamage?.(fight, frame);
  if (actor.listensFor(ON_HIT)) {
    frame.blow = rule.blow;
    fire(fight, ON_HIT, actor, target, frame);
    frame.blow = null;
  }
  frame.extraDice = 0;
  frame.halvings = 0;
  rule.afterDamage?.(fight, frame);
  dealDamage(fight, frame);
  if (fight.log !== null) handOver(frame.pending, null);
  // The target's triggers fire even if the hit felled it, as a body of fire still burns.
  if (target.listensFor(ON_WAS_HIT)) {
    fire(fight, ON_WAS_HIT, target, actor, frame);
    if (target.temporary === 0) endEffectsOn(fight, target, ENDS_WITH_TEMPORARY);
  }
  frame.doublings = doublings;
  frame.halvings = halvings;
}

/** Whether a ranged attack has disadvantage for its distance, or for an enemy beside its maker. */
export function isHardShot(fight: Fight, actor: Creature, far: number, range: number): boolean {
  return far > range || (isPressed(fight, actor) && !actor.hasRareSwitch(SHOOTS_IN_MELEE));
}

/** Whether an enemy who sees it, and is not incapacitated, is within 5 feet. */
export function isPressed(fight: Fight, creature: Creature): boolean {
  return hasNeighbour(fight, creature, 1 - creature.side, (foe) => canSee(fight, foe, creature));
}

/** Whether another of the side of `me`, who is not incapacitated, is within 5 feet of `creature`. */
export function isBesideAlly(fight: Fight, creature: Creature, me: Creature): boolean {
  return hasNeighbour(fight, creature, me.side, (ally) => ally !== me && ally !== creature);
}

function hasNeighbour(
  fight: Fight,
  creature: Creature,
  side: number,
  counts: (other: Creature) => boolean,
): boolean {
  const found: Creature[] = [];
  const count = fight.field.within(creature, side, 1, found);
  for (let at = 0; at < count; at++) {
    if (!found[at]!.isIncapacitated && counts(found[at]!)) return true;
  }
  return false;
}

function rollAttack(
  fight: Fight,
  frame: Frame,
  { toHit, range }: AttackRule,
  far: number,
): boolean {
  if (frame.target.listensFor(ON_ATTACKED) && isForestalled(fight, frame)) return false;
  if (frame.target.team.watched & 1 << ON_ALLY_ATTACKED && isCutShort(fight, frame)) return false;
  const { actor, target } = frame;
  const isClose = far === 1;
  const isMelee = (frame.circumstances & IS_MELEE) !== 0;
  if (toHit === null || target.armor < 0) {
    if (isClose && target.conditions & DEFENCELESS) makeCritical(frame, 0);
    if (fight.log !== null) tell(fight, frame, far, undefined);
    return true;
  }

  const cover = coverAgainst(fight, frame);
  const armor = target.armor + cover;
  const isHard = !isMelee && isHardShot(fight, actor, far, range);
  frame.startRoll(
    advantageFromConditions(fight, actor, target, isClose) | (isHard ? HAS_DISADVANTAGE : 0),
  );
  if (actor.hasRulesFor(ATTACK_ROLL)) addModifiers(fight, ATTACK_ROLL, actor, target, frame);
  if (target.hasRulesFor(ATTACKED_ROLL)) addModifiers(fight, ATTACKED_ROLL, target, actor, frame);
  if (target.hasSwitch(ELUSIVE) && !target.isIncapacitated) frame.advantages &= ~HAS_ADVANTAGE;
  const advantage = netAdvantage(frame.advantages);
  frame.circumstances |= advantage;
  if (actor.hasRulesFor(CRITICAL_RULES)) addModifiers(fight, CRITICAL_RULES, actor, target, frame);
  const { criticalFrom, criticalDice } = frame;
  const natural = rollD20(fight, actor, advantage);
  const rolled = natural + toHit + frame.bonus - armor;
  // A champion's 19 is a critical hit, and so a hit. "Any hit is critical" must still hit.
  const isSure = natural === 20 || (natural >= criticalFrom && criticalFrom > 2);
  frame.natural = natural;
  frame.margin = natural === 1 ? rolled - FIXED_MARGIN : isSure ? rolled + FIXED_MARGIN : rolled;
  fight.realDice?.attack(frame, toHit, armor);
  const isTold = fight.realDice?.wasTold;

  const isReached = frame.margin >= 0 ||
    (actor.listensFor(ON_WOULD_MISS) && turnsRoll(fight, ON_WOULD_MISS, actor, target, frame));
  const { margin } = frame;
  const isHit = isReached && !isWardedOff(fight, frame);
  if (isHit && (frame.natural >= criticalFrom || (isClose && target.conditions & DEFENCELESS))) {
    makeCritical(frame, criticalDice);
  }
  if (fight.log !== null) {
    const lead = isDecidedByTotal(margin) ? margin : rolled + frame.natural - natural;
    tell(fight, frame, far, {
      natural: frame.natural,
      total: armor + lead,
      // The event's armour class includes what a parry added.
      armorClass: armor + (isDecidedByTotal(frame.margin) ? lead - frame.margin : 0),
      result: frame.circumstances & IS_CRITICAL ? "critical" : isHit ? "hit" : "miss",
      ...advantageInWords(advantage),
      ...cover > 0 && { cover },
      ...isTold && { isTold },
    });
  }
  return isHit;
}

function makeCritical(frame: Frame, extraDice: number): void {
  if (frame.target.hasRareSwitch(NO_CRITICAL_HITS)) return;
  frame.circumstances |= IS_CRITICAL;
  frame.extraDice = extraDice;
}

/** A trigger that does not stop the attack may still give it another target. */
function isForestalled(fight: Fight, frame: Frame): boolean {
  const { actor, target, origin } = frame;
  if (!turnsRoll(fight, ON_ATTACKED, target, actor, frame)) return false;
  const cause = `${actor.name}'s ${origin.name}`;
  fight.log?.add({ type: "unaffected", name: target.name, cause });
  return true;
}

/** Whether what the target's allies do about the attack stops the attacker, or moves it. */
function isCutShort(fight: Fight, frame: Frame): boolean {
  const { actor, target } = frame;
  if (actor.team === target.team) return false;
  const far = fight.field.distance(actor, target);
  fireWatchers(fight, ON_ALLY_ATTACKED, target.team, actor, frame);
  return !fight.canGoOn(actor) || target.life === DEAD ||
    fight.field.distance(actor, target) !== far;
}

export function coverAgainst(fight: Fight, { actor, target, circumstances }: Frame): number {
  const cover = actor.hasSwitch(SWALLOWED) ? 0 : COVER_BONUS[fight.field.cover(actor, target)]!;
  const isShot = (circumstances & (IS_WEAPON | IS_MELEE)) === IS_WEAPON;
  return cover > 0 && isShot && actor.hasRareSwitch(IGNORES_COVER) ? 0 : cover;
}

function isDecidedByTotal(margin: number): boolean {
  return Math.abs(margin) < FIXED_MARGIN / 2;
}

function isWardedOff(fight: Fight, frame: Frame): boolean {
  const { actor, target } = frame;
  frame.margin = Math.max(0, frame.margin);
  const mayAnswer = target.listensFor(ON_WOULD_BE_HIT);
  if (mayAnswer && turnsRoll(fight, ON_WOULD_BE_HIT, target, actor, frame)) return true;
  return (target.team.watched & 1 << ON_ALLY_WOULD_BE_HIT) !== 0 &&
    allyTurnsRoll(fight, ON_ALLY_WOULD_BE_HIT, frame);
}

function tell(fight: Fight, frame: Frame, far: number, roll: AttackRoll | undefined): void {
  const { actor, target, origin, pending } = frame;
  pending.event = fight.log!.add({
    type: "attack",
    actor: actor.name,
    ...origin.isNamed && { action: origin.name },
    target: target.name,
    feet: FEET_A_SQUARE * far,
    rolled: 0,
    damage: 0,
    ...roll && { roll },
  });
}
