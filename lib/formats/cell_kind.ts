import { findAddress } from "./addresses.ts";

/** What a cell holds, as far as its looks tell. Only `words` can be someone's name. */
export type CellKind = "address" | "link" | "time" | "number" | "choice" | "prose" | "words";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const KINDS: readonly (readonly [CellKind, RegExp])[] = [
  ["link", /\bhttps?:\/\/|^www\./i],
  ["time", /\b\d{1,2}:\d\d|\b\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}(?:\b|T)/],
  ["time", new RegExp(`^(?:${MONTH} \\d{1,2}\\b|\\d{1,2}[ -]${MONTH}(?:[ -]\\d+)?$)`, "i")],
  // Amounts and phone numbers; then codes, such as S1234567 or a form's id for an answer.
  [
    "number",
    /^[#\p{Sc}\p{Pd}−+(' ]*\d[\d\p{Pd} ().,'/%]*(?:e\+\d+)?$|^[a-z]{1,3}-?\d{4,}$|^(?=(?:[a-z-]*\d){3})[a-z\d-]{20,}$/iu,
  ],
  [
    "choice",
    /^(?:yes|no|y|n|x|true|false|maybe|ok|paid|unpaid|ja|nein|oui|non|s[ií]|[✓✔✅❌]\ufe0f?)$/iu,
  ],
  ["choice", /^(?:yes|no)[,!]|^i (?:agree|accept|do|am|have|will)\b|^(?:fe)?male$/i],
  ["prose", /^(?:\S+ ){7}|\p{L} .*\p{L}[?!]$/u],
];

const PHONE =
  /(?<![\w+(])(?:\+ ?\d[\d ().-]{6,18}\d|\(?\d{2,5}\)?(?:[ .-]\d{2,8}){1,4}|0\d{8,11})(?!\w)/g;

const YEARS = /^\(?(?:19|20)\d\d[ -](?:19|20)\d\d$/;

/** As Excel, Google Sheets and LibreOffice write them, also in German, French and Spanish. */
const SHEET_ERROR =
  /^(?:#[¡¿]?(?:\p{Lu}{3,12}|DIV\/0)[!?]|#(?:N\/[ADV]|NV|GETTING_DATA)|Err:\d{3}|#{4,})$/u;

const DATE =
  `\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{2,4}|${MONTH} \\d{1,2},? \\d{4}|\\d{1,2}[ -]${MONTH}[ -]\\d{2,4}`;
const CLOCK =
  "\\d{1,2}:\\d\\d[\\d:.]*(?: ?[ap]\\.?m\\.?)?(?: ?(?:z|utc|gmt|[a-z]{1,2}[sde]t))?(?: ?[-+][\\d:]+)?";
const TIMESTAMP = new RegExp(`^(?:(?:${DATE})(?:(?:T|,? (?:at )?)${CLOCK})?|${CLOCK})$`, "i");

/** Whether a cell is what a failed formula leaves, such as `#REF!`. */
export function isSheetError(cell: string): boolean {
  return SHEET_ERROR.test(cell);
}

/** Whether a cell is a date or a time, and nothing more. */
export function isTimestamp(cell: string): boolean {
  return cell.length < 60 && /\d/.test(cell) && TIMESTAMP.test(cell);
}

/** The kind of a cell that is not blank. */
export function kindOf(cell: string): CellKind {
  const start = cell.slice(0, 200);
  if (findAddress(start)) return "address";
  return KINDS.find(([, pattern]) => pattern.test(start))?.[0] ?? "words";
}

/** The first phone number in `text`, as it is written. */
export function findPhone(text: string): string | undefined {
  return text.match(PHONE)?.find((number) =>
    number.replace(/\D/g, "").length >= 7 && !YEARS.test(number)
  );
}
