/** Any sheet as the simple rules read it. */
import { compact } from "../../core/compact.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Power, Step } from "./power.ts";
import { attackOf, chooseCandidates, needsHelplessTarget } from "./reduce_powers.ts";
import {
  type Action,
  DEFAULT_AREA,
  FULL_KEYS,
  isInSimpleKeys,
  isKind,
  plainDice,
  type Stats,
} from "./sheet.ts";
import { CONDITIONS } from "./terms.ts";

/** What the simple rules make of a sheet's `powers`. An area reaches `area` targets. */
export function simpleActionsOf(stats: Stats, area: number = DEFAULT_AREA): Action[] {
  const actions = chooseCandidates(stats, area).map(({ action }) => action);
  // The routine is last, and must stay.
  actions.splice(LIMITS.actions - 1, actions.length - LIMITS.actions);
  return actions;
}

/**
 * A checked sheet with only the keys of the simple rules, and with what that drops added to
 * `leftOut`. One that has no others comes back as it is. `area` is for actions made from powers.
 */
export function reduceToSimple<T extends Stats>(stats: T, area: number = DEFAULT_AREA): T {
  if (isInSimpleKeys(stats)) return stats;
  const { extraDamage = 0, attackModifier, damage, tactic } = stats;
  const actions = stats.actions ?? (stats.powers && simpleActionsOf(stats, area));
  const isClassic = !actions && damage === undefined;
  const dropped = new Set([...stats.leftOut ?? [], ...droppedFrom(stats, area)]);
  const leftOut = [...dropped].filter((it) => !dropped.has(/^part of (.+)/.exec(it)?.[1] ?? ""));
  return compact({
    ...stats,
    ...Object.fromEntries(FULL_KEYS.map((key) => [key, undefined])),
    tactic: tactic === "smart" ? "aggressive" : tactic,
    attackModifier: isClassic && extraDamage ? (attackModifier ?? 0) + extraDamage : attackModifier,
    damage: damage === undefined ? undefined : plainDice(damage, `${extraDamage}`),
    actions: actions?.map((action) => plainAction(action, extraDamage)),
    leftOut: leftOut.length > 0 ? leftOut : stats.leftOut,
  });
}

function plainAction(action: Action, extra: number): Action {
  if (isKind(action, "heal")) return action;
  if (!isKind(action, "attack")) return { ...action, damage: plainDice(action.damage, `${extra}`) };
  const attacks = action.attacks.map((attack) =>
    compact({
      ...attack,
      damage: plainDice(attack.damage, `${extra}`),
      onHit: attack.onHit && { ...attack.onHit, damage: plainDice(attack.onHit.damage) },
    })
  );
  return { ...action, attacks };
}

function droppedFrom(stats: Stats, area: number): string[] {
  const { traits = [], resist = [], immune = [], vulnerable = [] } = stats;
  const isCondition = (text: string): boolean => CONDITIONS.some((known) => known === text);
  return [
    ...traits.map((trait) => typeof trait === "string" ? trait : trait.name),
    ...droppedPowers(stats, area),
    !!stats.spellcasting?.length && "spells",
    resist.length > 0 && "damage resistances",
    !immune.every(isCondition) && "damage immunities",
    vulnerable.length > 0 && "damage vulnerabilities",
    immune.some(isCondition) && "condition immunities",
    stats.deathSaves === true && "death saves",
  ].filter((item) => item !== false);
}

function droppedPowers(stats: Stats, area: number): string[] {
  const used = chooseCandidates(stats, area).flatMap(({ sources }) => sources);
  const usedNames = new Set(used.map(({ name }) => name));
  return (stats.powers ?? []).flatMap((power) => {
    const { name, cost = "action", routine } = power;
    if (used.includes(power)) {
      return [
        ...hasSideEffects(power) ? [`side effects of ${name}`] : [],
        ...needsHelplessTarget(power) ? [`that ${name} needs a helpless target`] : [],
        ...routine?.some(({ afterHit }) => afterHit) ? ["what depends on an earlier hit"] : [],
      ];
    }
    if (cost === "legendary") return "legendary actions";
    if (power.spell !== undefined) return "spells";
    const isJustWeaker = (cost === "action" || cost === "none") &&
      (routine || usedNames.has(name) || (attackOf(power) && !hasSideEffects(power)));
    return isJustWeaker ? [] : name;
  });
}

function hasSideEffects({ steps = [] }: Power): boolean {
  const isPlain = (step: Step): boolean =>
    step.type === "attack"
      ? step.hit.every(isPlain) && !step.miss
      : step.type === "save"
      ? (step.fail ?? []).every(isPlain) && !step.failBadly && !step.success
      : step.type === "damage" && !step.toSelf;
  return !steps.every(isPlain);
}
