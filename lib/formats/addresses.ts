import { tidy } from "../core/text.ts";
import type { ListItem } from "./list.ts";

const PART = `[^\\s<>()[\\],;:"@|]`;
const ADDRESS = new RegExp(`(?<!${PART})${PART}+@${PART}+(?<!\\.)`);
const FIELD = /^(?:to|cc|bcc|from|an|à|para) ?: ?/i;
const LIST_SIGNS = [
  // After an address: the line's end or a bare address; another person; more, up to a last address.
  /@[^\s<>]+> ?[,;] *(?:$|[^\s<>,;]+@)/m,
  /@[^\s,;]+(?: ?[,;]|> )[^\t\r\n@]*(?:[<(]|\p{L} )[^\s<>,;@]+@/u,
  /> ?[,;][^]*@[^\s<>]+>\s*$/,
  // Only addresses; Adler, Zoë <zoe@example.org>.
  /^(?:\w+: )?(?:[^\s,;@]+@[^\s,;]+ ?[,;] ?)+[^\s,;@]+@[^\s,;]+[,; ]*$/m,
  /^[^,;\t@\r\n]+, [^,;\t@\r\n]+<[^\s<>]+> *$/m,
];
/** Up to a separator outside quotes, or the end of an address. */
const PIECE = /(?:"(?:[^"\\]|\\.){0,200}"|[^,;>]){1,1000}[,;>]?/g;

/** The first e-mail address in `text`. */
export function findAddress(text: string): string | undefined {
  return text.includes("@") ? ADDRESS.exec(text)?.[0] : undefined;
}

/** Whether `text` is what a mail program has in its To field. */
export function isAddressList(text: string): boolean {
  const start = text.slice(0, 2000);
  return start.includes("@") && LIST_SIGNS.some((pattern) => pattern.test(start));
}

/** Each person of an address list, such as `"Adler, Zoë" <zoe@example.org>`. */
export function* recipients(text: string): Generator<ListItem> {
  for (const { line, text: field } of unwrapped(text)) {
    let person = "";
    for (const [piece] of field.matchAll(PIECE)) {
      person += piece;
      // Outlook writes Adler, Zoë <…> without quotes.
      if (piece.endsWith(",") && !piece.includes("@")) continue;
      yield* item(line, person);
      person = "";
    }
    yield* item(line, person);
  }
}

function item(line: number, person: string): ListItem[] {
  const text = tidy(person.replace(/^[ ,]+(?:(?:and|&) )?|[,;]$/g, ""));
  return text === "" ? [] : [{ line, text }];
}

/** The lines, with a person who is split over two of them moved to the second. */
function* unwrapped(text: string): Generator<ListItem> {
  const lines = text.split(/\r\n?|\n/).map(tidy);
  let carried = "";
  for (const [index, own] of lines.entries()) {
    const whole = `${carried} ${own.replace(FIELD, "")}`.trim();
    const next = lines[index + 1] ?? "";
    const isContinued = next.includes("@") && !FIELD.test(next) &&
      (own.includes("@") || next.startsWith("<"));
    carried = isContinued ? unfinished(whole) : "";
    yield { line: index + 1, text: whole.slice(0, whole.length - carried.length) };
  }
}

/** What follows the last address of a line. */
function unfinished(line: string): string {
  const at = line.lastIndexOf("@");
  return at < 0 ? line : line.slice(at).replace(/^[^\s,;]*[ ,;]*/, "");
}
