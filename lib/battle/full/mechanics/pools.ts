/** Actions, reactions, slots, uses and recharges are all pools with a refill. */
import { listed } from "../../../core/text.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Deed, Fight } from "../state/model.ts";
import type { PoolRule, Price } from "../state/parts.ts";

const {
  ACTIONS,
  BONUS_ACTIONS,
  DID_ACT,
  DID_BONUS_SPELL,
  DID_LEVELLED_SPELL,
  LEGENDARY_ACTIONS,
  REACTIONS,
  UP,
} = layout;
const { ACTION_OR_BONUS, NO_REACTIONS, NO_SPELLS, REACTS_EVERY_TURN } = bits;

export function leftIn(fight: Fight, creature: Creature, pool: PoolRule): number {
  return pool.refill === "turn" && creature.left[pool.at + 1] !== fight.turn
    ? pool.size
    : creature.left[pool.at]!;
}

/** Whether `actor` has the reaction or the bonus action that a trigger takes, and may use it so. */
export function canAfford(fight: Fight, actor: Creature, trigger: Deed): boolean {
  // A bonus action that is left over cannot be kept for another's turn.
  const isThere = trigger.cost === REACTIONS
    ? canReact(fight, actor)
    : fight.actor === actor.index &&
      actor.left[BONUS_ACTIONS]! > 0 && !actor.isSurprised && !actor.isIncapacitated;
  return isThere && mayCast(fight, actor, trigger);
}

/** `owner` has the pool. It differs from `actor` for a trigger that an effect lends. */
export function pay(fight: Fight, actor: Creature, owner: Creature, price: Price): void {
  const { cost, pool } = price;
  if (pool !== null) drawOn(fight, owner, pool, price.spends);
  if (cost >= 0) spend(fight, actor, cost, price.costs);
}

/** A negative `amount` gives back, up to the pool's size. */
export function drawOn(fight: Fight, owner: Creature, pool: PoolRule, amount: number): void {
  owner.left[pool.at] = Math.min(pool.size, leftIn(fight, owner, pool) - amount);
  owner.left[pool.at + 1] = fight.turn;
}

/** Spends from one of the pools that everyone has. */
export function spend(fight: Fight, actor: Creature, cost: number, amount = 1): void {
  actor.left[cost] = Math.max(0, actor.left[cost]! - amount);
  if (cost === REACTIONS) actor.reactedOn = fight.turn;
  else if (cost === ACTIONS) fight.deeds |= DID_ACT;
  if (cost <= BONUS_ACTIONS && actor.hasSwitch(ACTION_OR_BONUS)) {
    actor.left[ACTIONS] = 0;
    actor.left[BONUS_ACTIONS] = 0;
  }
}

export function canReact(fight: Fight, creature: Creature): boolean {
  if (creature.isIncapacitated || creature.isSurprised || creature.hasSwitch(NO_REACTIONS)) {
    return false;
  }
  return creature.left[REACTIONS]! > 0 ||
    (creature.hasSwitch(REACTS_EVERY_TURN) && creature.reactedOn !== fight.turn);
}

/** After a spell as a bonus action, the turn's only other spell can be a cantrip. */
export function mayCast(fight: Fight, caster: Creature, { origin, cost }: Deed): boolean {
  if (origin.spell < 0) return true;
  if (caster.hasSwitch(NO_SPELLS)) return false;
  if (fight.actor !== caster.index) return true;
  const deeds = fight.deeds;
  if (cost === BONUS_ACTIONS) return !(deeds & DID_LEVELLED_SPELL);
  return !(deeds & DID_BONUS_SPELL) || (origin.spell === 0 && cost !== REACTIONS);
}

/** Notes a spell for `mayCast`. */
export function noteSpell(fight: Fight, caster: Creature, level: number, isBonus: boolean): void {
  if (fight.actor !== caster.index) return;
  fight.deeds |= isBonus ? DID_BONUS_SPELL : level > 0 ? DID_LEVELLED_SPELL : 0;
}

/** What comes back as a creature's turn starts. */
export function refill(fight: Fight, creature: Creature): void {
  const { kind } = creature;
  creature.left[ACTIONS] = 1;
  creature.left[BONUS_ACTIONS] = 1;
  creature.left[REACTIONS] = 1;
  creature.left[LEGENDARY_ACTIONS] = kind.legendaryActions;
  for (let at = 0; at < kind.renewing.length; at++) {
    const pool = kind.renewing[at]!;
    if (creature.left[pool.at]! >= pool.size) continue;
    if (pool.recharge === 0) creature.left[pool.at] = pool.size;
    else if (creature.life === UP) recharge(fight, creature, pool);
  }
}

function recharge(fight: Fight, creature: Creature, pool: PoolRule): void {
  if (fight.chance.below(6) + 1 < pool.recharge) return;
  creature.left[pool.at] = pool.size;
  if (fight.log === null) return;
  const users = creature.kind.powers.filter((power) => power.pool === pool && power.origin.isNamed);
  const action = listed([...new Set(users.map(({ origin }) => origin.name))]);
  fight.log.add({ type: "recharge", actor: creature.name, ...action && { action } });
}
