/** The flags that describe a fight, and what can be told from them without reading a file. */
import { GROUND_KEYS } from "../../lib/battle/odds/matchup.ts";
import { RANGES } from "../../lib/battle/sheet/check_sheet.ts";
import {
  GROUNDS,
  LIGHTS,
  RULE_SETS,
  SKILLS,
  STYLES,
  SURPRISES,
} from "../../lib/battle/sheet/terms.ts";
import { parseWholeNumber } from "../../lib/core/number.ts";
import { shellWord } from "../common/shell_word.ts";
import {
  joined,
  oneOf,
  option,
  text,
  texts,
  toggle,
  UsageError,
  type Values,
  whole,
} from "../common/flags.ts";
import { BESTIARY_FLAGS, bestiaryFiles } from "./bestiaries.ts";

/** They are the same for every command that takes a fight. */
export const FIGHT_FLAGS = {
  party: joined(
    "HEROES",
    'add heroes by class and level, and allies, as in "paladin 6/warlock 2, cleric 8, 2 guards"',
  ),
  vs: joined(
    "MONSTERS",
    'add monsters from the bestiary, as in "2 ogres, 4 hobgoblins in round 3"',
  ),
  without: texts("NAME", "leave someone out; it may be repeated"),
  ...BESTIARY_FLAGS,
  ground: oneOf(GROUNDS, "where they fight (hall); it and the next three choose the full rules"),
  distance: option(
    "FEET",
    "between the nearest enemies at the start (as suits the ground)",
    (given) => parseWholeNumber(given.replace(/(?<=\d) ?(?:ft\.?|feet|')$/i, ""), RANGES.distance),
  ),
  light: oneOf(LIGHTS, "how the ground is lit (bright)"),
  map: text("FILE", "in place of --ground and --distance: a ground drawn in text"),
  area: whole(
    "every area catches N enemies in range and no friend (whoever is in it; simple rules: 2)",
    RANGES.count,
  ),
  rules: oneOf(RULE_SETS, "which rules to use (full, if anyone has what only they read)"),
  style: oneOf(STYLES, "how smart monsters play under the full rules (typical)"),
  skill: oneOf(SKILLS, "how well smart heroes play under the full rules (typical)"),
  surprise: joined(
    "WHO",
    'players, monsters, or names as in "Wizard, Cleric"; it and the next three choose the full rules',
  ),
  ambush: oneOf(SURPRISES, "the side that hides; whoever notices none of it is surprised"),
  lair: toggle("the monsters are in their lair, and have its actions and extra uses"),
  morale: toggle("monsters may run once they are bloodied, or half of them are down"),
  "max-rounds": whole("call a draw after this many rounds (1,000)", RANGES.maxRounds),
};

export type FightFlags = Partial<Values<typeof FIGHT_FLAGS>>;

/** For a command that does not fall back on the shipped party. */
export function requireParty(files: readonly string[], { party }: FightFlags): void {
  if (files.length > 0 || party !== undefined) return;
  throw new UsageError('give a party file, such as party.csv, or --party "fighter 5, cleric 5"');
}

/** For a fight that `flag` puts under the simple rules. */
export function refuseGround(flags: FightFlags, flag: string): void {
  const given = GROUND_KEYS.find((key) => flags[key] !== undefined);
  if (!given) return;
  throw new UsageError(`the simple rules have no ground; give ${flag} or --${given}, not both`);
}

/** Every file that the fight is read from. */
export function inputsOf(files: readonly string[], flags: FightFlags): string[] {
  return [...files, ...bestiaryFiles(flags), ...flags.map === undefined ? [] : [flags.map]];
}

/** The arguments that describe this same fight to another command. */
export function fightArguments(files: readonly string[], flags: FightFlags): string {
  const options = (Object.keys(FIGHT_FLAGS) as (keyof FightFlags)[])
    .flatMap((flag) => {
      const values = flags[flag] ?? [];
      if (typeof values === "boolean") return values ? `--${flag}` : [];
      return [values].flat().flatMap((value) => [`--${flag}`, String(value)]);
    });
  return [...files, ...options].map(shellWord).join(" ");
}
