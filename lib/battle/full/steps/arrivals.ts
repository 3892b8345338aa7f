/** The steps that bring creatures into the fight, and take them out. */
import { counted, listed } from "../../../core/text.ts";
import { average, highest } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import { type Spot, squaresIn } from "../../ground/ground.ts";
import { inBrackets } from "../../sheet/describe/tests.ts";
import type { StepOf, Trait, Trigger } from "../../sheet/power.ts";
import { SIZES } from "../../sheet/terms.ts";
import { leave, roomToSummon, summon } from "../mechanics/arrivals.ts";
import { addEffect } from "../mechanics/effects.ts";
import { surveyOf } from "../mechanics/reach.ts";
import { rollAmount } from "../mechanics/rolls.ts";
import { UP } from "../state/layout.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, Fight } from "../state/model.ts";
import { roundsWorth } from "../tactics/duration.ts";
import { HORIZON } from "../tactics/plan.ts";
import { teamOf, worthOfSummoned } from "../tactics/stakes.ts";
import { describeEndings } from "./effects.ts";
import { type Compiled, IDLE, type Scope, type StepTypes } from "./step.ts";

/** One who needs no concentration for its summons keeps places for this many of them. */
const CASTINGS = 4;

export const ARRIVALS: StepTypes<"summon" | "split" | "leave"> = {
  summon: {
    compile: compileSummon,
    describe: ({ creature, count = "1", feet, after, from, without, most, rounds, endsOn = [] }) =>
      `summons ${count} ${creature}${
        inBrackets([
          feet !== undefined && `within ${feet} feet`,
          after && `after ${after} rounds`,
          from && `from a dead ${listed(from, "or")}`,
          without && `without ${listed(without, "or")}`,
          most !== undefined && `${most} at a time`,
          rounds !== undefined && `for ${counted(rounds, "round")}`,
        ])
      }${describeEndings(endsOn)}`,
    concerns: HORIZON,
  },
  split: {
    compile: compileSplit,
    describe: ({ least }) => `splits in two${least ? ` if it has ${least} HP or more` : ""}`,
  },
  leave: {
    compile: () => ({ run: (fight, { target, origin }) => leave(fight, target, origin.name) }),
    describe: () => "is out of the fight",
  },
};

function compileSummon(step: StepOf<"summon">, scope: Scope): Compiled {
  const { creature, feet = 5, from, without = [], rounds, endsOn } = step;
  const whole = scope.sheet.called?.[creature];
  if (!whole) return IDLE;
  const sheet = { ...whole, powers: whole.powers.filter(({ name }) => !without.includes(name)) };
  const [count, after] = [parseDice(step.count ?? "1"), parseDice(step.after ?? "0")];
  const summons = scope.summons(sheet, { type: "effect", rounds, endsOn }, {
    most: step.most ?? highest(count) * (scope.origin.concentration ? 1 : CASTINGS),
    from: from ? scope.check({ target: from }) : null,
  });
  return {
    run(fight, frame): void {
      const { actor, isFirstTarget } = frame;
      if (!isFirstTarget || fight.isOver) return;
      const delay = Math.max(0, rollAmount(fight, frame, after));
      const spot = delay > 0
        ? fight.field.entranceOf(actor)
        : toward(fight, actor, squaresIn(feet));
      const wanted = Math.min(rollAmount(fight, frame, count), roomToSummon(fight, actor, summons));
      for (let left = wanted; left > 0 && roomToSummon(fight, actor, summons) > 0; left--) {
        summon(fight, actor, summons, spot, delay);
      }
    },
    appraise({ fight, worth, actor }, { chances }): void {
      worth.summons = summons;
      worth.own.forEach((_, horizon) => {
        const left = Math.min(rounds ?? Infinity, horizon + 1 - average(after));
        worth.own[horizon]! += chances[1]! * Math.min(summons.most, average(count)) *
          roundsWorth(summons.bond, actor.lapses, teamOf(fight, actor), Math.max(0, left)) *
          worthOfSummoned(fight, summons.kind);
      });
    },
  };
}

/** Up to `squares` from `actor` toward its nearest enemy, and in its sight. */
function toward(fight: Fight, actor: Creature, squares: number): Spot {
  fight.reconsider();
  const { nearest, nearestDistance } = surveyOf(fight, actor);
  if (nearest === null || squares <= 1 || !fight.field.hasLine(actor, nearest)) return actor;
  const share = Math.max(0, Math.min(squares, nearestDistance - 1)) / Math.max(1, nearestDistance);
  const along = (from: number, to: number): number => Math.round(from + share * (to - from)) | 0;
  return { x: along(actor.x, nearest.x), y: along(actor.y, nearest.y) };
}

/** One half is the creature itself in a smaller shape, and the other is summoned. */
function compileSplit({ least = 2 }: StepOf<"split">, scope: Scope): Compiled {
  const size = SIZES.indexOf(scope.sheet.size ?? "medium");
  if (size < SIZES.indexOf("medium")) return IDLE;
  // One that is too small to split again spends no reaction on trying.
  const isOfUse = ({ steps }: Trigger): boolean =>
    SIZES[size] !== "medium" || steps.some(({ type }) => type !== "split");
  const traits = (scope.sheet.traits as Trait[] | undefined)
    ?.map((it) => ({ ...it, triggers: it.triggers?.filter(isOfUse) }));
  const half = { ...scope.sheet, size: SIZES[size - 1]!, traits, arrives: undefined };
  const shrunk = scope.effect({ type: "effect", keeps: ["hit points"] }, scope, undefined, half);
  const summons = scope.summons(half, { type: "effect" }, { most: 1, from: null });
  return {
    run(fight, { target }): void {
      const hitPoints = target.hitPoints >> 1;
      const isItself = target.stats.sheet === scope.sheet;
      if (!isItself || target.life !== UP || target.hitPoints < Math.max(2, least)) return;
      if (roomToSummon(fight, target, summons) <= 0) return;
      addEffect(fight, shrunk, target, target);
      for (const piece of [target, summon(fight, target, summons, target)]) {
        if (piece === null) continue;
        piece.maximum = hitPoints;
        setHitPoints(piece, hitPoints);
      }
    },
  };
}
