/** Puts a creature's decisions to whoever plays it by hand, and checks the answers. */
import { listed } from "../../../core/text.ts";
import { FEET_A_SQUARE } from "../../ground/ground.ts";
import type { Glance, Option } from "../../sheet/rule_set.ts";
import { drawsAttacks } from "../mechanics/movement.ts";
import { leftIn } from "../mechanics/pools.ts";
import { findCandidates, surveyOf } from "../mechanics/reach.ts";
import { isInForce, nextEffect, ruleOf } from "../mechanics/records.ts";
import { IS_RANGED } from "../state/bits.ts";
import { ABLE } from "../state/layout.ts";
import type { Activity, Creature, Fight, PowerRule } from "../state/model.ts";

export function effectsOn(fight: Fight, creature: Creature): string[] {
  const names = new Set<string>();
  for (let record = creature.firstEffect; record; record = nextEffect(fight, record)) {
    const { step: { conditions = [] }, origin, isQuiet } = ruleOf(fight, record);
    if (isQuiet && conditions.length === 0 && origin.name !== "defending") continue;
    if (!isInForce(fight, record)) continue;
    for (const name of conditions.length > 0 ? conditions : [origin.name]) names.add(name);
  }
  if (creature.concentrating) names.add("concentrating");
  if (creature.temporary) names.add(`${creature.temporary} temporary HP`);
  return [...names].reverse();
}

/** The place of the chosen option, or `undefined` to leave the turn to the tactics. */
export function askForOption(
  fight: Fight,
  actor: Creature,
  options: readonly Option[],
): number | undefined {
  fight.log?.flush();
  const { foes, distances, count } = surveyOf(fight, actor);
  const enemies = foes.slice(0, count)
    .flatMap(({ name, part }, at) =>
      part === ABLE ? { name, feet: FEET_A_SQUARE * distances[at]! } : []
    )
    .sort((a, b) => a.feet - b.feet);
  const glance = { ...glanceAt(fight, actor), enemies };
  return checked(fight.chooser!.chooseOption(glance, options), options);
}

export function askForTarget(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  mark: number,
): Creature | null {
  const candidates = legalTargets(fight, actor, activity, mark);
  if (candidates.length < 2) return candidates[0] ?? null;
  fight.log?.flush();
  const isRisky = surveyOf(fight, actor).isEngaged && drawsAttacks(fight, actor);
  const glances = candidates.map((other): Glance => {
    const far = fight.field.distance(actor, other);
    const mustMove = far > activity.aim.range + activity.aim.size;
    return {
      ...glanceAt(fight, other),
      feet: FEET_A_SQUARE * far,
      ...isRisky && mustMove && { drawsAttack: true },
    };
  });
  return candidates[
    checked(fight.chooser!.chooseTarget(glanceAt(fight, actor), glances), glances) ?? 0
  ]!;
}

/** In file order. A heal is offered only for those who are hurt. */
export function legalTargets(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  mark: number,
): Creature[] {
  const count = findCandidates(fight, actor, activity.aim, mark, true);
  const isHeal = activity.steps.length > 0 && activity.steps.every(({ type }) => type === "heal");
  return fight.candidates.slice(0, count)
    .filter(({ hitPoints, maximum }) => !isHeal || hitPoints < maximum)
    .sort((a, b) => a.index - b.index);
}

export function describeOption(fight: Fight, actor: Creature, power: PowerRule): Option {
  const { origin, costName, pool, routine } = power;
  const parts = routine?.map(({ options, times }) => {
    const names = [
      ...new Set(options.filter(({ origin }) => origin.isNamed).map(({ origin }) => origin.name)),
    ];
    return names.length === 0 || (times === 1 && names.join() === origin.name)
      ? ""
      : `${times > 1 ? `${times} x ` : ""}${listed(names, "or", 3)}`;
  });
  const notes = [
    ...parts ?? [],
    hasTwin(actor, power) && healOrCureIn(power),
    power.attack & IS_RANGED && "ranged",
    origin.spell > 0 && `level ${origin.spell}`,
    costName === "bonus" && "bonus action",
    costName === "free" && "free",
    origin.concentration && "concentration",
    pool !== null && pool.recharge === 0 &&
    `${Math.floor(leftIn(fight, actor, pool) / power.spends)} left`,
  ];
  return {
    label: origin.name,
    notes: notes.filter((note) => typeof note === "string" && note !== "") as string[],
  };
}

/** Whether another of its powers has the same name and level, as the ways to lay on hands do. */
function hasTwin({ stats }: Creature, power: PowerRule): boolean {
  const { name, spell } = power.origin;
  return stats.powers.some((it) =>
    it !== power && it.origin.name === name && it.origin.spell === spell
  );
}

function healOrCureIn({ steps: [step] }: PowerRule): string {
  if (step?.type === "heal") return `heals ${step.dice}`;
  return step?.type === "cure" && step.conditions ? `ends ${listed(step.conditions)}` : "";
}

function glanceAt(fight: Fight, creature: Creature): Glance {
  const { name, stats: { sheet } } = creature;
  return {
    name,
    side: sheet.side,
    hitPoints: creature.hitPoints,
    startingHitPoints: sheet.hitPoints,
    effects: effectsOn(fight, creature),
  };
}

function checked(place: number | undefined, offered: readonly unknown[]): number | undefined {
  if (place === undefined || offered[place] !== undefined) return place;
  throw new RangeError("Cannot take the turn: the chooser chose something that was not offered");
}
