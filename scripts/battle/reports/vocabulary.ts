/** The keys and the words that powers, traits and spellcasting are written in. */
import { snakeCase } from "../../../lib/battle/sheet/check_forms.ts";
import { TARGET, TEST } from "../../../lib/battle/sheet/criteria.ts";
import * as power from "../../../lib/battle/sheet/power.ts";
import * as words from "../../../lib/battle/sheet/power_terms.ts";
import * as casting from "../../../lib/battle/sheet/spellcasting.ts";
import * as terms from "../../../lib/battle/sheet/terms.ts";

export interface Group {
  /** Such as `attack step` or `condition`. */
  of: string;
  /** As a file spells them. */
  names: readonly string[];
  /** Those of its keys that cannot be left out. */
  required?: readonly string[];
}

type KeyTable = Readonly<Record<string, string>>;

const WORDS: Readonly<Record<string, readonly string[]>> = {
  "ability": terms.ABILITIES,
  "damage type": terms.DAMAGE_TYPES,
  "limit of a defence": terms.DEFENCE_LIMITS,
  "condition": terms.CONDITIONS,
  "kinds": terms.CREATURE_KINDS,
  "size": terms.SIZES,
  "weapon": terms.WEAPONS,
  "cost of a power": words.COSTS,
  "refill": words.REFILLS,
  "use, besides its own powers": words.ANY_POWERS,
  "who": words.TARGET_GROUPS,
  "shape": words.SHAPES,
  "until": words.DEADLINES,
  "ends_on": words.ENDINGS,
  "keeps": words.KEPT,
  "is, of a zone": words.ZONE_TRAITS,
  "on, of a trigger": words.MOMENTS,
  "on, of a modifier": words.ROLLS,
  "on, of a switch": words.SWITCHES,
  "self and target, besides conditions and kinds": words.STATES,
  "it": words.CIRCUMSTANCES,
  "school": casting.SCHOOLS,
  "makes": casting.TWISTS,
};

export const VOCABULARIES = {
  keys: (): Group[] => [
    keysOf("power", power.POWER, power.POOL, power.USAGE),
    keysOf("part of a routine", power.ROUTINE_PART),
    keysOf("target", TARGET),
    keysOf("pool", power.POOL),
    keysOf("every step", { type: "name!" }, power.EVERY_STEP),
    ...Object.entries(power.STEPS).map(([type, { keys }]) => keysOf(`${type} step`, keys)),
    keysOf("trait", power.TRAIT),
    keysOf("every modifier", { type: "name!" }),
    ...Object.entries(power.MODIFIERS).map(([type, { keys }]) => keysOf(`${type} modifier`, keys)),
    keysOf("trigger", power.TRIGGER, power.POOL, power.USAGE),
    keysOf("test", TEST),
    keysOf("spellcasting", casting.SPELLCASTING),
    keysOf("boost", casting.BOOST),
    keysOf("twist", casting.TWIST),
  ],
  words: (): Group[] => Object.entries(WORDS).map(([of, names]) => ({ of, names })),
};

export function groupLines(groups: readonly Group[]): string[] {
  return groups.map(({ of, names, required = [] }) => {
    const marked = names.map((name) => required.includes(name) ? `${name} (required)` : name);
    return `${of}: ${marked.join(", ") || "no keys of its own"}`;
  });
}

function keysOf(of: string, ...tables: KeyTable[]): Group {
  const entries = tables.flatMap((table) => Object.entries(table));
  return {
    of,
    names: entries.map(([key]) => snakeCase(key)),
    required: entries.filter(([, form]) => form.endsWith("!")).map(([key]) => snakeCase(key)),
  };
}
