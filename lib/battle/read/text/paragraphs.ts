/** Mends the wrapped lines of a block's traits and actions into paragraphs, and finds their names. */
import { fieldOf, isFurniture, sectionOf } from "./labels.ts";
import { type Line, mended } from "./lines.ts";

export interface Paragraph {
  /** A title is a heading, or a few words that stand alone. An item is a line of a list. */
  kind: "title" | "entry" | "item" | "text";
  /** An entry's name, with its brackets. */
  name?: string;
  text: string;
  first: Line;
  lastNumber: number;
}

const NAME =
  /^((?:\d{1,2}\. )?[\p{Lu}\d][^.:!?()]{0,60}(?:\([^()]{1,100}\) ?){0,2})([.:!?])(?: |$|(?=[A-Z]))/u;
const SMALL_WORD =
  /^(?:of|the|and|or|in|on|to|a|an|from|with|for|by|at|as|into|is|be|upon|without|&|-|\+\d)$/;
/** What starts a part of an entry, and never an entry. */
const PART =
  /^(?:hit|miss|hit or miss|(?:first |second |third |subsequent )?failures?(?: or success| by .*)?|success|trigger|response|(?:melee|ranged)\b.* attack(?: roll)?|(?:weapon |spell )?attack roll|(?:\w+ )?saving throw|legendary action uses|dc \d+)$/i;
const SENTENCE_START =
  /^(?:The|It|Its|If|An?|On|Each|This|While|When|They|He|She|In|Any|Half|Otherwise|At|All|No|That|Once|Roll)\b/;
const SPELL_LIST =
  /^(?:cantrips? ?(?::|\((?:at|$))|at[ -]will ?[:(]|constant:|\d{1,2}e? ?\/ ?(?:day|rest|week|long|short)|\d\w\w(?: ?- ?\d\w\w)?[ -]level ?[(:])/i;
const ATTACK = /^(?:melee|ranged)\b[a-z ]{0,30} attack\b/i;
const SENTENCE_END = /[.!?]["”')]?$/;
/** No page has a longer line, so text that does was never wrapped. */
const WIDEST_PAGE = 140;

export function isAttack(text: string): boolean {
  return ATTACK.test(text);
}

/** The name of the entry that this line could start, and how much of the text it takes. */
export function entryAt(
  lines: readonly Line[],
  at: number,
): { name: string; length: number } | undefined {
  const { text, bold } = lines[at]!;
  if (SPELL_LIST.test(text)) return undefined;
  // A name may itself be wrapped.
  const ahead = /\([^)]*$/.test(text.slice(0, 150)) || /^\(/.test(lines[at + 1]?.text ?? "")
    ? mended(lines.slice(at, at + 3).map((it) => it.text.slice(0, 200)))
    : text;
  if (bold && text.startsWith(bold.text)) {
    const [notes] = /^(?: ?\([^()]{1,100}\))? ?[.:]? ?/.exec(text.slice(bold.text.length))!;
    const length = bold.text.length + notes.length;
    const name = text.slice(0, length).replace(/[ .:]{1,3}$/, "");
    return name === "" || PART.test(name) ? undefined : { name, length };
  }
  const [whole, found, stop] = NAME.exec(ahead) ?? [];
  if (!whole) {
    const name =
      /^(\p{Lu}[\p{L}' -]{1,40}?(?:\([^()]{1,60}\))?)[ ,—-]{1,3}(?=(?:Melee or Ranged|Melee|Ranged) (?:Weapon |Spell )?Attack(?: Roll)?:)/u
        .exec(text);
    return name && !/^(?:Melee|Ranged)\b/.test(text)
      ? { name: name[1]!, length: name[0].length }
      : undefined;
  }
  const name = found!.trim();
  const words = name.split(" (")[0]!.split(" ");
  const isTitled = words.length <= 8 &&
    words.every((it) => !/^\p{Ll}/u.test(it) || SMALL_WORD.test(it));
  const rest = ahead.slice(whole.length);
  const isTerse = words.length <= 4 && stop === "." && !SENTENCE_START.test(name) &&
    /^[A-Z]/.test(rest) &&
    !/\d/.test(words.join(""));
  const isFigure = /^\d+(?:d\d|$| \(| [a-z]| \w+ damage)/.test(name);
  if (PART.test(name) || isFigure || !(isTitled || isTerse || isAttack(rest))) return undefined;
  return { name: stop === "!" || stop === "?" ? name + stop : name, length: whole.length };
}

export function paragraphsOf(all: readonly Line[]): Paragraph[] {
  const lines = withoutFurniture(all);
  const width = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  const usesBold = lines.some((line, at) => line.bold && entryAt(lines, at));
  // Some viewers put a blank line after every line.
  const blanks = lines.filter((it) => it.after && /^\p{Ll}/u.test(it.text)).length;
  const groups: { kind: Paragraph["kind"]; entry?: ReturnType<typeof entryAt>; lines: Line[] }[] =
    [];
  for (const [at, line] of lines.entries()) {
    const group = groups.at(-1);
    const before = lines[at - 1]?.text ?? "";
    const { text } = line;
    const isStopped = SENTENCE_END.test(before.slice(-2));
    const isLoose = /(?:[,(-]|\b(?:the|an?|of|or|and|to|its|with))$/.test(before.slice(-6));
    // The next word would have fitted, so the line was ended on purpose.
    const isShort = width > WIDEST_PAGE ||
      before.length + text.split(" ", 1)[0]!.length < width * 0.7;
    const isApart = !group || group.kind === "title" || line.role !== undefined ||
      line.after === "frame" ||
      !isLoose && !/^[\p{Ll}(]/u.test(text) && (isShort || line.after === "blank" && blanks < 3);
    const entry = entryAt(lines, at);
    const isEntry = entry !== undefined && (
      line.bold || isApart && !(usesBold && !line.after && !line.role && !isStopped) ||
      !usesBold && (isStopped || group?.kind === "item" && !isLoose && text.length > entry.length ||
          isAttack(text.slice(entry.length)) && !isLoose ||
          /\((?:Recharge|\d\/Day|Costs)/.test(entry.name) && !isLoose ||
          before.endsWith(":") && /following|options|these/.test(lines[at - 2]?.text + before))
    );
    const isField = fieldOf(text)?.label === "other" && (isApart || isStopped) &&
      !entry?.name.includes(" ") && /^\w+(?: Bonus|:)/.test(text);
    let kind: Paragraph["kind"] | undefined;
    if (line.role === "heading" || sectionOf(text) && (isApart || !isLoose)) kind = "title";
    else if (SPELL_LIST.test(text) && !before.endsWith("(")) {
      kind = "item";
    } else if (isField) kind = "title";
    else if (isEntry) kind = "entry";
    else if (line.role === "item" || /^\*/.test(text)) kind = "item";
    else if ((isApart || isStopped) && isTitle(text, lines[at + 1], width)) kind = "title";
    else if (
      isApart && !(group?.entry && mendedLength(group.lines) <= group.entry.length) &&
      !PART.test(text.split(":", 1)[0]!)
    ) kind = "text";
    if (kind || !group) {
      groups.push({
        kind: kind ?? "text",
        entry: kind === "entry" ? entry : undefined,
        lines: [line],
      });
    } else group.lines.push(line);
  }
  return groups.map(({ kind, entry, lines }) => ({
    kind,
    name: entry?.name,
    text: mended(lines.map(({ text }) => text)).slice(entry?.length).trim(),
    first: lines[0]!,
    lastNumber: lines.at(-1)!.number,
  }));
}

/** Counts no further than a name can reach. */
function mendedLength(lines: readonly Line[]): number {
  return mended(lines.slice(0, 4).map(({ text }) => text.slice(0, 300))).length;
}

/** A few capitalised words that no wrap can have left alone. */
function isTitle(text: string, next: Line | undefined, width: number): boolean {
  if (
    text.length > 50 || /[.,:;(]|^[^\p{Lu}]/u.test(text.replace(/^Variant:/, "Variant")) ||
    /^(?:Melee|Ranged)\b/.test(text)
  ) return false;
  const hasRoom = !next || next.after ||
    text.length + next.text.split(" ", 1)[0]!.length < width * 0.8;
  return Boolean(hasRoom) &&
    text.split(" ").every((it) => !/^\p{Ll}/u.test(it) || SMALL_WORD.test(it));
}

/** The blank lines around a page's furniture go with it. */
function withoutFurniture(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, at) =>
    isFurniture(line.text)
      ? []
      : at > 0 && isFurniture(lines[at - 1]!.text) && line.after === "blank"
      ? { ...line, after: undefined }
      : line
  );
}
