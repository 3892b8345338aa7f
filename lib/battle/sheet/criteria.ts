/** Whom a power goes to, and what must be true for a rule to apply. */
import type { Circumstance, Shape, State, TargetGroup } from "./power_terms.ts";
import type { Ability, Condition, CreatureKind, DamageType, Size } from "./terms.ts";

/** How targets are chosen. */
export interface Target {
  /** `enemy` by default. `ally` includes the user. */
  who?: TargetGroup;
  /** Up to this many different creatures; 1 by default. */
  count?: number;
  /** In place of `count`. How many it catches follows from its size. */
  shape?: Shape;
  /** The size of `shape`; or, for a power with no attack, its range: 10 or less needs reach. */
  feet?: number;
  /** Of those caught, the weakest whose hit points add up to no more than this roll. */
  hitPoints?: string;
  /** What must be true of a target. */
  if?: Test;
}

/** All of its keys must hold. A list holds if any of its items does. */
export interface Test {
  /** Of the creature whose rule this is. */
  self?: readonly Fact[];
  /** Of the other creature. */
  target?: readonly Fact[];
  /** The target is no larger. */
  sizeAtMost?: Size;
  /** The target has no more hit points left. */
  hitPointsAtMost?: number;
  /** The target's challenge rating is no higher. */
  challengeAtMost?: number;
  /** The name of an effect that this creature bears. */
  selfEffect?: string;
  /** The name of an effect that this creature has put on the target. */
  targetEffect?: string;
  /** Of the attack, save, damage or spell at hand. */
  it?: readonly Circumstance[];
  /** The name of the power at hand. */
  power?: readonly string[];
  /** The ability of the save at hand. */
  save?: readonly Ability[];
  /** What the save at hand would prevent. */
  against?: readonly (Condition | DamageType)[];
  /** A type among the damage at hand. */
  damageType?: readonly DamageType[];
  /** The damage at hand is no more. */
  damageAtMost?: number;
  /** The damage at hand is no less. */
  damageAtLeast?: number;
  /** The damage just dealt took the target to 0, and would not have without this type. */
  felledBy?: readonly DamageType[];
  /** The spell at hand is of no higher level. */
  spellAtMost?: number;
  /** A change of this much to the roll at hand would turn it. No change turns a natural 1 or 20. */
  within?: number;
  /** It holds this many times in a hundred. */
  chance?: number;
  /** This must not hold. */
  not?: Test;
  /** One of these must hold. */
  any?: readonly Test[];
  /** Each of these must hold. */
  all?: readonly Test[];
}

/** Something that may be true of a creature. */
export type Fact = Condition | CreatureKind | State;
