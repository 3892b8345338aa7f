import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { Alert, html, type View } from "./html.ts";
import { useJob } from "./use_job.ts";
import { reading } from "./workers.ts";

/** Indented text, as the terminal prints it. A long line wraps under its own start. */
export function outlineRows(lines: readonly string[]): View {
  return lines.filter(Boolean).map((line) => {
    const depth = Math.min(8, line.length - line.trimStart().length);
    return html`<p data-depth=${depth} style=${{ "--depth": depth }}>${line.trim()}</p>`;
  });
}

/** All that the rules know of someone. */
export function Sheet({ entry }: { entry: PartyEntry }): View {
  const { value, error } = useJob((signal) => reading(signal).sheetLines(entry), [
    JSON.stringify(entry),
  ]);
  const attributes = { role: "group", tabindex: 0, "aria-label": `The sheet of ${entry.name}` };
  return value
    ? html`<div class="pane outline" ...${attributes}>${outlineRows(value)}</div>`
    : html`<${Alert} text=${error} />`;
}
