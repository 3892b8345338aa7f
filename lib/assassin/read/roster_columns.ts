import { fault } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import type { Row } from "../../formats/rows.ts";
import { headerWords } from "../../formats/table.ts";

/** What a column of a sign-up sheet may be taken for. */
export const COLUMN_ROLES = [
  "name",
  "first",
  "last",
  "email",
  "group",
  "dossier",
  "ignored",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export interface RosterColumn {
  heading: string;
  sample: string;
  role: ColumnRole;
}

export interface RosterOptions {
  nameColumn?: string;
  groupColumn?: string;
  dossier?: readonly string[];
  roles?: readonly ColumnRole[];
}

/** The columns with the options applied to the guesses. */
export function chosenColumns(
  header: Row,
  options: RosterOptions,
  warn: (message: string) => void,
): RosterColumns & { dossier: number[] } {
  const { roles, nameColumn, groupColumn, dossier = [] } = options;
  const find = (wanted: string): number => {
    const at = header.cells.findIndex((cell, at) =>
      cell.toLowerCase() === wanted.toLowerCase() || wanted === String(at + 1)
    );
    if (at >= 0) return at;
    throw fault(
      "unknown-name",
      `there is no column ${quote(wanted)}; the columns are ${listed(header.cells.map(quote))}`,
    );
  };
  if (roles) {
    const columns = Object.fromEntries(roles.map((role, at) => [role, at]).reverse());
    return { ...columns, dossier: roles.flatMap((role, at) => role === "dossier" ? [at] : []) };
  }
  const columns = { ...rosterColumns(header, warn), dossier: dossier.map(find) };
  if (nameColumn) {
    Object.assign(columns, { name: find(nameColumn), first: undefined, last: undefined });
  }
  if (groupColumn) columns.group = groupColumn === "none" ? undefined : find(groupColumn);
  return columns;
}

type Role = "name" | "first" | "last" | "email" | "group";

/** Which cell of a sign-up sheet's rows holds what. */
export type RosterColumns = Partial<Record<Role, number>>;

/** How well a header fits its role. */
const SURE = 3, LIKELY = 2, GUESS = 1;
/** In a plain list, a heading is never this far down; a player called "Name" may be. */
const MOST_TITLES = 3;

const PLAIN_NAME =
  /^(?:(?:what is|what s|please enter|enter|tell us) )?(?:your )?(?:(?:full|real|player|players|player s|participant|student|employee|vollständiger) ?)?(?:names?|namen|nom|nombre|naam|nome|first (?:and )?last name)(?: first (?:and )?last)?$/;
const GROUP = "group|team|house|household|department|dorm|family|class|gruppe|abteilung";

/** The first rule that matches gives a header its role. */
const RULES: readonly (readonly [pattern: RegExp, role: Role | null, fit: number])[] = [
  [PLAIN_NAME, "name", SURE],
  [/^(?:players?|participants?|assassins?|person|students?|spieler|teilnehmer)$/, "name", LIKELY],
  [/^(?:your )?(?:e ?mail|mail)(?: ?add?ress?e?)?$/, "email", SURE],
  [/^(?:do|did|have|would|are|can|may) |\b(?:emergency|parent|guardian|manager|captain)/, null, 0],
  [/\be ?mail/, "email", LIKELY],
  // Google Forms heads the addresses that it collects this way.
  [/^user ?name$/, "email", GUESS],
  [/\b(?:first|given|fore) ?names?\b|^(?:first|vorname|prénom)$/, "first", SURE],
  [
    /\b(?:last|family|sur) ?names?\b|^(?:last|nachname|familienname|nom de famille|apellidos?)$/,
    "last",
    SURE,
  ],
  [new RegExp(`^(?:your )?(?:${GROUP})(?: ?name)?$`), "group", SURE],
  [
    new RegExp(
      `^(?:which|what|your|name of) .*\\b(?:${GROUP})\\b|^(?:\\S+ )?(?:${GROUP})(?: \\S+)?$`,
    ),
    "group",
    LIKELY,
  ],
  [/\bname of\b|\b(?:user|code|middle) ?name/, null, 0],
  [/\byour (?:full )?name\b/, "name", LIKELY],
  [/\b(?:nick)?name\b/, "name", GUESS],
];

function roleOf(cell: string): { role: Role | null; fit: number } {
  const words = cell.includes("@") ? "" : headerWords(withoutNote(cell.slice(0, 200)));
  const [, role = null, fit = 0] = RULES.find(([pattern]) => pattern.test(words)) ?? [];
  return { role, fit };
}

/** A note in brackets says nothing of the role, except in a form's `Name (First)`. */
function withoutNote(cell: string): string {
  return /^name \((first|last)\)$/i.exec(cell)?.[1] ?? cell.replace(/\(.*\)/, "");
}

/** How much the row after `titles` others looks like a sign-up sheet's header; 0 for not at all. */
export function rosterHeaderScore(cells: string[], titles: number): number {
  const roles = cells.map(roleOf).filter(({ role }) => role !== null);
  const name = roles.find(({ role }) => role !== "email" && role !== "group");
  const isSplitInBrackets = cells.some((cell) => /^[^(]*\)$/.test(cell)) &&
    cells.some((cell) => cell.lastIndexOf("(") > cell.lastIndexOf(")"));
  if (!name || isSplitInBrackets) return 0;
  if (cells.filter(Boolean).length > 1) return 1 + new Set(roles.map(({ role }) => role)).size;

  // Alone on its line, "The Man With No Name" is a player, and "Name,Team" was split wrongly.
  if (name.fit === GUESS || /[,;|]/.test(withoutNote(cells.join("").slice(0, 200)))) return 0;
  const isPlain = name.role === "name" && name.fit === SURE;
  return titles <= (isPlain ? MOST_TITLES : 0) ? 1 : 0;
}

/** Picks the columns; throws an `InputError` when two fit the name equally well. */
export function rosterColumns(
  { line, cells }: Row,
  warn: (message: string) => void,
): RosterColumns {
  const headers = cells.map((cell, at) => ({ cell, at, ...roleOf(cell) }));
  const ranked = (role: Role): typeof headers =>
    headers.filter((header) => header.role === role).sort((a, b) => b.fit - a.fit);
  const choose = (role: Role): number | undefined => {
    const best = ranked(role).filter(({ fit }, _, [top]) => fit === top!.fit);
    if (best.length > 1) {
      const tie = `columns ${
        listed(best.map(({ cell }) => quote(cell)), "and", 3)
      } fit equally well`;
      if (role === "email" || role === "group") warn(`${tie} as the ${role}; using the first`);
      else throw fault("conflict", `${tie} as the name; rename or remove one`, { line });
    }
    return best[0]?.at;
  };

  const columns = { email: choose("email"), group: choose("group") };
  const [name, rival] = ranked("name");
  const [hasFirst, hasLast] = [ranked("first").length > 0, ranked("last").length > 0];
  if (!name || (hasFirst && name.fit < (hasLast ? SURE : LIKELY))) {
    return { ...columns, first: choose("first"), last: choose("last") };
  }
  if (name.fit === GUESS || (name.fit === LIKELY && rival)) {
    warn(`taking the names from column ${quote(name.cell)}; call the right one "Name" to be sure`);
  }
  // Beside "Surname", a name column is the first name; a bare "Name" beside "Vorname" is the last.
  const isBare = /^(?:name|nom)$/.test(headerWords(name.cell));
  return {
    ...columns,
    name: choose("name"),
    first: isBare && !hasLast ? choose("first") : undefined,
    last: hasFirst ? undefined : choose("last"),
  };
}
