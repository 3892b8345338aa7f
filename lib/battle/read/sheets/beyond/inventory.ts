/** What a character carries, and which of its items' modifiers are in force. */
import { distinctBy } from "../../../../core/distinct.ts";
import { groupBy } from "../../../../core/group_by.ts";
import type { JsonObject } from "../../../../formats/json.ts";
import { at, numberAt, objectAt, textAt } from "../../tools/loose.ts";
import { codeAt, entriesAt, isSet, nameOf, wordsAt } from "./entries.ts";
import { type Modifier, readModifier } from "./modifiers.ts";

export interface Item {
  json: JsonObject;
  definition: JsonObject;
  name: string;
  /** Such as `Weapon`, `Ring` or `Potion`. */
  category: string;
  count: number;
  isEquipped: boolean;
  isAttuned: boolean;
  /** It is magical, and is attuned if it must be. */
  hasMagic: boolean;
  armor?: (typeof ARMOR_CODES)[number];
  /** Its figures as a weapon, which a staff or a rod may have too. */
  weapon?: JsonObject;
  /** But for those that wait for attunement. */
  modifiers: Modifier[];
}

const ARMOR_CODES = ["light", "medium", "heavy", "shield"] as const;
/** Of one item. */
const MOST_MODIFIERS = 50;

export function readInventory(json: JsonObject): Item[] {
  // These have the player's choices filled in. They stand once for each copy of an item.
  const chosen = new Map(
    [...groupBy(entriesAt(json, "modifiers", "item"), (it) => textAt(it, "componentId"))].map((
      [id, all],
    ) => [id, distinctBy(all, (it) => at(it, "id") ?? it)]),
  );
  return entriesAt(json, "inventory").map((entry) => {
    const definition = objectAt(entry, "definition");
    const [category, isAttuned] = [wordsAt(definition, "filterType"), isSet(entry, "isAttuned")];
    const granted = entriesAt(definition, "grantedModifiers");
    // A plain item may have the same number as a magic one.
    const own = granted.length > 0 ? chosen.get(textAt(definition, "id")) ?? granted : [];
    const isWeapon = category === "Weapon" && at(definition, "attackType") !== undefined;
    return {
      json: entry,
      definition,
      name: nameOf(entry),
      category,
      count: numberAt(entry, "quantity") ?? 1,
      isEquipped: isSet(entry, "equipped"),
      isAttuned,
      hasMagic: isSet(definition, "magic") && (isAttuned || !isSet(definition, "canAttune")),
      armor: category === "Armor" ? armorOf(definition) : undefined,
      weapon: isWeapon ? definition : entriesAt(definition, "weaponBehaviors")[0],
      modifiers: own.slice(0, MOST_MODIFIERS).map(readModifier)
        .filter((it) => isAttuned || !it.needsAttunement),
    };
  });
}

/** Those that bear on its bearer, and not on the item alone. A potion has none until it is drunk. */
export function lentModifiers(
  { isEquipped, category, armor, weapon, modifiers }: Item,
): Modifier[] {
  if (!isEquipped || category === "Potion") return [];
  return modifiers.filter(({ type, subject }) =>
    !(armor && type === "bonus" && subject === "armor-class") &&
    !(weapon && (subject === "magic" || type === "damage"))
  );
}

/** The oldest files have only the word. */
function armorOf(definition: JsonObject): Item["armor"] {
  const type = wordsAt(definition, "type").toLowerCase();
  return codeAt(ARMOR_CODES, definition, "armorTypeId") ??
    ARMOR_CODES.find((it) => type.startsWith(it));
}
