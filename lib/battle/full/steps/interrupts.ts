/** The steps by which a trigger changes what set it off. */
import { parseDice } from "../../../dice/notation.ts";
import { signed } from "../../sheet/describe/tests.ts";
import type { Moment } from "../../sheet/power_terms.ts";
import { rerollBlow } from "../mechanics/damage_rolls.ts";
import { reroll, rollAmount } from "../mechanics/rolls.ts";
import { ALL_DAMAGE, HAS_ADVANTAGE } from "../state/bits.ts";
import type { Fight, Frame } from "../state/model.ts";
import type { Compiled, StepTypes } from "./step.ts";

const AVERTED: Partial<Record<Moment, string>> = {
  "enemy casts": "the spell fails",
  "would miss": "it hits instead",
  "would fail a save": "it succeeds instead",
  "ally would fail a save": "the save succeeds instead",
  "would be damaged": "it takes none",
};

export const INTERRUPTS: StepTypes<"adjust" | "avert" | "reroll" | "halve" | "absorb"> = {
  adjust: {
    compile(step) {
      const dice = parseDice(step.dice);
      return changing((fight, cause, frame) => {
        const change = rollAmount(fight, frame, dice);
        cause.margin += change;
        cause.amount = Math.max(0, cause.amount + change);
      });
    },
    describe: ({ dice }, { moment }) =>
      `${signed(dice)} to the ${moment === "would be damaged" ? "damage" : "roll"}`,
  },
  avert: {
    compile: ({ leaves = 1, refunds = false }) =>
      changing((_, cause) => {
        cause.isAverted = true;
        cause.spared = leaves;
        cause.isRefunded = refunds;
      }),
    describe: ({ leaves = 1, refunds }, { moment }) =>
      moment === "would fall"
        ? `it keeps ${leaves} HP`
        : `${(moment && AVERTED[moment]) ?? "the attack misses"}${
          refunds ? ", and takes no slot" : ""
        }`,
  },
  reroll: {
    compile: ({ bonus = 0, face, hasAdvantage }) =>
      changing((fight, cause) => {
        if (!cause.isRoll) return rerollBlow(fight, cause);
        if (cause.natural > 0) reroll(fight, cause, face, hasAdvantage ? HAS_ADVANTAGE : 0);
        cause.margin += bonus;
      }),
    describe({ bonus, face, hasAdvantage }, { moment }) {
      if (moment === "hit") return "it rolls the damage again, and keeps the higher";
      const roller = moment === "would be hit" ? "the attacker" : "it";
      return `${roller} ${face ? `takes a ${face} instead` : "rolls again"}` +
        (hasAdvantage ? " with advantage" : "") +
        (bonus ? `, with ${signed(bonus)}` : "");
    },
  },
  halve: {
    compile: () =>
      changing((_, cause) => {
        cause.amount >>= 1;
      }),
    describe: () => "the damage is halved",
  },
  absorb: {
    compile: (_, { absorbs }) =>
      changing((_, cause) => {
        cause.absorbed |= absorbs || ALL_DAMAGE;
      }),
    describe: () => "the damage heals it instead",
  },
};

/** `change` gets the frame that set the trigger off. Once that has gone the other way, it is settled. */
function changing(change: (fight: Fight, cause: Frame, own: Frame) => void): Compiled {
  return {
    run(fight, frame): void {
      const { cause } = frame;
      if (cause === fight.nothing) return;
      const wasReached = cause.margin >= 0;
      change(fight, cause, frame);
      cause.isSettled = cause.isAverted || (cause.isRoll && cause.margin >= 0 !== wasReached);
    },
  };
}
