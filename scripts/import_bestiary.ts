/** Writes the shipped bestiary: game figures only, a monster a line, the weakest first. */
import { numberAt } from "../lib/battle/read/tools/loose.ts";
import { statBlockOf } from "../lib/battle/read/tools/fifth_database.ts";
import { readStatBlock } from "../lib/battle/read/prose/monster.ts";
import type { StatBlock } from "../lib/battle/read/prose/stat_block.ts";
import { withFileKeys } from "../lib/battle/read/write_party.ts";
import { fault, Findings, type Reading } from "../lib/core/problem.ts";
import { decode, type Source } from "../lib/formats/decode.ts";
import { type Json, parseJson } from "../lib/formats/json.ts";
import { type Correction, CORRECTIONS } from "./battle/bestiary_corrections.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { UsageError } from "./common/flags.ts";
import { readInput } from "./common/input.ts";
import { printLines } from "./common/terminal.ts";

const OUTPUT = new URL("../data/bestiary.json", import.meta.url);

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
  return findings.finish(
    blocks.map(readStatBlock).map(({ leftOut, ...monster }) =>
      JSON.stringify(withFileKeys(leftOut?.length ? { ...monster, leftOut } : monster))
    ),
  );
}

function corrected(block: StatBlock, { from, to }: Correction): StatBlock {
  const actions = block.actions?.map(({ name, text }) => ({ name, text: text.replace(from, to) }));
  return { ...block, actions };
}

export const main: Main = defineCommand({
  name: "bestiary:import",
  operands: "FILE",
  about: "Writes data/bestiary.json from the 5e-database project's 5e-SRD-Monsters.json.",
  flags: {},
  examples: ["5e-SRD-Monsters.json"],
  run(_flags, [file, ...others], terminal): void {
    if (file === undefined || others.length > 0) throw new UsageError("name one file of monsters");
    const lines = readInput(file, bestiaryLines, terminal);
    Deno.writeTextFileSync(OUTPUT, `[\n${lines.join(",\n")}\n]\n`);
    const whole = lines.filter((line) => !line.includes('"left_out":')).length;
    printLines(terminal, [`Wrote ${lines.length} monsters, ${whole} with nothing left out.`]);
  },
});

if (import.meta.main) await runScript(main);
