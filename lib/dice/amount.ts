import type { Chance } from "./chance.ts";
import type { Dice } from "./notation.ts";

/** Dice for damage or healing, ready to be rolled very often. */
export interface Amount {
  readonly dice: Dice;
  /** The sides, if it is the usual single die; otherwise 0. */
  readonly loneDie: number;
  readonly bonus: number;
}

export function amountOf(dice: Dice): Amount {
  const [{ count = 0, sides = 0, sign = 1 } = {}, ...others] = dice.groups;
  const isLone = count === 1 && sign === 1 && others.length === 0;
  return { dice, loneDie: isLone ? sides : 0, bonus: dice.bonus };
}

/** It is never below 0. */
export function rollAmount(amount: Amount, chance: Chance): number {
  const { loneDie } = amount;
  const total = loneDie > 0 ? chance.below(loneDie) + 1 + amount.bonus : chance.roll(amount.dice);
  return Math.max(0, total | 0);
}
