import type { Dice } from "./notation.ts";

/** A source of uniform whole numbers. */
export interface Uniform {
  /**
   * A whole number from 0 to `bound - 1`, each equally likely.
   *
   * @param bound How many values there are.
   * @returns The value drawn.
   */
  below(bound: number): number;
}

/**
 * What the battle rules ask of chance. They ask for whole rolls, so that a generator can answer
 * with one sample and exact odds can answer with every outcome in turn.
 */
export interface Chance extends Uniform {
  /**
   * The total of `dice`, bonus included.
   *
   * @param dice What to roll.
   * @returns The total.
   */
  roll(dice: Dice): number;
  /**
   * A d20 whose result matters only as a 20, or for reaching `needed`.
   *
   * @param needed The least roll that succeeds.
   * @returns A roll from 1 to 20.
   */
  d20(needed: number): number;
}
