/** How a table plays, which is chosen once. */
import { type Side, SIDES } from "../../../../lib/battle/sheet/terms.ts";

export interface Habits {
  /** The sides for which the engine rolls nothing, and does nothing unasked. */
  realDice: readonly Side[];
  /** The engine takes the legendary and lair actions of monsters for whom it rolls. */
  legendsAct: boolean;
}

export function readHabits(data: unknown): Habits {
  const { realDice, legendsAct } = (data ?? {}) as Partial<Habits>;
  return {
    realDice: Array.isArray(realDice) ? SIDES.filter((it) => realDice.includes(it)) : SIDES,
    legendsAct: legendsAct !== false,
  };
}
