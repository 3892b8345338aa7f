/** All that simulation, tallies and balance know of a set of rules. */
import type { Chance } from "../../dice/chance.ts";
import type { Outcome } from "./events.ts";
import type { PartyEntry } from "./sheet.ts";
import type { Tally } from "./tally.ts";

/** The battle is a draw after this many rounds, unless it is told otherwise. */
export const DEFAULT_MAX_ROUNDS = 1000;

export interface RuleSet {
  /** How many battles a simulation fights, unless it is told. */
  readonly defaultTrials: number;
  /** An engine that builds no events and leaves every decision to the tactics. */
  engineFor(party: readonly PartyEntry[], chance: Chance, maxRounds?: number): SilentEngine;
  /** What is left out, or probably missing from the input. */
  warningsOf(party: readonly PartyEntry[]): string[];
  /** What a result takes for granted. */
  assumptionsOf(party: readonly PartyEntry[]): string[];
}

/** Fights the same battle again and again. */
export interface SilentEngine {
  /** How many rounds the last battle took. */
  readonly round: number;
  /** Makes the coming battles depend on `chance` alone, and on none that went before. */
  restart(chance: Chance): void;
  /** A whole battle, from full health and new initiative rolls. */
  fightAfresh(): Outcome;
  /** Adds how each character ended the last battle, `weight` times over. */
  addFates(tally: Tally, weight: number): void;
  /** Adds the damage that each character has dealt since this was last called. */
  addDamage(tally: Tally): void;
}
