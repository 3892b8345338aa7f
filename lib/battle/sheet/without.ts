import { nameKey } from "../../core/name.ts";
import { didYouMean } from "../../core/nearest.ts";
import { fault } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { combatantsOf } from "./party.ts";
import type { PartyEntry } from "./sheet.ts";

/**
 * The party with some combatants left out. Throws an `InputError` for a name that is not one's.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const orcs = { name: "Orc", side: "monster", hitPoints: 15, count: 3 } as const;
 * assertEquals(without([orcs], ["orc 2"]), [{ ...orcs, count: 2 }]);
 * ```
 *
 * @param party The rows of both sides.
 * @param names As a report has them, in any case.
 * @returns The rows that are left.
 */
export function without(party: readonly PartyEntry[], names: readonly string[]): PartyEntry[] {
  const present = combatantsOf(party).map(({ name }) => name);
  const keys = present.map(nameKey);
  const absent = new Set(names.map((name) => {
    const at = keys.indexOf(nameKey(name));
    if (at >= 0) return at;
    const fix = didYouMean(name, present) || `; name ${listed(present, "or", 8)}`;
    throw fault("unknown-name", `nobody to leave out is called ${quote(name)}${fix}`);
  }));
  let end = 0;
  return party.flatMap((row) => {
    const start = end;
    end += row.count ?? 1;
    const count = end - start - [...absent].filter((at) => at >= start && at < end).length;
    return count === end - start ? row : count > 0 ? { ...row, count } : [];
  });
}
