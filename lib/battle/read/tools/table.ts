/**
 * The tools whose JSON is read. Each has one adapter to the neutral stat block. To add a tool,
 * write a `Tool` that makes a `StatBlock`, add it to `TOOLS`, and add its form of the sample
 * monster to `tests/lib/battle/read/tools/samples.ts`.
 *
 * Traits and actions, with their reach and range, come from their descriptions. Fields that repeat
 * a description are ignored, and a field gives a recharge or a daily limit only if the action's
 * name has none. With no Perception skill, the bonus follows from the passive score, or else from
 * Wisdom. Of several armour classes, the first counts, unless the adapter says otherwise.
 */
import { catching, fault, type Findings, type InputError } from "../../../core/problem.ts";
import { figure, quote } from "../../../core/text.ts";
import { isObject, type Json, LINE } from "../../../formats/json.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { readStatBlock } from "../prose/monster.ts";
import { FANTASY_STATBLOCKS } from "./fantasy_statblocks.ts";
import { FIFTH_DATABASE } from "./fifth_database.ts";
import { FIFTH_TOOLS } from "./fifth_tools.ts";
import { IMPROVED_INITIATIVE } from "./improved_initiative.ts";
import { at } from "./loose.ts";
import { morePagesAfter, OPEN5E_DUMP, OPEN5E_FIRST, OPEN5E_SECOND } from "./open5e.ts";
import { TETRA_CUBE } from "./tetra_cube.ts";
import type { Tool } from "./tool.ts";

/** The first that owns a monster reads it. */
const TOOLS: readonly Tool[] = [
  FIFTH_DATABASE,
  OPEN5E_DUMP,
  OPEN5E_SECOND,
  OPEN5E_FIRST,
  IMPROVED_INITIATIVE,
  FIFTH_TOOLS,
  TETRA_CUBE,
  FANTASY_STATBLOCKS,
];

const MOST_SKIPPED = 10_000;

/** What should be one monster, and the tool that is to read it. */
export interface Candidate {
  item: Json;
  tool: Tool;
  line?: number;
}

/** The monsters of another tool's file, or `undefined` if it is no file of theirs. */
export function readToolsJson(json: Json, findings: Findings): PartyEntry[] | undefined {
  const items: Json[] = TOOLS.map((tool) => tool.unwrap?.(json)).find(Array.isArray) ??
    [json].flat();
  const owners = items.map((item) => TOOLS.find((tool) => tool.owns(item)));
  // A monster too broken to recognise is most likely of its neighbours' kind.
  const usual = owners.find(Boolean);
  if (!usual) return undefined;
  const more = morePagesAfter(json);
  if (more) findings.warn({ code: "skipped", message: more });
  const candidates = items.map((item, place) => ({
    item,
    tool: owners[place] ?? usual,
    line: isObject(item) ? item[LINE] : undefined,
  }));
  return readCandidates(candidates, findings);
}

/** One that cannot be read is skipped with a warning. If none can be, those are errors. */
export function readCandidates(
  candidates: readonly Candidate[],
  findings: Findings,
  earlier: readonly InputError[] = [],
): PartyEntry[] {
  const skipped = earlier.flatMap(({ problems }) => problems);
  const monsters = candidates.flatMap(({ item, tool, line }, place) => {
    if (skipped.length > MOST_SKIPPED) {
      throw fault(
        "over-limit",
        `over ${figure(MOST_SKIPPED)} monsters cannot be read; ${skipped[0]!.message}`,
      );
    }
    return catching(() => {
      const why = tool.whySkipped?.(item);
      if (why) throw fault("unsupported", why);
      return [readStatBlock(tool.statBlockOf(item))];
    }, (error) => {
      const name = tool.nameOf ? tool.nameOf(item) : at(item, "name");
      const label = typeof name === "string" && name.trim() ? quote(name) : `monster ${place + 1}`;
      for (const { message, ...problem } of error.problems) {
        const reason = message.replace(`${label}: `, "");
        skipped.push({ ...problem, line, message: `${label} is not read: ${reason}` });
      }
      return [];
    });
  });
  for (const { code = "bad-value", ...problem } of skipped) {
    if (monsters.length > 0) findings.warn({ code: "skipped", ...problem });
    else findings.error({ code, ...problem });
  }
  return monsters;
}
