/** The table of ability scores, whether in a row, in columns or one value a line. */
import { ABILITIES, type Ability } from "../../sheet/terms.ts";

const NAME =
  "s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?";
const TOKEN = new RegExp(`(${NAME})|(?:\\( ?)?(?:[+-] ?)?\\d{1,3}|—`, "gi");
const FILLER = /abilit(?:y|ies)|stats?|scores?|mod(?:ifier)?s?|saves?|[ ():,;/]/gi;

/** Whether the line holds nothing but cells of the table. */
export function isTableLine(text: string): boolean {
  return text.length < 300 && text.replace(FILLER, "").replace(TOKEN, "") === "";
}

export interface Table {
  abilities: Partial<Record<Ability, number>>;
  saves: Partial<Record<Ability, number>>;
}

/** Each run of names owns the figures after it: a score, then perhaps a modifier and a save. */
export function readTable(text: string): Table {
  const runs: { names: Ability[]; cells: string[] }[] = [];
  for (const [cell, name] of text.slice(0, 2000).matchAll(TOKEN)) {
    if (name && runs.at(-1)?.cells.length !== 0) runs.push({ names: [], cells: [] });
    if (name) runs.at(-1)!.names.push(abilityNamed(name)!);
    else runs.at(-1)?.cells.push(cell);
  }
  // Without its names, the table is in the usual order.
  if (runs.length === 0) runs.push({ names: [...ABILITIES], cells: text.match(TOKEN) ?? [] });

  const table: Table = { abilities: {}, saves: {} };
  for (const { names, cells } of runs) {
    const rows = rowsOf(cells, names.length);
    for (const [at, name] of names.entries()) {
      const [score = "—", , save] = rows[at] ?? [];
      if (score === "—") continue;
      // Some books print only the modifier.
      table.abilities[name] = isScore(score) ? figureOf(score) : 10 + 2 * figureOf(score);
      if (save && save !== "—") table.saves[name] = figureOf(save);
    }
  }
  return table;
}

export function abilityNamed(word: string): Ability | undefined {
  return ABILITIES.find((it) => word.replace(" ", "").toLowerCase().startsWith(it));
}

function rowsOf(cells: readonly string[], count: number): string[][] {
  if (count === 1) return [[...cells]];
  const width = cells.length / count;
  if (!Number.isInteger(width)) {
    const scores = cells.filter(isScore);
    return scores.length === count ? scores.map((it) => [it]) : [];
  }
  const hasScoresFirst = cells.slice(0, count).every(isScore);
  return Array.from(
    { length: count },
    (_, row) =>
      cells.filter((_, at) => (hasScoresFirst ? at % count : Math.floor(at / width)) === row),
  );
}

function isScore(cell: string): boolean {
  return /^[\d—]/.test(cell);
}

function figureOf(cell: string): number {
  return Number(cell.replace(/[( ]/g, "")) || 0;
}
