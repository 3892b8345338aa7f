import type { Chance } from "./chance.ts";
import type { Dice } from "./notation.ts";

const TWO_TO_32 = 2 ** 32;
/** Up to here, a 32-bit draw times the bound is exact in a double. */
const EXACT_PRODUCT_BOUND = 2 ** 21;

/**
 * Seeded dice: xoshiro128** (Blackman and Vigna), seeded through SplitMix64. A seed gives the same
 * rolls on every machine and in every release. It is not for secrets.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(new Random(7).die(20), new Random(7).die(20));
 * ```
 */
export class Random implements Chance {
  readonly #state = new Int32Array(4);

  /** Both are whole numbers from 0 to 2^53 - 1. Each `stream` of a seed is a sequence apart. */
  constructor(seed: number, stream: number = 0) {
    const first = splitMix(toWord(seed, "seed"));
    const second = splitMix(first + toWord(stream, "stream"));
    // Mixed once more, so that streams of one seed share no word of their state.
    const third = splitMix(first ^ second);
    this.#state.set([second, second >> 32n, third, third >> 32n].map(low32));
  }

  /** The next 32 bits, as a number from 0 to 2^32 - 1. */
  next(): number {
    const state = this.#state;
    const a = state[0]!;
    const b = state[1]!;
    const c = state[2]! ^ a;
    const d = state[3]! ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
  }

  /** A whole number from 0 to `bound - 1`, with no bias. `bound` is from 1 to 2^32. */
  below(bound: number): number {
    if (!(bound >= 1 && bound <= EXACT_PRODUCT_BOUND)) return this.#belowLarge(bound);
    // Lemire's method: keep the high half of the product, and redraw the few that would bias it.
    for (;;) {
      const bits = this.next();
      const low = Math.imul(bits, bound) >>> 0;
      if (low >= bound || low >= TWO_TO_32 % bound) return (bits * bound / TWO_TO_32) | 0;
    }
  }

  /** One die: a whole number from 1 to `sides`. */
  die(sides: number): number {
    return this.below(sides) + 1;
  }

  /** The total of `dice`, bonus included. */
  roll(dice: Dice): number {
    let total = dice.bonus;
    for (let group = 0; group < dice.groups.length; group++) {
      const { count, sides, sign } = dice.groups[group]!;
      for (let rolled = 0; rolled < count; rolled++) total += sign * this.die(sides);
    }
    return total;
  }

  /** One d20. */
  d20(): number {
    return this.die(20);
  }

  #belowLarge(bound: number): number {
    if (!(bound >= 1 && bound <= TWO_TO_32)) {
      throw new RangeError(`Cannot draw below ${bound}: the bound must be from 1 to 2^32`);
    }
    const fair = TWO_TO_32 - TWO_TO_32 % bound;
    for (;;) {
      const bits = this.next();
      if (bits < fair) return bits % bound;
    }
  }
}

function toWord(value: number, what: string): bigint {
  if (Number.isSafeInteger(value) && value >= 0) return BigInt(value);
  throw new RangeError(`Cannot use ${value} as a ${what}: give a whole number from 0 to 2^53 - 1`);
}

function splitMix(word: bigint): bigint {
  let z = BigInt.asUintN(64, word + 0x9e3779b97f4a7c15n);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

function low32(word: bigint): number {
  return Number(BigInt.asIntN(32, word));
}
