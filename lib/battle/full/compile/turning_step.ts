/** The steps by which a trigger changes what set it off. */
import { parseDice } from "../../../dice/notation.ts";
import type { AdjustStep, PlainStep } from "../../sheet/power.ts";
import { reroll } from "../mechanics/rolls.ts";
import { ALL_DAMAGE } from "../state/bits.ts";
import type { Run } from "../state/model.ts";

/** `absorbs` has the types that `absorb` takes, or is 0 for all. */
export function compileTurning(step: AdjustStep | PlainStep, absorbs: number): Run {
  const dice = step.type === "adjust" ? parseDice(step.dice) : null;
  return (fight, { cause }) => {
    if (cause === fight.nothing) return;
    const wasReached = cause.margin >= 0;
    if (dice !== null) {
      const change = fight.chance.roll(dice);
      cause.margin += change;
      cause.amount = Math.max(0, cause.amount + change);
    } else if (step.type === "reroll" && cause.natural > 0) reroll(fight, cause);
    else if (step.type === "halve") cause.amount >>= 1;
    else if (step.type === "absorb") cause.absorbed |= absorbs || ALL_DAMAGE;
    else if (step.type === "avert") cause.isAverted = true;
    cause.isSettled = cause.isAverted || (cause.isRoll && cause.margin >= 0 !== wasReached);
  };
}
