/** The rules that stand in for a class that we lack, or for casting that none of ours gives. */
import type { HeroClass } from "../content/classes/class.ts";
import type { Feature } from "../content/feature.ts";
import { FISTS, isAnyWeapon } from "../content/gear/weapons.ts";
import type { CharacterBuild } from "../sheet/sheet.ts";
import type { Ability } from "../sheet/terms.ts";

export const CASTING_ABILITIES = ["wis", "cha", "int"] as const;

/** It has no features, so its hero fights with its own figures. */
export function unknownClass(hitDie: number): HeroClass {
  return {
    hitDie,
    abilities: ["dex", "con", "int", "wis", "cha", "str"],
    saves: [],
    trainedIn: isAnyWeapon,
    subclass: { name: "none", pattern: /^$/ },
    gear: () => ({ armor: [], weapons: [FISTS.name] }),
    features: () => [],
  };
}

/** It casts only the spells that its hero lists. */
export function standInCasting(
  rules: HeroClass,
  slots: "third" | "pact",
  ability: Ability,
): HeroClass {
  return { ...rules, casting: { ability, slots, stock: () => ({ list: [[]], most: 0 }) } };
}

export function castingAbilityOf({ casting, scores = {} }: CharacterBuild): Ability {
  return casting?.ability ??
    CASTING_ABILITIES.reduce((best, it) => (scores[it] ?? 0) > (scores[best] ?? 0) ? it : best);
}

/** The spells that a build casts with no slot. */
export function ownSpellsOf(build: CharacterBuild): Feature[] {
  const { atWill, perDay, toHit } = build.casting ?? {};
  if (!atWill && !perDay) return [];
  const innate = { ability: castingAbilityOf(build), atWill, perDay, toHit, dc: build.saveDc };
  return [{ name: "Spells", innate }];
}
