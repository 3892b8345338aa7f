import { parseWholeNumber, spokenNumber } from "../../core/number.ts";
import { fault, Findings } from "../../core/problem.ts";
import { quote, tidy } from "../../core/text.ts";
import { hero } from "../content/classes/hero.ts";
import { RANGES } from "../sheet/check_sheet.ts";
import { classNamed, LEVELS } from "../sheet/hero.ts";
import type { PartyEntry } from "../sheet/sheet.ts";

const SEPARATOR = /[,;+&]| and /i;
/** A word, or a number with whatever sticks to it. A hyphen after a letter or an ordinal is a space. */
const TOKEN = /\p{L}+|(?<![\p{L}\d])-\d+|\d+(?:\.\d+|st|nd|rd|th)?/gu;
const LEVEL_WORD = /^(?:level|lvl|lv|l)$/i;
const ORDINAL = /(?<=\d)(?:st|nd|rd|th)$/;

/**
 * The heroes that `text` names, each by a class and a level, perhaps after a count. Throws an
 * `InputError` with advice for a multiclass, an unknown class, or a missing or bad level.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const party = parseHeroes("2 fighters 5, level 3 cleric");
 * assertEquals(party.map(({ name, level, count }) => [name, level, count]), [
 *   ["Fighter", 5, 2],
 *   ["Cleric", 3, undefined],
 * ]);
 * ```
 *
 * @param text Such as `fighter 5, cleric 5`.
 * @returns A row for each, on the players' side.
 */
export function parseHeroes(text: string): PartyEntry[] {
  const pieces = text.split(SEPARATOR).map(tidy).filter(Boolean);
  if (pieces.length === 0) throw fault("missing-value", 'name a hero, as in "fighter 5, cleric 5"');
  const findings = new Findings();
  const party = pieces.flatMap((piece) => findings.attempt({}, () => parseHero(piece)) ?? []);
  return findings.finish(party).value;
}

function parseHero(piece: string): PartyEntry {
  const tokens = (piece.toLowerCase().match(TOKEN) ?? []).map((token) =>
    String(spokenNumber(token) || token)
  );
  const words: string[] = [], counts: string[] = [], levels: string[] = [];
  tokens.forEach((token, at) => {
    if (LEVEL_WORD.test(token) || token === "x") return;
    if (!/\d/.test(token)) return void words.push(token);
    const [before = "", after = ""] = [tokens[at - 1], tokens[at + 1]];
    const isLevel = LEVEL_WORD.test(before) || ORDINAL.test(token) ||
      (words.length > 0
        ? before !== "x"
        : LEVEL_WORD.test(after) && !/\d/.test(tokens[at + 2] ?? ""));
    (isLevel ? levels : counts).push(token.replace(ORDINAL, ""));
  });
  if (words.length === 0) {
    throw fault(
      "missing-value",
      `${quote(piece)} names no class; write each hero as in "fighter 5"`,
    );
  }
  if (levels.length > 1 && !piece.includes("/") && words.length === levels.length) {
    const each = words.map((word, at) => `${classNamed(word)} ${levels[at]}`).join(", ");
    throw fault(
      "unsupported",
      `${quote(piece)} needs commas, as in "${each}"; for a multiclass, give its main class at ` +
        "its total level, and override the figures that differ",
    );
  }
  const name = classNamed(words.join(" "));
  if (levels.length !== 1 || counts.length > 1) {
    const fix = `write "${name} 5", or "2 ${name}s 5" for two`;
    throw levels.length === 0
      ? fault("missing-value", `${quote(piece)} has no level; ${fix}`)
      : fault("bad-value", `${quote(piece)} has too many numbers; ${fix}`);
  }
  const level = Number(levels[0]);
  if (!Number.isInteger(level) || level < LEVELS[0] || level > LEVELS[1]) {
    throw fault("bad-value", `the level of ${quote(piece)} must be a whole number from 1 to 20`);
  }
  const count = counts[0] === undefined ? 1 : parseWholeNumber(counts[0], RANGES.count);
  return hero(name, level, count === 1 ? {} : { count });
}
