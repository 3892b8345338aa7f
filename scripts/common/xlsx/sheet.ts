import { LIMITS } from "../../../lib/core/limits.ts";
import type { Problem, ProblemCode, Reading } from "../../../lib/core/problem.ts";
import { figure, quote, tidy } from "../../../lib/core/text.ts";
import { writeCsv } from "../../../lib/formats/rows.ts";
import { type Doubt, readCell, type Shared } from "./cells.ts";
import { damaged, tooLarge } from "./faults.ts";
import { type Element, elementsOf, isSet } from "./xml.ts";

const LAST_ROW = 1_048_576;
const DATE = /^\d{4}-\d\d-\d\d/;
/** What 1/2, 1/4 and 1/8 turn into, whether the month or the day comes first. */
const FRACTION_AS_DATE = /^\d{4}-(01-0[248]|0[248]-01)$/;

type Remark = Doubt | "hidden" | "line break" | "merged";

const REMARKS: Record<Remark, [ProblemCode, (cell: string, text: string) => string]> = {
  error: ["bad-value", (cell, text) => `${cell} holds the error ${quote(text)}; mend its formula`],
  uncalculated: [
    "skipped",
    (cell) =>
      `${cell} is a formula with no saved result, and is read as empty; ` +
      "open the workbook in a spreadsheet and save it",
  ],
  "day and month": [
    "guessed",
    (cell, text) =>
      `${cell} is the date ${text}; if you typed something like 1/2 or 5-6, ` +
      "format the cell as text and type it again",
  ],
  hidden: ["guessed", () => "this row is hidden, and is read too; delete it to leave it out"],
  "line break": ["guessed", (cell, text) => `${cell} has several lines, read as ${quote(text)}`],
  merged: ["guessed", (cell, text) => `${cell} is merged with those above, read as ${quote(text)}`],
};

interface Grid {
  /** The rows that hold something, by number and in order. Their empty cells are holes. */
  rows: Map<number, string[]>;
  shared: Shared;
  /** Columns in which a date is no surprise. */
  dated: Set<number>;
  /** The first of each kind, and how many there are. */
  remarks: Map<Remark, { first: Problem; count: number }>;
}

/** A sheet as CSV with a line for every row, or as "" if it holds nothing. */
export function readSheetXml(xml: string, shared: Shared): Reading<string> {
  const grid: Grid = { rows: new Map(), shared, dated: new Set(), remarks: new Map() };
  let line = 0;
  for (const element of elementsOf(xml, "row", "mergeCell")) {
    if (element.name === "mergeCell") fillDown(grid, element.attributes.get("ref") ?? "");
    else {
      const next = Number(element.attributes.get("r") ?? line + 1);
      if (!Number.isInteger(next) || next <= line || next > LAST_ROW) throw damaged();
      line = next;
      addRow(grid, line, element);
    }
  }
  const warnings = Array.from(grid.remarks.values(), ({ first, count }) => {
    const others = count > 1 ? ` (and ${figure(count - 1)} more like it)` : "";
    return { ...first, message: first.message + others };
  });
  return { value: toCsv(grid), warnings };
}

/** Reads no further than the first cell that holds something. */
export function holdsCells(xml: string, shared: Shared): boolean {
  return elementsOf(xml, "c").some((cell) => {
    const { text, doubt } = readCell(cell, shared);
    return text !== "" || doubt !== undefined;
  });
}

function addRow(grid: Grid, line: number, row: Element): void {
  let column = -1;
  for (const cell of row.children.filter(({ name }) => name === "c")) {
    const address = cell.attributes.get("r");
    column = address === undefined ? column + 1 : columnOf(address);
    if (column < 0 || column >= LIMITS.columns) throw damaged();
    const { text, doubt } = readCell(cell, grid.shared);
    spend(grid, text.length);
    const oneLine = tidy(text);
    // A header is often wrapped, and loses nothing by it.
    const isBroken = grid.rows.size > (grid.rows.has(line) ? 1 : 0) && /[\r\n]/.test(text.trim());
    if (isBroken) remark(grid, "line break", line, column, oneLine);
    if (doubt) remark(grid, doubt, line, column, oneLine);
    else if (FRACTION_AS_DATE.test(oneLine) && !grid.dated.has(column)) {
      remark(grid, "day and month", line, column, oneLine);
    } else if (DATE.test(oneLine)) grid.dated.add(column);
    if (oneLine !== "") put(grid, line, column, oneLine);
  }
  if (isSet(row, "hidden") && grid.rows.has(line)) remark(grid, "hidden", line, 0, "");
}

/** A team or side that is merged down several rows belongs to each, but only the first holds it. */
function fillDown(grid: Grid, range: string): void {
  const [, letters = "", top, bottom] = /^([A-Z]+)(\d{1,7}):[A-Z]+(\d{1,7})$/.exec(range) ?? [];
  const column = columnOf(letters);
  const text = grid.rows.get(Number(top))?.[column];
  if (text === undefined) return;
  for (let line = Number(top) + 1; line <= Number(bottom); line++) {
    spend(grid, 1);
    if (!grid.rows.has(line)) continue;
    spend(grid, text.length);
    put(grid, line, column, text);
    remark(grid, "merged", line, column, text);
  }
}

function put(grid: Grid, line: number, column: number, text: string): void {
  const cells = grid.rows.get(line) ?? [];
  spend(grid, Math.max(0, column + 1 - cells.length));
  cells[column] = text;
  grid.rows.set(line, cells);
}

function spend({ shared }: Grid, characters: number): void {
  shared.spent += characters;
  if (shared.spent <= LIMITS.fileBytes) return;
  throw tooLarge(`has a sheet of over ${LIMITS.fileBytes / 2 ** 20} MiB as CSV`);
}

function remark(grid: Grid, kind: Remark, line: number, column: number, text: string): void {
  const earlier = grid.remarks.get(kind);
  if (earlier) earlier.count++;
  else {
    const [code, describe] = REMARKS[kind];
    const message = describe(`cell ${lettersOf(column)}${line}`, text);
    grid.remarks.set(kind, { first: { code, line, message }, count: 1 });
  }
}

function toCsv({ rows }: Grid): string {
  // A lone column is a list, wherever it stands.
  const last = (rows.values().next().value?.length ?? 0) - 1;
  const isList = rows.values().every((cells) =>
    cells.length === last + 1 && cells.findIndex(Boolean) === last
  );
  let [csv, previous] = ["", 0];
  for (const [line, cells] of rows) {
    // Behind the apostrophe that guards a formula, a list's bullet would pass for part of a name.
    const written = writeCsv([isList ? cells.slice(last) : cells]).replace(/^("?)'(?=[-+] )/, "$1");
    csv += "\n".repeat(line - previous - 1) + written;
    previous = line;
  }
  return csv;
}

/** `A7` is in column 0, and what is no address in column -1. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{0,4}/.exec(address.toUpperCase())![0];
  return [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;
}

function lettersOf(column: number): string {
  const before = column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + column % 26);
}
