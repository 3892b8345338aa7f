/** Free text that others will read: its limits, and what it may not hold. */
import { fault } from "../../../core/problem.ts";
import { figure, hasControls, tidy } from "../../../core/text.ts";

/** The most characters in each kind of text. */
export const PROSE_LIMITS = {
  title: 100,
  contact: 200,
  reason: 200,
  note: 500,
  announcement: 500,
  rules: 10_000,
} as const;

/** Only the rules keep their line breaks. */
export function checkProse(text: string, kind: keyof typeof PROSE_LIMITS): string {
  const lines = text.split(/\r\n?|\n/).map(tidy);
  const prose = kind === "rules"
    ? lines.join("\n").replace(/\n{3,}/g, "\n\n").trim()
    : lines.filter(Boolean).join(" ");
  const most = PROSE_LIMITS[kind];
  if ([...prose.slice(0, 2 * most + 2)].length > most) {
    throw fault("over-limit", `too long: the limit for the ${kind} is ${figure(most)} characters`);
  }
  if (!lines.some(hasControls)) return prose;
  throw fault("bad-value", `there is a control character in the ${kind}; retype it`);
}

/** `news` with the umpire's reason, if they gave one. */
export function withReason(news: string, reason: string): string {
  return reason === "" ? news : `${news}: “${reason}”`;
}
