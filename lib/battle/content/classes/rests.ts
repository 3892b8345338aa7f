/** What a class gains from a short rest, beyond hit dice and the pools that refill by themselves. */
import type { Stats } from "../../sheet/sheet.ts";

export interface RestFeatures {
  /** Once between long rests, slots of this many levels in all come back. */
  slotLevels?: number;
  /** More healing for everyone who spends a hit die. */
  song?: string;
  /** What comes back to these pools. */
  regains?: Readonly<Record<string, number>>;
}

/** No slot above this comes back by `slotLevels`. */
export const HIGHEST_RECOVERED = 5;

export function restFeaturesOf({ heroClass, level = 0 }: Stats): RestFeatures {
  const slotLevels = Math.ceil(level / 2);
  switch (heroClass) {
    case "wizard": // Arcane Recovery and Signature Spells
      return { slotLevels, regains: level === 20 ? { "Fireball": 1, "Lightning Bolt": 1 } : {} };
    case "druid": // Natural Recovery
      return level >= 2 ? { slotLevels } : {};
    case "bard": // Song of Rest
      return level >= 2
        ? { song: `1d${6 + 2 * [9, 13, 17].filter((at) => level >= at).length}` }
        : {};
    case "sorcerer": // Sorcerous Restoration
      return level === 20 ? { regains: { "Sorcery Points": 4 } } : {};
    default:
      return {};
  }
}
