import type { Dice } from "./notation.ts";

/** Twice the dice and the same bonus, as on a critical hit. */
export function doubled({ groups, bonus }: Dice): Dice {
  return {
    groups: groups.map(({ count, sides, sign }) => ({ count: 2 * count, sides, sign })),
    bonus,
  };
}

export function highest(dice: Dice): number {
  return dice.groups.reduce(
    (total, { count, sides, sign }) => total + (sign > 0 ? count * sides : -count),
    dice.bonus,
  );
}
