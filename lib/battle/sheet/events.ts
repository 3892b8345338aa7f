import type { Ability, Side } from "./sheet.ts";

/** How a battle ends. */
export type Outcome = "players" | "monsters" | "draw";

/** A saving throw. */
export interface SaveRoll {
  /** The ability rolled. */
  ability: Ability;
  /** The d20 plus the bonus. */
  total: number;
  /** What it had to reach. */
  dc: number;
  /** Whether it did. */
  saved: boolean;
}

/** A d20 against an armour class. */
export interface AttackRoll {
  /** The die alone. */
  natural: number;
  /** With the bonus to hit. */
  total: number;
  /** What it had to reach. */
  armorClass: number;
  /** A natural 1 misses, and a natural 20 is critical. */
  result: "miss" | "hit" | "critical";
}

/**
 * Something that happened in a battle, as plain data. `rolled` is the damage before a defender
 * halves it, and `damage` is what the target lost. `action` is there when the action has a name.
 */
export type BattleEvent =
  | { type: "initiative"; order: { name: string; side: Side; score: number }[] }
  | { type: "round"; round: number }
  | {
    type: "attack";
    actor: string;
    target: string;
    rolled: number;
    damage: number;
    action?: string;
    roll?: AttackRoll;
    /** A save against more damage on a hit, and that part of `rolled`. */
    onHit?: SaveRoll & { rolled: number };
  }
  | { type: "defend"; actor: string }
  | { type: "effect"; actor: string; rolled: number; action?: string }
  | { type: "save"; target: string; roll: SaveRoll; rolled: number; damage: number }
  | { type: "heal"; actor: string; target: string; healed: number; action?: string }
  | { type: "recharge"; actor: string; action?: string }
  | { type: "fall"; name: string }
  | { type: "wake"; name: string }
  | {
    type: "roundEnd";
    round: number;
    characters: { name: string; hitPoints: number; status: Status }[];
  }
  | { type: "end"; winner: Outcome; round: number };

/** A character is Unconscious at 0 hit points or less. */
export type Status = "Alive" | "Unconscious";
