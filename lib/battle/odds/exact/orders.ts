import type { Fighter } from "../../simple/fighter.ts";

const FACES = Array.from({ length: 20 }, (_, below) => below + 1);

/** Every initiative order that can come up, and its chance. */
export function initiativeOrders(
  fighters: readonly Fighter[],
): { order: Fighter[]; probability: number }[] {
  /** `byFace` is the chance of the order so far, by the last fighter's roll. */
  function extend(order: Fighter[], byFace: number[]): ReturnType<typeof initiativeOrders> {
    const probability = byFace.reduce((sum, chance) => sum + chance);
    if (probability === 0) return [];
    if (order.length === fighters.length) return [{ order, probability }];
    return fighters.filter((next) => !order.includes(next)).flatMap((next) => {
      const after = (face: number): number =>
        FACES.reduce(
          (sum, lastFace) =>
            precedes(order.at(-1)!, lastFace, next, face) ? sum + byFace[lastFace - 1]! / 20 : sum,
          0,
        );
      return extend([...order, next], FACES.map(after));
    });
  }
  return fighters.flatMap((first) => extend([first], FACES.map(() => 1 / 20)));
}

function precedes(a: Fighter, aFace: number, b: Fighter, bFace: number): boolean {
  a.character.initiativeScore = aFace + a.character.initiativeModifier;
  b.character.initiativeScore = bFace + b.character.initiativeModifier;
  return (a.character.compareTo(b.character) || b.index - a.index) > 0;
}
