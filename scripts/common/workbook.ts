import type { Reading } from "../../lib/core/problem.ts";
import { checkFileSize, isWorkbook, type Source } from "../../lib/formats/decode.ts";
import type * as Book from "./xlsx/book.ts";

/** A workbook's sheet as CSV text, whose line numbers are its row numbers; any other source as it is. */
export async function asText(source: Source): Promise<Reading<Source>> {
  if (typeof source === "string" || !isWorkbook(source)) return { value: source, warnings: [] };
  checkFileSize(source.length);
  // With a literal name, Deno would read the workbook reader's files at every start.
  const { readWorkbook }: typeof Book = await import(import.meta.resolve("./xlsx/book.ts"));
  return readWorkbook(source);
}
