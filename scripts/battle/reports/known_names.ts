/** The names that a hero's choices and a sheet's traits may have. */
import { CLASSES } from "../../../lib/battle/content/classes/classes.ts";
import { FEATS } from "../../../lib/battle/content/feats/feats.ts";
import type { Named } from "../../../lib/battle/content/feature.ts";
import { ARMOR } from "../../../lib/battle/content/gear/armor.ts";
import { ITEMS } from "../../../lib/battle/content/gear/items.ts";
import { WEAPONS } from "../../../lib/battle/content/gear/weapons.ts";
import { NOT_IN_AN_SRD } from "../../../lib/battle/content/not_in_an_srd.ts";
import { BACKGROUNDS } from "../../../lib/battle/content/species/backgrounds.ts";
import { SPECIES } from "../../../lib/battle/content/species/species.ts";
import { SPELLS } from "../../../lib/battle/content/spells/book.ts";
import { NOT_IN_AN_SRD as OTHER_SPELLS } from "../../../lib/battle/content/spells/not_in_an_srd.ts";
import { TRAITS } from "../../../lib/battle/content/traits.ts";
import { columns } from "../../common/columns.ts";

export interface KnownName {
  name: string;
  /** Such as `cantrip`, `invocation` or `weapon`. */
  kind: string;
  isInAnSrd: boolean;
}

const OTHERS = new Set([...NOT_IN_AN_SRD, ...OTHER_SPELLS.map(({ name }) => name)]);

const LISTS = {
  classes: () =>
    Object.entries(CLASSES).flatMap(([name, { subclass }]) => [
      ...byKind([{ name }], () => "class"),
      ...byKind([subclass], () => `${name} subclass`),
    ]),
  spells: () =>
    byKind(
      SPELLS.toSorted((a, b) => a.level - b.level),
      ({ level }) => level === 0 ? "cantrip" : `level ${level}`,
    ),
  feats: () => byKind(FEATS.entries, ({ kind }) => kind),
  species: () => byKind(SPECIES.entries, () => "species"),
  backgrounds: () => byKind(BACKGROUNDS.entries, () => "background"),
  items: () => [
    ...byKind(WEAPONS.entries, () => "weapon"),
    ...byKind(ARMOR.entries, () => "armor"),
    ...byKind(ITEMS.entries, () => "item"),
  ],
  traits: () => byKind(TRAITS, () => "trait"),
};

export const LIST_NAMES = Object.keys(LISTS) as (keyof typeof LISTS)[];

export function knownNames(list: keyof typeof LISTS): KnownName[] {
  return LISTS[list]();
}

export function knownNameLines(names: readonly KnownName[]): string[] {
  return columns(
    names.map(({ name, kind, isInAnSrd }) => [name, kind, isInAnSrd ? "" : "not from an SRD"]),
    "lll",
  );
}

/** The kinds keep their order, and within each the names are sorted. */
function byKind<It extends Named>(entries: readonly It[], kindOf: (it: It) => string): KnownName[] {
  return [...Map.groupBy(entries, kindOf)].flatMap(([kind, alike]) =>
    alike.map(({ name }) => ({ name, kind, isInAnSrd: !OTHERS.has(name) }))
      .sort((a, b) => a.name.localeCompare(b.name, "en"))
  );
}
