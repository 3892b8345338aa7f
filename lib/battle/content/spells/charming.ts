/** Spells that charm an enemy, or make it fight for their caster. */
import type { EffectStep, Step, Test } from "../../sheet/power.ts";
import { effect, HUMANOID, switched } from "../phrases.ts";
import { A_MINUTE, type Cast, type Casting, save, seen, type Spell, spell } from "./spell.ts";

const BEAST: Test = { target: ["beast"] };
const FRIENDLY = { conditions: ["charmed"], endsOn: ["damage"] } as const;

/** Whoever is being fought has advantage on the save. */
function beguile(it: Casting, rules: Omit<EffectStep, "type">): Step[] {
  return [{ ...save(it, "wis", effect(rules)), hasAdvantage: true }];
}

function dominate(it: Casting, test: Test | null, isBrief: boolean): Cast {
  return {
    concentration: true,
    target: seen(60, test ? { if: test } : {}),
    steps: beguile(it, {
      conditions: ["charmed"],
      modifiers: [switched("controlled")],
      endsOn: ["save when damaged"],
      ...isBrief && { rounds: A_MINUTE },
    }),
  };
}

export const CHARMING: readonly Spell[] = [
  spell("Animal Friendship", 1, "enchantment", (it) => ({
    target: seen(30, { count: it.by(1, 1 + it.above), if: BEAST }),
    steps: [save(it, "wis", effect(FRIENDLY))],
  })),
  spell("Charm Person", 1, "enchantment", (it) => ({
    target: seen(30, { count: 1 + it.above, if: HUMANOID }),
    steps: beguile(it, FRIENDLY),
  })),
  spell("Charm Monster", 4, "enchantment", (it) => ({
    target: seen(30, { count: 1 + it.above }),
    steps: beguile(it, FRIENDLY),
  })),
  spell("Dominate Beast", 4, "enchantment", (it) => dominate(it, BEAST, it.above === 0)),
  spell("Dominate Person", 5, "enchantment", (it) => dominate(it, HUMANOID, it.above === 0)),
  spell("Modify Memory", 5, "enchantment", (it) => ({
    concentration: true,
    target: seen(30),
    steps: beguile(it, { ...FRIENDLY, conditions: ["charmed", "incapacitated"], rounds: A_MINUTE }),
  })),
  spell("Dominate Monster", 8, "enchantment", (it) => dominate(it, null, false)),
];
