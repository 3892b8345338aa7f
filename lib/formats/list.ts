import type { Findings } from "../core/problem.ts";
import { quote, tidy } from "../core/text.ts";
import { readRows, unescapeCell } from "./rows.ts";
import { withoutSepLine } from "./table.ts";

/** One item of a list, and where it stands. */
export interface ListItem {
  line: number;
  text: string;
}

const MARKER =
  /^(?:[•◦▪‣·●○■☐✓✔] ?|[-–—*+>] (?:\[[ xX]?\] )?|[-*](?=\p{L})|\(?\d{1,6}(?:\.\)|[):]|\.(?!\d)) ?|#?\d{1,6} ?[-–—] |\(?[a-z]\) |#\d{1,6} )/u;
const MARKER_COLUMN = /^\s*(?:\d{1,6}[.)]?|[•◦▪‣·*-])\t/;
const EMPTY_ITEM = /^(?:\d{1,6}[.)]|[-–—*•=_]+)$/;
const HEADING = /^#+ |:$/;
const WHOLLY_QUOTED = /^"((?:[^"]|"")*)"$/;
/** A spreadsheet saves one column with the empty ones around it. */
const EMPTY_COLUMNS = /^[,; ]+|(?<![,; ])[,; ]+$/g;

/** The lines of `text` below line `after` that are not blank. */
export function* listLines(text: string, after = 0): Generator<ListItem> {
  for (const { line, cells } of readRows(withoutSepLine(text))) {
    if (line <= after) continue;
    // A tab that is left between two words marks a second column.
    const columns = cells[0]!.replace(MARKER_COLUMN, "- ").split("\t").map(tidy);
    const item = columns.filter(Boolean).join("\t").replace(EMPTY_COLUMNS, "");
    if (item !== "" && item !== '""' && !EMPTY_ITEM.test(item)) yield { line, text: item };
  }
}

/** The items without their numbers, bullets and quotes. Headings are skipped, with a warning. */
export function withoutMarkers(lines: readonly ListItem[], findings: Findings): ListItem[] {
  const unquoted = lines.map(({ line, text }) => ({ line, text: unquote(text) }));
  const isMarkedBelowTop = unquoted.length > 2 &&
    unquoted.every(({ text }, index) => MARKER.test(text) === index > 0);
  const items = unquoted.filter(({ line, text }, index) => {
    const isHeading = HEADING.test(text) || (index === 0 && isMarkedBelowTop);
    if (isHeading) {
      findings.warn({ code: "skipped", line, message: `skipped ${quote(text)} as a heading` });
    }
    return !isHeading;
  });
  // A bare number is part of a name (50 Cent) unless every line has one, counting up from 1.
  const numbers = items.map(({ text }) =>
    MARKER.test(text) ? NaN : Number(/^\d+(?= )/.exec(text)?.[0])
  );
  const isCounted = items.length > 1 &&
    numbers.every((number, at) => at === 0 ? number === 1 : number > numbers[at - 1]!);
  return items.map(({ line, text }) => ({
    line,
    text: unescapeCell(text.replace(isCounted ? /^\d+ / : MARKER, "")),
  }));
}

function unquote(text: string): string {
  const inner = WHOLLY_QUOTED.exec(text)?.[1];
  return inner === undefined ? text : tidy(inner.replaceAll('""', '"'));
}
