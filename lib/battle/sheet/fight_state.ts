/** A fight in progress, by what it means. Browsers store this, so every key keeps its meaning. */
import type { Fields, PlainValues } from "./fields.ts";
import type { EffectStep } from "./power.ts";
import { type Ability, type Condition, CONDITIONS } from "./terms.ts";

/**
 * The conditions, and what else a game master may note on someone.
 *
 * @internal
 */
export const MARKINGS: readonly Marking[] = [
  ...CONDITIONS,
  "deafened",
  "exhaustion",
  "concentrating",
];
/** @internal */
export type Marking = Condition | "deafened" | "exhaustion" | "concentrating";

/** @internal */
export const PHASES = ["start", "action", "end"] as const;
/** @internal */
export const FATES = ["unconscious", "dying", "stable", "regenerating", "dead"] as const;

/** @internal */
export interface StateValues extends PlainValues {
  version: 1;
  text: string;
  score: number;
  position: readonly number[];
  large: number;
  deathSaves: number;
  phase: (typeof PHASES)[number];
  fate: (typeof FATES)[number];
  condition: Marking;
  exhaustion: number;
  order: readonly string[];
  rule: EffectStep;
  conditions: readonly Condition[];
  save: { ability: Ability; dc: number };
  spent: Readonly<Record<string, number>>;
  conditionStates: readonly (Marking | ConditionState)[];
  effects: readonly EffectState[];
  combatants: readonly CombatantState[];
}

/** The keys of {@linkcode FightState}. */
export const FIGHT_STATE = {
  /** The version of this form. */
  version: "version",
  /** The round at hand, from 1. With neither this nor `turn`, the fight has not begun. */
  round: "positive",
  /** Whose turn it is; by default the first of the round. */
  turn: "text",
  /** What comes next in that turn: its `start`, which is the default, its `action` or its `end`. */
  phase: "phase",
  /** The turn has started, and its death save is yet to be rolled. */
  isDeathSaveDue: "flag",
  /** Whoever has the turn was defending as it started. */
  hasDefended: "flag",
  /** The lair action that was taken last, and so is not taken next. */
  lairAction: "text",
  /** Of two with equal initiative, the one who is earlier here goes first. */
  ties: "order",
  /** Who is yet to have a turn in this round; by default, those who come later in the order. */
  waiting: "order",
  /** Those who are not as they started. The summoned who follow one leader act in this order. */
  combatants: "combatants",
} as const;
/** Where a fight stands. Whatever is left out is as at the start. */
export interface FightState extends Fields<typeof FIGHT_STATE, StateValues> {}

/** The keys of {@linkcode CombatantState}. */
export const COMBATANT_STATE = {
  /** As in a battle, with its number if it has copies. */
  name: "text!",
  /** Its score. If left out, it is rolled. */
  initiative: "score",
  /** What is left. */
  hitPoints: "amount",
  /** What is left of a shape that has hit points of its own; by default, all. */
  shapeHitPoints: "positive",
  /** The round in which it came, or will come; by default as its sheet says. */
  arrives: "positive",
  /** If it was summoned, the combatant after whom it acts; by default its summoner. */
  follows: "text",
  /** It has run, and is out of the fight. */
  hasFled: "flag",
  /** Its position, `[x, y, z]` in squares. After round 1, whoever has none is taken to be engaged. */
  at: "position",
  /** How many squares each way it fills there, if it is squeezed; by default, as many as the walls allow. */
  squares: "positive",
  /** The feet of movement that it has spent, if its `action` is next. */
  moved: "amount",
  /** Its hit point maximum, if that has been lowered. */
  maximum: "amount",
  /** Its temporary hit points. */
  temporary: "large",
  /** At 0 hit points; by default, what falling makes of it. */
  fate: "fate",
  /** Death saves made. */
  successes: "deathSaves",
  /** Death saves failed. */
  failures: "deathSaves",
  /** Conditions that belong to nobody's power. */
  conditions: "conditionStates",
  /** What powers have put on it. If left out mid-fight, it first does what it does at the start. */
  effects: "effects",
  /** What is used up, by the name of a pool or power, or as `reaction` or `legendary actions`. */
  spent: "spent",
  /** How many turns it has started; by default, as the round implies. */
  turnsTaken: "amount",
  /** It is yet to lose its first turn. */
  isSurprised: "flag",
  /** It will not regenerate as its next turn starts. */
  isRegenerationStopped: "flag",
  /** What it has taken on the turn at hand, if a trigger may ask. */
  turnDamage: "large",
  /** The hit dice that it has spent. */
  hitDiceSpent: "amount",
  /** It has used what gives back slots on one short rest a day. */
  hasRecoveredSlots: "flag",
  /** It has used what gives back another resource on one short rest a day. */
  hasRegained: "flag",
} as const;
/** How one combatant stands. */
export interface CombatantState extends Fields<typeof COMBATANT_STATE, StateValues> {}

/** The keys of {@linkcode ConditionState}. */
export const CONDITION_STATE = {
  /** Which one; also `deafened`, `exhaustion`, or `concentrating` on something that the rules do not know. */
  name: "condition!",
  /** Of exhaustion, from 1 to 6; 1 by default. */
  level: "exhaustion",
  /** Who grapples, charms or frightens, and with whose fall that ends. */
  source: "text",
  /** It ends with the last of this many more turns of its bearer; at 0, with the turn at hand. */
  turnsLeft: "amount",
  /** Its bearer makes this save at the end of each turn, to end it. */
  save: "save",
} as const;
/** A condition, and how it ends. */
export interface ConditionState extends Fields<typeof CONDITION_STATE, StateValues> {}

/** The keys of {@linkcode EffectState}. */
export const EFFECT_STATE = {
  /** As a transcript has it, such as `Bless`. */
  name: "text!",
  /** Who caused it; by default its bearer. */
  source: "text",
  /** The level at which it was cast. */
  spell: "spellLevel",
  /** Its conditions. They tell apart effects of one name. */
  conditions: "conditions",
  /** Which it is, from 0, if its source has several that are alike in all of the above. */
  variant: "amount",
  /** How many more turns start, of whoever it is timed by, before it runs out; by default, all. */
  turnsLeft: "amount",
  /** The middle of a zone, or where a cone or a line points; by default, at an enemy. */
  at: "position",
  /** A wall runs along `y`, and not along `x`. */
  runsDown: "flag",
  /** What is left of an effect that is used up bit by bit. */
  charges: "positive",
  /** What a swallowed bearer has dealt its source since its last turn ended. */
  struggle: "large",
  /** What it does, if it comes from an earlier fight and so from nobody's sheet. */
  rule: "rule",
} as const;
/** What a power or a trait has put on someone. */
export interface EffectState extends Fields<typeof EFFECT_STATE, StateValues> {}
