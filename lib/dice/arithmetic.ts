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

export function lowest(dice: Dice): number {
  return dice.groups.reduce(
    (total, { count, sides, sign }) => total + (sign > 0 ? count : -count * sides),
    dice.bonus,
  );
}

export function average(dice: Dice): number {
  return (lowest(dice) + highest(dice)) / 2;
}

/** The chance of each total, from the lowest up. */
export function distributionOf({ groups }: Dice): Float64Array {
  let chances = Float64Array.of(1);
  for (const { count, sides } of groups) {
    for (let die = 0; die < count; die++) {
      const wider = new Float64Array(chances.length + sides - 1);
      chances.forEach((chance, at) => {
        for (let face = 0; face < sides; face++) wider[at + face]! += chance / sides;
      });
      chances = wider;
    }
  }
  return chances;
}
