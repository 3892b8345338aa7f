/** A fight in progress, by what it means. Browsers store this, so every key keeps its meaning. */
import type { Ability, Condition } from "./terms.ts";

/** Where a fight stands. Whatever is left out is as at the start. */
export interface FightState {
  /** The version of this form. */
  version?: 1;
  /** The round at hand, from 1. With neither this nor `turn`, the fight has not begun. */
  round?: number;
  /** Whose turn it is; by default the first of the round. */
  turn?: string;
  /** What comes next in that turn: its `start`, which is the default, its `action` or its `end`. */
  phase?: "start" | "action" | "end";
  /** The turn has started, and its death save is yet to be rolled. */
  isDeathSaveDue?: boolean;
  /** Whoever has the turn was defending as it started. */
  hasDefended?: boolean;
  /** Those who are not as they started, in any order. */
  combatants?: readonly CombatantState[];
}

/** How one combatant stands. */
export interface CombatantState {
  /** As in a battle, with its number if it has copies. */
  name: string;
  /** Its score. If left out, it is rolled. */
  initiative?: number;
  /** What is left. */
  hitPoints?: number;
  /** Its hit point maximum, if that has been lowered. */
  maximum?: number;
  /** Its temporary hit points. */
  temporary?: number;
  /** At 0 hit points; by default, what falling makes of it. */
  fate?: "unconscious" | "dying" | "stable" | "regenerating" | "dead";
  /** Death saves made. */
  successes?: number;
  /** Death saves failed. */
  failures?: number;
  /** Conditions that belong to nobody's power. */
  conditions?: readonly (Condition | ConditionState)[];
  /** What powers have put on it. If left out mid-fight, it first does what it does at the start. */
  effects?: readonly EffectState[];
  /** What is used up, by the name of a pool or power, or as `reaction` or `legendary actions`. */
  spent?: Readonly<Record<string, number>>;
  /** How many turns it has started; by default, as the round implies. */
  turnsTaken?: number;
  /** It is yet to lose its first turn. */
  isSurprised?: boolean;
  /** It will not regenerate as its next turn starts. */
  isRegenerationStopped?: boolean;
}

/** A condition, and how it ends. */
export interface ConditionState {
  /** Which one. */
  name: Condition;
  /** Who grapples, charms or frightens, and with whose fall that ends. */
  source?: string;
  /** It ends with the last of this many more turns of its bearer; at 0, with the turn at hand. */
  turnsLeft?: number;
  /** Its bearer makes this save at the end of each turn, to end it. */
  save?: { ability: Ability; dc: number };
}

/** What a power or a trait has put on someone. */
export interface EffectState {
  /** As a transcript has it, such as `Bless`. */
  name: string;
  /** Who caused it; by default its bearer. */
  source?: string;
  /** The level at which it was cast. */
  spell?: number;
  /** Its conditions. They tell apart effects of one name. */
  conditions?: readonly Condition[];
  /** Which it is, from 0, if its source has several that are alike in all of the above. */
  variant?: number;
  /** How many more turns start, of whoever it is timed by, before it runs out; by default, all. */
  turnsLeft?: number;
  /** What is left of an effect that is used up bit by bit. */
  charges?: number;
  /** What a swallowed bearer has dealt its source since its last turn ended. */
  struggle?: number;
}
