/** The tools whose JSON is read. Each has one adapter to the neutral stat block. */
import type { Findings } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import { isObject, type Json, LINE } from "../../../formats/json.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { readStatBlock } from "../prose/monster.ts";
import { naming } from "../prose/naming.ts";
import { FIFTH_DATABASE } from "./fifth_database.ts";
import { FIFTH_TOOLS } from "./fifth_tools.ts";
import { IMPROVED_INITIATIVE } from "./improved_initiative.ts";
import { OPEN5E_DUMP, OPEN5E_FIRST, OPEN5E_SECOND } from "./open5e.ts";
import type { Tool } from "./tool.ts";

/** The first that owns a monster reads it. */
const TOOLS: readonly Tool[] = [
  FIFTH_DATABASE,
  OPEN5E_DUMP,
  OPEN5E_SECOND,
  OPEN5E_FIRST,
  IMPROVED_INITIATIVE,
  FIFTH_TOOLS,
];

/** The monsters of another tool's file, or `undefined` if it is no file of theirs. */
export function readToolsJson(json: Json, findings: Findings): PartyEntry[] | undefined {
  const items = TOOLS.map((tool) => tool.unwrap?.(json)).find(Boolean) ?? [json].flat();
  const owners = items.map((item) => TOOLS.find((tool) => tool.owns(item)));
  // A monster too broken to recognise is most likely of its neighbours' kind.
  const usual = owners.find(Boolean);
  if (!usual) return undefined;

  const skipped: { message: string; line?: number }[] = [];
  const monsters = items.flatMap((item, place) => {
    const tool = owners[place] ?? usual;
    const line = isObject(item) ? item[LINE] : undefined;
    const name = tool.nameOf(item);
    const label = typeof name === "string" && name.trim() ? quote(name) : `monster ${place + 1}`;
    return findings.attempt({ line }, () =>
      naming(label, () => {
        const why = tool.whySkipped?.(item);
        if (!why) return readStatBlock(tool.statBlockOf(item));
        skipped.push({ line, message: `${label} is not read: ${why}` });
      })) ?? [];
  });
  for (const problem of skipped) {
    if (monsters.length > 0) findings.warn({ code: "skipped", ...problem });
    else findings.error({ code: "unsupported", ...problem });
  }
  return monsters;
}
