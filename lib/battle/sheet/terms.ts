/** The words of a sheet. Each type is derived from its list, so that no list stands twice. */

/** @internal */
export const SIDES = ["player", "monster"] as const;
/** The two sides of a battle. */
export type Side = (typeof SIDES)[number];

/** @internal */
export const TACTICS = ["aggressive", "cautious", "smart"] as const;
/**
 * `aggressive` takes the first action that it can. `cautious` also defends every other turn once it
 * is at half its hit points or less. `smart`, under the full rules, takes what is worth most.
 */
export type Tactic = (typeof TACTICS)[number];

/** @internal */
export const TARGETINGS = ["random", "weakest", "strongest"] as const;
/** How an enemy is picked: at random, or by current hit points with ties to file order. */
export type Targeting = (typeof TARGETINGS)[number];

/** @internal */
export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
/** The six abilities that a saving throw can use. */
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

/** @internal */
export const DAMAGE_TYPES = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
] as const;

/** The types of damage that a defence can limit to some weapons. */
export const PHYSICAL: readonly string[] = ["bludgeoning", "piercing", "slashing"];

/**
 * Deafness is not among them, since no fight turns on hearing. Exhaustion is an effect.
 *
 * @internal
 */
export const CONDITIONS = [
  "blinded",
  "charmed",
  "frightened",
  "grappled",
  "incapacitated",
  "invisible",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "restrained",
  "stunned",
  "unconscious",
] as const;

/** @internal */
export const WEAPONS = ["plain", "magical", "silvered", "adamantine"] as const;

/**
 * What a defence may be limited to, as in `slashing from nonmagical weapons`. `from spells` alone
 * is a defence too.
 *
 * @internal
 */
export const DEFENCE_LIMITS = [
  "from nonmagical weapons",
  "from nonmagical weapons that aren't silvered",
  "from nonmagical weapons that aren't adamantine",
  "from magical weapons",
] as const;

/** @internal */
export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;

/**
 * The tags that say what a creature wears, and what it fights with in melee.
 *
 * @internal
 */
export const GEAR = [
  "metal armor",
  "leather armor",
  "magic armor",
  "metal weapon",
  "wooden weapon",
] as const;

/** @internal */
export const CREATURE_TYPES = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
] as const;

/**
 * The fourteen creature types, and the tags that some rule asks about. Dispel Magic stills what is `animated`.
 *
 * @internal
 */
export const CREATURE_KINDS = [
  ...CREATURE_TYPES,
  "demon",
  "devil",
  "elf",
  "goblinoid",
  "shapechanger",
  "swarm",
  "animated",
  ...GEAR,
] as const;

/** @internal */
export const RANKS = ["front", "back"] as const;
/** @internal */
export const RULE_SETS = ["simple", "full"] as const;
/** @internal */
export const STYLES = ["gentle", "typical", "ruthless"] as const;
/** @internal */
export const SKILLS = ["casual", "typical", "expert"] as const;
/** @internal */
export const GROUNDS = ["room", "corridor", "hall", "forest", "open"] as const;
export const DEFAULT_GROUND = "hall";
/** @internal */
export const LIGHTS = ["sun", "bright", "dim", "dark"] as const;
/** @internal */
export const SURPRISES = ["players", "monsters"] as const;
/** @internal */
export const EDITIONS = [2014, 2024] as const;

/** One of the thirteen types of damage. */
export type DamageType = (typeof DAMAGE_TYPES)[number];
/** A condition that bears on a fight. */
export type Condition = (typeof CONDITIONS)[number];
/** What a character's weapons count as. */
export type Weapon = (typeof WEAPONS)[number];
/** A creature's size. */
export type Size = (typeof SIZES)[number];
/** A creature type, or a tag such as `elf`. */
export type CreatureKind = (typeof CREATURE_KINDS)[number];
/** Where a character starts, and whether it keeps its distance. */
export type Rank = (typeof RANKS)[number];
/** Which rules a fight uses. */
export type RuleSetName = (typeof RULE_SETS)[number];
/** How smart monsters play. */
export type Style = (typeof STYLES)[number];
/** How well smart heroes play. */
export type Skill = (typeof SKILLS)[number];
/** The side that is surprised, or that lies in ambush. */
export type Surprise = (typeof SURPRISES)[number];
/** The year of the rules. */
export type Edition = (typeof EDITIONS)[number];
/** A kind of ground. */
export type GroundName = (typeof GROUNDS)[number];
/** How a ground is lit. */
export type Light = (typeof LIGHTS)[number];
