/** The terms that classes, species, feats and items are written in. Each of them gives features. */
import type { ClassName, OwnWeapon } from "../sheet/hero.ts";
import type { Pool, Power, Step, Test, Trait, Usage } from "../sheet/power.ts";
import type { Stats } from "../sheet/sheet.ts";
import type { Slot, Spellcasting } from "../sheet/spellcasting.ts";
import type {
  Ability,
  CreatureKind,
  DamageType,
  Edition,
  Rank,
  Size,
  Weapon,
} from "../sheet/terms.ts";

/** One part of a figure, such as 2 from `Archery`. */
export interface Term {
  amount: number;
  from: string;
}

export type Skill = "acrobatics" | "athletics" | "perception" | "stealth";
export type Property =
  | "finesse"
  | "heavy"
  | "light"
  | "loading"
  | "reach"
  | "thrown"
  | "two-handed";
export type Mastery = "cleave" | "graze" | "nick" | "push" | "sap" | "slow" | "topple" | "vex";

/** The action that an item takes: to use an object, or to work magic. Any other is `other`. */
export type Handling = "object" | "magic" | "other";

/** What has a name that players write in more than one way. */
export interface Named {
  name: string;
  aliases?: readonly string[];
  /** The words that may stand beside its name to make a choice, as `con` in `Resilient (Con)`. */
  choices?: readonly string[];
}

export interface WeaponRule extends Named {
  group: "simple" | "martial" | "unarmed";
  /** It is a ranged weapon, and no melee weapon that may be thrown. */
  isRanged: boolean;
  dice: string;
  type: DamageType;
  properties: readonly Property[];
  range?: string;
  /** It is used in melee only for want of anything better. */
  isForThrowing?: boolean;
  /** The dice in two hands. */
  versatile?: string;
  mastery?: Mastery;
}

export interface ArmorRule extends Named {
  weight: "light" | "medium" | "heavy" | "shield";
  base: number;
  /** With less, its wearer is 10 feet slower. */
  strength?: number;
  isNoisy?: boolean;
  isMetal?: boolean;
}

/** A weapon, a suit of armour or a shield as one hero has it. */
export interface Carried<Rule> {
  rule: Rule;
  /** Such as `Greatsword` or `Flame Tongue`. */
  name: string;
  /** From 0 to 3. */
  plus: number;
  countsAs: Weapon;
  /** The magic item that it is. */
  item?: string;
  /** A weapon's own figures. */
  own?: OwnWeapon;
}

/** One way in which a hero attacks with one weapon. */
export interface WeaponAttack {
  /** Its power's. */
  name: string;
  weapon: Carried<WeaponRule>;
  /** `attack` is a part of the Attack action, and `extra` one more in that action. Only other powers use a `none`. */
  use: "attack" | "extra" | "bonus" | "none";
  /** It is the second attack of one who holds two weapons. */
  isOffHand?: boolean;
  inTwoHands: boolean;
  ability: Ability;
  isProficient: boolean;
  /** Whether the ability's modifier is added to the damage. A negative one always is. */
  addsAbility: boolean;
  /** It is made only once in an action. */
  isLoading: boolean;
  /** It is made at range. */
  range?: string | number;
  reach?: number;
  dice: string;
  type: DamageType;
  /** Besides the ability and proficiency. */
  toHit: readonly Term[];
  damage: readonly Term[];
  /** After its damage, and after a miss. */
  hit: readonly Step[];
  miss: readonly Step[];
  if?: Test;
  /** It is another way to make the attack of this name, for a target on whom it does more. */
  replaces?: string;
  /** What it uses up. */
  usage?: Usage;
  /** In place of its weapon's. */
  mastery?: Mastery;
  /** What we made of it, before its weapon's own figures. */
  derived?: WeaponAttack;
}

/** What a change to an attack may set. `toHit`, `damage`, `hit` and `miss` are added to what it has. */
export type AttackChange = Partial<Omit<WeaponAttack, "toHit" | "damage">> & {
  toHit?: number;
  damage?: number;
};

/** A hero as far as it is known before its features. Under each ability stands its modifier. */
export interface Hero extends Record<Ability, number> {
  edition: Edition;
  /** To a class's features, its level in that class. To all else, `totalLevel`. */
  level: number;
  totalLevel: number;
  proficiency: number;
  scores: Record<Ability, number>;
  /** Those that its first class makes it proficient in. */
  saves: readonly Ability[];
  armor?: Carried<ArmorRule>;
  shield?: Carried<ArmorRule>;
  /** The first is the one that it fights with by choice, and the last its fists. */
  weapons: readonly Carried<WeaponRule>[];
  /** It holds its first two weapons, one in each hand. */
  holdsTwo: boolean;
  /** Of all its classes, from the lowest. */
  slots: readonly Slot[];
  /** The spells that its player listed, if any. */
  spells?: readonly string[];
  /** As its player wrote them. */
  subclasses: readonly string[];
  /** A column of a table by `level`: the value of the highest level reached, or 0. */
  at(column: Readonly<Record<number, number>>): number;
  /** The one that belongs to its edition. */
  by<T>(in2014: T, in2024: T): T;
  levelIn(name: ClassName): number;
  /** Whether it has the feat, species or item of this name. */
  has(name: string): boolean;
}

/** All that one thing gives a hero. Numbers add up across features, and lists are joined. */
export interface Feature {
  name: string;
  /** From this `level` of the hero on. */
  level?: number;
  /** Under the rules of this edition alone. */
  edition?: Edition;
  /** A hero without this spell goes without the feature. */
  spell?: string;
  /** A hero whose player names another subclass, and lists its spells, goes without the feature. */
  isSubclassSpells?: boolean;
  /** What of it cannot be played, for the sheet's `leftOut`. */
  leftOut?: string;

  powers?: readonly Power[];
  traits?: readonly (Trait | string)[];
  pools?: Readonly<Record<string, Pool>>;
  creatures?: readonly Stats[];

  hitPoints?: number;
  initiative?: number;
  /** Feet added to its walking speed. */
  speed?: number;
  /** It climbs as fast as it walks. */
  climbs?: boolean;
  /** No armour slows it. */
  bearsAnyArmor?: boolean;
  armorBonus?: number;
  /** Its armour class in no armour, besides Dexterity. The best counts. */
  unarmored?: { base: number; adds?: Ability; withoutShield?: boolean };
  /** Added to every save. */
  saveBonus?: number;
  /** It is proficient in these. */
  saves?: readonly Ability[];
  /** How many times its proficiency bonus counts. The best counts. */
  skills?: Partial<Record<Skill, number>>;
  /** The weapons that it is proficient with. */
  trainedIn?(weapon: WeaponRule): boolean;
  /** The armour that it is trained in. */
  wears?: readonly ArmorRule["weight"][];
  /** Such as `darkvision 60 ft.` The longest of each sense counts. */
  senses?: string;
  size?: Size;
  /** Where it stands, whatever its class. */
  rank?: Rank;
  kinds?: readonly CreatureKind[];

  /** In its Attack action. The most counts. */
  attacks?: number;
  /** Powers that it may take in place of one attack of that action. */
  inPlaceOfAttack?: readonly Power[];
  /** Changes each of its attacks. */
  eachAttack?(attack: WeaponAttack): AttackChange | false | undefined;
  /** What `eachAttack` adds is for only some attacks with a weapon, so apps leave it out of its figures. */
  isOccasional?: boolean;
  /** More attacks, made from those that it has once every change is in. */
  moreAttacks?(attacks: readonly WeaponAttack[]): readonly WeaponAttack[];
  /** Powers and traits that name some of its attacks, made once all of those are known. */
  withAttacks?(attacks: readonly WeaponAttack[]): Pick<Feature, "powers" | "traits"> | false;
  /** Those that need its first way of casting, if it has any. */
  withCasting?(own?: Spellcasting): Pick<Feature, "powers" | "traits" | "creatures">;
  /** How many kinds of its weapons have their mastery, and which it may choose from. */
  masteries?: { count: number; among(weapon: WeaponRule): boolean };
  /** It is a part of an item, whose powers take this kind of action. */
  handling?: Handling;
  /** The powers of such items take its bonus action, and not its action. */
  quickens?: readonly Handling[];

  /** Added to the casting of its class, or if it is no class's feature, of every class. */
  casting?: Pick<Spellcasting, "spells" | "atWill" | "perDay" | "precast" | "boosts" | "twists"> & {
    /** It has these spells even if its player lists others. */
    prepared?: readonly string[];
    toHit?: number;
    dc?: number;
  };
  /** Spells of its own, which need no class. */
  innate?:
    & Partial<Pick<Spellcasting, "spells" | "atWill" | "perDay" | "precast" | "dc" | "toHit">>
    & {
      ability: Ability;
    };
}

/** A feature that takes its name from the feat or item that gives it. */
export type Gift = Omit<Feature, "name">;

/** What a player wrote for one option, once its name is known. */
export interface Picked {
  /** Those of the option's `choices` that stood beside its name. */
  choices: readonly string[];
  count: number;
  /** From 0 to 3. */
  plus: number;
}

/** A species, a background, a feat or an item. */
export interface Option extends Named {
  /** To a hero whose scores are not given. `order` has its abilities, the one that it needs most first. */
  increases?(
    order: readonly Ability[],
    edition: Edition,
    picked: Picked,
    saves: Hero["saves"],
  ): Partial<Record<Ability, number>>;
  /** What its `increases` may raise a score to, if that is over 20. */
  highest?: number;
  /** So many of the hero's feats take the place of no increase. */
  freeFeats?: number;
  /** It raises those scores to this. */
  scores?(picked: Picked): Partial<Record<Ability, number>>;
  /** With none, it is known and has no bearing on a fight. */
  features?(hero: Hero, picked: Picked): readonly Feature[];
}

/** A choice that a class leaves to its player. */
type ClassChoice =
  | "divine order"
  | "primal order"
  | "strikes"
  | "land"
  | "hunter's prey"
  | "defensive tactics"
  | "multiattack"
  | "hunter's defense";

/** A `feat` takes the place of an increase to the scores, and under the 2014 rules so does an `origin`. */
export type FeatKind =
  | "feat"
  | "origin"
  | "style"
  | "pact"
  | "invocation"
  | "metamagic"
  | ClassChoice;

export interface Feat extends Option {
  kind: FeatKind;
}

export interface Background extends Option {
  feat: string;
}

export interface Item extends Option {
  /** It is a weapon or armour: of this kind, unless the player names another. */
  is?: string;
  /** Its bonus, unless the player gives one. */
  plus?: number;
  /** How it differs from a plain one of its kind. */
  weapon?: Partial<WeaponRule>;
  armor?: Partial<ArmorRule>;
}
