import type { Findings } from "../core/problem.ts";
import { quote, tidy } from "../core/text.ts";
import { readRows } from "./rows.ts";
import { withoutSepLine } from "./table.ts";

/** One item of a list, and where it stands. */
export interface ListItem {
  line: number;
  text: string;
}

const MARKER =
  /^(?:[•◦▪‣·●○■☐✓✔] ?|[-–—*+>] (?:\[[ xX]?\] )?|[-*](?=\p{L})|\(?\d{1,6}(?:\.\)|[):]|\.(?!\d)) ?|#?\d{1,6} ?[-–—] |\(?[a-z]\) |#\d{1,6} |(?:\d\ufe0f?\u20e3|🔟){1,3}[.)]? ?)/u;
const MARKER_COLUMN = /^\s*(?:\d{1,6}[.)]?|[•◦▪‣·*-])\t/;
const EMPTY_ITEM = /^(?:\d{1,6}[.)]|[-–—*•=_]+|\d\ufe0f?\u20e3)$/;
const HEADING = /^#+ |:$/;
/** Lines above a list that starts at 3 are its first items. */
const LATER_NUMBER = /^\W?(?!1\D)\d/;
const MOST_TITLES = 3;
const WHOLLY_QUOTED = /^"((?:[^"]|"")*)"$/;
/** A spreadsheet saves one column with the empty ones around it. */
const EMPTY_COLUMNS = /^[,; ]+|(?<![,; ])[,; ]+$/g;

/** The lines of `text` below line `after` that are not blank, without any quotes round them. */
export function* listLines(text: string, after = 0): Generator<ListItem> {
  for (const { line, cells } of readRows(withoutSepLine(text))) {
    if (line <= after) continue;
    // A tab that is left between two words marks a second column.
    const columns = cells[0]!.replace(MARKER_COLUMN, "- ").split("\t").map(tidy);
    const item = columns.filter(Boolean).join("\t").replace(EMPTY_COLUMNS, "");
    if (item !== "" && item !== '""' && !EMPTY_ITEM.test(item)) yield { line, text: unquote(item) };
  }
}

export function hasMarker(text: string): boolean {
  return MARKER.test(text);
}

export function withoutMarker(text: string): string {
  return text.replace(MARKER, "");
}

/** The items without the headings among them, which are skipped with a warning. */
export function withoutHeadings(
  lines: readonly ListItem[],
  findings: Findings,
  isRemark: (text: string) => boolean = () => false,
): ListItem[] {
  const isMarked = (item?: ListItem): boolean => item !== undefined && hasMarker(item.text);
  const isAboveCount = (at: number): boolean =>
    !isMarked(lines[at]) && /^1[.)]\D/.test(lines[at + 1]?.text ?? "") && isMarked(lines[at + 2]);
  const rest = lines.filter(({ text }, at) =>
    !HEADING.test(text) && !isRemark(text) && !isAboveCount(at)
  );
  const titles = rest.findIndex(isMarked);
  const below = rest.slice(titles);
  const isTitled = titles > 0 && titles <= MOST_TITLES && below.length > titles &&
    !LATER_NUMBER.test(below[0]!.text) && below.every(isMarked);
  const items = isTitled ? below : rest;
  const kept = new Set(items);
  for (const { line, text } of lines.filter((item) => !kept.has(item))) {
    findings.warn({ code: "skipped", line, message: `skipped ${quote(text)} as a heading` });
  }
  return items;
}

/** The items without their numbers and bullets. */
export function withoutMarkers(items: readonly ListItem[]): ListItem[] {
  // A bare number is part of a name (50 Cent) unless every line has one, counting up from 1.
  const numbers = items.map(({ text }) =>
    MARKER.test(text) ? NaN : Number(/^\d+(?= )/.exec(text)?.[0])
  );
  const isCounted = items.length > 1 &&
    numbers.every((number, at) => at === 0 ? number === 1 : number > numbers[at - 1]!);
  const marker = isCounted ? /^\d+ / : MARKER;
  return items.map(({ line, text }) => ({ line, text: text.replace(marker, "") }));
}

function unquote(text: string): string {
  const inner = WHOLLY_QUOTED.exec(text)?.[1];
  return inner === undefined ? text : tidy(inner.replaceAll('""', '"'));
}
