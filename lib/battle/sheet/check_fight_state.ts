/** The form of a `FightState`. Whether its names fit a fight is seen as it is loaded. */
import { LIMITS } from "../../core/limits.ts";
import { fault } from "../../core/problem.ts";
import { checkContent } from "./check_content.ts";
import {
  type Form,
  type Forms,
  keysIn,
  list,
  named,
  PLAIN_FORMS,
  record,
  STRICT,
  text,
  Walk,
  whole,
  word,
} from "./check_forms.ts";
import {
  COMBATANT_STATE,
  CONDITION_STATE,
  EFFECT_STATE,
  FATES,
  FIGHT_STATE,
  type FightState,
  MARKINGS,
  PHASES,
  type StateValues,
} from "./fight_state.ts";
import { DEADLY_EXHAUSTION } from "./markings.ts";
import type { EffectStep } from "./power.ts";
import { ABILITIES, CONDITIONS } from "./terms.ts";

const keys = keysIn((): Forms<StateValues> => FORMS);
const CONDITION = record("a condition", keys(CONDITION_STATE));
const STATE = record("a state", keys(FIGHT_STATE));
const FEW = { least: 0, most: 100 };

const FORMS: Forms<StateValues> = {
  ...PLAIN_FORMS,
  version(value): unknown {
    if (value === 1) return value;
    throw fault("unsupported", "this release reads only version 1");
  },
  text,
  score: whole([-2 * LIMITS.modifier, 2 * LIMITS.modifier]),
  position: list(PLAIN_FORMS.amount, { least: 2, most: 3 }),
  large: whole([0, 2 ** 30]),
  deathSaves: whole([0, 2]),
  phase: word(PHASES),
  fate: word(FATES),
  condition: word(MARKINGS),
  exhaustion: whole([1, DEADLY_EXHAUSTION]),
  order: list(text, { least: 0, most: LIMITS.combatants }),
  rule(value): unknown {
    if ((value as EffectStep | null)?.type !== "effect") throw fault("bad-value", "give an effect");
    checkContent({ powers: [{ name: "ailment", steps: [value] }] }, STRICT);
    return value;
  },
  conditions: list(word(CONDITIONS), FEW),
  save: record("a save", { "ability!": word(ABILITIES), "dc!": whole([1, 100]) }),
  spent: named(PLAIN_FORMS.amount, LIMITS.nodes),
  conditionStates: list(
    (value, place, walk) =>
      (typeof value === "string" ? FORMS.condition : CONDITION)(value, place, walk),
    FEW,
  ),
  effects: list(record("an effect", keys(EFFECT_STATE)), FEW),
  combatants: list(record("a combatant", keys(COMBATANT_STATE)), {
    least: 0,
    most: LIMITS.combatants,
  }),
};

function check(form: Form, value: unknown, path: string): void {
  new Walk({ ...STRICT, mostObjects: Infinity }).read(form, value, { path });
}

export function checkFightState(state: unknown): asserts state is FightState {
  check(STATE, state, "state");
  const { turn, phase = "start" } = state as FightState;
  if (turn === undefined && phase !== "start") {
    throw fault("missing-value", `state.turn: say whose turn has come to its ${phase}`);
  }
}

export function checkCondition(value: unknown): void {
  check(CONDITION, value, "condition");
}
