/** A caster's figures and list of spells, which become powers and triggers before a fight. */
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

/** How many ways of casting one sheet may have. */
export const MOST_CASTINGS = 8;

/** One way in which a creature casts. A file writes these keys in snake case. */
export interface Spellcasting {
  /** The DC of its spells' saves. */
  dc: number;
  /** Added to its spell attacks; `dc` less 8 by default. */
  toHit?: number;
  /** Its spellcasting ability's modifier; 0 by default. */
  modifier?: number;
  /** Its level, by which cantrips grow; 1 by default. */
  level?: number;
  /** Its slots of level 1, 2 and so on. They are the pools `level 1 slots`, `level 2 slots`, ... */
  slots?: readonly number[];
  /** Its slots come back after a short rest, as a warlock's do. */
  isPact?: boolean;
  /** The names of shipped spells that it casts from slots, and of its cantrips. */
  spells?: readonly string[];
  /** Those that it casts at their own level, as often as it likes. */
  atWill?: readonly string[];
  /** Those that it casts at their own level, so many times a day each. */
  perDay?: Readonly<Record<string, number>>;
  /** Lasting spells that it has on itself as a fight starts. Each takes its slot or use. */
  precast?: readonly string[];
  /** What its features add to its spells. */
  boosts?: readonly SpellBoost[];
}

/** A feature's change to some spells. All of `spells`, `school` and `damageType` must fit. */
export interface SpellBoost {
  /** The feature. */
  name: string;
  /** By name. */
  spells?: readonly string[];
  /** Such as `evocation`. */
  school?: string;
  /** A type that the spell deals. */
  damageType?: DamageType;
  /** Added to one damage roll of the spell. */
  damage?: number;
  /** Added to the damage of each of its hits. */
  damageEachHit?: number;
  /** A successful save against a cantrip still takes half. */
  potent?: boolean;
  /** Added to what it heals, together with the level at which it is cast. */
  healing?: number;
  /** Its caster regains this and the level at which it is cast, when it heals another. */
  healsCaster?: number;
  /** Its healing dice show their highest faces. */
  healsFully?: boolean;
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

/** The pools that a sheet has for its slots. */
export function slotPoolsOf(castings: readonly Spellcasting[] = []): Record<string, Pool> {
  return Object.fromEntries(
    castings.flatMap(({ slots = [], isPact }) =>
      slots.flatMap((uses, below) =>
        uses > 0
          ? [[
            slotPoolName(below + 1),
            { uses, refill: isPact ? "short rest" : "long rest" } satisfies Pool,
          ]]
          : []
      )
    ),
  );
}
