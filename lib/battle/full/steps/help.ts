/** The steps that heal, or give something back. */
import { average, highest } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import type { StepOf } from "../../sheet/power.ts";
import { grantTemporary, heal, stabilize } from "../mechanics/life.ts";
import { drawOn } from "../mechanics/pools.ts";
import { rollAmount } from "../mechanics/rolls.ts";
import { BEST_HEALING } from "../state/bits.ts";
import { ACTIONS } from "../state/layout.ts";
import { ALLY_IS_DEAD, ALLY_IS_DOWN, ALLY_IS_HURT } from "../tactics/plan.ts";
import type { Compiled, StepTypes } from "./step.ts";

export const HELP: StepTypes<"heal" | "revive" | "temporary" | "stabilize" | "restore"> = {
  heal: {
    compile: compileHealing,
    describe: ({ dice, toHalf }) =>
      `heals ${dice} HP${toHalf ? ", up to half of its maximum" : ""}`,
    concerns: ALLY_IS_HURT | ALLY_IS_DOWN,
  },
  revive: {
    compile: compileHealing,
    describe: ({ dice }) => `returns to life with ${dice} HP`,
    concerns: ALLY_IS_HURT | ALLY_IS_DOWN | ALLY_IS_DEAD,
  },
  temporary: {
    compile(step) {
      const dice = parseDice(step.dice);
      return {
        run: (fight, frame) =>
          grantTemporary(fight, frame.target, rollAmount(fight, frame, dice), frame.origin.name),
        appraise({ worth }, { chances }): void {
          worth.temporary += chances[1]! * average(dice);
        },
      };
    },
    describe: ({ dice }) => `${dice} temporary HP`,
  },
  stabilize: {
    compile: () => ({
      run: (_, { target }) => stabilize(target),
      appraise({ worth }): void {
        worth.stabilizes = true;
      },
    }),
    describe: () => "is stable",
    concerns: ALLY_IS_DOWN,
  },
  restore: {
    compile({ pool: name, amount = 1 }, scope) {
      const pool = scope.pool(name);
      return {
        run(fight, { target, actor }): void {
          if (name === "action") target.left[ACTIONS]! += amount;
          else if (pool && target.stats === actor.stats) drawOn(fight, target, pool, -amount);
        },
        appraise({ worth: { own }, actor }, { chances }): void {
          own.fill(own[0]! + chances[1]! * (name === "action" ? actor.threat : 1));
        },
      };
    },
    describe: ({ pool, amount = 1 }) =>
      `regains ${amount} ${pool === "action" ? pool : `of ${pool}`}`,
  },
};

function compileHealing(step: StepOf<"heal" | "revive">): Compiled {
  const dice = parseDice(step.dice);
  const revives = step.type === "revive";
  const toHalf = step.type === "heal" && step.toHalf === true;
  return {
    run(fight, frame): void {
      const { actor, target, origin } = frame;
      const amount = target.hasRareSwitch(BEST_HEALING)
        ? highest(dice)
        : rollAmount(fight, frame, dice);
      const most = toHalf ? (target.maximum >> 1) - Math.max(0, target.hitPoints) : amount;
      heal(fight, actor, target, Math.min(most, amount), origin, revives);
    },
    appraise({ worth }, { chances }): void {
      worth.healing += chances[1]! * average(dice);
      worth.isRevival = revives;
      worth.healsToHalf = toHalf;
    },
  };
}
