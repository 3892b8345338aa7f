import type { Uniform } from "../../../dice/chance.ts";
import { pick, shuffle } from "../../../dice/shuffle.ts";
import type { Game, Secrets } from "./game.ts";

/** Letters and digits only: chat apps cut punctuation off the end of a link. 22 make 130 bits. */
const TOKEN_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const TOKEN_LENGTH = 22;
/** Without the characters that pass for others: 0 O Q, 1 I L, 2 Z, 5 S, 8 B, U V. */
const CODE_ALPHABET = "34679ACDEFGHJKMNPRTWXY";
const CODE_LENGTH = 6;

export function drawToken(random: Uniform): string {
  return drawText(TOKEN_ALPHABET, TOKEN_LENGTH, random);
}

/** A code as typed, in the form in which it was dealt. */
export function normalCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** Codes and words for the start of a game. Words repeat only when the list runs out. */
export function dealSecrets(count: number, words: readonly string[], random: Uniform): Secrets[] {
  const codes = new Set<string>();
  while (codes.size < count) codes.add(drawText(CODE_ALPHABET, CODE_LENGTH, random));
  let deck: string[] = [];
  return Array.from(codes, (code) => {
    if (deck.length === 0) deck = shuffle(words, random);
    return { code, word: deck.pop() ?? null };
  });
}

/** A code that was never used, and one of the least used words other than `oldWord`. */
export function drawSecrets(game: Game, oldWord: string | null, random: Uniform): Secrets {
  let code: string;
  do code = drawText(CODE_ALPHABET, CODE_LENGTH, random); while (game.codes.has(code));
  return { code, word: drawWord(game, oldWord, random) };
}

export function drawWord(game: Game, oldWord: string | null, random: Uniform): string | null {
  const others = [...game.wordUses].filter(([word]) => word !== oldWord);
  const fewest = others.reduce((least, [, uses]) => Math.min(least, uses), Infinity);
  const fresh = others.filter(([, uses]) => uses === fewest);
  return fresh.length > 0 ? pick(fresh, random)[0] : oldWord;
}

function drawText(alphabet: string, length: number, random: Uniform): string {
  let text = "";
  while (text.length < length) text += pick(alphabet, random);
  return text;
}
