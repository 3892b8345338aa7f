import { compact } from "../../core/compact.ts";
import { fault } from "../../core/problem.ts";
import { writeCsv } from "../../formats/rows.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { ABILITIES } from "../sheet/terms.ts";

/** A file's key for each field whose name differs from it. */
const FILE_KEYS = new Map(Object.entries({
  hitPoints: "hp",
  initiativeModifier: "initiative",
  attackModifier: "attack",
  armorClass: "ac",
  toHit: "to_hit",
  onHit: "on_hit",
  onSave: "on_save",
  challenge: "cr",
  leftOut: "left_out",
}));

/**
 * A party as the text of a file that `readParty` reads back. CSV throws an `InputError` where it
 * would lose actions.
 *
 * @param party The rows to write.
 * @param format The kind of file.
 * @returns The file's text.
 */
export function writeParty(party: readonly PartyEntry[], format: "csv" | "json"): string {
  if (format === "json") return `${JSON.stringify(withFileKeys(party), null, 2)}\n`;
  const lossy = party.find(({ actions, leftOut }) => actions || leftOut?.length);
  if (lossy) {
    const what = lossy.actions ? "actions" : "left_out list";
    throw fault(
      "unsupported",
      `CSV would lose the ${what} of ${lossy.name}; write a .json file instead`,
    );
  }
  const rows = party.map(({ saves, leftOut: _, ...rest }) => {
    const saveColumns = ABILITIES.map((ability) => [`${ability}_save`, saves?.[ability]]);
    return withFileKeys({ ...rest, ...Object.fromEntries(saveColumns) }) as Record<
      string,
      string | number
    >;
  });
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return writeCsv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? ""))]);
}

/** The same data with the keys of a party file. */
export function withFileKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withFileKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(compact(value)).map((
      [key, inner],
    ) => [FILE_KEYS.get(key) ?? key, withFileKeys(inner)]),
  );
}
