import type { Cost } from "./power_terms.ts";
import type { Ability, Condition, DamageType, Side } from "./terms.ts";

/** Of a creature's lowest top left corner, in squares from 0: across, down and up. */
export type Position = [x: number, y: number, z: number];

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
  /** Whether it did, or a trait or a condition decided otherwise. */
  saved: boolean;
  /** Under the full rules. */
  edge?: "advantage" | "disadvantage" | "automatic";
  /** At a table: only the outcome was given, so `total` means nothing. */
  isTold?: true;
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
  /** Under the full rules. */
  edge?: "advantage" | "disadvantage";
  /** What the target's cover adds to `armorClass`. */
  cover?: number;
  /** At a table: only the result was given, so `natural` and `total` mean nothing. */
  isTold?: true;
}

/** The part of some damage that has one type. */
export interface DamageShare {
  /** `null` if it is untyped. */
  type: DamageType | null;
  /** Before defences. */
  rolled: number;
  /** After them. */
  damage: number;
}

/** Damage as an event tells it. */
export interface Harm {
  /** Before a defence or a resistance changes it. */
  rolled: number;
  /** What the target lost. */
  damage: number;
  /** Under the full rules, if any of it is typed or meets a defence. */
  shares?: DamageShare[];
}

/** Something that happened in a battle, as plain data. `action` is there when the action has a name. */
export type BattleEvent =
  | { type: "initiative"; order: { name: string; side: Side; score: number }[] }
  | { type: "round"; round: number }
  | Harm & {
    type: "attack";
    actor: string;
    target: string;
    action?: string;
    roll?: AttackRoll;
    /** A save against more damage on a hit, and that part of `rolled`. */
    onHit?: SaveRoll & { rolled: number };
    /** Under the full rules: the hit does no damage, or the save that follows it tells of that. */
    isDamageApart?: true;
    /** Under the full rules: how far off its target is. */
    feet?: number;
    /** Under the full rules: the traits and effects that add to its damage. */
    adds?: string[];
  }
  | { type: "defend"; actor: string }
  | { type: "effect"; actor: string; rolled: number; action?: string }
  | Harm & { type: "save"; target: string; roll: SaveRoll; against?: string }
  | {
    type: "heal";
    actor: string;
    target: string;
    healed: number;
    action?: string;
    /** Under the full rules: one of its powers heals its own user. */
    isOwn?: true;
  }
  | { type: "recharge"; actor: string; action?: string }
  | { type: "fall"; name: string }
  | { type: "wake"; name: string }
  | {
    type: "roundEnd";
    round: number;
    characters: {
      name: string;
      hitPoints: number;
      status: Status;
      /** Under the full rules, at 0 hit points. */
      fate?: "dying" | "stable" | "dead";
      /** Under the full rules: its conditions and other effects. */
      effects?: string[];
      /** Under the full rules: it lives, but fills no square, as when swallowed or banished. */
      isAway?: true;
      /** Under the full rules: it has run, and is out of the fight. */
      hasFled?: true;
    }[];
  }
  | { type: "end"; winner: Outcome; round: number }
  // The rest occur only under the full rules. `cause` names a power, trait or effect.
  | {
    type: "use";
    actor: string;
    action: string;
    cost: Cost | "reaction" | "trait";
    /** The level at which a spell is cast. */
    spell?: number;
    /** The item that it comes from. */
    item?: string;
    targets: string[];
  }
  | Harm & { type: "damage"; target: string; cause: string }
  | {
    type: "gain" | "lose";
    name: string;
    cause: string;
    conditions: Condition[];
    isZone?: true;
    /** The effect keeps its bearer out of the fight. */
    isAway?: true;
    /** It does so on the Ethereal Plane. */
    isEthereal?: true;
    /** The creature whose shape the effect gives. */
    shape?: string;
    /** The side for which the effect makes its bearer fight. */
    fightsFor?: Side;
    /** What an effect with levels has come to. */
    level?: number;
  }
  /** One of a wave, or one that someone brings in. Its `place` follows. */
  | { type: "arrive"; name: string; side: Side; by?: string; cause?: string }
  /** It is out of the fight for good. One who was summoned vanishes. */
  | { type: "leave"; name: string; how: "flees" | "vanishes"; cause?: string }
  | { type: "unaffected"; name: string; cause: string }
  | { type: "temporary" | "drain"; name: string; amount: number; cause: string }
  | { type: "check"; name: string; cause: string; total: number; dc: number; passed: boolean }
  /** `natural` is `null` if no die was rolled. */
  | { type: "deathSave"; name: string; natural: number | null; successes: number; failures: number }
  | { type: "skip"; name: string; reason: Condition | "surprised" | "banished" | "ethereal" }
  /** An effect takes its turn, though it is not incapacitated. */
  | { type: "skip"; name: string; reason: "effect"; cause: string }
  /** `healed` is `null` when damage has stopped it. */
  | { type: "regenerate"; name: string; cause: string; healed: number | null }
  /** For everyone before round 1, and on any arrival, return or change of size. `squares` is the side of its cube. */
  | { type: "place"; name: string; at: Position; squares: number }
  /** Each is now where the other was. */
  | { type: "swap"; name: string; other: string }
  /** A move that something interrupts is two events. */
  | {
    type: "move";
    name: string;
    /** Each position after the first. */
    path: Position[];
    by: "walk" | "fly" | "climb" | "swim" | "burrow" | "forced" | "teleport" | "fall";
    feet: number;
    /** Whom it makes for, or gets away from. */
    toward?: string;
    from?: string;
  }
  | { type: "fizzle"; actor: string; action: string }
  | { type: "stand" | "die"; name: string };

/** An event that tells of damage. */
export type HarmEvent = Extract<BattleEvent, Harm>;

/** A character is Unconscious at 0 hit points or less. */
export type Status = "Alive" | "Unconscious";
