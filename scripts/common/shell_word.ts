import { printable } from "../../lib/core/text.ts";

/** As it is typed in a shell, so that it stays one word and nothing in it is run. */
export function shellWord(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return printable(/["$`!\\]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`);
}
