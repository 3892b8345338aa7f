/** What a rest gives back to one player. */
import { average } from "../../dice/arithmetic.ts";
import type { Dice } from "../../dice/notation.ts";
import { HIGHEST_RECOVERED, hitDiceOf, restFeaturesOf } from "../build/rests.ts";
import type { RestFeatures } from "../content/classes/class.ts";
import type { RestState } from "../full/resume/load.ts";
import { setHitPoints } from "../full/state/line.ts";
import type { Creature } from "../full/state/model.ts";
import type { PoolRule } from "../full/state/parts.ts";
import { slotPoolName } from "../sheet/spellcasting.ts";

/** What one player gains by resting, and how much of that is used up today. */
export interface Recovery extends RestFeatures, Required<RestState> {
  /** In the order in which they are spent. */
  readonly dice: readonly Dice[];
  /** Its pools of slots by level, from 1. */
  readonly slots: readonly (PoolRule | undefined)[];
}

export const UNRESTED: Required<RestState> = {
  hitDiceSpent: 0,
  hasRecoveredSlots: false,
  hasRegained: false,
};

const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function recoveryOf({ own: { sheet, pools } }: Creature, used: RestState = {}): Recovery {
  return {
    ...restFeaturesOf(sheet),
    dice: hitDiceOf(sheet).toReversed(),
    slots: SPELL_LEVELS.map((level) => pools.find(({ name }) => name === slotPoolName(level))),
    ...UNRESTED,
    ...used,
  };
}

/** Whether most of one more hit die would go to one who is that far below its maximum. */
export function isWorthADie(die: Dice, missing: number): boolean {
  return missing > average(die) / 2;
}

/**
 * All of a short rest but its hit dice. Slots come back once a day, so `wantsSlots` may decline
 * them. Returns the levels of those that came back.
 */
export function takeShortRest(
  player: Creature,
  recovery: Recovery,
  wantsSlots: (levels: readonly number[]) => boolean = () => true,
): number[] {
  refillAfterShortRest(player, recovery);
  const offered = slotsToRecover(player, recovery);
  const levels = offered.length > 0 && wantsSlots(offered) ? offered : [];
  for (const level of levels) player.left[recovery.slots[level - 1]!.at]!++;
  recovery.hasRecoveredSlots ||= levels.length > 0;
  regainOnce(player, recovery);
  return levels;
}

function refillAfterShortRest({ own, left }: Creature, { regains = {} }: Recovery): void {
  for (const { name, at, size, refill } of own.pools) {
    const regained = refill === "short rest"
      ? size
      : Object.hasOwn(regains, name)
      ? regains[name]!
      : 0;
    left[at] = Math.min(size, left[at]! + regained);
  }
}

/** The levels of the slots that it could recover just now. The highest that fit come back first. */
function slotsToRecover({ left }: Creature, recovery: Recovery): number[] {
  const recovered: number[] = [];
  let levels = recovery.hasRecoveredSlots ? 0 : recovery.slotLevels ?? 0;
  for (let level = HIGHEST_RECOVERED; level > 0; level--) {
    const pool = recovery.slots[level - 1];
    for (let spent = pool ? pool.size - left[pool.at]! : 0; spent > 0 && levels >= level; spent--) {
      recovered.push(level);
      levels -= level;
    }
  }
  return recovered;
}

/** It waits for a rest at which none of it would be wasted. */
function regainOnce({ left, own }: Creature, recovery: Recovery): void {
  if (recovery.hasRegained) return;
  for (const [name, amount] of Object.entries(recovery.regainsOnce ?? {})) {
    const pool = own.pools.find((it) => it.name === name);
    if (!pool || left[pool.at]! + amount > pool.size) continue;
    left[pool.at]! += amount;
    recovery.hasRegained = true;
  }
}

/** `diceRegained` is the share of its hit dice that comes back. */
export function takeLongRest(player: Creature, recovery: Recovery, diceRegained: number): void {
  const { sheet: { level = 0, hitPoints }, pools } = player.own;
  const regained = Math.max(1, Math.floor(level * diceRegained));
  const hitDiceSpent = Math.max(0, recovery.hitDiceSpent - regained);
  Object.assign(recovery, UNRESTED, { hitDiceSpent });
  Object.assign(player, { maximum: hitPoints, temporary: 0, turns: 0 });
  setHitPoints(player, hitPoints);
  for (const { at, size, refill } of pools) if (refill !== "never") player.left[at] = size;
}
