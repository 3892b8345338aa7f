/** Rolls damage and adds it to a frame, where it waits for `dealDamage`. */
import type { Chance } from "../../../dice/chance.ts";
import type { Dice } from "../../../dice/notation.ts";
import type { Fight, Frame } from "../state/model.ts";
import type { DamageRoll } from "../state/parts.ts";
import { addModifiers } from "./rolls.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const { ROLL, UNTYPED } = bits;
const { MOST_DAMAGE } = layout;

const DAMAGE_ROLL = ROLL.damage;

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

/** The dealer's modifiers apply only if this is the first roll of a hit, which `leads` says. */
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
  const dice = rerolls + leastFace > 0
    ? withLowFacesRaised(fight.chance, rerolls, leastFace)
    : fight.chance;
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
function withLowFacesRaised(chance: Chance, rerolls: number, leastFace: number): Roller {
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
