/** The d20: advantage, bonus dice, saving throws and checks. */
import type { Dice } from "../../../dice/notation.ts";
import { scoreOf } from "../../sheet/assumed.ts";
import type { HarmEvent } from "../../sheet/events.ts";
import { ABILITIES, type Ability } from "../../sheet/terms.ts";
import type { Creature, Fight, Frame, RollRule, SaveRule } from "../state/model.ts";
import type { Origin, Pending } from "../state/parts.ts";
import { endEffect, endEffectsOn } from "./effects.ts";
import { isInForce, levelOf, nextEffect, ruleOf, sourceOf } from "./records.ts";
import { hindrancesOf } from "./seeing.ts";
import { fire, fireWatchers } from "./triggers.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  ABILITY,
  ENDS_ON_SAVING,
  FRIGHTENED,
  HAS_ADVANTAGE,
  HAS_DISADVANTAGE,
  HELPLESS,
  IS_GRAVE,
  IS_MAGIC,
  IS_SPELL,
  ON,
  POISONED,
  REROLLS_ONES,
  RESTRAINED,
  ROLL,
} = bits;
const { BOUNDS } = layout;

const ADVANTAGE_AND_DISADVANTAGE = HAS_ADVANTAGE | HAS_DISADVANTAGE;
const [ON_SAVE, ON_CHECK] = [ROLL.save, ROLL.check];
const [ON_WOULD_FAIL, ON_ALLY_WOULD_FAIL] = [ON["would fail a save"], ON["ally would fail a save"]];
const [STR, DEX] = [ABILITY.str, ABILITY.dex];

/** Adds to the frame's roll what the traits and effects of `self` say of that kind of roll. */
export function addModifiers(
  fight: Fight,
  roll: number,
  self: Creature,
  other: Creature,
  frame: Frame,
): void {
  const { features } = self.stats;
  if (features.modifiers & 1 << roll) addRules(fight, features.rolls[roll]!, self, other, frame, 1);
  if (!(self.effectModifiers & 1 << roll)) return;
  for (let record = self.firstEffect; record; record = nextEffect(fight, record)) {
    const rules = ruleOf(fight, record).features.rolls[roll]!;
    if (rules.length > 0 && isInForce(fight, record)) {
      addRules(fight, rules, self, other, frame, levelOf(fight, record));
    }
  }
}

/** Advantage and disadvantage cancel, however many there are of each. */
export function netAdvantage(advantages: number): number {
  return advantages === ADVANTAGE_AND_DISADVANTAGE ? 0 : advantages;
}

export function rollD20({ chance }: Fight, roller: Creature, advantage: number): number {
  let first = chance.below(20) + 1;
  let second = advantage === 0 ? 0 : chance.below(20) + 1;
  // Of two dice, only one is rolled again.
  if ((first === 1 || second === 1) && roller.hasRareSwitch(REROLLS_ONES)) {
    if (first === 1) first = chance.below(20) + 1;
    else second = chance.below(20) + 1;
  }
  if (advantage === 0) return first;
  return advantage === HAS_ADVANTAGE ? Math.max(first, second) : Math.min(first, second);
}

/** Any roll but a d20 or damage. */
export function rollAmount(fight: Fight, { actor, origin }: Frame, dice: Dice): number {
  return fight.realDice?.amount(actor, origin, dice) ?? fight.chance.roll(dice);
}

export function advantageInWords(advantage: number): { edge?: "advantage" | "disadvantage" } {
  return advantage === 0
    ? {}
    : { edge: advantage === HAS_ADVANTAGE ? "advantage" : "disadvantage" };
}

/** A d20 that no trigger can turn, and what the modifiers of `creature` add to it. */
export function rollPlain(
  fight: Fight,
  roll: number,
  creature: Creature,
  advantages = 0,
): { natural: number; bonus: number } {
  const natural = rollFor(fight, roll, creature, fight.nothing, advantages);
  return { natural, bonus: fight.nothing.bonus };
}

/** Makes a d20 for `creature` the frame's roll, and gives the die. */
function rollFor(
  fight: Fight,
  roll: number,
  creature: Creature,
  frame: Frame,
  advantages: number,
): number {
  frame.startRoll(advantages);
  if (!creature.hasRulesFor(roll)) return rollD20(fight, creature, netAdvantage(advantages));
  frame.leastFace = 0;
  addModifiers(fight, roll, creature, frame.actor, frame);
  if (roll === ON_SAVE) endEffectsOn(fight, creature, ENDS_ON_SAVING);
  return Math.max(frame.leastFace, rollD20(fight, creature, netAdvantage(frame.advantages)));
}

/**
 * Whether the frame's target makes the save, as it always does at a `dc` of 0. `tellsHarm` gives its
 * event the damage to come, and `cover` adds to a Dexterity save.
 */
export function rollSave(
  fight: Fight,
  frame: Frame,
  save: SaveRule,
  dc: number,
  tellsHarm = false,
  isForHalf = false,
  cover = 0,
): boolean {
  const { target, circumstances, save: outer } = frame;
  const { stats: { saves } } = target;
  const ability = saves[save.or]! > saves[save.ability]! ? save.or : save.ability;
  const conditions = target.conditions;
  const isGrave = save.isGrave ||
    (5 * save.meanDamage >= target.hitPoints && mayHurt(save, target));
  frame.save = save;
  frame.circumstances = circumstances & (IS_SPELL | IS_MAGIC) | (isGrave ? IS_GRAVE : 0);

  const isAutomatic = dc > 0 && (ability === STR || ability === DEX) &&
    (conditions & HELPLESS) !== 0;
  const hindrance = ability === DEX && (conditions & RESTRAINED || target.isSqueezed)
    ? HAS_DISADVANTAGE
    : 0;
  frame.natural = isAutomatic
    ? 0
    : rollFor(fight, ON_SAVE, target, frame, hindrance | save.advantages);
  frame.margin = isAutomatic
    ? -FIXED_MARGIN
    : frame.natural + saves[ability]! + frame.bonus + (ability === DEX ? cover : 0) - dc;
  const isAsked = fight.realDice !== null && !isAutomatic && dc > 0;
  if (isAsked) fight.realDice!.save(frame, ability, dc);
  const advantage = isAutomatic ? { edge: "automatic" as const } : fight.log && {
    ...advantageInWords(netAdvantage(frame.advantages)),
    ...isAsked && fight.realDice!.wasTold && { isTold: true as const },
  };
  let saved = frame.margin >= 0 || dc === 0;
  if (!saved && !isAutomatic) frame.circumstances |= netAdvantage(frame.advantages);
  if (!saved && target.listensFor(ON_WOULD_FAIL)) {
    saved = turnsRoll(fight, ON_WOULD_FAIL, target, frame.actor, frame);
  }
  if (!saved && target.team.watched & 1 << ON_ALLY_WOULD_FAIL) {
    saved = allyTurnsRoll(fight, ON_ALLY_WOULD_FAIL, frame);
  }
  if (fight.log !== null) {
    const total = isAutomatic ? 0 : dc + frame.margin;
    const event = fight.log.add({
      type: "save",
      target: target.name,
      roll: { ability: ABILITIES[ability]!, total, dc, saved, ...advantage },
      against: frame.origin.name,
      rolled: 0,
      damage: 0,
    });
    const { pending } = frame;
    if (tellsHarm && (!saved || isForHalf || pending.event === null)) handOver(pending, event);
  }
  frame.circumstances = circumstances;
  frame.save = outer;
  return saved;
}

/** Leaves the damage that is gathering to `next`, so that a hit does not tell of it before a save. */
export function handOver(pending: Pending, next: HarmEvent | null): void {
  const { event } = pending;
  if (event?.type === "attack") event.isDamageApart = true;
  pending.event = next;
}

/** A margin that no bonus changes, as of a natural 1 or 20. */
export const FIXED_MARGIN = 2 ** 24;

/**
 * Rolls again with the same advantage and `more`, unless a face is `chosen`. On an attack, a natural 1 or 20 is that of
 * the new die.
 */
export function reroll(fight: Fight, frame: Frame, chosen?: number, more = 0): void {
  if (chosen === undefined && fight.realDice?.reroll(frame)) return;
  const roller = frame.save === null ? frame.actor : frame.target;
  const natural = chosen ??
    rollD20(fight, roller, netAdvantage(frame.circumstances & ADVANTAGE_AND_DISADVANTAGE | more));
  const weightOf = (face: number): number =>
    face + (frame.save !== null ? 0 : face === 1 ? -FIXED_MARGIN : face === 20 ? FIXED_MARGIN : 0);
  frame.margin += weightOf(natural) - weightOf(frame.natural);
  frame.natural = natural;
}

/** Lets the triggers of `bearer` change the roll at hand, and says whether it then goes the other way. */
export function turnsRoll(
  fight: Fight,
  moment: number,
  bearer: Creature,
  other: Creature,
  frame: Frame,
): boolean {
  const wasReached = frame.margin >= 0;
  frame.isAverted = false;
  frame.isSettled = false;
  frame.isRoll = true;
  fire(fight, moment, bearer, other, frame);
  frame.isRoll = false;
  frame.isSettled = false;
  return frame.isAverted || frame.margin >= 0 !== wasReached;
}

/** The same, for whoever watches over the frame's target. */
export function allyTurnsRoll(fight: Fight, moment: number, frame: Frame): boolean {
  const wasReached = frame.margin >= 0;
  frame.isAverted = false;
  frame.isRoll = true;
  fireWatchers(fight, moment, frame.target.team, frame.actor, frame);
  frame.isRoll = false;
  frame.isSettled = false;
  return frame.isAverted || frame.margin >= 0 !== wasReached;
}

/** A save that belongs to no power's steps: to shake an effect off, or to keep concentration. */
export function saveAgainst(
  fight: Fight,
  origin: Origin,
  source: Creature,
  creature: Creature,
  save: SaveRule,
  dc = save.dc,
): boolean {
  if (fight.depth > BOUNDS.depth) return false;
  const saved = rollSave(fight, fight.enter(source, creature, origin), save, dc);
  fight.depth--;
  return saved;
}

export function rollCheck(
  fight: Fight,
  creature: Creature,
  bonus: number,
  dc: number,
  cause: string,
): boolean {
  return totalOfCheck(fight, creature, bonus, dc, cause, ON_CHECK) >= dc;
}

/** `skill` is the kind of roll, if it is more than a check. */
export function totalOfCheck(
  fight: Fight,
  creature: Creature,
  bonus: number,
  dc: number,
  cause: string,
  skill: number,
): number {
  const { nothing: frame } = fight;
  frame.startRoll(hindrancesOf(fight, creature) & (POISONED | FRIGHTENED) ? HAS_DISADVANTAGE : 0);
  frame.leastFace = 0;
  addModifiers(fight, ON_CHECK, creature, frame.actor, frame);
  if (skill !== ON_CHECK) addModifiers(fight, skill, creature, frame.actor, frame);
  const natural = rollD20(fight, creature, netAdvantage(frame.advantages));
  const total = fight.realDice?.total(creature, skill, cause, bonus) ??
    Math.max(frame.leastFace, natural) + frame.bonus + bonus;
  fight.log?.add({ type: "check", name: creature.name, cause, total, dc, passed: total >= dc });
  return total;
}

/** A plain save of one ability, against nothing in particular. */
export function plainSave(ability: Ability): SaveRule {
  const at = ABILITY[ability];
  return {
    ability: at,
    or: at,
    dc: 0,
    conditions: 0,
    damageTypes: 0,
    meanDamage: 0,
    isGrave: false,
    advantages: 0,
    immunity: null,
  };
}

function mayHurt({ damageTypes }: SaveRule, { stats }: Creature): boolean {
  return damageTypes === 0 || (damageTypes & ~stats.features.defences[bits.IGNORES]!) !== 0;
}

/** Repeats the saves of the effects on `bearer` that have that ending. */
export function repeatSaves(
  fight: Fight,
  bearer: Creature,
  ending: number,
  exceptFrom?: Creature,
): void {
  if (!(bearer.endings & ending)) return;
  for (let record = bearer.firstEffect; record; record = nextEffect(fight, record)) {
    const { endings, save, origin } = ruleOf(fight, record);
    if (!(endings & ending) || save === null || sourceOf(fight, record) === exceptFrom) continue;
    if (saveAgainst(fight, origin, sourceOf(fight, record), bearer, save)) endEffect(fight, record);
  }
}

function addRules(
  fight: Fight,
  rules: readonly RollRule[],
  self: Creature,
  other: Creature,
  frame: Frame,
  level: number,
): void {
  for (let at = 0; at < rules.length; at++) {
    const rule = rules[at]!;
    const { check, advantage, dice, criticalFrom, extraDice, drained } = rule;
    if (check !== null && !check(fight, self, other, frame)) continue;
    frame.advantages |= advantage;
    if (dice !== null) frame.bonus += level * fight.chance.roll(dice);
    else if (drained !== null) {
      const score = scoreOf(self.stats.sheet, drained);
      frame.bonus += (score - level >> 1) - (score >> 1);
    }
    frame.criticalFrom = Math.min(frame.criticalFrom, criticalFrom);
    frame.criticalDice += extraDice;
    frame.rerolls = Math.max(frame.rerolls, rule.rerolls);
    frame.leastFace = Math.max(frame.leastFace, rule.leastFace);
  }
}
