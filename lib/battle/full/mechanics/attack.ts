/** The attack roll, and all that can turn it. */
import type { AttackRoll } from "../../sheet/events.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Fight, Frame, Run } from "../state/model.ts";
import { dealDamage } from "./damage.ts";
import { endBorne } from "./effects.ts";
import {
  addModifiers,
  clearModifiers,
  edgeInWords,
  handOver,
  modifiers,
  netEdge,
  rollD20,
  turnsRoll,
  UNTURNABLE,
} from "./rolls.ts";
import { fire, fireWatchers } from "./triggers.ts";

const { DID_ATTACK, FRONT } = layout;
const {
  ATTACKS_BADLY,
  BLINDED,
  CRITICAL_RULES,
  DEFENCELESS,
  ELUSIVE,
  ENDS_ON_ATTACKING,
  ENDS_ON_BEING_ATTACKED,
  EXPOSED,
  HALF_WEAPON_DAMAGE,
  HAS_ADVANTAGE,
  HAS_DISADVANTAGE,
  IMMOBILE,
  INVISIBLE,
  IS_CRITICAL,
  IS_MAGIC,
  IS_MELEE,
  IS_SPELL,
  IS_WEAPON,
  ON,
  PRONE,
  ROLL,
  SEES_UNSEEN,
  SLIPS_PAST,
} = bits;

const [ATTACK_ROLL, ATTACKED_ROLL] = [ROLL.attack, ROLL.attacked];
const [ON_ATTACKED, ON_WOULD_MISS, ON_HIT, ON_WAS_HIT] = [
  ON.attacked,
  ON["would miss"],
  ON.hit,
  ON["was hit"],
];
const [ON_WOULD_BE_HIT, ON_ALLY_WOULD_BE_HIT] = [ON["would be hit"], ON["ally would be hit"]];

export interface AttackRule {
  /** `null` if it always hits. */
  readonly toHit: number | null;
  /** `IS_ATTACK` and its kin. */
  readonly circumstances: number;
  /** A hit's own damage, and what follows once the attacker's triggers have added theirs. */
  readonly damage: Run;
  readonly afterDamage: Run | null;
  readonly miss: Run | null;
}

/** What conditions and ranks alone give an attack. The tactics look no further. */
export function plainEdges(actor: Creature, target: Creature, isMelee: boolean): number {
  let own = actor.conditions;
  let its = target.conditions;
  let edges = !isMelee && isPressed(actor) ? HAS_DISADVANTAGE : 0;
  if ((own | its) === 0) return edges;
  if (actor.hasSwitch(SEES_UNSEEN)) {
    own &= ~BLINDED;
    its &= ~INVISIBLE;
  }
  if (target.hasSwitch(SEES_UNSEEN)) {
    its &= ~BLINDED;
    own &= ~INVISIBLE;
  }
  if (own & INVISIBLE || its & EXPOSED || (its & PRONE && isMelee)) edges |= HAS_ADVANTAGE;
  if (own & ATTACKS_BADLY || its & INVISIBLE || (its & PRONE && !isMelee)) {
    edges |= HAS_DISADVANTAGE;
  }
  return edges;
}

export function attack(fight: Fight, frame: Frame, rule: AttackRule): void {
  const { actor, target, circumstances, doubles, halves } = frame;
  frame.circumstances = circumstances & (IS_SPELL | IS_MAGIC) | rule.circumstances;
  if (rule.circumstances & IS_WEAPON && fight.actor === actor.index) {
    fight.deeds |= DID_ATTACK;
  }
  const isHit = rollAttack(fight, frame, rule.toHit);
  endBorne(fight, actor, ENDS_ON_ATTACKING);
  endBorne(fight, target, ENDS_ON_BEING_ATTACKED);
  if (isHit) {
    frame.didHit = true;
    frame.doubles = (frame.circumstances & IS_CRITICAL) !== 0;
    frame.halves = (rule.circumstances & IS_WEAPON) !== 0 && actor.hasSwitch(HALF_WEAPON_DAMAGE);
    rule.damage(fight, frame);
    frame.extraDice = 0;
    frame.halves = false;
    fire(fight, ON_HIT, actor, target, frame);
    rule.afterDamage?.(fight, frame);
    dealDamage(fight, frame);
    if (fight.log !== null) handOver(frame.pending, null);
    // What burns to the touch does so even as it falls.
    if (target.listensFor(ON_WAS_HIT)) fire(fight, ON_WAS_HIT, target, actor, frame);
  } else {
    frame.pending.event = null;
    rule.miss?.(fight, frame);
    dealDamage(fight, frame);
  }
  frame.circumstances = circumstances;
  frame.doubles = doubles;
  frame.halves = halves;
}

/** An enemy is within 5 feet, unless the shooter is behind its own front rank or can step away. */
function isPressed(actor: Creature): boolean {
  if (actor.part !== FRONT && actor.team.frontEnd !== 0) return false;
  const canStepAway = (actor.switches & (SLIPS_PAST | IMMOBILE)) === SLIPS_PAST;
  return actor.enemies.ableInFront > 0 && !canStepAway;
}

function rollAttack(fight: Fight, frame: Frame, toHit: number | null): boolean {
  const { actor, target } = frame;
  if (target.listensFor(ON_ATTACKED) && turnsRoll(fight, ON_ATTACKED, target, actor, frame)) {
    fight.log?.add({
      type: "unaffected",
      name: target.name,
      cause: `${actor.name}'s ${frame.origin.name}`,
    });
    return false;
  }
  const armor = target.armor;
  const isMelee = (frame.circumstances & IS_MELEE) !== 0;
  if (toHit === null || armor < 0) {
    if (isMelee && target.conditions & DEFENCELESS) frame.circumstances |= IS_CRITICAL;
    if (fight.log !== null) tell(fight, frame, undefined);
    return true;
  }

  clearModifiers(plainEdges(actor, target, isMelee));
  addModifiers(fight, ATTACK_ROLL, actor, target, frame);
  addModifiers(fight, ATTACKED_ROLL, target, actor, frame);
  if (target.hasSwitch(ELUSIVE) && !target.isIncapacitated) modifiers.edges &= ~HAS_ADVANTAGE;
  const edge = netEdge(modifiers.edges);
  frame.circumstances |= edge;
  addModifiers(fight, CRITICAL_RULES, actor, target, frame);
  const { criticalFrom, extraDice } = modifiers;
  const natural = rollD20(fight, edge);
  const rolled = natural + toHit + modifiers.bonus - armor;
  // A champion's 19 is a critical hit, and so a hit. "Any hit is critical" must still hit.
  const isSure = natural === 20 || (natural >= criticalFrom && criticalFrom > 2);
  frame.natural = natural;
  frame.margin = natural === 1 ? rolled - UNTURNABLE : isSure ? UNTURNABLE : rolled;

  let isHit = frame.margin >= 0;
  if (!isHit && actor.listensFor(ON_WOULD_MISS)) {
    isHit = turnsRoll(fight, ON_WOULD_MISS, actor, target, frame);
  }
  const total = armor +
    (Math.abs(frame.margin) < UNTURNABLE / 2 ? frame.margin : rolled + frame.natural - natural);
  if (isHit) isHit = !isWardedOff(fight, frame);
  const isCritical = isHit && (frame.natural >= criticalFrom ||
    (isMelee && (target.conditions & DEFENCELESS) !== 0));
  if (isCritical) frame.circumstances |= IS_CRITICAL;
  frame.extraDice = isCritical ? extraDice : 0;
  if (fight.log !== null) {
    // A parry is told as the armour class that it makes.
    const warded = Math.abs(frame.margin) < UNTURNABLE / 2 ? total - armor - frame.margin : 0;
    const result = isCritical ? "critical" : isHit ? "hit" : "miss";
    tell(fight, frame, {
      natural: frame.natural,
      total,
      armorClass: armor + warded,
      result,
      ...edgeInWords(edge),
    });
  }
  return isHit;
}

function isWardedOff(fight: Fight, frame: Frame): boolean {
  const { actor, target } = frame;
  frame.margin = Math.max(0, frame.margin);
  if (
    target.listensFor(ON_WOULD_BE_HIT) && turnsRoll(fight, ON_WOULD_BE_HIT, target, actor, frame)
  ) return true;
  if (!(target.team.watched & 1 << ON_ALLY_WOULD_BE_HIT)) return false;
  frame.isAverted = false;
  frame.isRoll = true;
  fireWatchers(fight, ON_ALLY_WOULD_BE_HIT, target.team, actor, frame);
  frame.isRoll = false;
  frame.isSettled = false;
  return frame.isAverted || frame.margin < 0;
}

function tell(fight: Fight, frame: Frame, roll: AttackRoll | undefined): void {
  const { actor, target, origin, pending } = frame;
  pending.event = fight.log!.add({
    type: "attack",
    actor: actor.name,
    ...origin.isNamed && { action: origin.name },
    target: target.name,
    rolled: 0,
    damage: 0,
    ...roll && { roll },
  });
}
