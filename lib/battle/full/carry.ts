/** What the players bring to a fight from earlier ones, and what they take away. */
import type { Ailments } from "./ailments.ts";
import { refresh } from "./mechanics/effects.ts";
import { ON, PETRIFIED } from "./state/bits.ts";
import { DEAD, UP } from "./state/layout.ts";
import { setHitPoints } from "./state/line.ts";
import type { Creature, Fight } from "./state/model.ts";
import type { PoolRule } from "./state/parts.ts";

/** How much of what a rest would give back may be spent on this fight. */
export type Pace = Record<"short rest" | "long rest", number>;

/** Whether it stays spent from one fight to the next. */
export function lasts({ refill, recharge }: PoolRule): boolean {
  return recharge === 0 && refill !== "turn" && refill !== "round";
}

/**
 * Takes a party through one fight. `party` has the same players in a fight that is never fought, where
 * they rest. What the pace holds back stays with those, and is freed if the fight turns bad.
 */
export class Carryover {
  anyFell = false;
  anyDied = false;
  #standing = 0;
  #hitPoints = 0;
  #isHoldingBack = false;
  /** By player and pool, what the spells that it casts ahead take. */
  readonly #openings: number[][];

  constructor(
    readonly fight: Fight,
    readonly party: readonly Creature[],
    readonly ailments: Ailments,
    readonly pace: Pace,
  ) {
    this.#openings = party.map(({ stats }) => {
      // Temporary hit points get used up, so a spell that is cast for them is paid for each time.
      const ahead = stats.features.triggers[ON["fight start"]]!.filter(({ origin, activity }) =>
        origin.spell > 0 && activity.steps[0]?.type !== "temporary"
      );
      return stats.pools.map((pool) => ahead.filter((trigger) => trigger.pool === pool).length);
    });
  }

  beforeFight(): void {
    const { fight, pace } = this;
    for (const creature of fight.players.members) {
      const { stats, member } = creature;
      const resting = this.party[member]!;
      creature.maximum = resting.maximum;
      creature.life = resting.life;
      setHitPoints(creature, resting.hitPoints);
      refresh(fight, creature);
      // Lasting spells, such as Mage Armor, are paid for once between long rests.
      const hasPaid = resting.turns > 0;
      stats.pools.forEach((pool, at) => {
        if (!lasts(pool) || resting.life === DEAD) return;
        const opening = this.#openings[member]![at]!;
        const paid = hasPaid ? 0 : Math.min(opening, resting.left[pool.at]!);
        const spare = resting.left[pool.at]! - paid;
        const allowed = Math.round(
          spare * pace[pool.refill === "short rest" ? "short rest" : "long rest"],
        );
        creature.left[pool.at] = allowed + (hasPaid ? opening : paid);
        resting.left[pool.at] = spare - allowed;
      });
    }
    this.ailments.bringInto(fight);
    this.#standing = fight.players.standing;
    this.#hitPoints = fight.players.totalHitPoints;
    this.#isHoldingBack = true;
  }

  beforeRound(): void {
    const { members, standing, totalHitPoints } = this.fight.players;
    const isBad = standing < this.#standing || 2 * totalHitPoints < this.#hitPoints;
    if (!isBad || !this.#isHoldingBack) return;
    this.#isHoldingBack = false;
    for (const creature of members) {
      const resting = this.party[creature.member]!;
      if (resting.life !== DEAD) handOverPools(resting, creature);
    }
  }

  afterFight(): void {
    this.anyFell = false;
    this.anyDied = false;
    this.ailments.takeFrom(this.fight);
    for (const creature of this.fight.players.members) {
      const resting = this.party[creature.member]!;
      if (resting.life === DEAD) continue;
      const isStone = creature.life !== DEAD && (creature.conditions & PETRIFIED) !== 0;
      const [hitPoints, maximum] = creature.ownHitPoints > 0
        ? [creature.ownHitPoints, creature.ownMaximum]
        : [creature.hitPoints, creature.maximum];
      resting.life = creature.life === DEAD || isStone ? DEAD : UP;
      resting.hitPoints = resting.life === UP ? Math.max(0, hitPoints) : 0;
      // A maximum of 0 keeps spells that raise the dead from working on the petrified.
      resting.maximum = isStone ? 0 : maximum;
      resting.turns += Math.max(1, creature.turns);
      handOverPools(creature, resting);
      if (!creature.decides) continue;
      this.anyFell ||= creature.hasFallen;
      this.anyDied ||= creature.life === DEAD;
    }
  }
}

function handOverPools(from: Creature, to: Creature): void {
  for (const { at, size } of from.own.pools.filter(lasts)) {
    to.left[at] = Math.min(size, to.left[at]! + from.left[at]!);
    from.left[at] = 0;
  }
}
