/** Every shipped spell, by name. */
import { nameKey } from "../../../core/name.ts";
import { didYouMean } from "../../../core/nearest.ts";
import { fault } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import { isIdleSpell } from "../no_bearing.ts";
import { CANTRIPS } from "./cantrips.ts";
import { HARMING } from "./harming.ts";
import { HELPING } from "./helping.ts";
import { HINDERING } from "./hindering.ts";
import { LASTING } from "./lasting.ts";
import { REACTION_SPELLS } from "./reactions.ts";
import type { Spell } from "./spell.ts";

export const SPELLS: readonly Spell[] = [
  ...CANTRIPS,
  ...HARMING,
  ...HINDERING,
  ...LASTING,
  ...HELPING,
  ...REACTION_SPELLS,
];

const BY_NAME = new Map(SPELLS.map((it) => [nameKey(it.name), it]));

/** The shipped spell of this name, in any case. */
export function spellNamed(name: string): Spell | undefined {
  return BY_NAME.get(nameKey(name));
}

/** The name as a sheet holds it. Throws unless the spell is shipped or has no bearing on a fight. */
export function checkSpellName(name: string): string {
  const known = spellNamed(name);
  if (known || isIdleSpell(name)) return known?.name ?? name;
  const fix = didYouMean(name, SPELLS.map((it) => it.name)) ||
    "; take it out, or in a JSON file write it out as a power, or name it in left_out";
  throw fault("unknown-name", `no shipped spell is called ${quote(name)}${fix}`);
}
