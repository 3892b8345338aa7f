/** Writes a shipped bestiary: game figures only, a monster a line, the weakest first. */
import { numberAt } from "../lib/battle/read/tools/loose.ts";
import { statBlockOf } from "../lib/battle/read/tools/fifth_database.ts";
import { readStatBlock } from "../lib/battle/read/prose/monster.ts";
import type { StatBlock } from "../lib/battle/read/prose/stat_block.ts";
import { readTextMonsters } from "../lib/battle/read/text/monsters.ts";
import { withFileKeys } from "../lib/battle/read/write_party.ts";
import type { PartyEntry } from "../lib/battle/sheet/sheet.ts";
import { fault, Findings, type Reading } from "../lib/core/problem.ts";
import { decode, type Source } from "../lib/formats/decode.ts";
import { type Json, parseJson } from "../lib/formats/json.ts";
import { type Correction, CORRECTIONS } from "./battle/bestiary_corrections.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { UsageError } from "./common/flags.ts";
import { readInput } from "./common/input.ts";
import { printLines } from "./common/terminal.ts";

/** The lines of the file, and a warning for each correction that found nothing to correct. */
export function bestiaryLines(source: Source): Reading<string[]> {
  const findings = new Findings();
  const json = parseJson(decode(source, findings));
  if (!Array.isArray(json)) throw fault("unsupported", "this is not a JSON list of monsters");
  const rating = (monster: Json): number => numberAt(monster, "challenge_rating") ?? 0;
  const blocks = json.toSorted((a, b) => rating(a) - rating(b)).map(statBlockOf);
  for (const correction of CORRECTIONS) {
    const at = blocks.findIndex(({ name }) => name === correction.monster);
    const before = JSON.stringify(blocks[at]);
    if (at >= 0) blocks[at] = corrected(blocks[at]!, correction);
    if (JSON.stringify(blocks[at]) !== before) continue;
    findings.warn({ code: "bad-value", message: `${correction.monster} needed no correction` });
  }
  return findings.finish(blocks.map(readStatBlock).map(lineOf));
}

function lineOf({ leftOut, ...monster }: PartyEntry): string {
  return JSON.stringify(withFileKeys(leftOut?.length ? { ...monster, leftOut } : monster));
}

function markdownMonsters(source: Source): Reading<PartyEntry[]> {
  const findings = new Findings();
  return findings.finish(readTextMonsters(decode(source, findings), findings) ?? rejectText());
}

function rejectText(): never {
  throw fault("unsupported", "this holds no stat block");
}

function weakestFirst(a: PartyEntry, b: PartyEntry): number {
  const rating = ({ challenge = "0" }: PartyEntry): number => {
    const [above, below = 1] = challenge.split("/").map(Number);
    return above! / below;
  };
  return rating(a) - rating(b) || (a.name < b.name ? -1 : 1);
}

function corrected(block: StatBlock, { part, from, to }: Correction): StatBlock {
  if (part === "hitPoints") return block.hitPoints === from ? { ...block, hitPoints: to } : block;
  const actions = block.actions?.map(({ name, text }) => ({ name, text: text.replace(from, to) }));
  return { ...block, actions };
}

export const main: Main = defineCommand({
  name: "bestiary:import",
  operands: "FILE...",
  about: "Writes data/bestiary.json from the 5e-database project's 5e-SRD-Monsters.json, or\n" +
    "data/bestiary_2024.json from the stat blocks of SRD 5.2 in Markdown files.",
  flags: {},
  examples: ["5e-SRD-Monsters.json", "srd_5_2_monsters.md srd_5_2_animals.md"],
  run(_flags, files, terminal): void {
    const is2024 = files.length > 0 && files.every((file) => file.endsWith(".md"));
    if (!is2024 && files.length !== 1) {
      throw new UsageError("name one JSON file of monsters, or Markdown files");
    }
    const lines = is2024
      ? files.flatMap((file) => readInput(file, markdownMonsters, terminal))
        .sort(weakestFirst).map(lineOf)
      : readInput(files[0]!, bestiaryLines, terminal);
    const output = new URL(`../data/bestiary${is2024 ? "_2024" : ""}.json`, import.meta.url);
    Deno.writeTextFileSync(output, `[\n${lines.join(",\n")}\n]\n`);
    const whole = lines.filter((line) => !line.includes('"left_out":')).length;
    printLines(terminal, [`Wrote ${lines.length} monsters, ${whole} with nothing left out.`]);
  },
});

if (import.meta.main) await runScript(main);
