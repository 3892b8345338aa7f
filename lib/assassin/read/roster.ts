import { LIMITS } from "../../core/limits.ts";
import { checkName, nameKey } from "../../core/name.ts";
import { fault, Findings, type Reading } from "../../core/problem.ts";
import { figure, quote } from "../../core/text.ts";
import { decode, type Source } from "../../formats/decode.ts";
import { type ListItem, listLines, withoutMarkers } from "../../formats/list.ts";
import { findTable, fitsHeader, type Table } from "../../formats/table.ts";
import { areTwoPeople, checkEntrant, type Entrant, isNoAnswer } from "../game/state/entrant.ts";
import {
  chosenColumns,
  COLUMN_ROLES,
  type RosterColumn,
  rosterHeaderScore,
  type RosterOptions,
} from "./roster_columns.ts";

interface Entry {
  line: number;
  name: string;
  email?: string;
  group?: string;
  dossier?: Entrant["dossier"];
}

const NAME_AND_ADDRESS = /^([^<]+) <([^<> @]+@[^<> @]+)>$/;
const SECOND_COLUMN = /[\t;]|[, ][^ ,@]+@[^ ,@]+\.\w|@[^ ,@]+\.\w+,/;

/**
 * Reads the players from a list of names or a sign-up sheet, however it was saved. Throws an
 * {@linkcode InputError} that lists what is wrong, line by line.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { value } = readRoster("Last name;First name;Team\nAdler;Zoë;Red\n");
 * assertEquals(value, [{ name: "Zoë Adler", email: null, group: "Red" }]);
 * ```
 *
 * @param source The file's bytes or text.
 * @param options Which columns to take, where the guess is wrong.
 * @returns The players, and what was skipped or guessed.
 */
export function readRoster(source: Source, options: RosterOptions = {}): Reading<Entrant[]> {
  const findings = new Findings();
  const text = decode(source, findings);
  if (/^\s*(?:\[\s*["{]|\{\s*")/.test(text)) {
    throw fault("unsupported", "this is JSON; give one name a line, or a CSV with a name column");
  }
  const table = findTable(text, rosterHeaderScore);
  const entries = table && table.header.cells.filter(Boolean).length > 1
    ? withinLimit(sheetEntries(table, options, findings))
    : listEntries(text, table, findings);
  const reading = findings.finish(checkEntries(entries, findings));
  if (reading.value.length === 0) {
    throw fault("missing-value", "there are no names; give one name a line");
  }
  return reading;
}

/** Which column is taken for what; `[]` for a plain list. */
export function columnsOf(source: Source, options: RosterOptions = {}): RosterColumn[] {
  const table = findTable(decode(source, new Findings()), rosterHeaderScore);
  if (!table || table.header.cells.length < 2) return [];
  const columns: Record<string, number | number[]> =
    new Findings().attempt({}, () => chosenColumns(table.header, options, () => {})) ?? {};
  const rows = [...table.rows];
  return table.header.cells.map((heading, at) => ({
    heading,
    sample: rows.find(({ cells }) => cells[at])?.cells[at] ?? "",
    role: COLUMN_ROLES.find((role) => [columns[role]].flat().includes(at)) ?? "ignored",
  }));
}

/** Reads a list of secret words or phrases, one a line. Repeats are kept once. */
export function readWords(source: Source): Reading<string[]> {
  const findings = new Findings();
  const lines = withinLimit(listLines(decode(source, findings)));
  rejectOneLine(lines, "word");
  const words = new Map<string, string>();
  for (const { line, text } of withoutMarkers(lines, findings)) {
    if (words.size === 0 && /^words?$/i.test(text)) continue;
    const word = findings.attempt({ line }, () => checkName(text));
    if (word !== undefined && !words.has(nameKey(word))) words.set(nameKey(word), word);
  }
  if (words.size < 2) {
    findings.error({ code: "missing-value", message: "a word list needs two words or more" });
  }
  return findings.finish([...words.values()]);
}

function withinLimit<T extends { line: number }>(items: Iterable<T>): T[] {
  const kept: T[] = [];
  for (const item of items) {
    if (kept.push(item) <= LIMITS.names) continue;
    const message = `the list is over the limit of ${figure(LIMITS.names)} names`;
    throw fault("over-limit", message, { line: item.line });
  }
  return kept;
}

function* sheetEntries(table: Table, options: RosterOptions, findings: Findings): Generator<Entry> {
  const warn = (message: string): void =>
    findings.warn({ code: "guessed", line: table.header.line, message });
  const columns = chosenColumns(table.header, options, warn);
  const isHeadedEmail = /mail/i.test(table.header.cells[columns.email ?? -1] ?? "");
  for (const row of table.rows) {
    if (!fitsHeader(row, table, findings)) continue;
    const cell = (column = -1): string => row.cells[column] ?? "";
    const [first, name, last] = [cell(columns.first), cell(columns.name), cell(columns.last)];
    // A full name may stand beside one of its own parts.
    const parts = [name.startsWith(`${first} `) ? "" : first, name];
    if (!name.endsWith(` ${last}`)) parts.push(last);
    const fullName = parts.filter(Boolean).join(" ");
    const email = cell(columns.email);
    const isAddress = email.includes("@");
    if (!isAddress && isHeadedEmail && !isNoAnswer(email)) {
      const message = `${
        quote(email)
      } is no e-mail address; if the name has a comma, put it in quotes`;
      findings.warn({ code: "bad-value", line: row.line, message });
    }
    if (fullName !== "") {
      yield {
        line: row.line,
        name: fullName,
        email: isAddress ? email : "",
        group: cell(columns.group),
        dossier: columns.dossier.map((at) => ({ label: table.header.cells[at]!, value: cell(at) })),
      };
    } else {
      const column = table.header.cells[columns.name ?? columns.first ?? columns.last!]!;
      const message = "the name is missing; fill it in or remove the row";
      findings.error({ code: "missing-value", line: row.line, column: quote(column), message });
    }
  }
}

/** One name a line, perhaps under a heading such as `Name`. */
function listEntries(text: string, table: Table | undefined, findings: Findings): Entry[] {
  for (const { line, cells } of table?.titles ?? []) {
    findings.warn({
      code: "skipped",
      line,
      message: `skipped ${quote(cells.join(" "))}, above the header`,
    });
  }
  const lines = withinLimit(listLines(text, table?.header.line));
  const items = withoutMarkers(lines, findings);
  // Under a header, a lone "Smith, John" is one name.
  if (!table || /,.*,/.test(items[0]?.text ?? "")) rejectOneLine(items, "name");
  return items.map(({ line, text }) => {
    const [, name = text, email] = NAME_AND_ADDRESS.exec(text) ?? [];
    if (name.length <= LIMITS.nameLength && SECOND_COLUMN.test(name)) {
      throw findings.fatal({
        code: "malformed",
        line,
        message: `${quote(text)} has several columns, but none is headed as the name; ` +
          `start with a line such as "Name,Email,Group"`,
      });
    }
    if (/,\S|,.*,/.test(name)) {
      const message = `read ${quote(name)} as one name; if it is more, split it or add a header`;
      findings.warn({ code: "guessed", line, message });
    }
    return { line, name, email };
  });
}

function rejectOneLine(items: readonly ListItem[], noun: string): void {
  const [only] = items;
  if (items.length !== 1 || !/[,;\t]/.test(only!.text)) return;
  const message = `all ${noun}s are on one line; put each ${noun} on a line of its own`;
  throw fault("malformed", message, { line: only!.line });
}

/** Checks each entry, and keeps a repeated name once. */
function checkEntries(entries: readonly Entry[], findings: Findings): Entrant[] {
  const seen = new Map<string, { line: number; entrant: Entrant }>();
  for (const entry of entries) {
    const { line } = entry;
    const entrant = findings.attempt({ line }, () => checkEntrant(entry));
    if (!entrant) continue;
    const key = nameKey(entrant.name);
    const earlier = seen.get(key);
    if (!earlier) {
      seen.set(key, { line, entrant });
      continue;
    }
    const kept = earlier.entrant;
    const same = `lines ${earlier.line} and ${line} are the same name, ${quote(kept.name)}`;
    if (areTwoPeople(kept, entrant)) {
      const advice = "if they are two people, add an initial to one";
      findings.error({
        code: "conflict",
        line,
        message: `${same}, with different e-mails or groups; ${advice}`,
      });
    } else {
      findings.warn({ code: "repeated", line, message: `${same}; kept once` });
      kept.email ??= entrant.email;
      kept.group ??= entrant.group;
    }
  }
  return Array.from(seen.values(), ({ entrant }) => entrant);
}
