import type { Uniform } from "../../lib/dice/chance.ts";

const pool = new Uint32Array(1024);
let unused = 0;

function nextWord(): number {
  if (unused === 0) unused = crypto.getRandomValues(pool).length;
  return pool[--unused]!;
}

/** Draws that nobody can predict, for real shuffles, links and codes. */
export const secureRandom: Uniform = {
  below(bound: number): number {
    // Each value gets an equal stretch of words, and what is left over is drawn again.
    const stretch = Math.floor(2 ** 32 / bound);
    for (;;) {
      const value = Math.floor(nextWord() / stretch);
      if (value < bound) return value;
    }
  },
};

/** A seed for a run that was given none, short enough to type again. */
export function freshSeed(): number {
  return nextWord();
}
