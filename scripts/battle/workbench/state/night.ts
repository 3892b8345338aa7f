/** A game night: the prepared fights and rests of the bench, in order. */
import {
  type DayStep,
  describeEncounter,
  fightOf,
  isRest,
  MOST_STEPS,
  type Rest,
} from "../../../../lib/battle/sheet/plan.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { compact } from "../../../../lib/core/compact.ts";
import { fault } from "../../../../lib/core/problem.ts";
import {
  against,
  type BenchFight,
  EMPTY,
  entriesOf,
  type PlanEntry,
  type Prepared,
  withEntries,
} from "./fight.ts";
import { heroRow } from "./row.ts";
import { NO_SETTING, settingOf } from "./setting.ts";

export function exampleFight(
  monsters: readonly PartyEntry[],
  plan: readonly DayStep[],
): BenchFight {
  const player = ["fighter", "cleric", "rogue", "wizard"].map((name) => heroRow(name, 5));
  return withSteps(withEntries({ ...EMPTY, player }, monsters), plan);
}

export function planOf({ plan }: Pick<BenchFight, "plan">): DayStep[] {
  return plan.map((step) =>
    typeof step === "string" ? step : { monsters: entriesOf(step.rows), ...settingOf(step) }
  );
}

/** The bench's monsters and setting. */
export function preparedOf(fight: BenchFight, name?: string): Prepared {
  return compact({ name, rows: fight.monster, ...settingOf(fight) });
}

/** With those monsters and that setting. The party and the night stay. */
export function facing(fight: BenchFight, prepared: Prepared, editing?: number): BenchFight {
  return compact({
    ...fight,
    monster: prepared.rows,
    ...NO_SETTING,
    ...settingOf(prepared),
    editing,
  });
}

/** With the step that is being edited as the bench now has it. */
export function keptInStep(fight: BenchFight): BenchFight {
  const { plan, editing = NaN } = fight;
  const step = plan[editing];
  if (typeof step !== "object") return fight;
  const now = preparedOf(fight, step.name);
  const isSame = step.rows === now.rows &&
    JSON.stringify(settingOf(step)) === JSON.stringify(settingOf(now));
  return isSame ? fight : { ...fight, plan: plan.with(editing, now) };
}

export function withPrepared(fight: BenchFight, steps: readonly PlanEntry[]): BenchFight {
  if (fight.plan.length + steps.length > MOST_STEPS) {
    throw fault("over-limit", `a night has room for ${MOST_STEPS} steps`);
  }
  return { ...fight, plan: [...fight.plan, ...steps] };
}

export function withSteps(fight: BenchFight, steps: readonly DayStep[]): BenchFight {
  return withPrepared(
    fight,
    steps.map((step): PlanEntry => {
      if (isRest(step)) return step;
      const { monsters, ...own } = fightOf(step);
      return { rows: against(EMPTY, monsters).monster, ...settingOf(own) };
    }),
  );
}

/** With the steps at those places, in that order. */
export function rearranged(fight: BenchFight, places: readonly number[]): BenchFight {
  const editing = places.indexOf(fight.editing!);
  const plan = places.map((at) => fight.plan[at]!);
  return compact({ ...fight, plan, editing: editing < 0 ? undefined : editing });
}

export function titleOf(step: PlanEntry): string {
  if (typeof step === "string") return step;
  return step.name ?? (describeEncounter(entriesOf(step.rows)) || "An empty fight");
}

/** Counts only the fights, from 1. */
export function numberOf(plan: readonly PlanEntry[], at: number): number {
  return plan.slice(0, at + 1).filter((step) => typeof step === "object").length;
}

/** The place of the first fight after `at`, or -1. */
export function fightAfter(plan: readonly PlanEntry[], at = -1): number {
  return plan.findIndex((step, place) => place > at && typeof step === "object");
}

/** The rests that are planned just before the fight at `at`, less those that have been `taken`. */
export function restsDue(plan: readonly PlanEntry[], at: number, taken: readonly Rest[]): Rest[] {
  const last = plan.findLastIndex((step, place) => place < at && typeof step === "object");
  const due = plan.slice(last + 1, at) as Rest[];
  return taken.includes("long rest") ? [] : taken.reduce(
    (left, rest) => left.includes(rest) ? left.toSpliced(left.indexOf(rest), 1) : left,
    due,
  );
}

/** Where the fight with these monsters is now, which was at `was` before the night was rearranged. */
export function placeOf(
  plan: readonly PlanEntry[],
  monsters: readonly PartyEntry[],
  was: number,
): number | undefined {
  const words = describeEncounter(monsters);
  const places = [...plan.keys()].filter((at) => typeof plan[at] === "object");
  const alike = places.filter((at) =>
    describeEncounter(entriesOf((plan[at] as Prepared).rows)) === words
  );
  return alike.sort((a, b) => Math.abs(a - was) - Math.abs(b - was))[0] ??
    places.find((at) => at === was);
}
