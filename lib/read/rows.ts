import { countLineEnds } from "./decode.ts";
import { LIMITS } from "./limits.ts";
import { InputError } from "./problem.ts";
import { figure, tidy } from "./text.ts";

/** A row that is not blank. Its cells are tidied, and empty ones at the end are dropped. */
export interface Row {
  line: number;
  cells: string[];
}

/** A cell that a spreadsheet would run, behind the apostrophes that stop it. */
const FORMULA = /^'*[=+\-@]/;
const QUOTED_START = /[ \u00a0]*"/y;

/**
 * Splits text into rows of cells, one row at a time so that a limit can stop it early. With no
 * `delimiter`, each line is one cell, taken as it stands.
 */
export function* readRows(text: string, delimiter?: string): Generator<Row> {
  const cellEnd = new RegExp(`[${delimiter ?? ""}\\r\\n]|$`, "g");
  const blank = new RegExp(`[\\s\\u200b\\ufeff${delimiter ?? ""}]*`, "y");
  let at = 0;
  let line = 1;

  const advance = (to: number): void => {
    line += countLineEnds(text, at, to);
    at = to;
  };
  const fault = (message: string): InputError => new InputError([{ line, message }]);

  const skipBlankLines = (): void => {
    blank.lastIndex = at;
    blank.test(text);
    let start = blank.lastIndex;
    while (start < text.length && start > at && !"\r\n".includes(text[start - 1]!)) start--;
    advance(start);
  };

  const readCell = (): string => {
    QUOTED_START.lastIndex = at;
    const opened = delimiter !== undefined && QUOTED_START.test(text);
    const open = QUOTED_START.lastIndex;
    const close = opened ? closingQuote(text, open) : at;
    if (close < 0) throw fault(`a quote (") opens here and never closes`);
    cellEnd.lastIndex = close;
    const end = cellEnd.exec(text)!.index;
    if (end - at > LIMITS.cellLength) {
      throw fault(`a cell or line is over the limit of ${figure(LIMITS.cellLength)} characters`);
    }
    // Text after the closing quote means that the quotes belong to the cell: "Ace" Malone.
    const isQuoted = opened && tidy(text.slice(close + 1, end)) === "";
    const cell = isQuoted ? text.slice(open, close).replaceAll('""', '"') : text.slice(at, end);
    if (opened && !isQuoted && /[\r\n]/.test(cell)) {
      throw fault(`a quote (") opens here and does not close at the end of a cell`);
    }
    if (opened) advance(end);
    at = end;
    return cell;
  };

  for (skipBlankLines(); at < text.length; skipBlankLines()) {
    const row: Row = { line, cells: [] };
    do {
      if (row.cells.length === LIMITS.columns) {
        throw fault(`the row is over the limit of ${figure(LIMITS.columns)} columns`);
      }
      row.cells.push(delimiter === undefined ? readCell() : unescapeCell(tidy(readCell())));
    } while (delimiter !== undefined && text[at] === delimiter && ++at);
    while (row.cells.at(-1) === "") row.cells.pop();
    if (row.cells.length > 0) yield row;
  }
}

/** Rows as CSV that a spreadsheet opens without running any cell. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(writeCell).join(",")}\n`).join("");
}

/** Takes off the apostrophe that {@linkcode writeCsv} puts before a would-be formula. */
export function unescapeCell(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function writeCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  const safe = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
