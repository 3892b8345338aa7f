/** The bestiary and its readers. They are large, so only a command that names monsters loads this. */
import bestiary from "../../data/bestiary.json" with { type: "text" };
import { readBestiary } from "../../lib/battle/read/bestiary.ts";
import { parseEncounter, shortName } from "../../lib/battle/read/encounter.ts";
import type { PartyEntry } from "../../lib/battle/sheet/sheet.ts";
import { SHIPPED } from "../common/shipped.ts";

export { parseEncounter, readBestiary };

/** Every file in `data/`. */
export const ALL_SHIPPED: ReadonlyMap<string, string> = new Map([
  ...SHIPPED,
  ["bestiary.json", bestiary],
]);

/**
 * The shipped monsters that `text` names. Checking them all would take most of a short command's
 * time, so only their lines are read.
 */
export function shippedEncounter(text: string, area?: number): PartyEntry[] {
  const lines = new Map(
    Array.from(
      bestiary.matchAll(/^\{"name":("[^"]+").*\}/gm),
      ([line, name]) => [JSON.parse(name!) as string, line],
    ),
  );
  const names = Array.from(
    lines.keys(),
    (name) => ({ name, side: "monster" as const, hitPoints: 1 }),
  );
  for (const { name } of names) lines.set(shortName(name), lines.get(name)!);
  return parseEncounter(text, names).map(({ name, count }) => {
    const [monster] = readBestiary(lines.get(name)!, { area }).value;
    const row = { ...monster!, name };
    return count === undefined ? row : { ...row, count };
  });
}
