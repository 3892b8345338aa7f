/** Short ways to write what several classes, species and feats have. */
import type { Modifier, Pool, Power, Step, Test, Trigger, Usage } from "../sheet/power.ts";
import type { SpellBoost } from "../sheet/spellcasting.ts";
import type { Ability, Edition } from "../sheet/terms.ts";
import type { AttackChange, Feature, Hero, Term, WeaponAttack } from "./feature.ts";
import { downTo, effect, extraDamage, ifThen, saveOr, switched } from "./phrases.ts";
import { shippedTrait } from "./traits.ts";

/** It is named for its first power. */
export function power(level: number, ...powers: Power[]): Feature {
  return { level, name: powers[0]!.name, powers };
}

export function always(level: number, name: string, ...modifiers: Modifier[]): Feature {
  return { level, name, traits: [{ name, modifiers }] };
}

export function when(level: number, name: string, ...triggers: Trigger[]): Feature {
  return { level, name, traits: [{ name, triggers }] };
}

/** More damage on one hit a turn. */
export function onceATurn(level: number, name: string, dice: string, test: Test): Feature {
  return when(level, name, extraDamage(test, dice, { refill: "turn" }));
}

/** For a trigger that has a pool to pay from, and so no room for a limit of its own. */
export function paidOnceATurn(name: string, trigger: Trigger): Trigger {
  return {
    ...trigger,
    if: { all: [trigger.if!, { not: { selfEffect: name } }] },
    steps: [...trigger.steps, effect({ name, toSelf: true, until: "end of this turn" })],
  };
}

/** One of the shipped traits, under the feature's own name for it if it has one. */
export function trait(level: number, shipped: string, name?: string): Feature {
  const traits = [name ? { ...shippedTrait(shipped), name } : shipped];
  return { level, name: name ?? shipped, traits };
}

export function resource(level: number, name: string, pool: Pool): Feature {
  return { level, name, pools: { [name]: pool } };
}

export function boost(level: number, it: SpellBoost): Feature {
  return { level, name: it.name, casting: { boosts: [it] } };
}

/** The spells that a subclass always has prepared, by the level that brings them. */
export function alwaysPrepared(
  name: string,
  spells: Readonly<Record<number, readonly string[]>>,
): Feature[] {
  return Object.entries(spells).map(([level, prepared]) => ({
    level: Number(level),
    name,
    isSubclassSpells: true,
    casting: { prepared },
  }));
}

export function extraAttack(attacks = 2): Feature {
  return { level: 5, name: "Extra Attack", attacks };
}

/** Features that only one edition has. */
export function onlyIn(edition: Edition, ...features: Feature[]): Feature[] {
  return features.map((feature) => ({ ...feature, edition }));
}

export function dcOf(hero: Hero, ability: Ability): number {
  return 8 + hero.proficiency + hero[ability];
}

/** The names of the powers that attack with its melee weapons, or with its fists if it has none. */
export function meleeWeaponsOf({ weapons }: Hero): string[] {
  const melee = weapons.filter(({ rule }) => !rule.isRanged).map(({ name }) => name);
  return melee.length > 1 ? melee.slice(0, -1) : melee;
}

export function namesOf(named: readonly { name: string }[]): string[] {
  return [...new Set(named.map(({ name }) => name))];
}

/** `attack` with a change, whose figures are put down to `from`. */
export function changed(attack: WeaponAttack, from: string, change: AttackChange): WeaponAttack {
  const { toHit, damage, hit = [], miss = [], ...rest } = change;
  const term = (amount = 0): Term[] => amount === 0 ? [] : [{ amount, from }];
  return {
    ...attack,
    ...rest,
    toHit: [...attack.toHit, ...term(toHit)],
    damage: [...attack.damage, ...term(damage)],
    hit: [...attack.hit, ...hit],
    miss: [...attack.miss, ...miss],
  };
}

/** The change that makes an attack's weapon count as magical. */
export function enchanted({ weapon }: WeaponAttack): AttackChange {
  return { weapon: { ...weapon, countsAs: "magical" } };
}

/** One of several things that a feature may do, and when it is the one to take. */
export interface Alternative {
  if: Test;
  steps: Step[];
}

export function firstOf(alternatives: readonly Alternative[], otherwise: Step[]): Step[] {
  return alternatives.reduceRight((rest, it) => [ifThen(it.if, it.steps, rest)], otherwise);
}

/** The target fails that save at least `percent` times in a hundred, by its bonus alone. */
export function likelyFails(save: Ability, dc: number, percent: number): Test {
  return { saveAtMost: { save, bonus: dc - 1 - Math.ceil(percent / 5) } };
}

/** A save that nobody has to make again, once they have made it or seen its effect end. */
export function saveOnce(ability: Ability, dc: number, ...fail: Step[]): Step {
  return { ...saveOr(ability, dc, ...fail), once: true };
}

export const TURNED: Step = effect({
  name: "Turned",
  modifiers: [switched("flees"), switched("no reactions")],
  rounds: 10,
  endsOn: ["damage"],
});

/** A pool that is empty as a fight starts regains `amount`. */
export function neverEmpty(level: number, name: string, pool: string, amount: number): Feature {
  return when(level, name, refilling(pool, 0, amount));
}

/** A pool that has no more than `left` as a fight starts regains `amount`. */
export function refilling(pool: string, left: number, amount: number): Trigger {
  const steps: Step[] = [{ type: "restore", pool, amount }];
  return { on: "fight start", if: downTo(pool, left), steps };
}

/** A failed save that matters is rolled again. */
export function secondSave(usage: Usage, change: { bonus?: number; face?: number } = {}): Trigger {
  const steps: Step[] = [{ type: "reroll", ...change }];
  return { on: "would fail a save", if: { it: ["grave"] }, ...usage, steps };
}

export function uncannyDodge(level: number): Feature {
  return when(level, "Uncanny Dodge", {
    on: "would be damaged",
    if: { it: ["attack"], target: ["seen by me"] },
    cost: "reaction",
    steps: [{ type: "halve" }],
  });
}
