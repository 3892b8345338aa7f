/** Short ways to write what several classes have. */
import type { Modifier, Power, Step, Test, Trigger } from "../../sheet/power.ts";
import type { Ability, DamageType } from "../../sheet/terms.ts";
import { damage } from "../phrases.ts";
import type { Build, Feature, HeroWeapon } from "./build.ts";

export const MELEE_WEAPON: Test = { all: [{ it: ["melee"] }, { it: ["weapon"] }] };

export function power(...powers: Power[]): Feature {
  return { powers };
}

export function always(name: string, ...modifiers: Modifier[]): Feature {
  return { traits: [{ name, modifiers }] };
}

export function when(name: string, ...triggers: Trigger[]): Feature {
  return { traits: [{ name, triggers }] };
}

/** One of the shipped traits. */
export function trait(name: string): Feature {
  return { traits: [name] };
}

export function dcOf(build: Build, ability: Ability): number {
  return 8 + build.proficiency + build[ability];
}

export function weapon(
  build: Build,
  name: string,
  ability: Ability,
  dice: string,
  type: DamageType,
): HeroWeapon {
  return { name, toHit: build.proficiency + build[ability], dice, bonus: build[ability], type };
}

export function lightCrossbow(build: Build): HeroWeapon {
  return { ...weapon(build, "Light Crossbow", "dex", "1d8", "piercing"), isRanged: true };
}

/** A melee attack, and what follows its damage. */
export function strike(toHit: number, dice: string, ...after: Step[]): Step[] {
  return [{ type: "attack", toHit, hit: [damage(dice), ...after] }];
}

/** The turned spend their turns fleeing. */
export const TURNED: Step = {
  type: "effect",
  name: "Turned",
  conditions: ["incapacitated"],
  rounds: 10,
  endsOn: ["damage"],
};

/** A pool that is empty as a fight starts regains `amount`. The first trigger finds it not empty. */
export function neverEmpty(name: string, pool: string, amount: number): Feature {
  return when(
    name,
    { on: "fight start", pool, steps: [{ type: "restore", pool }] },
    { on: "fight start", steps: [{ type: "restore", pool, amount }] },
  );
}
