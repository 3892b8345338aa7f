/** Where one fight is, and how it begins. Each fight of a night has its own. */
import { checkChoice, checkNumber, RANGES } from "../../../../lib/battle/sheet/check_sheet.ts";
import type { PlannedFight } from "../../../../lib/battle/sheet/plan.ts";
import { GROUNDS, LIGHTS, SURPRISES } from "../../../../lib/battle/sheet/terms.ts";
import { compact } from "../../../../lib/core/compact.ts";
import { fault } from "../../../../lib/core/problem.ts";

export type Setting = Omit<PlannedFight, "monsters">;

export const NO_SETTING: Record<keyof Setting, undefined> = {
  ground: undefined,
  distance: undefined,
  light: undefined,
  map: undefined,
  surprise: undefined,
  ambush: undefined,
  lair: undefined,
  morale: undefined,
};

/** Room for the largest map with a comma between its squares. */
const LONGEST_MAP = 100_000;

/** Takes a setting out of whatever has one, and throws if it cannot be. A map may be half drawn. */
export function settingOf(data: Setting): Setting {
  const { ground, distance, light, map, surprise, ambush, lair, morale } = data;
  checkChoice("ground", ground, GROUNDS);
  checkChoice("light", light, LIGHTS);
  checkChoice("ambush", ambush, SURPRISES);
  checkNumber("distance", distance, RANGES.distance);
  if (map !== undefined && (typeof map !== "string" || map.length > LONGEST_MAP)) {
    throw fault("over-limit", "the map is too large");
  }
  return compact({
    ...map === undefined ? { ground, distance } : { map },
    light,
    surprise: surprise && [surprise].flat().join(", "),
    ambush,
    lair: lair === true || undefined,
    morale: morale === true || undefined,
  });
}
