/** A workbook keeps dates and percentages as plain numbers. Only a cell's style tells them apart. */
import { elementsOf } from "./xml.ts";

export type NumberKind = "plain" | "percent" | "date" | "day and month" | "time";

const DAY = 86_400_000;
const LAST_DAY = 2_958_465;

/** The kind of number that each style shows, in the order by which cells refer to styles. */
export function readStyles(xml: string): NumberKind[] {
  const lists = new Map<string, Map<string, string>[]>();
  for (const { name, children } of elementsOf(xml, "numFmts", "cellXfs")) {
    lists.set(name, children.map(({ attributes }) => attributes));
  }
  const custom = new Map(
    lists.get("numFmts")?.map((it) => [it.get("numFmtId"), kindOfCode(it.get("formatCode") ?? "")]),
  );
  return (lists.get("cellXfs") ?? []).map((style) => style.get("numFmtId"))
    .map((id) => custom.get(id) ?? builtInKind(Number(id)));
}

/** Dates come as `2026-03-01 09:15:00`, which no reader mistakes for a number. */
export function showNumber(value: number, kind: NumberKind, countsFrom1904: boolean): string {
  if (kind === "percent") return `${withoutNoise(value * 100)}%`;
  if (kind === "plain" || value < 0 || value > LAST_DAY) return withoutNoise(value);
  // Excel believes in a 29 February 1900.
  const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, value < 60 ? 31 : 30);
  const seconds = Math.round(value * DAY / 1000);
  const stamp = new Date(epoch + 1000 * seconds).toISOString();
  if (kind === "time") return `${Math.floor(seconds / 3600)}${stamp.slice(13, 19)}`;
  return stamp.slice(0, 19).replace("T00:00:00", "").replace("T", " ");
}

/** A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3. */
function withoutNoise(value: number): string {
  return String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(15)));
}

function builtInKind(id: number): NumberKind {
  const isIn = (from: number, to: number): boolean => id >= from && id <= to;
  if (isIn(9, 10)) return "percent";
  if (id === 16 || id === 56) return "day and month";
  if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47)) return "time";
  // Those from 27 on are East Asian and Thai.
  return isIn(14, 22) || isIn(27, 36) || isIn(50, 58) || isIn(71, 81) ? "date" : "plain";
}

function kindOfCode(code: string): NumberKind {
  const symbols = code.slice(0, 255).toLowerCase()
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/g, "");
  if (/d/.test(symbols) && !/[yh]/.test(symbols)) return "day and month";
  if (/[dy]|mmm/.test(symbols)) return "date";
  if (/[hms]/.test(symbols)) return "time";
  return symbols.includes("%") ? "percent" : "plain";
}
