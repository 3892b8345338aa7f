/** The parts of the model that refer to no creature or fight. The rest all refer to each other. */
import type { Chance } from "../../../dice/chance.ts";
import type { Dice } from "../../../dice/notation.ts";
import type { Gait } from "../../ground/terrain.ts";
import type { HarmEvent } from "../../sheet/events.ts";
import type { EffectStep } from "../../sheet/power.ts";
import type { Refill, Shape } from "../../sheet/power_terms.ts";
import type { Chooser, FightOptions } from "../../sheet/rule_set.ts";
import { UNTYPED } from "./bits.ts";
import type { EventLog } from "./event_log.ts";
import type { Weights } from "./weights.ts";

export interface EngineOptions extends FightOptions {
  chance: Chance;
  log?: EventLog;
  chooser?: Chooser;
  /** What the players may bring with them from earlier fights. */
  ailments?: readonly NamedEffect[];
  /** A side is not beaten while one of it lies at 0 hit points and may regenerate. */
  holdsOut?: boolean;
  /** For a side that plays by other weights than the usual. */
  weights?: { players?: Weights; monsters?: Weights };
}

export type NamedEffect = EffectStep & { name: string };

/** The power, trait or effect that something comes from. */
export interface Origin {
  readonly name: string;
  /** `false` for a classic action with no name. */
  readonly isNamed: boolean;
  /** -1 if it is no spell. */
  readonly spell: number;
  readonly isFromSlot: boolean;
  readonly item: string | null;
  /** It is a spell with no components. */
  readonly isSubtle: boolean;
  /** `IS_SPELL` and `IS_MAGIC`. */
  readonly circumstances: number;
  readonly concentration: boolean;
}

/** Of something that is neither magic nor on any sheet. */
export function plainOrigin(name: string, isNamed = true): Origin {
  return {
    name,
    isNamed,
    spell: -1,
    isFromSlot: false,
    item: null,
    isSubtle: false,
    circumstances: 0,
    concentration: false,
  };
}

export interface PoolRule {
  /** Empty for the uses of one power. */
  readonly name: string;
  /** Where its owner's `left` has what is left; the next number is the turn of its last use. */
  at: number;
  readonly size: number;
  readonly refill: Refill;
  readonly isPerTurn: boolean;
  /** 0 if it does not. */
  readonly recharge: number;
}

export interface Price {
  /** One of the pools that everyone has, or -1. */
  readonly cost: number;
  readonly costs: number;
  readonly pool: PoolRule | null;
  readonly spends: number;
}

/** The dice of one type of damage, and the step's other types. */
export interface DamageRoll {
  /** Its first dice are laid out here, since it seldom has `others`. */
  readonly count: number;
  readonly sides: number;
  readonly others: Dice | null;
  readonly bonus: number;
  readonly type: number;
  /** The step's first type gets the dice that a savage critical hit adds. */
  readonly isFirst: boolean;
  /** The roll that several targets share. */
  rolledFor: number;
  rolled: number;
  readonly next: DamageRoll | null;
}

/** Damage that has been rolled and is yet to be dealt. */
export class Pending {
  /** By type. Once it is dealt, they are what it came to. */
  readonly amounts = new Int32Array(UNTYPED + 1);
  types = 0;
  total = 0;
  /** The type that came first, which is the weapon's. */
  lead = 0;
  /** The event that will tell of it, if there is one already. */
  event: HarmEvent | null = null;
}

/** How a creature gets about and notices things, in squares. */
export interface Physique {
  /** The side of its cube. */
  readonly squares: number;
  /** The fastest of its ways along the ground, and that speed. */
  readonly gait: Gait;
  readonly speed: number;
  readonly flySpeed: number;
  readonly hovers: boolean;
  readonly climbs: boolean;
  readonly burrowSpeed: number;
  readonly darkvision: number;
  readonly blindsight: number;
  readonly tremorsense: number;
  readonly truesight: number;
  readonly stealth: number;
  readonly passivePerception: number;
}

/** A change to a creature's speeds, in squares. */
export interface SpeedChange {
  bonus: number;
  /** Below 0, halvings. */
  doublings: number;
  fly: number;
  hovers: boolean;
}

/** What an effect lays on the ground. */
export interface ZoneRule {
  readonly shape: Shape;
  readonly size: number;
  readonly width: number;
  /** Those of its patch, for its source's enemies and for its friends. */
  readonly traits: number;
  readonly traitsForFriends: number;
  readonly sweeps: boolean;
}

/** The attack rolls, saves and tests that lead to a step. */
export interface Branch {
  /** That the step is reached, if an attack has disadvantage, neither, and advantage. */
  readonly chances: readonly number[];
  /** `IS_ATTACK`, `IS_SPELL` and the like. */
  readonly circumstances: number;
  /** The chance of failing the save that the step follows. */
  readonly failure?: number;
}

/** The best use of a pool, and what that gains over a turn that spends nothing. */
export interface Reserve {
  readonly pool: PoolRule;
  readonly spends: number;
  readonly gain: number;
}
