import { checkName, checkText, nameKey } from "../../../core/name.ts";
import { fault } from "../../../core/problem.ts";
import { quote, tidy } from "../../../core/text.ts";

/** Someone who signed up for a game of Assassin. */
export interface Entrant {
  /** As first written. */
  name: string;
  /** For a mail merge of the private links. */
  email: string | null;
  /** A house, team or household, whose members are kept from stalking each other. */
  group: string | null;
  /** What their assassin is told about them, such as their year. Absent when there is nothing. */
  dossier?: { label: string; value: string }[];
}

const NO_ANSWER = /^(?:[-–—]|n\/a|none)?$/;

/** Whether `text` is what people write for nothing. */
export function isNoAnswer(text: string): boolean {
  return NO_ANSWER.test(nameKey(text));
}

/** The entrant with each part checked, and without the parts that are blank. */
export function checkEntrant(given: Pick<Entrant, "name"> & Partial<Entrant>): Entrant {
  return { name: checkName(given.name), ...checkDetails(given) };
}

export function checkDetails(
  { email, group, dossier = [] }: Partial<Entrant>,
): Omit<Entrant, "name"> {
  const optional = (text?: string | null): string | null =>
    text && !isNoAnswer(text) ? checkText(text) : null;
  const details = { email: optional(email), group: optional(group) };
  const facts = dossier
    .filter(({ value }) => nameKey(value) !== "")
    .map(({ label, value }) => ({ label: checkText(label), value: checkText(value) }));
  return facts.length > 0 ? { ...details, dossier: facts } : details;
}

export function checkEmail(email: string | null): void {
  if (email === null || /^[^\s@]+@[^\s@]+$/.test(email)) return;
  throw fault("bad-value", `${quote(email)} is no e-mail address`);
}

/** Whether namesakes gave different e-mails or groups. */
export function areTwoPeople(a: Entrant, b: Entrant): boolean {
  return (["email", "group"] as const)
    .some((key) => a[key] !== null && b[key] !== null && nameKey(a[key]) !== nameKey(b[key]));
}

/** `entrant`, with whatever it leaves blank taken from `other`. */
export function withBlanksFrom(other: Entrant, entrant: Entrant): Entrant {
  const dossier = entrant.dossier ?? other.dossier;
  const [email, group] = [entrant.email ?? other.email, entrant.group ?? other.group];
  return { name: entrant.name, email, group, ...dossier && { dossier } };
}

/** Each fact of a dossier as a line, such as `Year: 12`. */
export function dossierLines(dossier: Entrant["dossier"] = []): string[] {
  return dossier.map(({ label, value }) => `${label}: ${value}`);
}

/**
 * `dossier` with the answers in lines such as `Year: 12`, of which a blank one clears. `questions`
 * are labels that it may not have yet.
 */
export function withAnswers(
  dossier: Entrant["dossier"] = [],
  lines: string,
  questions: readonly string[],
): NonNullable<Entrant["dossier"]> {
  const facts = new Map(dossier.map(({ label, value }) => [label, value]));
  // A label may hold a colon, or begin like another, so the longest that fits is taken.
  const labels = [...facts.keys(), ...questions].sort((a, b) => b.length - a.length);
  for (const line of lines.split(/[\r\n]+/).map(tidy).filter(Boolean)) {
    const label = labels.find((it) =>
      nameKey(line.slice(0, it.length + 1)) === nameKey(`${it}:`)
    ) ??
      /^[^:]+(?=:)/.exec(line)?.[0];
    if (!label) throw fault("bad-value", `${quote(line)} is not an answer such as "Year: 12"`);
    facts.set(label, line.slice(label.length + 1));
  }
  return Array.from(facts, ([label, value]) => ({ label, value }));
}
