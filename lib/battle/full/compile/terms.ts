/** A sheet's words for aims, origins and durations, as the engine's numbers. */
import { parseDice } from "../../../dice/notation.ts";
import type { EffectStep, Target, Usage } from "../../sheet/power.ts";
import { ENDINGS, type Shape, TARGET_GROUPS } from "../../sheet/power_terms.ts";
import { CONDITIONS } from "../../sheet/terms.ts";
import {
  canonical,
  CHARMED,
  ENDS_ON_BEARERS_FALL,
  ENDS_ON_ESCAPE,
  ENDS_ON_SOURCES_FALL,
  ENDS_ON_STANDING,
  ENDS_WITH_CONCENTRATION,
  ENDS_WITH_SOURCE,
  FRIGHTENED,
  GRAPPLED,
  IS_MAGIC,
  IS_MELEE,
  IS_SPELL,
  maskOf,
  PRONE,
} from "../state/bits.ts";
import type { Aim, Check, EffectRule } from "../state/model.ts";
import type { Origin } from "../state/parts.ts";

/** How many a foot of each shape holds, as the game master's rule of thumb for no map has it. */
const HELD_BY_A_FOOT: Record<Shape, number> = {
  cone: 1 / 10,
  line: 1 / 30,
  cube: 1 / 5,
  sphere: 1 / 5,
  around: 1 / 5,
};
/** `attack` has the circumstances of the attack that the deed begins with, if any. */
export function aimOf(target: Target, attack: number, check: Check | null): Aim {
  const { shape, feet, count = 1 } = target;
  return {
    group: canonical(TARGET_GROUPS, target.who ?? "enemy"),
    count,
    isSingle: count === 1 && !shape && target.hitPoints === undefined,
    capacity: shape ? Math.max(1, (feet ?? 10) * HELD_BY_A_FOOT[shape]) : 0,
    needsReach: attack
      ? (attack & IS_MELEE) !== 0
      : feet !== undefined && feet <= 10 && (shape ?? "around") === "around",
    hitPoints: target.hitPoints === undefined ? null : parseDice(target.hitPoints),
    test: target.if,
    check,
  };
}

export function originOf(name: string, { spell = -1, magical }: Usage): Origin {
  const circumstances = spell >= 0 ? IS_SPELL | IS_MAGIC : magical ? IS_MAGIC : 0;
  return { name, isNamed: true, spell, circumstances, concentration: false };
}

export function endingsOf(step: EffectStep, { concentration }: Origin): number {
  const conditions = maskOf(CONDITIONS, step.conditions);
  const isJustProne = conditions === PRONE && (step.until ?? step.rounds) === undefined;
  return maskOf(ENDINGS, step.endsOn) |
    (conditions & GRAPPLED ? ENDS_WITH_SOURCE | ENDS_ON_BEARERS_FALL : 0) |
    (conditions & (CHARMED | FRIGHTENED) ? ENDS_ON_SOURCES_FALL : 0) |
    (isJustProne ? ENDS_ON_STANDING : 0) |
    (step.escapeDc === undefined ? 0 : ENDS_ON_ESCAPE) |
    (concentration ? ENDS_WITH_CONCENTRATION : 0);
}

export function clockOf(
  { until, rounds }: EffectStep,
): Pick<EffectRule, "clock" | "turns" | "endsAtStart"> {
  if (until === undefined) {
    return { clock: rounds === undefined ? null : "source", turns: rounds ?? 0, endsAtStart: true };
  }
  const clock = until === "end of this turn"
    ? "actor"
    : until.endsWith("my turn")
    ? "source"
    : "bearer";
  return { clock, turns: 1, endsAtStart: until.startsWith("start") };
}

/** Someone with no rating is beyond whatever asks for one. */
export function challengeOf(rating: string | undefined): number {
  const [top = NaN, bottom = 1] = rating?.split("/").map(Number) ?? [];
  return Number.isNaN(top / bottom) ? Infinity : top / bottom;
}
