/** What a condition does that belongs to nobody's power. */
import type { ConditionState } from "./fight_state.ts";
import type { EffectStep, Modifier } from "./power.ts";
import type { Edition } from "./terms.ts";

export const DEADLY_EXHAUSTION = 6;
/** Under the 2014 rules, the hit point maximum is halved from this level on. */
export const HALVING_EXHAUSTION = 4;

/** What each level adds under the 2014 rules. */
const EXHAUSTION_2014: readonly Modifier[][] = [
  [{ type: "disadvantage", on: "check" }, { type: "disadvantage", on: "initiative" }],
  [{ type: "speed", halved: true }],
  [{ type: "disadvantage", on: "attack" }, { type: "disadvantage", on: "save" }],
  [],
  [{ type: "switch", on: "immobile" }],
];

export function exhaustionAt(level: number, edition: Edition): Modifier[] {
  if (edition === 2014) return EXHAUSTION_2014.slice(0, level).flat();
  const penalties = (["attack", "save", "check"] as const)
    .map((on): Modifier => ({ type: "bonus", on, dice: `${-2 * level}` }));
  return [...penalties, { type: "speed", bonus: -5 * level }];
}

export function effectOfMarking(
  { name, level = 1 }: ConditionState,
  edition: Edition,
): EffectStep & { name: string } {
  switch (name) {
    case "exhaustion":
      return {
        type: "effect",
        name: `exhaustion ${level}`,
        modifiers: exhaustionAt(level, edition),
      };
    case "deafened":
    case "concentrating":
      return { type: "effect", name };
    default:
      return { type: "effect", name, conditions: [name] };
  }
}
