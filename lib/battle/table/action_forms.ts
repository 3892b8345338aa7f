/** What a creature can do, as a game master's form lists it. */
import { listed } from "../../core/text.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { leftIn } from "../full/mechanics/pools.ts";
import { ENEMY, SELF, UNTYPED } from "../full/state/bits.ts";
import { LEGENDARY_ACTIONS } from "../full/state/layout.ts";
import type { Creature, Fight, PowerRule } from "../full/state/model.ts";
import { parseDamage } from "../sheet/damage.ts";
import { abilityLabel, signed } from "../sheet/describe/tests.ts";
import { flatSteps, type Step } from "../sheet/power.ts";
import type { Cost } from "../sheet/power_terms.ts";
import { DAMAGE_TYPES } from "../sheet/terms.ts";

/** What a form needs to know of an action. */
export interface ActionForm {
  /** It is the only one of its creature's with this label. */
  label: string;
  /** As advice names it. */
  name: string;
  /** -1 if it is no spell. */
  spell: number;
  cost: Cost;
  /** Why it cannot be taken just now. */
  bar?: string;
  aimsAt: "enemies" | "friends" | "itself";
  takesMany: boolean;
  /** The roll that decides it, such as `+7 to hit` or `DC 15 DEX`. */
  test?: { type: "attack" | "save"; text: string };
  /** What it rolls for damage or healing, such as `8d6 fire`. */
  dice: string[];
}

interface Action {
  label: string;
  power: PowerRule;
  /** The routine that pays for it, if it is the part of a legendary or a bonus action. */
  payer: PowerRule;
}

/** A routine with more kinds of part, such as any spell, is not listed by its parts. */
const MOST_PARTS = 4;

export function formsOf(fight: Fight, actor: Creature): ActionForm[] {
  return actionsOf(actor).map(({ label, power, payer }) => {
    const { origin: { name, spell }, aim, times, steps } = power;
    const [bar, test] = [barOn(fight, actor, [payer, power]), testOf(steps)];
    const repeats = times === 1 ? "" : `, for ${power.isAtOnce ? "each" : "the first"} of ${times}`;
    return {
      label,
      name,
      spell,
      cost: payer.costName,
      ...bar && { bar },
      aimsAt: aim.group === ENEMY ? "enemies" : aim.group === SELF ? "itself" : "friends",
      takesMany: !aim.isSingle || times > 1,
      ...test && { test },
      dice: isMetered(power) ? ["HP"] : amountsOf(steps).map(({ text }) => text + repeats),
    };
  });
}

export function actionsOf({ stats: { powers } }: Creature): Action[] {
  const actions = new Map<string, Action>();
  const add = (power: PowerRule, payer: PowerRule): void => {
    const { name, spell } = power.origin;
    const names = new Set([payer.origin.name.replace(/ \(legendary\)$/, ""), name]);
    const notes = [
      spell > 0 && `level ${spell}`,
      ["legendary", "lair"].includes(payer.costName) && !name.includes("(") && payer.costName,
    ];
    const labelWith = (...more: unknown[]): string => {
      const all = [...notes, ...more].filter(Boolean).join(", ");
      return [...names].join(": ") + (all && ` (${all})`);
    };
    const twin = actions.get(labelWith());
    if (twin && isMetered(twin.power) && isMetered(power)) return;
    const label = twin ? labelWith(traitOf(power.steps, twin.power.steps)) : labelWith();
    if (!actions.has(label)) actions.set(label, { label, power, payer });
  };
  // A spell that only a routine can cast comes last, so that the plain one keeps the label.
  const rankOf = ({ costName, origin }: PowerRule): number =>
    Number(costName === "none" && origin.spell >= 0);
  for (const power of powers.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (power.routine === null) add(power, power);
    else if (power.costName !== "action" || power.pool !== null) {
      const parts = new Set(power.routine.flatMap(({ options }) => options));
      if (parts.size <= MOST_PARTS) { for (const part of parts) add(part, power); }
    }
  }
  return [...actions.values()];
}

/** It heals a hit point for each point of its pool, so any number of them may be spent. */
export function isMetered({ pool, spends, steps: [first, second] }: PowerRule): boolean {
  return pool !== null && !second && first?.type === "heal" && first.dice === `${spends}`;
}

/** What tells `steps` from those of another power with the same name. */
function traitOf(steps: readonly Step[], others: readonly Step[]): string {
  const wordsOf = (all: readonly Step[]): string[] =>
    flatSteps(all).flatMap((it) =>
      it.type === "effect" || it.type === "cure"
        ? it.conditions ?? []
        : it.type === "heal" || it.type === "damage"
        ? it.dice
        : []
    );
  const known = wordsOf(others);
  return listed(wordsOf(steps).filter((it) => !known.includes(it)), "and", 2);
}

/** Why one of `powers` cannot be paid for. */
export function barOn(fight: Fight, actor: Creature, powers: PowerRule[]): string | undefined {
  for (const power of powers) {
    const { pool, spends, lifetime, costName, costs } = power;
    const isOutOfLegend = costName === "legendary" && actor.left[LEGENDARY_ACTIONS]! < costs;
    if (isOutOfLegend) return "used up this round";
    if (pool && leftIn(fight, actor, pool) < (isMetered(power) ? 1 : spends)) {
      return pool.recharge ? "recharging" : "used up";
    }
    if (lifetime && leftIn(fight, actor, lifetime) === 0) return "used up";
  }
}

function testOf(steps: readonly Step[]): ActionForm["test"] {
  const step = steps.find((it) => it.type === "attack" || (it.type === "save" && !it.toSelf));
  if (step?.type === "save") {
    return { type: "save", text: `DC ${step.dc} ${abilityLabel(step.save)}` };
  }
  return step?.type === "attack" && step.toHit !== undefined
    ? { type: "attack", text: `${signed(step.toHit)} to hit` }
    : undefined;
}

/** The dice of its damage and healing, up to whatever hangs on a second roll or a test. */
export function amountsOf(
  steps: readonly Step[],
): { text: string; sides: number; type?: number }[] {
  const main = steps.flatMap((it) =>
    it.type === "attack" ? it.hit : it.type === "save" ? it.fail ?? [] : it
  );
  return main.flatMap((step) => {
    const parts = step.type === "damage"
      ? parseDamage(step.dice).map(({ dice, type }) => (
        { dice, word: type ?? "damage", type: type ? DAMAGE_TYPES.indexOf(type) : UNTYPED }
      ))
      : step.type === "heal" || step.type === "temporary" || step.type === "revive"
      ? [{ dice: parseDice(step.dice), word: "HP", type: undefined }]
      : [];
    return parts.flatMap(({ dice, word, type }) =>
      dice.groups[0]
        ? { text: `${formatDice(dice)} ${word}`, sides: dice.groups[0].sides, type }
        : []
    );
  });
}
