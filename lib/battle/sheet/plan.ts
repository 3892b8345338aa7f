/** An adventuring day as plain data. */
import type { PartyEntry } from "./sheet.ts";
import type { GroundName, Light, Surprise } from "./terms.ts";

export const RESTS = ["short rest", "long rest"] as const;

/**
 * A break between fights.
 *
 * @internal
 */
export type Rest = (typeof RESTS)[number];

/** The options that say how a fight begins and what else goes on. Each chooses the full rules. */
export const ENCOUNTER_KEYS = ["surprise", "ambush", "lair", "morale"] as const;

/** Those that may end a step of a written plan. */
export const STEP_FLAGS = [...ENCOUNTER_KEYS, "ground", "distance", "light"] as const;

/** One fight of a day. Its own options take the place of the day's. */
export interface PlannedFight {
  /** Who the party meets. */
  monsters: readonly PartyEntry[];
  /** Who loses their first turn. */
  surprise?: string | readonly string[];
  /** The side that hides. */
  ambush?: Surprise;
  /** The monsters are in their lair. */
  lair?: boolean;
  /** The monsters may run. */
  morale?: boolean;
  /** The kind of ground. */
  ground?: GroundName;
  /** The feet between the nearest enemies at the start. */
  distance?: number;
  /** How the ground is lit. */
  light?: Light;
  /** In place of `ground` and `distance`: the text of a map. */
  map?: string;
}

/** One step of a day: a rest, the monsters of a fight, or those with options of their own. */
export type DayStep = Rest | readonly PartyEntry[] | PlannedFight;

export const MOST_STEPS = 50;

export function isRest(step: DayStep): step is Rest {
  return typeof step === "string";
}

export function fightOf(step: Exclude<DayStep, Rest>): PlannedFight {
  return Array.isArray(step) ? { monsters: step } : step as PlannedFight;
}

export function fightsOf(plan: readonly DayStep[]): PlannedFight[] {
  return plan.flatMap((step) => isRest(step) ? [] : fightOf(step));
}

/** As `parsePlan` reads it. */
export function describeStep(step: DayStep): string {
  if (isRest(step)) return step;
  const fight = fightOf(step);
  const flags = STEP_FLAGS.flatMap((key) => {
    const value = fight[key];
    return !value ? [] : value === true ? `--${key}` : `--${key} ${[value].flat().join(", ")}`;
  });
  return [describeEncounter(fight.monsters), ...flags].join(" ");
}

/** As `parseEncounter` reads it. */
export function describeEncounter(monsters: readonly PartyEntry[]): string {
  return monsters.map(({ name, count = 1, arrives }) =>
    withWave(count === 1 ? name : `${count} ${pluralOf(name)}`, arrives)
  ).join(", ");
}

function withWave(who: string, arrives = 1): string {
  return arrives > 1 ? `${who} in round ${arrives}` : who;
}

/** Only a plain ending is changed, since a reader takes the singular too. */
function pluralOf(name: string): string {
  if (!/^[a-z -]+$/i.test(name) || /(folk|drow|deer|i|us|s|e[xs])$| of /i.test(name)) return name;
  return name.replace(/lf$/, "lve").replace(/(?<=[^aeiou])y$/, "ie").replace(/(ch|sh|x)$/, "$1e") +
    "s";
}
