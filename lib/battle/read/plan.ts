import { nameKey } from "../../core/name.ts";
import { nearest } from "../../core/nearest.ts";
import { fault, Findings } from "../../core/problem.ts";
import { quote, tidy } from "../../core/text.ts";
import { type DayStep, MOST_STEPS, RESTS } from "../sheet/plan.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { parseEncounter } from "./encounter.ts";

const EXAMPLE = '"4 orcs; short rest; troll"';
const SEPARATOR =
  /[;\n]|->|\bthen\b|(?=\b(?:short|long)[ -]rest\b)|(?<=\b(?:short|long)[ -]rest\b)/i;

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
 * @param text Such as `4 orcs; short rest; troll`.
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
  if (steps.some(Array.isArray)) return steps;
  throw fault("missing-value", `the plan has no fight; write one such as ${EXAMPLE}`);
}

function stepOf(piece: string, bestiary: readonly PartyEntry[]): DayStep {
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
