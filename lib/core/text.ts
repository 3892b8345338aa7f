/** Invisible marks that chats and editors leave behind. Joiners stay: some scripts need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g;
const ODD_SPACING = /\s\s+|[^\S ]/g;
const LOOSE_JOINERS = /^[\u200c\u200d ]+|(?<![\u200c\u200d ])[\u200c\u200d ]+$/g;
/** What could move a cursor, ring a bell or turn the text around. */
const CONTROL = /[\p{Cc}\p{Cs}\u202d\u202e]/gu;
/** Latin text with single spaces between its words has none of these. */
const MAYBE_UNTIDY = /[^ -~\u00c0-\u024f]|^ | $| {2}/;

/** `text` with single plain spaces, no padding and no invisible marks. */
export function tidy(text: string): string {
  if (!MAYBE_UNTIDY.test(text)) return text;
  return text.replace(INVISIBLE, "").replace(ODD_SPACING, " ").replace(LOOSE_JOINERS, "");
}

export function hasControls(text: string): boolean {
  return text.search(CONTROL) >= 0;
}

/** `text` made safe for a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Someone's value as a message shows it: quoted, safe and short. */
export function quote(text: string): string {
  return `"${printable(text.length > 60 ? `${text.slice(0, 57)}...` : text)}"`;
}

/** Typographic minus signs and full-width characters as the ASCII ones. */
export function withPlainSigns(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, "-")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** `Zoë` as `Zoe`. */
export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
}

/** A whole number with thousands separators, the same in every locale. */
export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 kill`, `2 kills`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `A, B and C`, cut off after `most` items. */
export function listed(items: readonly string[], joiner = "and", most = Infinity): string {
  const shown = items.slice(0, most);
  if (items.length > most) shown.push(`${figure(items.length - most)} more`);
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} ${joiner} ${last}` : last;
}

/** Ends a line that may end in someone's own words. */
export function withStop(line: string): string {
  return /[.!?…]”?$|:\/\/\S+$/.test(line) ? line : `${line}.`;
}

/** A terminal's message as a page shows it. */
export function sentence(message: string): string {
  return message.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/(?<![.?])$/, ".");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
