/** The form of a `FightState`. Whether its names fit a fight is seen as it is loaded. */
import { LIMITS } from "../../core/limits.ts";
import { didYouMean } from "../../core/nearest.ts";
import { fault } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { checkChoice, checkNumber } from "./check_sheet.ts";
import type { FightState } from "./fight_state.ts";
import { ABILITIES, CONDITIONS } from "./terms.ts";

type Check = (value: unknown, place: string) => void;

function expect(holds: boolean, place: string, what: string): void {
  if (!holds) throw fault("bad-value", `${place}: must be ${what}`);
}

const text: Check = (value, place) => expect(typeof value === "string", place, "text");
const flag: Check = (value, place) => expect(typeof value === "boolean", place, "true or false");
const word = (words: readonly string[]): Check => (value, place) => {
  text(value, place);
  checkChoice(place, value, words);
};
const whole = (least: number, most: number = LIMITS.hitPoints): Check => (value, place) => {
  expect(typeof value === "number", place, "a number");
  checkNumber(place, value as number, [least, most]);
};
const list = (item: Check, most: number): Check => (value, place) => {
  expect(Array.isArray(value) && value.length <= most, place, `a list of at most ${most}`);
  for (const [at, it] of (value as unknown[]).entries()) item(it, `${place}[${at}]`);
};

function entriesOf(value: unknown, place: string): [string, unknown][] {
  expect(typeof value === "object" && value !== null && !Array.isArray(value), place, "an object");
  return Object.entries(value as object).filter(([, it]) => it !== undefined);
}

const record = (keys: Record<string, Check>, ...needed: string[]): Check => (value, place) => {
  const given = new Map(entriesOf(value, place));
  for (const [key, it] of given) {
    if (!Object.hasOwn(keys, key)) {
      const fix = didYouMean(key, Object.keys(keys), 1);
      throw fault("unknown-name", `${place}: ${quote(key)} is not one of its keys${fix}`);
    }
    keys[key]!(it, `${place}.${key}`);
  }
  const missing = needed.find((key) => !given.has(key));
  if (missing) throw fault("missing-value", `${place}: ${quote(missing)} is missing`);
};

const count = whole(0);
const condition = word(CONDITIONS);
const CONDITION = record({
  name: condition,
  source: text,
  turnsLeft: count,
  save: record({ ability: word(ABILITIES), dc: whole(1, 100) }, "ability", "dc"),
}, "name");

const EFFECT = record({
  name: text,
  source: text,
  spell: whole(0, 9),
  conditions: list(condition, CONDITIONS.length),
  variant: count,
  turnsLeft: count,
  charges: whole(1),
  struggle: whole(0, 2 ** 30),
}, "name");

const COMBATANT = record({
  name: text,
  initiative: whole(-2 * LIMITS.modifier, 2 * LIMITS.modifier),
  hitPoints: count,
  maximum: count,
  temporary: whole(0, 2 ** 30),
  fate: word(["unconscious", "dying", "stable", "regenerating", "dead"]),
  successes: whole(0, 2),
  failures: whole(0, 2),
  conditions: list((it, place) => (typeof it === "string" ? condition : CONDITION)(it, place), 100),
  effects: list(EFFECT, 100),
  spent: (value, place) => {
    for (const [name, it] of entriesOf(value, place)) count(it, `${place}[${quote(name)}]`);
  },
  turnsTaken: count,
  isSurprised: flag,
  isRegenerationStopped: flag,
}, "name");

const STATE = record({
  version: (value, place) => {
    if (value !== 1) throw fault("unsupported", `${place}: this release reads only version 1`);
  },
  round: whole(1),
  turn: text,
  phase: word(["start", "action", "end"]),
  isDeathSaveDue: flag,
  hasDefended: flag,
  combatants: list(COMBATANT, LIMITS.combatants),
});

export function checkFightState(state: unknown): asserts state is FightState {
  STATE(state, "state");
  const { turn, phase = "start" } = state as FightState;
  if (turn === undefined && phase !== "start") {
    throw fault("missing-value", `state.turn: say whose turn has come to its ${phase}`);
  }
}

export function checkCondition(value: unknown): void {
  CONDITION(value, "condition");
}
