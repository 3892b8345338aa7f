/** Finds people in free text, however their names are cased, spaced or accented. */
import { nameKey } from "../../../core/name.ts";
import { withoutAccents } from "../../../core/text.ts";
import type { Person } from "./people.ts";

/** A letter of a script that has no spaces, a run of digits, or a word up to a capital within it. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]|\p{N}+|\p{Lu}+[\p{Ll}\p{M}]*|[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{M}]+|\p{So}/gu;
/** In small letters, a shorter name is more likely a plain word, as "will" and "may" are. */
const LEAST_LETTERS_IN_ANY_CASE = 5;
const MOST_WORDS = 40;

export type Erasable = Pick<Person, "names" | "emails"> & { alias: string };

export type Scrubber = (text: string, options?: { isAnyCase: boolean }) => string;

/**
 * Replaces each name and address of the `erased` with their alias, and so each part of such a name.
 * Whatever is also a name of the `kept`, or a part of one, stays.
 */
export function scrubberFor(
  erased: readonly Erasable[],
  kept: readonly Person[],
): Scrubber {
  // Of two entries for one spelling the later holds, and `null` leaves it as it is.
  const aliases = new Map<string, string | null>([
    ...erased.flatMap(({ names, alias }) => partsOf(names).map((it) => [it, alias] as const)),
    ...kept.flatMap(({ names }) => partsOf(names).map((it) => [it, null] as const)),
    ...erased.flatMap(({ names, emails, alias }) =>
      [...names, ...emails].map((it) => [keyOf(it), alias] as const)
    ),
    ...kept.flatMap(({ names }) => names.map((it) => [keyOf(it), null] as const)),
  ]);
  const spellings = new Set(erased.flatMap(({ names }) => names));
  return (text, { isAnyCase } = { isAnyCase: false }) => {
    const words = [...text.matchAll(WORD)];
    const keys = words.map(([word]) => keyOf(word));
    let [scrubbed, done] = ["", 0];
    for (let first = 0; first < words.length; first++) {
      const found = longestAt(keys, first, aliases);
      if (!found) continue;
      const [from, last] = [words[first]!.index, words[found.last]!];
      const to = last.index + last[0].length;
      const written = text.slice(from, to);
      const isPlainWord = !isAnyCase && written.length < LEAST_LETTERS_IN_ANY_CASE &&
        /^\p{Ll}+$/u.test(written) && !spellings.has(written);
      first = found.last;
      if (found.alias === null || isPlainWord) continue;
      scrubbed += text.slice(done, from) + found.alias;
      done = to;
    }
    return scrubbed + text.slice(done);
  };
}

/** The longest run of words from `first` that spells an entry, with or without a closing "s". */
function longestAt(
  keys: readonly string[],
  first: number,
  aliases: ReadonlyMap<string, string | null>,
): { last: number; alias: string | null } | null {
  let [found, spelt]: [ReturnType<typeof longestAt>, string] = [null, ""];
  for (let last = first; last < Math.min(keys.length, first + MOST_WORDS); last++) {
    spelt += keys[last];
    const isPossessive = keys[last]!.length > 3 && spelt.endsWith("s") && !aliases.has(spelt);
    const alias = aliases.get(isPossessive ? spelt.slice(0, -1) : spelt);
    if (alias !== undefined) found = { last, alias };
  }
  return found;
}

function keyOf(text: string): string {
  return withoutAccents(nameKey(text)).replace(/[^\p{L}\p{M}\p{N}\p{So}]/gu, "");
}

/** Initials and numbers name nobody. */
function partsOf(names: readonly string[]): string[] {
  return names.flatMap((name) => name.split(/[\s,()-]+/)).map(keyOf).filter((it) =>
    /\p{L}{2}/u.test(it)
  );
}
