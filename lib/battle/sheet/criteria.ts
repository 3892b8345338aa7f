/** Whom a power goes to, and what must be true for a rule to apply. */
import type { Fields, PlainValues } from "./fields.ts";
import type { Circumstance, Shape, State, TargetGroup } from "./power_terms.ts";
import type { Ability, Condition, CreatureKind, DamageType, Size } from "./terms.ts";

/** @internal */
export interface CriteriaValues extends PlainValues {
  group: TargetGroup;
  count: number;
  shape: Shape;
  size: Size;
  rating: number;
  percent: number;
  facts: readonly Fact[];
  circumstances: readonly Circumstance[];
  abilities: readonly Ability[];
  threats: readonly (Condition | DamageType)[];
  damageTypes: readonly DamageType[];
  conditions: readonly Condition[];
  reserve: { pool: string; left: number };
  weakness: { save: Ability; bonus: number };
  test: Test;
  tests: readonly Test[];
}

/** The keys of {@linkcode Target}. */
export const TARGET = {
  /** `enemy` by default. `ally` includes the user. */
  who: "group",
  /** Up to this many different creatures; 1 by default. */
  count: "count",
  /** In place of `count`. An area that is aimed at enemies catches friends too. */
  shape: "shape",
  /** The size of `shape`. With no shape and no attack, it is the range: 60 by default, and 5 to touch. */
  feet: "amount",
  /** How wide a line is; 5 by default. */
  width: "amount",
  /** How far off a sphere, a cube or a wall may be put; 60 by default. At 0, it starts at its user. */
  range: "amount",
  /** Its user must see the target, or the place for its area. */
  mustSee: "flag",
  /** How many friends an area leaves out; at 100, its user too. */
  spares: "amount",
  /** How many friends in an area make its save without a roll. */
  shields: "amount",
  /** Of those caught, the weakest whose hit points add up to no more than this roll. */
  hitPoints: "dice",
  /** What must be true of a target. */
  if: "test",
} as const;
/** How targets are chosen. */
export interface Target extends Fields<typeof TARGET, CriteriaValues> {}

/** The keys of {@linkcode Test}. */
export const TEST = {
  /** Of the creature whose rule this is. */
  self: "facts",
  /** Of the other creature. */
  target: "facts",
  /** The target is no larger. */
  sizeAtMost: "size",
  /** The target is no further away. */
  withinFeet: "amount",
  /** On this turn, this creature has run so far straight at the target. */
  chargedFeet: "amount",
  /** The target has no more hit points left. */
  hitPointsAtMost: "amount",
  /** This creature has no fewer left. */
  ownHitPointsAtLeast: "amount",
  /** One of this creature's `pools` has no more left, as in `{ pool: "Ki", left: 2 }`. */
  poolAtMost: "reserve",
  /** The target's bonus to that save is no higher, as in `{ save: "con", bonus: 3 }`. */
  saveAtMost: "weakness",
  /** The target is immune to one of these conditions. */
  immuneTo: "conditions",
  /** The target's challenge rating, or a hero's level, is no higher. */
  challengeAtMost: "rating",
  /** The name of an effect that this creature bears. */
  selfEffect: "name",
  /** It has a trait of this name. */
  selfTrait: "name",
  /** The name of an effect that this creature has put on the target. */
  targetEffect: "name",
  /** The name of an effect that the target bears, whoever put it there. */
  targetUnder: "name",
  /** The target's name has one of these in it. */
  called: "names",
  /** At a moment that is about an ally: this must hold with that ally as the target. */
  ally: "test",
  /** Of the attack, save, damage or spell at hand. */
  it: "circumstances",
  /** The name of the power at hand. A save to keep concentration is `losing concentration`, and a fall `the fall`. */
  power: "names",
  /** The ability of the save at hand. */
  save: "abilities",
  /** A condition or a type of damage that the save at hand would prevent. */
  against: "threats",
  /** A type among the damage at hand. */
  damageType: "damageTypes",
  /** The damage at hand is no more. */
  damageAtMost: "amount",
  /** The damage at hand is no less. */
  damageAtLeast: "amount",
  /** After damage: this creature has taken no less on this turn. */
  turnDamageAtLeast: "amount",
  /** The damage just dealt took the target to 0, and would not have without this type. */
  felledBy: "damageTypes",
  /** The spell at hand is of no higher level. */
  spellAtMost: "spellLevel",
  /** A change of this much to the roll at hand would turn it. No change turns a natural 1 or 20. */
  within: "bonus",
  /** The d20 at hand shows this. */
  natural: "positive",
  /** It holds this many times in a hundred. */
  chance: "percent",
  /** This must not hold. */
  not: "test",
  /** One of these must hold. */
  any: "tests",
  /** Each of these must hold. */
  all: "tests",
} as const;
/** All of its keys must hold. A list holds if any of its items does. */
export interface Test extends Fields<typeof TEST, CriteriaValues> {}

/** Something that may be true of a creature. */
export type Fact = Condition | CreatureKind | State;
