/** Short ways to write what spells, classes and stat blocks all have. */
import type {
  EffectStep,
  Fact,
  Modifier,
  Power,
  SaveStep,
  Step,
  Test,
  Trigger,
  Usage,
} from "../sheet/power.ts";
import { LOSING_CONCENTRATION, type Roll, type Switch } from "../sheet/power_terms.ts";
import type { Ability, Condition } from "../sheet/terms.ts";

export const SELF = { who: "self" } as const;
export const LIVING: Test = { not: { target: ["undead", "construct"] } };
/** Those against whom Protection from Evil and Good wards. */
export const OTHERWORLDLY: Fact[] = [
  "aberration",
  "celestial",
  "elemental",
  "fey",
  "fiend",
  "undead",
];
export const MELEE_WEAPON: Test = { all: [{ it: ["melee"] }, { it: ["weapon"] }] };
export const RANGED_WEAPON: Test = { all: [{ it: ["ranged"] }, { it: ["weapon"] }] };
export const STRENGTH: Test = { it: ["strength"] };
export const HUMANOID: Test = { target: ["humanoid"] };
export const OUT_OF_THE_SUN: Test = { not: { self: ["in sunlight"] } };
export const UNHOLY: Test = { target: ["fiend", "undead"] };
export const AFTER_ATTACKING: Test = { self: ["has attacked"] };
export const NOT_INCAPACITATED: Test = { not: { self: ["incapacitated"] } };
/** Its checks are then those to get free. */
export const HELD: Test = { self: ["grappled", "restrained"] };
/** Speed is worth a price only to one who fights in front, and cannot get there. */
export const LAGGING: Test = { self: ["in front"], not: { self: ["able to close"] } };
/** When a hit is a sneak attack. */
export const SNEAK_ATTACK: Test = {
  it: ["weapon"],
  any: [{ it: ["advantage"] }, { target: ["beside my ally"], not: { it: ["disadvantage"] } }],
};
/** A section of a thin wall has few hit points, so it is taken to stand for this many rounds. */
export const BREACHED_IN = 2;
/** Opportunity attacks on it have disadvantage. */
export const HARD_TO_CATCH: Modifier = disadvantage("attacked", { self: ["moving"] });
export const STEADY_MIND: Modifier = advantage("save", { power: [LOSING_CONCENTRATION] });

export const PRONE: Step = { type: "effect", conditions: ["prone"] };
/** Whoever leaves is beaten, so only one who is routed does. */
export const ESCAPE = {
  if: { self: ["routed"] },
  target: SELF,
  steps: [{ type: "leave" }],
} as const satisfies Partial<Power>;

export function plus(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice}${bonus < 0 ? "" : "+"}${bonus}`;
}

export function damage(dice: string): Step {
  return { type: "damage", dice };
}

export function switched(on: Switch): Modifier {
  return { type: "switch", on };
}

export function effect(rules: Omit<EffectStep, "type">): Step {
  return { type: "effect", ...rules };
}

export function saveOr(ability: Ability, dc: number, ...fail: Step[]): SaveStep {
  return { type: "save", save: ability, dc, fail };
}

export function halfOnSave(ability: Ability, dc: number, ...fail: Step[]): SaveStep {
  return { ...saveOr(ability, dc, ...fail), half: true };
}

export function ifThen(test: Test, then: Step[], otherwise?: Step[]): Step {
  return { type: "if", if: test, then, ...otherwise && { else: otherwise } };
}

/** No more than `left` of the pool remains. */
export function downTo(pool: string, left: number): Test {
  return { poolAtMost: { pool, left } };
}

export function advantage(on: Roll, test?: Test): Modifier {
  return { type: "advantage", on, ...test && { if: test } };
}

export function disadvantage(on: Roll, test?: Test): Modifier {
  return { type: "disadvantage", on, ...test && { if: test } };
}

export function bonusOn(dice: string, ...rolls: Roll[]): Modifier[] {
  return rolls.map((on) => ({ type: "bonus", on, dice }));
}

export function halfCover(): Modifier[] {
  return [
    { type: "bonus", on: "attacked", dice: "-2" },
    { type: "bonus", on: "save", dice: "2", if: { save: ["dex"] } },
  ];
}

export function extraDamage(test: Test, dice: string, limit?: Usage): Trigger {
  return { on: "hit", if: test, ...limit, steps: [damage(dice)] };
}

export function cure(...conditions: Condition[]): Step {
  return { type: "cure", conditions };
}
