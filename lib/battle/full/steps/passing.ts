/** The steps by which a trigger passes an attack, or its damage, to someone else. */
import { amountOf } from "../mechanics/damage.ts";
import { addDamage } from "../mechanics/damage_rolls.ts";
import { swapPlaces } from "../mechanics/displacement.ts";
import { bearerOf, findCaused, sourceOf } from "../mechanics/records.ts";
import { GRAPPLED, UNTYPED } from "../state/bits.ts";
import type { Frame } from "../state/model.ts";
import type { StepTypes } from "./step.ts";

export const PASSING: StepTypes<"share" | "redirect"> = {
  share: {
    compile: ({ with: whom, evenly: isEven = false }) => ({
      run(fight, { actor, cause, record, origin }): void {
        const tie = whom === "held" ? findCaused(fight, actor, GRAPPLED, 0) : record;
        if (tie === 0 || cause === fight.nothing) return;
        const partner = whom === "held" ? bearerOf(fight, tie) : sourceOf(fight, tie);
        if (partner !== actor) cause.sharing = { partner, origin, isEven };
      },
    }),
    describe: ({ with: whom }) =>
      `half the damage goes to ${whom === "held" ? "whom it grapples" : "the source"}`,
  },
  redirect: {
    compile: ({ swaps }) => ({
      run(fight, frame): void {
        const { actor, target, cause } = frame;
        if (cause === fight.nothing || cause.isSettled || target === actor) return;
        if (swaps && !swapPlaces(fight, actor, target)) return;
        if (cause.isRoll) cause.target = target;
        else takeOverDamage(frame, cause);
        cause.isSettled = true;
      },
      appraise({ worth }): void {
        worth.isDecoy = true;
      },
    }),
    describe({ swaps }, { moment }): string {
      const what = moment === "attacked" ? "attack" : "damage";
      return `${swaps ? "the two change places, and " : ""}the ${what} goes to the target instead`;
    },
  },
};

function takeOverDamage(frame: Frame, cause: Frame): void {
  for (let type = 0; type <= UNTYPED; type++) {
    if (cause.damageTypes & 1 << type) addDamage(frame, type, amountOf(cause, 1 << type));
  }
  cause.isAverted = true;
}
