/**
 * An activity as a power or as a trigger. Every key is written out, the most read first, since a spread
 * would put half of them in a second object.
 */
import { squaresIn } from "../../ground/ground.ts";
import type { SheetPower } from "../../sheet/battle_sheet.ts";
import { flatSteps, type Trigger } from "../../sheet/power.ts";
import { ANY_SPELL } from "../../sheet/power_terms.ts";
import { DID_LEVELLED_SPELL, IS_CONCENTRATING } from "../state/layout.ts";
import type { Activity, Check, PowerRule, TriggerRule } from "../state/model.ts";
import { isOnlyDamage } from "../steps/step.ts";
import { worthOf } from "../tactics/appraisal.ts";
import { runAimedTrigger } from "../tactics/perform.ts";
import { tiesOf } from "./terms.ts";

/** How a power stands among the others of its kind. */
interface Standing extends Pick<PowerRule, "number" | "lifetime" | "family" | "levels"> {
  /** A list that is filled once all of them are compiled. */
  powers(names: readonly string[]): PowerRule[];
  /** Numbers the names of effects. */
  idOf(name: string): number;
}

export function asPower(power: SheetPower, activity: Activity, standing: Standing): PowerRule {
  const { cost: costName = "action" } = power;
  const { lifetime, family, levels } = standing;
  const { cost, costs, pool, spends, origin, steps, check, aim, run, strike, attack, worths } =
    activity;
  const quickens = costName === "bonus" &&
    (power.routine?.some(({ use }) => use.includes(ANY_SPELL)) ?? false);
  const bars = activity.bars | (quickens ? DID_LEVELLED_SPELL : 0) |
    (origin.concentration ? IS_CONCENTRATING : 0);
  return {
    bars,
    family,
    pool,
    spends,
    number: standing.number,
    cost,
    costs,
    isAtWill: bars === 0 && pool === null && lifetime === null && check === null,
    isAlwaysUseful: false,
    weighedAt: 0,
    weighed: null,
    price: power.price ?? (pool === null ? -0 : 0.3 + 0.5 * Math.max(0, origin.spell)),
    lifetime,
    check,
    origin,
    aim,
    strike,
    run,
    attack,
    worths,
    isMundane: origin.spell < 0 && !origin.concentration,
    costName,
    times: power.times ?? 1,
    isAtOnce: (power.atOnce ?? false) && aim.isSingle,
    needsTwo: pool !== null && power.routine?.length === 2 && power.routine[1]!.target === "other",
    routine: power.routine?.map((part) => ({
      options: standing.powers(part.use),
      times: part.times ?? 1,
      ties: tiesOf(part),
      per: part.per === undefined ? -1 : standing.idOf(part.per),
    })) ?? null,
    variants: power.variants ? standing.powers(power.variants) : null,
    needs: power.if?.selfEffect ?? null,
    asks: power.target?.if ?? null,
    isOnlyHealing: steps[0]?.type === "heal" &&
      flatSteps(steps).every(({ type }) => type === "heal" || type === "if"),
    exchange: -0,
    damage: -0,
    isPlainDamage: false,
    quickens,
    levels,
    steps,
    appraise: activity.appraise,
  };
}

/** `all` has the triggers of its trait. */
export function asTrigger(
  trigger: Trigger,
  activity: Activity,
  all: readonly Trigger[],
): TriggerRule {
  const { bars, cost, costs, pool, spends, check, origin, run } = activity;
  return {
    pool,
    spends,
    higherLevels: higherLevelsOf(trigger, all),
    cost,
    costs,
    bars,
    check: isRetort(trigger, activity) ? ifItHurts(activity) : check,
    squares: trigger.feet === undefined ? 0 : Math.max(1, squaresIn(trigger.feet)),
    origin,
    start: trigger.target ? (fight, frame) => runAimedTrigger(fight, frame, activity) : run,
    isAimed: trigger.target !== undefined,
    isCast: trigger.spell !== undefined && trigger.cost !== undefined,
    addsToHit: trigger.on === "hit" && !trigger.target &&
      trigger.steps.slice(0, 1).some(isOnlyDamage),
    activity,
  };
}

/** It spends something that runs out, on nothing but damage to whoever set it off. */
function isRetort({ cost, target, steps }: Trigger, { pool }: Activity): boolean {
  const all = flatSteps(steps);
  return cost === "reaction" && pool !== null && !target &&
    all.some(({ type }) => type === "damage") &&
    all.every(({ type, toSelf }) => !toSelf && (type === "save" || type === "damage"));
}

function ifItHurts(activity: Activity): Check {
  const { check } = activity;
  return (fight, self, other, frame) =>
    (check === null || check(fight, self, other, frame)) &&
    (other === self || worthOf(fight, activity, self.stats, other.stats).damage[1]! > 0);
}

function higherLevelsOf(trigger: Trigger, all: readonly Trigger[]): number {
  if (trigger.spell === undefined) return 0;
  const needsOf = ({ cost, feet, spell = -1, if: test }: Trigger): string =>
    JSON.stringify([cost, feet, Math.sign(spell), test]);
  const later = all.slice(all.indexOf(trigger) + 1).filter(({ on }) => on === trigger.on);
  const other = later.findIndex((it) => needsOf(it) !== needsOf(trigger));
  return other < 0 ? later.length : other;
}
