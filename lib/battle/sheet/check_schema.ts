/** The check of each form that the tables of keys name, and of the keys that only the full rules read. */
import { LIMITS } from "../../core/limits.ts";
import { fault } from "../../core/problem.ts";
import { quote, tidy, withPlainSigns } from "../../core/text.ts";
import {
  type Form,
  type Forms,
  type Keys,
  keysIn,
  list,
  named,
  nested,
  notation,
  PLAIN_FORMS,
  record,
  tagged,
  whole,
  word,
} from "./check_forms.ts";
import { TARGET, TEST } from "./criteria.ts";
import { FROM_SPELLS } from "./damage.ts";
import {
  EVERY_STEP,
  MODIFIERS,
  POOL,
  POWER,
  type PowerValues,
  ROUTINE_PART,
  STEPS,
  TRAIT,
  TRIGGER,
  USAGE,
} from "./power.ts";
import { FULL_STATS, type FullValues, RECHARGE } from "./sheet.ts";
import {
  formatRange,
  formatSenses,
  formatSpeed,
  parseRange,
  parseSenses,
  parseSpeed,
} from "./space.ts";
import {
  BOOST,
  MOST_CASTINGS,
  SCHOOLS,
  SPELLCASTING,
  type SpellValues,
  TWIST,
  TWISTS,
} from "./spellcasting.ts";
import * as words from "./power_terms.ts";
import * as terms from "./terms.ts";

const { CONDITIONS, CREATURE_KINDS, DAMAGE_TYPES } = terms;
const { amount, name, positive } = PLAIN_FORMS;
const ANY = { least: 0 };
const DAMAGE_DEFENCES = [
  ...DAMAGE_TYPES,
  FROM_SPELLS,
  ...DAMAGE_TYPES.flatMap((type) => terms.DEFENCE_LIMITS.map((limit) => `${type} ${limit}`)),
];

/** A file may name deafness among conditions. No fight turns on it, so it is dropped. */
function butDeafness(form: Form): Form {
  const isDeafness = (it: unknown): boolean => typeof it === "string" && /^deafened$/i.test(it);
  return (value, place, walk) => {
    const items = [value].flat();
    const isDropped = walk.origin.isFile && items.some(isDeafness);
    return form(isDropped ? items.filter((it) => !isDeafness(it)) : value, place, walk);
  };
}

const face = whole([1, 6]);
/** A file may write it as a stat block does. */
const recharge: Form = (value, place, walk) => {
  if (typeof value !== "string" || !walk.origin.isFile) return face(value, place, walk);
  const least = RECHARGE.exec(withPlainSigns(tidy(value)))?.[1];
  if (least) return face(least, place, walk);
  throw fault("bad-value", `${quote(value)} is not a recharge, such as 5 or "5-6"`);
};

/** A challenge rating may be a fraction. */
const rating: Form = (value, place, walk) =>
  typeof value === "number" && value > 0 && value < 1 ? value : amount(value, place, walk);

const keys = keysIn((): Forms<PowerValues & SpellValues & FullValues> => FORMS);

function byType(
  types: Record<string, { keys: Record<string, string> }>,
  common: Record<string, string> = {},
): Record<string, Keys> {
  return Object.fromEntries(
    Object.entries(types).map(([type, it]) => [type, keys(it.keys, common)]),
  );
}

const writtenTrait = record("a trait", keys(TRAIT));
const trait: Form = (value, place, walk) => {
  if (typeof value !== "string") return writtenTrait(value, place, walk);
  const given = name(value, place, walk) as string;
  return walk.origin.traitName?.(given) ?? given;
};

const spellName: Form = (value, place, walk) => {
  const given = name(value, place, walk) as string;
  return walk.origin.spellName?.(given) ?? given;
};

const perDay: Form = (value, place, walk) =>
  Object.fromEntries(
    Object.entries(named(amount, LIMITS.pools)(value, place, walk) as object)
      .map(([spell, uses]) => [walk.read(spellName, spell, place), uses]),
  );

const ability = word(terms.ABILITIES, terms.ABILITY_NAMES);
const damageType = word(DAMAGE_TYPES);
const test = nested(record("a test", keys(TEST)));

const FORMS: Forms<PowerValues & SpellValues & FullValues> = {
  ...PLAIN_FORMS,
  // Targets and tests.
  group: word(words.TARGET_GROUPS),
  count: whole([1, LIMITS.combatants]),
  shape: word(words.SHAPES),
  size: word(terms.SIZES),
  rating,
  percent: whole([0, 100]),
  facts: list(word([...CONDITIONS, ...CREATURE_KINDS, ...words.STATES])),
  circumstances: list(word(words.CIRCUMSTANCES)),
  abilities: list(ability),
  threats: list(word([...CONDITIONS, ...DAMAGE_TYPES])),
  damageTypes: list(damageType),
  reserve: record("a reserve", { "pool!": PLAIN_FORMS.name, "left!": amount }),
  weakness: record("a weakness", { "save!": ability, "bonus!": PLAIN_FORMS.bonus }),
  test,
  tests: list(test),
  // Powers, steps and traits.
  ability,
  damageType,
  conditions: butDeafness(list(word(CONDITIONS, { paralyzed: "paralysed" }), ANY)),
  resistances: list(word(DAMAGE_DEFENCES), ANY),
  immunities: butDeafness(list(word([...CONDITIONS, ...DAMAGE_DEFENCES]), ANY)),
  stoppers: list(damageType, ANY),
  refill: word(words.REFILLS),
  wearingOff: word(["short rest", "long rest", "never"]),
  recharge,
  criticalFrom: whole([2, 20]),
  face: whole([1, 20]),
  extraDice: whole([0, LIMITS.attacks]),
  cost: word(words.COSTS, {
    bonus: "bonus action",
    legendary: "legendary action",
    lair: "lair action",
  }),
  triggerCost: word(["reaction", "bonus"]),
  useCost: word(["bonus"]),
  tie: word(["same", "other"]),
  sharer: word(["held", "source"]),
  range: notation((text) =>
    /^(?:melee|ranged)$/i.test(text) ? text.toLowerCase() : formatRange(parseRange(text))
  ),
  zoneTraits: list(word(words.ZONE_TRAITS)),
  dcAdds: word(["damage", "spell level"]),
  deadline: word(words.DEADLINES),
  endings: list(word(words.ENDINGS), ANY),
  kept: list(word(words.KEPT), ANY),
  moment: word(words.MOMENTS),
  roll: word(words.ROLLS),
  switch: word(words.SWITCHES),
  release: record("a release", { "damage!": positive, "dc!": amount }),
  target: record("a target", keys(TARGET)),
  steps: list(nested(tagged("step", byType(STEPS, EVERY_STEP))), ANY),
  routine: list(record("a part of a routine", keys(ROUTINE_PART))),
  modifiers: list(tagged("modifier", byType(MODIFIERS)), ANY),
  triggers: list(record("a trigger", keys(TRIGGER, POOL, USAGE)), ANY),
  // Spells.
  casterLevel: whole([1, 30]),
  slots: list(amount, { least: 0, most: 9 }),
  spells: list(spellName, { least: 0, most: LIMITS.powers }),
  usesBySpell: perDay,
  boosts: list(record("a boost", keys(BOOST)), { least: 0, most: LIMITS.traits }),
  twists: list(record("a twist", keys(TWIST)), { least: 0, most: TWISTS.length }),
  twisted: word(TWISTS),
  school: word(SCHOOLS),
  // A character.
  powers: list(record("a power", keys(POWER, POOL, USAGE)), { least: 0, most: LIMITS.powers }),
  traits: list(trait, { least: 0, most: LIMITS.traits }),
  pools: named(record("a pool", keys(POOL)), LIMITS.pools),
  spellcasting: list(record("a way of casting", keys(SPELLCASTING)), {
    least: 0,
    most: MOST_CASTINGS,
  }),
  heroLevel: whole([1, 20]),
  legendaryActions: whole([0, LIMITS.attacks]),
  weapon: word(terms.WEAPONS),
  speed: notation((text) => formatSpeed(parseSpeed(text))),
  senses: notation((text) => formatSenses(parseSenses(text))),
  ranges: notation((text) => formatRange(parseRange(text))),
  rank: word(terms.RANKS),
  kinds: list(word(CREATURE_KINDS), ANY),
  scores: record(
    "a set of scores",
    Object.fromEntries(terms.ABILITIES.map((it) => [it, whole([1, 30])])),
  ),
  edition(value): unknown {
    const edition = terms.EDITIONS.find((it) => String(it) === String(value).trim());
    if (edition) return edition;
    throw fault("bad-value", `${quote(String(value))} is not an edition; write 2014 or 2024`);
  },
  wave: whole([1, LIMITS.lastWave]),
  // Each is a whole sheet, which is checked as one when it is called for.
  creatures: list((value) => value, { least: 0, most: LIMITS.creatures }),
};

export const CHARACTER: Form = record("a character", keys(FULL_STATS));
