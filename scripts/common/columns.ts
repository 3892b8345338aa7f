import { stripVTControlCharacters } from "node:util";

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\p{Emoji_Presentation}]/gu;

/** Lines up rows for a terminal. `alignment` has an `l` or an `r` for each column. */
export function columns(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, at) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0)
  );
  return rows.map((row) =>
    row.map((cell, at) => {
      const padding = " ".repeat(widths[at]! - widthOf(cell));
      return alignment[at] === "r" ? padding + cell : cell + padding;
    }).join("  ").trimEnd()
  );
}

function widthOf(text: string): number {
  return [...stripVTControlCharacters(text).replace(/\p{Mn}/gu, "").replace(WIDE, "  ")].length;
}
