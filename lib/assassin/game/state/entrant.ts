import { checkName, nameKey } from "../../../core/name.ts";

/** Someone who signed up for a game of Assassin. */
export interface Entrant {
  /** As first written. */
  name: string;
  /** For a mail merge of the private links. */
  email: string | null;
  /** A house, team or household, whose members are kept from stalking each other. */
  group: string | null;
}

const NO_ANSWER = /^(?:[-–—]|n\/a|none)?$/;

/** Whether `text` is what people write for nothing. */
export function isNoAnswer(text: string): boolean {
  return NO_ANSWER.test(nameKey(text));
}

/** The entrant with each part checked as a name is. */
export function checkEntrant(
  { name, email, group }: { name: string; email?: string | null; group?: string | null },
): Entrant {
  const optional = (text?: string | null): string | null =>
    text && !isNoAnswer(text) ? checkName(text) : null;
  return { name: checkName(name), email: optional(email), group: optional(group) };
}

/** Whether namesakes gave different e-mails or groups. */
export function areTwoPeople(a: Entrant, b: Entrant): boolean {
  return (["email", "group"] as const)
    .some((key) => a[key] !== null && b[key] !== null && nameKey(a[key]) !== nameKey(b[key]));
}
