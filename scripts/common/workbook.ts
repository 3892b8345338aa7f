import type { Reading } from "../../lib/core/problem.ts";
import { checkFileSize, isWorkbook, type Source } from "../../lib/formats/decode.ts";

/** A workbook's sheet as CSV text, whose line numbers are its row numbers; any other source as it is. */
export async function asText(source: Source): Promise<Reading<Source>> {
  if (typeof source === "string" || !isWorkbook(source)) return { value: source, warnings: [] };
  checkFileSize(source.length);
  return (await import("./xlsx/book.ts")).readWorkbook(source);
}
