/** The words by which a line shows what part of a stat block it is. */
import { SIZES } from "../../sheet/terms.ts";

const LABELS = {
  armorClass: "armou?r class|ac",
  hitPoints: "hit points|hp",
  speed: "speed",
  initiative: "initiative",
  saves: "saving throws?|saves",
  skills: "skills?",
  vulnerabilities: "(?:damage )?vulnerabilit(?:y|ies)|vulnerable",
  resistances: "(?:damage )?resistances?|resistant",
  immunities: "(?:damage |condition )?immunit(?:y|ies)|immune",
  senses: "senses",
  challenge: "challenge(?: rating)?|cr",
  // These change nothing in a fight.
  other: "languages?|gear|proficiency(?: bonus)?|pb|xp|habitat|environments?|treasure|source|" +
    "alignment|(?:perception|stealth)(?= \\d)",
};

export type Label = keyof typeof LABELS;

const NAMES = Object.keys(LABELS) as Label[];
const FIELD = new RegExp(
  `^(?:${Object.values(LABELS).map((it) => `(${it})`).join("|")})(?![a-z'])[ :.]{0,3}`,
  "i",
);

/** The field that `text` starts, if any. */
export function fieldOf(text: string): { label: Label; value: string } | undefined {
  const match = FIELD.exec(text);
  if (!match) return undefined;
  return { label: NAMES[match.slice(1).findIndex(Boolean)]!, value: text.slice(match[0].length) };
}

const SIZE = `(?:${SIZES.join("|")}|titanic|colossal)`;
const TYPE_LINE = new RegExp(
  `^(${SIZE}(?: (?:or|to) (?:${SIZE}|smaller|larger))?),? ([a-z][^.]{1,150})\\.?$`,
  "i",
);

/** Reads a line such as `Small humanoid (goblinoid), neutral evil`. */
export function kindOf(text: string): { size: string; type: string } | undefined {
  const [, size, rest] = TYPE_LINE.exec(text) ?? [];
  if (!size) return undefined;
  // Some books have a size above the largest.
  return {
    size: size.replace(/titanic|colossal/i, "gargantuan"),
    type: /^(?:[^,(]|\([^)]*\))*/.exec(rest!)![0],
  };
}

const SECTIONS = {
  traits: "(?:special )?(?:traits|abilities|features)",
  actions: "actions?",
  bonusActions: "bonus actions?",
  reactions: "reactions?",
  legendaryActions: "legendary actions?",
  /** They bear on a fight, and no sheet holds them. */
  unread: "(?:lair|mythic|villain|epic|elite|paragon) actions?",
  lore: "description|lore|regional effects",
};

export type Section = keyof typeof SECTIONS;

const SECTION_NAMES = Object.keys(SECTIONS) as Section[];
const HEADING = new RegExp(
  `^(?:${
    Object.values(SECTIONS).map((it) => `(${it.replaceAll(" ", "")})`).join("|")
  })(?:\\(.{1,40}\\))?:?$`,
  "i",
);

/** The section that `text` is the heading of. A PDF may space out small capitals. */
export function sectionOf(text: string): Section | undefined {
  const match = text.length < 70 && /^[A-Z]/.test(text) && HEADING.exec(text.replaceAll(" ", ""));
  return match ? SECTION_NAMES[match.slice(1).findIndex(Boolean)] : undefined;
}

const FURNITURE = [
  /^(?:page )?\d{1,3}(?: of \d{1,3})?$/i,
  /^(?:\d{1,3} )?(?:system reference document|not for resale|©|copyright |https?:\/\/|chapter \d|appendix [a-z]\b)/i,
  /^(?:permission granted to print|this document for personal use)|\(order #\d+\)$/i,
  /^\d{1,3} [A-Z][A-Z' :&-]{5,60}$|^[A-Z][A-Z' :&-]{5,60} \d{1,3}$/,
];

/** Whether it is a page's number or running title, which may fall in the middle of a sentence. */
export function isFurniture(text: string): boolean {
  return text.length < 200 && FURNITURE.some((it) => it.test(text));
}
