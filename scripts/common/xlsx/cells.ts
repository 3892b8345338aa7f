import { damaged } from "./faults.ts";
import { type NumberKind, showNumber } from "./numbers.ts";
import { childOf, type Element } from "./xml.ts";

/** What the sheets of a workbook share. */
export interface Shared {
  strings: string[];
  styles: NumberKind[];
  countsFrom1904: boolean;
  /** Set by programs that write formulas and cannot work them out. */
  awaitsCalculation: boolean;
  /** Characters and commas so far. One shared string or one far cell costs a file a few bytes. */
  spent: number;
}

/** Why a cell's text may not be what its author meant. */
export type Doubt = "error" | "uncalculated" | "day and month";

export interface Cell {
  text: string;
  doubt?: Doubt;
}

export function readCell(cell: Element, shared: Shared): Cell {
  const type = cell.attributes.get("t") ?? "n";
  const inline = childOf(cell, "is");
  if (inline) return { text: readString(inline) };
  const value = childOf(cell, "v")?.text;
  if (childOf(cell, "f")) {
    const isMissing = value === undefined || (value === "" && type !== "str");
    const isPlaceholder = shared.awaitsCalculation && value === "0";
    if (isMissing || isPlaceholder) return { text: "", doubt: "uncalculated" };
  }
  if (!value?.trim()) return { text: "" };
  switch (type) {
    case "s":
      if (shared.strings[Number(value)] === undefined) throw damaged();
      return { text: shared.strings[Number(value)]! };
    case "b":
      return { text: value === "1" || value === "true" ? "TRUE" : "FALSE" };
    case "e":
      return { text: value, doubt: "error" };
    case "d":
      return { text: value.replace(/T00:00:00[.0]*Z?$/, "").replace("T", " ") };
    case "n": {
      if (!Number.isFinite(Number(value))) throw damaged();
      const kind = shared.styles[Number(cell.attributes.get("s") ?? 0)] ?? "plain";
      const text = showNumber(Number(value), kind, shared.countsFrom1904);
      return kind === "day and month" ? { text, doubt: kind } : { text };
    }
    default:
      return { text: unescape(value) };
  }
}

/** Joins the runs of a plain or rich string, without the phonetic guide (`rPh`) above them. */
export function readString({ children }: Element): string {
  const runs = children.map((child) => child.name === "r" ? childOf(child, "t") : child);
  return runs.map((run) => run?.name === "t" ? unescape(run.text) : "").join("");
}

/** What XML cannot hold is written as `_x000D_`. */
function unescape(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}
