/** Characters as plain data: what a party file holds, before any battle. Dice are notation. */
import type { Fields } from "./fields.ts";
import type { ClassLevel, HeroChoices } from "./hero.ts";
import type { Pool, Power, PowerValues, Trait } from "./power.ts";
import type { Spellcasting } from "./spellcasting.ts";
import {
  type Ability,
  type CreatureKind,
  DAMAGE_TYPES,
  type Edition,
  type Rank,
  type Side,
  type Tactic,
  type Targeting,
  type Weapon,
} from "./terms.ts";

/** How many targets an area effect reaches, unless it is told. */
export const DEFAULT_AREA = 2;

/** Damage that a saving throw lessens. */
export interface SaveDamage {
  /** Dice, such as `8d6`. */
  damage: string;
  /** The ability that the target rolls. */
  save: Ability;
  /** What d20 plus the target's bonus must reach. */
  dc: number;
  /** The damage after a successful save; `half` by default. */
  onSave?: "half" | "none";
}

/** One kind of attack within an action. */
export interface Attack {
  /** For the transcript. */
  name?: string;
  /** Added to the d20. Without it, the attack always hits. */
  toHit?: number;
  /** Dice, such as `2d6+3`. */
  damage: string;
  /** How many times it is made; once by default. */
  count?: number;
  /** In feet, under the full rules. */
  reach?: number;
  /** Such as `80/320`, which makes it a ranged attack under the full rules. */
  range?: string | number;
  /** More damage after a hit, such as a poison. A critical hit does not double it. */
  onHit?: SaveDamage;
}

/** What every action may have. */
export interface ActionBase {
  /** For the transcript. */
  name?: string;
  /** How often it can be taken in one battle; without limit by default. */
  uses?: number;
  /** Once spent, it returns on a d6 of this or more at the start of a turn. */
  recharge?: number;
}

/** A set of attacks, each of which picks its own target. */
export interface AttackAction extends ActionBase {
  /** In the order in which they are made. */
  attacks: readonly Attack[];
}

/** A heal, usable while an ally or the healer is at half their hit points or less. */
export interface HealAction extends ActionBase {
  /** Dice, such as `1d8+3`. */
  heal: string;
}

/** Damage rolled once for several enemies, who each roll a save. */
export interface EffectAction extends ActionBase, SaveDamage {
  /** How many enemies it reaches; one by default. */
  targets?: number;
  /** It fills an area, so that `targets` is a guess that reports should state. */
  area?: boolean;
}

/** Something that a character can do on its turn. */
export type Action = AttackAction | HealAction | EffectAction;

/** Each kind of action, by its tag. */
interface ActionsByKind {
  attack: AttackAction;
  heal: HealAction;
  effect: EffectAction;
}

type ActionKind = keyof ActionsByKind;

/** A sheet's actions are written with no tag, so this alone tells them apart by their keys. */
export function kindOf(action: Action): ActionKind {
  return "attacks" in action ? "attack" : "heal" in action ? "heal" : "effect";
}

export function isKind<Kind extends ActionKind>(
  action: Action,
  kind: Kind,
): action is ActionsByKind[Kind] {
  return kindOf(action) === kind;
}

/** @internal */
export interface FullValues extends PowerValues {
  powers: readonly Power[];
  traits: readonly (Trait | string)[];
  pools: Readonly<Record<string, Pool>>;
  spellcasting: readonly Spellcasting[];
  heroLevel: number;
  legendaryActions: number;
  weapon: Weapon;
  rank: Rank;
  speed: string | number;
  senses: string;
  ranges: string | number;
  kinds: readonly CreatureKind[];
  scores: Partial<Record<Ability, number>>;
  edition: Edition;
  wave: number;
  creatures: readonly Stats[];
}

/** The keys of {@linkcode FullStats}. */
export const FULL_STATS = {
  /** In place of the attack and heal fields, and it outranks `actions`. Its tactic is then `smart` by default. */
  powers: "powers",
  /** Written out, or by the name of a shipped one, such as `Pack Tactics`. */
  traits: "traits",
  /** What several powers or triggers draw on, by name. */
  pools: "pools",
  /** Its spells, by name. */
  spellcasting: "spellcasting",
  /** A hero's class, such as `wizard` or `paladin 6/warlock 2`. With a `level` it builds that hero, unless there are `powers`. */
  heroClass: "name",
  /** A hero's level, from 1 to 20. */
  level: "heroLevel",
  /** A hero's hit dice with its Constitution modifier for each, such as `1d10+2`, one a level. */
  hitDie: "dice",
  /** How many it has a round. */
  legendaryActions: "legendaryActions",
  /** In place of that, in its lair. */
  lairLegendaryActions: "legendaryActions",
  /** Its lair actions that are not modelled. They make it rough only in its lair. */
  lairLeftOut: "names",
  /** Those that its steps summon or become by name, if they are not among those that ship. */
  creatures: "creatures",
  /** The edition whose creatures and spells it names; by default, the fight's. */
  edition: "edition",
  /** The round in which it joins the fight; 1 by default. */
  arrives: "wave",
  /** It fights beside the players, but is none of them: they lose without it, and its fall is not theirs. */
  isAlly: "flag",
  /** Its ability scores, for the few rules that ask for one; each 10 by default. */
  scores: "scores",
  /** Added to the damage of each of its attacks and effects. Balancing sets it. */
  extraDamage: "bonus",
  /** `plain` by default. */
  weapon: "weapon",
  /** Such as `fire`, `slashing from nonmagical weapons` or `from spells`. */
  resist: "resistances",
  /** The same, and conditions. */
  immune: "immunities",
  /** As `resist`. */
  vulnerable: "resistances",
  /** At 0 hit points it is dying. It outranks `diesAtZero`; with neither, it is just unconscious. */
  deathSaves: "flag",
  /** At 0 hit points it is dead, as a bestiary's monster is. */
  diesAtZero: "flag",
  /** At the `back` it starts behind and keeps its distance, as it does by default if it does more at range. */
  rank: "rank",
  /** In feet, as in `30` or `10 ft., fly 80 ft. (hover)`; 30 by default. */
  speed: "speed",
  /** Of its melee attacks that give none, in feet; 5 by default. */
  reach: "amount",
  /** Of its ranged attacks that give none; `80/320` by default. It makes an attack in columns or actions ranged. */
  range: "ranges",
  /** Such as `darkvision 60 ft., blindsight 10 ft.` */
  senses: "senses",
  /** Its bonuses to those checks; by default, those of its Dexterity and Wisdom saves. */
  stealth: "bonus",
  perception: "bonus",
  /** `medium` by default. */
  size: "size",
  /** `humanoid` by default. */
  kinds: "kinds",
  /** The better of Athletics and Acrobatics; by default, of its Strength and Dexterity saves. */
  escapeBonus: "bonus",
  /** Whether `leftOut` could change a verdict. By default, anything in it could. */
  isRough: "flag",
} as const;
/** What only the full rules read. */
export interface FullStats extends Fields<typeof FULL_STATS, FullValues> {}

export const FULL_KEYS = Object.keys(FULL_STATS) as (keyof FullStats)[];

/** A character's figures. Only `name` and `hitPoints` are needed. */
export interface Stats extends FullStats {
  /** Shown in every event. */
  name: string;
  /** At the start, from 1 to 1,000,000. */
  hitPoints: number;
  /** Added to the d20 for initiative; 0 by default. */
  initiativeModifier?: number;
  /** Added to the classic d8 of damage; 0 by default. */
  attackModifier?: number;
  /** `aggressive` by default. */
  tactic?: Tactic;
  /** `random` by default. */
  target?: Targeting;
  /** Without it, every attack hits this character. */
  armorClass?: number;
  /** Added to the d20 of an attack. Without it, this character always hits. */
  toHit?: number;
  /** Dice in place of d8 + `attackModifier`, perhaps with types: `1d8+3 slashing`. */
  damage?: string;
  /** Attacks a turn; one by default. */
  attacks?: number;
  /** Dice of a heal that is taken instead of attacking. */
  heal?: string;
  /** Uses of `heal`; one by default. */
  heals?: number;
  /** Bonuses to saving throws; 0 by default. */
  saves?: Partial<Record<Ability, number>>;
  /** In place of the attack and heal fields. The first usable one is taken. */
  actions?: readonly Action[];
  /** A monster's challenge rating, such as `1/4`. The rules do not use it. */
  challenge?: string;
  /** What the character has that the rules do not model. */
  leftOut?: readonly string[];
  /** What a hero was built from, so that it can be explained, or built for the other edition. */
  build?: CharacterBuild;
}

/** One combatant. */
export interface Sheet extends Stats {
  /** Whom it fights for. */
  side: Side;
}

/** A row of a party file: one combatant, or several alike. */
export interface PartyEntry extends Sheet {
  /** How many; one by default. */
  count?: number;
}

/**
 * A hero's choices and its own figures. A figure that is given wins over a derived one, and `scores` are
 * final. `toHit`, `damage` and `attacks` are its first weapon's, before features add to them. Powers,
 * traits and pools are added to its own.
 */
export interface HeroOverrides extends HeroChoices, Partial<PartyEntry> {}

/** All that makes a hero. Only `classes` is needed. */
export interface CharacterBuild extends HeroOverrides {
  /** The first is the one that it began in. */
  classes: readonly ClassLevel[];
}

/** What a character can do, with the flat fields spelt out as actions. */
export function actionsOf(stats: Stats): readonly Action[] {
  if (stats.actions) return stats.actions;
  const { attackModifier = 0, toHit, attacks: count, heal, heals: uses = 1 } = stats;
  const damage = stats.damage ?? `1d8${attackModifier < 0 ? "" : "+"}${attackModifier}`;
  const attack = { attacks: [{ toHit, damage, count }] };
  return heal === undefined || uses === 0 ? [attack] : [{ heal, uses }, attack];
}

/** Whether an action can run out, for good or until it recharges. */
export function isLimited({ uses, recharge }: ActionBase): boolean {
  return (uses ?? recharge ?? null) !== null;
}

const DAMAGE_TYPE = new RegExp(DAMAGE_TYPES.join("|"), "i");

/** Whether `damage` or any of `actions` names a type. It is safe on a sheet not yet checked. */
function hasTypedDamage({ damage, actions }: Stats): boolean {
  const rolls = (actions ?? []).flatMap((action) =>
    isKind(action, "attack")
      ? action.attacks.flatMap(({ damage, onHit }) => [damage, onHit?.damage])
      : [(action as EffectAction).damage]
  );
  return [damage, ...rolls].some((roll) => typeof roll === "string" && DAMAGE_TYPE.test(roll));
}

/** Whether it has what only the full rules read, and so chooses them. */
export function needsFullRules(stats: Stats): boolean {
  return FULL_KEYS.some((key) => key !== "isRough" && stats[key] !== undefined) ||
    stats.tactic === "smart" || hasTypedDamage(stats) ||
    (stats.actions ?? []).some((action) =>
      isKind(action, "attack") &&
      action.attacks.some(({ reach, range }) => (reach ?? range) !== undefined)
    );
}

/** `5`, `5-6` or `(Recharge 5-6)`. */
export const RECHARGE: RegExp = /^\(?(?:recharge:? ?)?(\d)(?: ?- ?6)?\)?$/i;
