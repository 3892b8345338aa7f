import type { Result } from "../../../lib/assassin/game/views/results.ts";
import { writeCsv } from "../../../lib/formats/rows.ts";

const COLUMNS = ["place", "name", "team", "kills", "outAt", "by"] as const;

export function resultsCsv(results: readonly Result[]): string {
  return writeCsv([COLUMNS, ...results.map((result) => COLUMNS.map((key) => result[key] ?? ""))]);
}
