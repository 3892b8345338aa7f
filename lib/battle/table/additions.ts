/** What effects add to a roll, in words, since a typed total has to include it. */
import { average } from "../../dice/arithmetic.ts";
import { formatDice } from "../../dice/notation.ts";
import { isInForce, nextEffect, ruleOf } from "../full/mechanics/records.ts";
import type { Creature, Fight } from "../full/state/model.ts";

/** Such as `Bless adds 1d4`. `roll` is the kind of roll. */
export function additionsTo(fight: Fight, creature: Creature, roll: number): string[] {
  const additions: string[] = [];
  for (let record = creature.firstEffect; record; record = nextEffect(fight, record)) {
    const { features, origin: { name } } = ruleOf(fight, record);
    for (const { dice } of isInForce(fight, record) ? features.rolls[roll]! : []) {
      if (dice === null) continue;
      const size = formatDice(dice).replace(/^-/, "");
      additions.push(average(dice) < 0 ? `${name} takes off ${size}` : `${name} adds ${size}`);
    }
  }
  return additions;
}
