import type { Chance } from "./chance.ts";
import type { Dice } from "./notation.ts";

const TWO_TO_32 = 2 ** 32;
const TWO_TO_16 = 2 ** 16;
const BUFFERED = 512;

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
  /** The coming outputs in halves, since a die needs only 16 bits, and then one that stays 0. */
  readonly #halves = new Uint16Array(BUFFERED + 1);
  #used = BUFFERED;

  /**
   * Both are whole numbers from 0 to 2^53 - 1. Each `stream` of a seed is a sequence apart.
   *
   * @param seed The same seed gives the same draws.
   * @param stream Which of its sequences; 0 by default.
   */
  constructor(seed: number, stream: number = 0) {
    const first = splitMix(toWord(seed, "seed"));
    const second = splitMix(first + toWord(stream, "stream"));
    // Mixed once more, so that streams of one seed share no word of their state.
    const third = splitMix(first ^ second);
    this.#state.set([second, second >> 32n, third, third >> 32n].map(low32));
  }

  /**
   * The next 32 bits, as a number from 0 to 2^32 - 1.
   *
   * @returns The bits, unsigned.
   */
  next(): number {
    return this.#half() * TWO_TO_16 + this.#half();
  }

  /**
   * A whole number from 0 to `bound - 1`, with no bias. `bound` is from 1 to 2^32.
   *
   * @param bound How many values there are.
   * @returns The value drawn.
   */
  below(bound: number): number {
    // Lemire's method: the top of the product is the draw, unless the bottom is small enough to
    // risk a bias. That test also catches the 0 at the end of the buffer.
    const product = Math.imul(this.#halves[this.#used]!, bound);
    if ((product & 0xffff) <= bound || (bound & 0xffff) !== bound) {
      return this.#belowWithCare(bound) >>> 0;
    }
    this.#used++;
    return product >>> 16;
  }

  /**
   * One die: a whole number from 1 to `sides`.
   *
   * @param sides How many faces the die has.
   * @returns The face rolled.
   */
  die(sides: number): number {
    return this.below(sides) + 1;
  }

  /**
   * The total of `dice`, bonus included.
   *
   * @param dice What to roll.
   * @returns The total.
   */
  roll(dice: Dice): number {
    let total = dice.bonus;
    for (let group = 0; group < dice.groups.length; group++) {
      const { count, sides, sign } = dice.groups[group]!;
      for (let rolled = 0; rolled < count; rolled++) total += sign * this.die(sides);
    }
    return total;
  }

  /**
   * One d20.
   *
   * @returns A roll from 1 to 20.
   */
  d20(): number {
    return this.below(20) + 1;
  }

  #half(): number {
    if (this.#used === BUFFERED) this.#refill();
    return this.#halves[this.#used++]!;
  }

  #refill(): void {
    const [state, halves] = [this.#state, this.#halves];
    let a = state[0]!, b = state[1]!, c = state[2]!, d = state[3]!;
    for (let at = 0; at < BUFFERED; at += 2) {
      const output = Math.imul(rotate(Math.imul(b, 5), 7), 9);
      halves[at] = output >>> 16;
      halves[at + 1] = output;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotate(d, 11);
    }
    state[0] = a, state[1] = b, state[2] = c, state[3] = d;
    this.#used = 0;
  }

  #belowWithCare(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= TWO_TO_32)) {
      throw new RangeError(`Cannot draw below ${bound}: give a whole number from 1 to 2^32`);
    }
    if (bound >= TWO_TO_16) return this.#belowLarge(bound);
    let product;
    do product = Math.imul(this.#half(), bound); while ((product & 0xffff) < TWO_TO_16 % bound);
    return product >>> 16;
  }

  #belowLarge(bound: number): number {
    let bits;
    do bits = this.next(); while (bits >= TWO_TO_32 - TWO_TO_32 % bound);
    return bits % bound;
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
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
