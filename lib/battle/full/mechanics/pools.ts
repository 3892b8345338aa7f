/** Actions, reactions, slots, uses and recharges are all pools with a refill. */
import { listed } from "../../../core/text.ts";
import { SILENT } from "../../ground/terrain.ts";
import type { Edition } from "../../sheet/terms.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Fight, TriggerRule } from "../state/model.ts";
import type { Origin, PoolRule, Price } from "../state/parts.ts";

const { ACTION_OR_BONUS, NO_REACTIONS, NO_SPELLS, REACTS_EVERY_TURN } = bits;
const {
  ACTIONS,
  BONUS_ACTIONS,
  CANNOT_CAST,
  CANNOT_SPEAK,
  DID_ACT,
  DID_BONUS_SPELL,
  DID_LEVELLED_SPELL,
  DID_SPEND_SLOT,
  HAS_RENEWING,
  LEGENDARY_ACTIONS,
  REACTIONS,
  UP,
} = layout;

export function leftIn(fight: Fight, creature: Creature, pool: PoolRule): number {
  return pool.isPerTurn && creature.left[pool.at + 1] !== fight.turn
    ? pool.size
    : creature.left[pool.at]!;
}

/** Whether `actor` has the reaction or the bonus action that a trigger takes, and may use it so. */
export function canAfford(fight: Fight, actor: Creature, trigger: TriggerRule): boolean {
  // A bonus action that is left over cannot be kept for another's turn.
  const isThere = trigger.cost === REACTIONS
    ? canReact(fight, actor)
    : fight.actor === actor.index &&
      actor.left[BONUS_ACTIONS]! > 0 && !actor.isSurprised && !actor.isIncapacitated;
  return isThere && !(trigger.bars & barsOn(fight, actor));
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
  else if (cost === ACTIONS) fight.did |= DID_ACT;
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

/**
 * What rules out a spell of that cost. In 2014 a bonus spell leaves room only for a cantrip. In 2024 a
 * turn has room for one slot, and only a quickened spell counts as a bonus spell.
 */
export function barsFor(
  { spell, isFromSlot, isSubtle }: Origin,
  cost: number,
  edition?: Edition,
): number {
  if (spell < 0) return 0;
  const always = isSubtle ? CANNOT_CAST : CANNOT_CAST | CANNOT_SPEAK;
  if (edition === 2024) {
    return always | (spell > 0 ? DID_BONUS_SPELL : 0) | (isFromSlot ? DID_SPEND_SLOT : 0);
  }
  if (cost === BONUS_ACTIONS) return always | DID_LEVELLED_SPELL;
  return always | (spell === 0 && cost !== REACTIONS ? 0 : DID_BONUS_SPELL);
}

/** Those of the bars that hold for `creature` just now. */
export function barsOn(fight: Fight, creature: Creature): number {
  return (fight.actor === creature.index ? fight.did : 0) |
    (creature.hasSwitch(NO_SPELLS) ? CANNOT_CAST : isSilenced(fight, creature) ? CANNOT_SPEAK : 0);
}

function isSilenced({ field }: Fight, creature: Creature): boolean {
  return field.isIn(creature, SILENT, creature.side);
}

/** Notes a spell for `barsOn`. */
export function noteSpell(fight: Fight, caster: Creature, origin: Origin, isBonus: boolean): void {
  if (fight.actor !== caster.index) return;
  const levelled = origin.spell > 0 ? DID_LEVELLED_SPELL : 0;
  if (caster.stats.sheet.edition === 2024) {
    fight.did |= levelled | (origin.isFromSlot ? DID_SPEND_SLOT : 0);
  } else fight.did |= isBonus ? DID_BONUS_SPELL : levelled;
}

/** What comes back as a creature's turn starts. */
export function refill(fight: Fight, creature: Creature): void {
  const { stats } = creature;
  creature.left[ACTIONS] = 1;
  creature.left[BONUS_ACTIONS] = 1;
  creature.left[REACTIONS] = 1;
  creature.left[LEGENDARY_ACTIONS] = stats.legendaryActions;
  if (creature.habits & HAS_RENEWING) renew(fight, creature);
}

function renew(fight: Fight, creature: Creature): void {
  const { renewing } = creature.stats;
  for (let at = 0; at < renewing.length; at++) {
    const pool = renewing[at]!;
    if (creature.left[pool.at]! >= pool.size) continue;
    if (pool.recharge === 0) creature.left[pool.at] = pool.size;
    else if (creature.life === UP) recharge(fight, creature, pool);
  }
}

function recharge(fight: Fight, creature: Creature, pool: PoolRule): void {
  const action = fight.log === null ? "" : usersOf(creature, pool);
  const isBack =
    fight.realDice?.reaches(creature, `recharging ${action || "its action"}`, 6, pool.recharge) ??
      fight.chance.below(6) + 1 >= pool.recharge;
  if (!isBack) return;
  creature.left[pool.at] = pool.size;
  fight.log?.add({ type: "recharge", actor: creature.name, ...action && { action } });
}

function usersOf({ stats }: Creature, pool: PoolRule): string {
  const users = stats.powers.filter((power) => power.pool === pool && power.origin.isNamed);
  return listed([...new Set(users.map(({ origin }) => origin.name))]);
}
