/** What the players bring to a fight from earlier ones, and what they take away. */
import { refresh } from "./mechanics/effects.ts";
import { ON, PETRIFIED } from "./state/bits.ts";
import { DEAD } from "./state/layout.ts";
import { setHitPoints } from "./state/line.ts";
import type { Fight, Kind } from "./state/model.ts";
import type { PoolRule } from "./state/parts.ts";

/** One player between fights. */
export interface Vitals {
  readonly kind: Kind;
  hitPoints: number;
  maximum: number;
  fate: "alive" | "dead" | "stone";
  /** What is left in each of its kind's pools. */
  readonly pools: number[];
  /** Its lasting spells, such as Mage Armor, are paid for until the next long rest. */
  isPrepared: boolean;
}

/** How much of what a rest would give back may be spent on this fight. */
export type Pace = Record<"short rest" | "long rest", number>;

export function rested(kind: Kind): Vitals {
  const { hitPoints } = kind.sheet;
  const pools = kind.pools.map(({ size }) => size);
  return { kind, hitPoints, maximum: hitPoints, fate: "alive", pools, isPrepared: false };
}

/** Whether it stays spent from one fight to the next. */
export function lasts({ refill, recharge }: PoolRule): boolean {
  return recharge === 0 && refill.endsWith("rest");
}

/** Takes a party through one fight. What its pace holds back is freed if the fight turns bad. */
export class Carrier {
  anyFell = false;
  anyDied = false;
  #party: readonly Vitals[] = [];
  #standing = 0;
  #hitPoints = 0;
  #isHoldingBack = false;
  /** By player and pool, what the spells that it casts ahead take. */
  readonly #openings: number[][];

  constructor(readonly fight: Fight, readonly pace: Pace) {
    this.#openings = fight.players.members.map(({ kind }) => {
      const ahead = kind.features.triggers[ON["fight start"]]!.filter((it) => it.origin.spell > 0);
      return kind.pools.map((pool) => ahead.filter((trigger) => trigger.pool === pool).length);
    });
  }

  bring(party: readonly Vitals[]): void {
    this.#party = party;
  }

  /** Until the fight is over, a player's `pools` hold only its reserve. */
  beforeFight(): void {
    const { fight, pace } = this;
    for (const creature of fight.players.members) {
      const { kind, member } = creature;
      const vitals = this.#party[member]!;
      const isAlive = vitals.fate === "alive";
      creature.maximum = vitals.maximum;
      setHitPoints(creature, isAlive ? vitals.hitPoints : 0);
      if (!isAlive) creature.life = DEAD;
      refresh(fight, creature);
      kind.pools.forEach((pool, at) => {
        if (!lasts(pool) || !isAlive) return;
        const opening = this.#openings[member]![at]!;
        const paid = vitals.isPrepared ? 0 : Math.min(opening, vitals.pools[at]!);
        const spare = vitals.pools[at]! - paid;
        const allowed = Math.round(spare * pace[pool.refill as keyof Pace]);
        creature.left[pool.at] = allowed + (vitals.isPrepared ? opening : paid);
        vitals.pools[at] = spare - allowed;
      });
    }
    this.#standing = fight.players.standing;
    this.#hitPoints = fight.players.totalHitPoints;
    this.#isHoldingBack = true;
  }

  beforeRound(): void {
    const { members, standing, totalHitPoints } = this.fight.players;
    const isBad = standing < this.#standing ||
      2 * totalHitPoints < this.#hitPoints;
    if (!isBad || !this.#isHoldingBack) return;
    this.#isHoldingBack = false;
    for (const { left, kind, member } of members) {
      const { pools, fate } = this.#party[member]!;
      kind.pools.forEach((pool, at) => {
        if (!lasts(pool) || fate !== "alive") return;
        left[pool.at]! += pools[at]!;
        pools[at] = 0;
      });
    }
  }

  afterFight(): void {
    this.anyFell = false;
    this.anyDied = false;
    for (const creature of this.fight.players.members) {
      const { kind, member } = creature;
      const vitals = this.#party[member]!;
      if (vitals.fate !== "alive") continue;
      if (creature.conditions & PETRIFIED) vitals.fate = "stone";
      if (creature.life === DEAD) vitals.fate = "dead";
      vitals.hitPoints = vitals.fate === "alive" ? Math.max(0, creature.hitPoints) : 0;
      vitals.maximum = creature.maximum;
      vitals.isPrepared = true;
      kind.pools.forEach((pool, at) => {
        if (lasts(pool)) {
          vitals.pools[at] = Math.min(pool.size, vitals.pools[at]! + creature.left[pool.at]!);
        }
      });
      this.anyFell ||= creature.hasFallen;
      this.anyDied ||= vitals.fate === "dead";
    }
  }
}
