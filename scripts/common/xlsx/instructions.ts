import { kindOf } from "../../../lib/formats/cell_kind.ts";
import { readRows } from "../../../lib/formats/rows.ts";
import { firstRows } from "../../../lib/formats/table.ts";

const TITLE =
  /^\P{L}*(?:read[ _-]?me(?: first)?|instructions?|how[ -]to\b.*|start here|about|help|info|intro(?:duction)?|cover(?: page| sheet)?|notes?|rules|export summary|anleitung|hinweise|lisez[ -]moi|instrucciones|l[eé]eme)\P{L}*$/iu;

/** Whether a sheet tells of the data and does not hold it, by its name or by its sentences. */
export function isInstructions(name: string, csv: string): boolean {
  if (TITLE.test(name)) return true;
  const rows = firstRows(readRows(csv, ","), 30).map(({ cells }) => cells.filter(Boolean));
  const sentences = rows.filter((cells) => cells.length === 1 && kindOf(cells[0]!) === "prose");
  return sentences.length >= rows.length / 2 && rows.every((cells) => cells.length <= 1);
}
