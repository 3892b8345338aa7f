/** Whether two names that came with one e-mail are one person's. */
import { nameKey } from "../../../core/name.ts";
import { nearest } from "../../../core/nearest.ts";
import { withoutAccents } from "../../../core/text.ts";

/** Accents, word order, an added name or a slip in the surname. Another first name is a sibling. */
export function isRespelling(a: string, b: string): boolean {
  const [short, long] = [plainWords(a), plainWords(b)].sort((x, y) => x.length - y.length) as [
    string[],
    string[],
  ];
  const added = long.filter((word) => !short.includes(word));
  const dropped = short.filter((word) => !long.includes(word));
  if ([...added, ...dropped].some((word) => /\d|^(?:jr|sr|junior|senior|i+)$/.test(word))) {
    return false;
  }
  if (dropped.length === 0) return added.length === 0 || short[0] === long[0];
  const isSurnameSlip = !(a + b).includes(",") && short[0] === long[0] &&
    dropped[0] === short.at(-1);
  if (!isSurnameSlip || dropped.length > 1) return false;
  const surname = dropped[0]!;
  // One other letter makes another short surname, but two swapped letters seldom do.
  if (surname.length <= 3) return added.some((word) => lettersOf(word) === lettersOf(surname));
  return nearest(surname, added).length > 0;
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}

/** The words of a name, without case, accents or punctuation. */
export function plainWords(name: string): string[] {
  return withoutAccents(nameKey(name)).replace(/['.]/g, "").split(/[ ,-]+/);
}
