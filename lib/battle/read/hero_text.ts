/** A hero's classes and its lists of names, as players type them. */
import { spokenNumber } from "../../core/number.ts";
import { fault } from "../../core/problem.ts";
import { quote, tidy } from "../../core/text.ts";
import { type ClassLevel, classNamed, findClass, LEVELS } from "../sheet/hero.ts";

/** A word, or a number with whatever sticks to it. A hyphen after a letter or an ordinal is a space. */
const TOKEN = /\p{L}+|(?<![\p{L}\d])-\d+|\d+(?:\.\d+|st|nd|rd|th)?/gu;
export const LEVEL_WORD = /^(?:level|lvl|lv|l)$/i;
export const ORDINAL = /(?<=\d)(?:st|nd|rd|th)$/;
/** What stands between the classes of one hero. */
export const BETWEEN_CLASSES = /[/|]/;

/** After a comma, the books' tables have what belongs to the name before it: `Crossbow, light`. */
const QUALIFIER =
  /^(?:(?:light|heavy|hand|greater|superior|supreme|silvered|studded)\b ?)?(?:\+ ?\d ?)?(?:\(.*\))?$/i;
const BEFORE_A_SHIELD = / (?:and|&|\+|with) (?=(?:an? )?(?:\+\d )?shield\b)/gi;
/** The text up to a separator that is not in brackets. */
const PIECE = /(?:\([^()]{0,200}\)|[^,;|\n])+/g;
const NONE = /^(?:none|no|nothing|no armou?r|unarmou?red)$/i;

/** A class as it was written, and what stood beside it. */
interface WrittenClass {
  name: string;
  level?: number;
  /** The other words, as in `Champion Fighter 5`. */
  subclass?: string;
}

export function tokensOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).map((token) =>
    String(spokenNumber(token.toLowerCase()) || token)
  );
}

export function levelIn(token: string, text: string): number {
  const level = Number(token.replace(ORDINAL, ""));
  if (Number.isInteger(level) && level >= LEVELS[0] && level <= LEVELS[1]) return level;
  throw fault("bad-value", `the level of ${quote(text)} must be a whole number from 1 to 20`);
}

/** The classes of one hero, as in `Paladin 6 / Warlock 2` or `Wizard (Evocation)`. */
export function classesWritten(text: string): WrittenClass[] {
  const parts = text.split(/[/|,;+&\n]| and /i).map(tidy).filter(Boolean);
  if (parts.length === 0) classNamed(text);
  return parts.flatMap((part): WrittenClass[] => {
    const tokens = tokensOf(part).filter((it) => !LEVEL_WORD.test(it));
    const levels = tokens.filter((it) => /\d/.test(it)).map((it) => levelIn(it, part));
    const words = tokens.filter((it) => !/\d/.test(it));
    const names = words.flatMap((it) => findClass(it) ?? []);
    if (names.length === 0) classNamed(words.join(" ") || part);
    if (levels.length > names.length) {
      throw fault("bad-value", `${quote(part)} has too many numbers; write "${names[0]} 5"`);
    }
    const subclass = words.filter((it) => !findClass(it)).join(" ") || undefined;
    return names.map((name, at) => ({ name, level: levels[at], ...at === 0 && { subclass } }));
  });
}

/** Each of `classes` with its level. `levels` is what was given apart: a total, or one for each. */
export function withLevels(
  classes: readonly WrittenClass[],
  levels: readonly number[] = [],
): ClassLevel[] {
  const isForEach = levels.length === classes.length;
  const taken = classes.map(({ name, level }, at) => {
    const own = level ?? (isForEach ? levels[at] : undefined);
    if (own !== undefined) return { name, level: own };
    const example = classes.map((it) => `${it.name} ${it.level ?? 3}`).join("/");
    throw fault(
      "missing-value",
      classes.length === 1
        ? "a hero needs a level, from 1 to 20"
        : `give each class of a multiclass its level, as in "${example}"`,
    );
  });
  const own = taken.map(({ level }) => level);
  const expected = isForEach ? own : [own.reduce((sum, level) => sum + level)];
  if (levels.length === 0 || levels.join() === expected.join()) return taken;
  throw fault(
    "conflict",
    `this is ${levels.join("/")}, but under class it is ${expected.join("/")}; ` +
      "change one, or leave this empty",
  );
}

/** The names in a list. The word `none` is an empty one. */
export function namesIn(list: string): string[] {
  const names: string[] = [];
  for (const { 0: piece, index, input } of list.replace(BEFORE_A_SHIELD, ";").matchAll(PIECE)) {
    const name = tidy(piece);
    if (name === "" || NONE.test(name)) continue;
    const goesOn = names.length > 0 && input[index - 1] === "," && QUALIFIER.test(name);
    names.push(goesOn ? `${names.pop()}, ${name}` : name);
  }
  return names;
}

/** A list copied from a character sheet has headings, such as `1st:`, and notes in brackets. */
export function spellsIn(list: string): string[] {
  return list.replace(/\([^()]*\)/g, "")
    .split(/[,;|\n]| (?:and|&) (?!good|evil|disease|wards|water|drink)/i)
    .map((item) => tidy(item.replace(/^[^:]*:/, ""))).filter((it) => it && !NONE.test(it));
}
