/** A caster's figures and list of spells, which become powers and triggers before a fight. */
import type { Fields, PlainValues } from "./fields.ts";
import type { Pool } from "./power.ts";
import type { DamageType } from "./terms.ts";

export const SCHOOLS = [
  "abjuration",
  "conjuration",
  "divination",
  "enchantment",
  "evocation",
  "illusion",
  "necromancy",
  "transmutation",
] as const;

/** What a {@linkcode Twist} may make a spell, as that metamagic does. `maximized` is Overchannel. */
export const TWISTS = [
  "careful",
  "distant",
  "empowered",
  "extended",
  "heightened",
  "maximized",
  "subtle",
  "transmuted",
  "twinned",
] as const;

/** How many ways of casting one sheet may have. */
export const MOST_CASTINGS = 8;

/** @internal */
export interface SpellValues extends PlainValues {
  casterLevel: number;
  slots: readonly number[];
  spells: readonly string[];
  usesBySpell: Readonly<Record<string, number>>;
  boosts: readonly SpellBoost[];
  twists: readonly Twist[];
  twisted: (typeof TWISTS)[number];
  school: string;
  damageType: DamageType;
}

/** The keys of {@linkcode Spellcasting}. */
export const SPELLCASTING = {
  /** The DC of its spells' saves. */
  dc: "amount!",
  /** Added to its spell attacks; `dc` less 8 by default. */
  toHit: "bonus",
  /** Its spellcasting ability's modifier; 0 by default. */
  modifier: "bonus",
  /** Its level, by which cantrips grow; 1 by default. */
  level: "casterLevel",
  /** Its Dexterity modifier, for Mage Armor; by default the lower of its initiative and that save. */
  dexterity: "bonus",
  /** Its slots of level 1, 2 and so on. They are the pools `level 1 slots`, `level 2 slots`, ... */
  slots: "slots",
  /** Its slots come back after a short rest, as a warlock's do. */
  isPact: "flag",
  /** Its spells have no components. */
  subtle: "flag",
  /** The names of shipped spells that it casts from slots, and of its cantrips. */
  spells: "spells",
  /** Those that it casts at their own level, as often as it likes. */
  atWill: "spells",
  /** Those that it casts at their own level, so many times a day each. */
  perDay: "usesBySpell",
  /** Lasting spells that it has on itself as a fight starts. Each takes its slot or use. */
  precast: "spells",
  /** What its features add to its spells. */
  boosts: "boosts",
  /** What it may pay to change a spell as it casts it. */
  twists: "twists",
} as const;
/** One way in which a creature casts. A file writes these keys in snake case. */
export interface Spellcasting extends Fields<typeof SPELLCASTING, SpellValues> {}

/** The keys of {@linkcode SpellBoost}. */
export const BOOST = {
  /** The feature. */
  name: "name!",
  /** By name. */
  spells: "spells",
  /** Such as `evocation`. */
  school: "school",
  /** A type that the spell deals. */
  damageType: "damageType",
  /** Added to one damage roll of the spell, which its rays or darts share. */
  damage: "bonus",
  /** Added to the damage of each of its hits. */
  damageEachHit: "bonus",
  /** A successful save against a cantrip still takes half, and in 2024 so does a miss. */
  potent: "flag",
  /** Its area leaves out one friend more than the level of the spell. */
  sculpts: "flag",
  /** Added to its range, in feet. */
  range: "amount",
  /** The DC of its saves is 1 higher while its caster bears the effect of this name. */
  harderUnder: "name",
  /** Added to what it heals, together with the level at which it is cast. */
  healing: "bonus",
  /** Its caster regains this and the level at which it is cast, once a casting, when it heals another. */
  healsCaster: "bonus",
  /** Its healing dice show their highest faces. */
  healsFully: "flag",
  /** Its damage dice have this many sides. */
  die: "positive",
  /** Its caster takes this power of its own after the spell deals damage. */
  afterDamage: "name",
} as const;
/** A feature's change to some spells. All of `spells`, `school` and `damageType` must fit. */
export interface SpellBoost extends Fields<typeof BOOST, SpellValues> {}

/** The keys of {@linkcode Twist}. */
export const TWIST = {
  /** The feature. */
  name: "name!",
  /** What it makes the spell, by the rules of its caster's edition. */
  makes: "twisted!",
  /** One of the caster's `pools`. */
  pool: "name!",
  /** How much of that it takes; 1 by default. */
  spends: "amount",
} as const;
/** Another way to cast the spells that take an action, such as a metamagic. A casting has only one. */
export interface Twist extends Fields<typeof TWIST, SpellValues> {}

const PACT_SLOTS = "pact slots";

export function isSlotPool(name: string): boolean {
  return name === PACT_SLOTS || /^level \d slots$/.test(name);
}

export function slotPoolName(level: number): string {
  return `level ${level} slots`;
}

/** The names of all the spells that a sheet lists. */
export function spellNamesOf(castings: readonly Spellcasting[] = []): string[] {
  return castings.flatMap(({ spells = [], atWill = [], perDay = {}, precast = [] }) => [
    ...spells,
    ...atWill,
    ...Object.keys(perDay),
    ...precast,
  ]);
}

/** The slots of one level that come from one pool. */
export interface Slot {
  level: number;
  pool: string;
  uses: number;
  isPact: boolean;
}

/** From the lowest. Pact slots have a pool of their own where there are others of their level. */
export function slotsIn(castings: readonly Pick<Spellcasting, "slots" | "isPact">[] = []): Slot[] {
  const byPool = castings.flatMap(({ slots = [], isPact = false }) =>
    slots.flatMap((uses, below): [string, Slot][] => {
      const isShared = isPact && castings.some((it) => !it.isPact && it.slots?.[below]);
      const pool = isShared ? PACT_SLOTS : slotPoolName(below + 1);
      return uses > 0 ? [[pool, { level: below + 1, pool, uses, isPact }]] : [];
    })
  );
  return [...new Map(byPool).values()].sort((a, b) =>
    a.level - b.level || Number(b.isPact) - Number(a.isPact)
  );
}

/** The pools that a sheet has for its slots. */
export function slotPoolsOf(castings?: readonly Spellcasting[]): Record<string, Pool> {
  return Object.fromEntries(
    slotsIn(castings).map(({ pool, uses, isPact }) => [
      pool,
      { uses, refill: isPact ? "short rest" : "long rest" },
    ]),
  );
}
