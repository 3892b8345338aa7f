/** What the user types, pastes or drops, read away from the page's thread. */
import { groundFor } from "../../../../lib/battle/full/compile/ground.ts";
import { readMap, writeMap } from "../../../../lib/battle/ground/map.ts";
import { needsYaml, readBestiary } from "../../../../lib/battle/read/bestiary.ts";
import { namesLackedBy, withCalled } from "../../../../lib/battle/read/called.ts";
import { listingsOf } from "../../../../lib/battle/read/encounter.ts";
import { readParty } from "../../../../lib/battle/read/party.ts";
import { parsePlan } from "../../../../lib/battle/read/plan.ts";
import { formAsText, isYamlActor, yamlAsText } from "../../../../lib/battle/read/sheet_signs.ts";
import { writeParty } from "../../../../lib/battle/read/write_party.ts";
import { type DayStep, RESTS } from "../../../../lib/battle/sheet/plan.ts";
import type { FightOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { nameKey } from "../../../../lib/core/name.ts";
import {
  describeProblem,
  InputError,
  type Problem,
  type Reading,
} from "../../../../lib/core/problem.ts";
import { checkFileSize, isPdf } from "../../../../lib/formats/decode.ts";
import { fieldsOf } from "../../pdf/fields.ts";
import { sheetLines } from "../../reports/hero_sheet.ts";
import { parserOf } from "../../yaml_parser.ts";
import { type BenchFight, MOST_ROWS } from "../state/fight.ts";
import { exampleFight } from "../state/night.ts";
import { bestiaryOf, type Edition } from "./catalogue.ts";
import { bytesOf, textOf, unloaded } from "./decoding.ts";

export { packFight, unpackFight } from "./link.ts";
export { sheetLines, writeParty };

export interface Understood {
  total: number;
  /** The first that match. A whole bestiary would be slow to hand over. */
  entries: PartyEntry[];
  warnings: string[];
}

let last: { id: number; reading: Reading<PartyEntry[]> } | undefined;

/** A source is read once for its `id`, however often it is filtered. */
export async function understand(
  id: number,
  source: string | Blob | File[],
  filter: string,
): Promise<Understood> {
  if (last?.id !== id) {
    last = { id, reading: await (Array.isArray(source) ? readFiles(source) : readSource(source)) };
  }
  const { value, warnings } = last.reading;
  const key = nameKey(filter);
  const found = value.filter(({ name }) => nameKey(name).includes(key)).slice(0, MOST_ROWS);
  const needsBestiary = found.some((row) => namesLackedBy(row).length > 0);
  const [own, shipped] = [
    listingsOf(value),
    listingsOf(needsBestiary ? await bestiaryOf("2014") : []),
  ];
  return {
    total: value.length,
    entries: found.map((row) => withCalled(row, own, shipped)),
    warnings: warnings.map((warning) => describeProblem(warning)),
  };
}

/** Of several files, one that cannot be read is named, and the others still count. */
async function readFiles(files: readonly File[]): Promise<Reading<PartyEntry[]>> {
  if (files.length === 1) return readSource(files[0]!);
  const readings: Reading<PartyEntry[]>[] = [];
  const faults: Problem[] = [];
  for (const file of files) {
    const named = (prefix: string, problems: readonly Problem[]): Problem[] =>
      problems.map((it) => ({ code: it.code, message: prefix + describeProblem(it, file.name) }));
    try {
      const { value, warnings } = await readSource(file);
      readings.push({ value, warnings: named("", warnings) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(...named("Not read: ", error.problems));
    }
  }
  if (readings.length === 0) throw new InputError(faults);
  return {
    value: readings.flatMap(({ value }) => value),
    warnings: [...faults, ...readings.flatMap(({ warnings }) => warnings)],
  };
}

async function readSource(source: string | Blob): Promise<Reading<PartyEntry[]>> {
  if (typeof source === "string") return readAnything(source);
  checkFileSize(source.size);
  const bytes = await bytesOf(source);
  if (isPdf(bytes)) {
    const pdf = await import("pdf-lib").catch(unloaded("the reader of PDFs"));
    return readParty(formAsText(fieldsOf(pdf, bytes)));
  }
  const text = await textOf(bytes);
  const { value, warnings } = await readAnything(text.value);
  return { value, warnings: [...text.warnings, ...warnings] };
}

/** In the plain form that the painter shows. */
export async function mapIn(file: Blob): Promise<string> {
  checkFileSize(file.size);
  return writeMap(readMap((await textOf(await bytesOf(file))).value));
}

/** The ground that this fight would have, as a map to paint on. */
export function mapFor(party: readonly PartyEntry[], options: FightOptions): string {
  return writeMap(groundFor(party, options));
}

/** A bestiary of our own needs no sides, which a party file does. */
async function readAnything(source: string): Promise<Reading<PartyEntry[]>> {
  if (isYamlActor(source) || needsYaml(source)) {
    const parseYaml = parserOf(await import("yaml").catch(unloaded("the reader of YAML")));
    return isYamlActor(source)
      ? readParty(yamlAsText(source, parseYaml))
      : readBestiary(source, { parseYaml });
  }
  try {
    return readParty(source);
  } catch (refusal) {
    try {
      return readBestiary(source);
    } catch {
      throw refusal;
    }
  }
}

/** Monsters on the bench count as well as those that ship, and win over them. */
export async function stepsOf(
  text: string,
  own: readonly PartyEntry[],
  edition: Edition = "2014",
): Promise<DayStep[]> {
  const rest = RESTS.find((it) => it === nameKey(text));
  if (rest) return [rest];
  const kinds = own.map(({ count: _count, arrives: _arrives, ...it }) => it);
  return parsePlan(text, [...await bestiaryOf(edition), ...kinds]);
}

export async function example(): Promise<BenchFight> {
  const plan = await stepsOf("6 goblins, bugbear; 2 ogres; short rest; troll, 4 orcs", []);
  return exampleFight(plan.at(-1) as PartyEntry[], plan);
}
