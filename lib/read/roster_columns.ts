import { InputError } from "./problem.ts";
import type { Row } from "./rows.ts";
import { headerWords } from "./table.ts";
import { listed, quote } from "./text.ts";

type Role = "name" | "first" | "last" | "email" | "group";

/** Which cell of a sign-up sheet's rows holds what. */
export type RosterColumns = Partial<Record<Role, number>>;

const PLAIN_NAME =
  /^(?:(?:what is|what s|please enter|enter) )?(?:your )?(?:(?:full|real|player|players|player s|participant|student|employee|vollständiger) ?)?(?:names?|namen|nom|nombre|naam|nome|first (?:and )?last name)(?: first (?:and )?last)?$/;
const PERSON = /^(?:players?|participants?|assassins?|person|students?|spieler|teilnehmer)$/;
const EMAIL = /\be ?mail/;
const GROUP = "group|team|house|household|department|dorm|family|class|gruppe|abteilung";

/** The first rule that matches gives a header its role, and how well it fits (higher is better). */
const RULES: readonly (readonly [pattern: RegExp, role: Role | null, fit: number])[] = [
  [PLAIN_NAME, "name", 3],
  [PERSON, "name", 2],
  [/^(?:your )?(?:e ?mail|mail)(?: ?add?ress?e?)?$/, "email", 2],
  [EMAIL, "email", 1],
  [/\b(?:first|given|fore) ?names?\b|^first$|^vorname$|^prénom$/, "first", 2],
  [/\b(?:last|family|sur) ?names?\b|^last$|^nachname$|^familienname$/, "last", 2],
  [new RegExp(`^(?:your )?(?:${GROUP})(?: ?name)?$`), "group", 2],
  [/\b(?:user|nick|code|file|company|contact|parent|manager|captain|pet) ?(?:s )?name/, null, 0],
  [new RegExp(`\\b(?:${GROUP})\\b`), "group", 1],
  [/\bname\b/, "name", 1],
];

function roleOf(cell: string): { role: Role | null; fit: number } {
  const words = cell.includes("@") ? "" : headerWords(cell);
  const [, role = null, fit = 0] = RULES.find(([pattern]) => pattern.test(words)) ?? [];
  return { role, fit };
}

/** How much a row looks like the header of a sign-up sheet; 0 for not at all. */
export function rosterHeaderScore(cells: string[]): number {
  const roles = cells.map(roleOf).filter(({ role }) => role !== null);
  const names = roles.filter(({ role }) => role !== "email" && role !== "group");
  if (names.length === 0) return 0;
  // Alone on its line, "The Man With No Name" is a player, and so is "Name,Team" split wrongly.
  if (cells.filter(Boolean).length === 1) {
    return names[0]!.fit > 1 && !/[,;|]/.test(cells.join("")) ? 1 : 0;
  }
  return 1 + new Set(roles.map(({ role }) => role)).size;
}

/** Picks the columns; throws an {@linkcode InputError} when two fit the name equally well. */
export function rosterColumns(
  { line, cells }: Row,
  warn: (message: string) => void,
): RosterColumns {
  const roles = cells.map(roleOf);
  const columns: RosterColumns = {};
  const fitOf = (role: Role): number =>
    roles.reduce((best, cell) => cell.role === role ? Math.max(best, cell.fit) : best, 0);
  const choose = (role: Role): void => {
    const fit = fitOf(role);
    const best = cells.flatMap((_, at) =>
      roles[at]!.role === role && roles[at]!.fit === fit ? at : []
    );
    if (best.length > 0) columns[role] = best[0]!;
    if (best.length < 2) return;
    const tie = `columns ${listed(best.map((at) => quote(cells[at]!)), "and", 3)} fit equally well`;
    if (role === "email" || role === "group") warn(`${tie} as the ${role}; using the first`);
    else throw new InputError([{ line, message: `${tie} as the name; rename or remove one` }]);
  };

  const [first, last] = [fitOf("first") > 0, fitOf("last") > 0];
  const isBare = cells.some((cell) => /^(?:name|nom)$/.test(headerWords(cell)));
  if (fitOf("name") === 0 || (first && last && fitOf("name") < 3)) {
    choose("first");
    choose("last");
  } else {
    choose("name");
    // "Name" beside "Surname" is the first name; beside "Vorname" it is the last.
    if (isBare && first !== last) choose(first ? "first" : "last");
  }
  choose("email");
  choose("group");
  return columns;
}
