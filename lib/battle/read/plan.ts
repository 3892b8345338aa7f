import { nameKey } from "../../core/name.ts";
import { didYouMean, nearest } from "../../core/nearest.ts";
import { parseWholeNumber } from "../../core/number.ts";
import { fault, Findings } from "../../core/problem.ts";
import { listed, quote, tidy } from "../../core/text.ts";
import { checkChoice, RANGES } from "../sheet/check_sheet.ts";
import {
  type DayStep,
  isRest,
  MOST_STEPS,
  type PlannedFight,
  type Rest,
  RESTS,
  STEP_FLAGS,
} from "../sheet/plan.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { GROUNDS, LIGHTS, type Surprise, SURPRISES } from "../sheet/terms.ts";
import { parseEncounter } from "./encounter.ts";

const EXAMPLE = '"4 orcs; short rest; troll"';
const SEPARATOR =
  /[;\n]|->|\bthen\b|(?=\b(?:short|long)[ -]rest\b)|(?<=\b(?:short|long)[ -]rest\b)/i;
/** Some editors make one long dash of two hyphens. */
const FLAG = /(?:^| )(?:--|[–—])(?=[a-z])/i;

/**
 * The fights and rests that `text` names, in order. Throws an `InputError` that gives the nearest
 * words for each step that it cannot read.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const wolf = { name: "Wolf", side: "monster", hitPoints: 11 } as const;
 * assertEquals(parsePlan("wolf; short rest; wolf", [wolf]), [[wolf], "short rest", [wolf]]);
 * ```
 *
 * @param text Such as `4 orcs; short rest; troll`. A fight may end in its own `--surprise WHO`,
 * `--ambush SIDE`, `--lair`, `--morale`, `--ground KIND`, `--distance FEET` and `--light LIGHT`.
 * @param bestiary The monsters to choose from.
 * @returns The steps of the day.
 */
export function parsePlan(text: string, bestiary: readonly PartyEntry[]): DayStep[] {
  const pieces = text.split(SEPARATOR).map((piece) =>
    tidy(piece).replace(/^, ?|,$/g, "").replace(/(?:^|,? )(?:a|and)$/i, "")
  ).filter(Boolean);
  if (pieces.length > MOST_STEPS) {
    throw fault("over-limit", `${pieces.length} steps are over the limit of ${MOST_STEPS}`);
  }
  const findings = new Findings();
  const steps = pieces.map((piece) => findings.attempt({}, () => stepOf(piece, bestiary))!);
  findings.finish(steps);
  if (!steps.every(isRest)) return steps;
  throw fault("missing-value", `the plan has no fight; write one such as ${EXAMPLE}`);
}

function stepOf(piece: string, bestiary: readonly PartyEntry[]): DayStep {
  const [text = "", ...flags] = piece.split(FLAG);
  if (flags.length === 0) return bareStepOf(text, bestiary);
  const monsters = text === "" ? undefined : bareStepOf(text, bestiary);
  if (typeof monsters === "object") return Object.assign({ monsters }, ...flags.map(optionOf));
  throw fault("bad-value", `${quote(piece)} follows no monsters; write it as in "troll --morale"`);
}

function optionOf(flag: string): Omit<PlannedFight, "monsters"> {
  const [, word = "", given = ""] = /^([^ =]+)[ =]?(.*)$/.exec(flag)!;
  const [key, value] = [word.toLowerCase(), given.replace(/^["']|["']$/g, "")];
  switch (key) {
    case "surprise":
      return { surprise: value };
    case "ambush":
      checkChoice("--ambush", nameKey(value), SURPRISES);
      return { ambush: nameKey(value) as Surprise };
    case "ground":
    case "light":
      checkChoice(`--${key}`, nameKey(value), key === "ground" ? GROUNDS : LIGHTS);
      return { [key]: nameKey(value) };
    case "distance":
      return { distance: parseWholeNumber(value, RANGES.distance) };
    case "lair":
    case "morale":
      if (value === "") return { [key]: true };
      throw fault("bad-value", `--${key} takes no value; put a semicolon before ${quote(value)}`);
  }
  const flags = STEP_FLAGS.map((it) => `--${it}`);
  const fix = didYouMean(`--${key}`, flags) || `; it may have ${listed(flags, "or")}`;
  throw fault("unknown-name", `a fight of a day has no ${quote(`--${word}`)}${fix}`);
}

function bareStepOf(piece: string, bestiary: readonly PartyEntry[]): Rest | PartyEntry[] {
  const words = nameKey(piece).replace("-", " ");
  const rest = RESTS.find((it) => it === words);
  if (rest) return rest;
  try {
    return parseEncounter(piece, bestiary);
  } catch (error) {
    // A bare "rest" is nearer to one of them only by its spelling.
    const [near] = words === "rest" ? [] : nearest(words, RESTS);
    if (!near && !/\brest\b/.test(words)) throw error;
    const fix = near ? `did you mean "${near}"?` : 'write "short rest" or "long rest"';
    throw fault("unknown-name", `${quote(piece)} is no step of a day; ${fix}`);
  }
}
