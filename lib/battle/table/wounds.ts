/** Damage that was rolled at the table, with no power named. */
import { LIMITS } from "../../core/limits.ts";
import { dealDamage } from "../full/mechanics/damage.ts";
import { addDamage } from "../full/mechanics/damage_rolls.ts";
import {
  IS_CRITICAL,
  IS_MAGIC,
  IS_SPELL,
  IS_WEAPON,
  OWN_WEAPON,
  UNTYPED,
} from "../full/state/bits.ts";
import { REACTIONS } from "../full/state/layout.ts";
import type { Creature } from "../full/state/model.ts";
import { checkChoice, checkNumber } from "../sheet/check_sheet.ts";
import { DAMAGE_TYPES, type DamageType, PHYSICAL, WEAPONS } from "../sheet/terms.ts";
import { guessMove } from "./guesses.ts";
import { BY_HAND, type Scene } from "./scene.ts";

export const AMOUNTS = [1, LIMITS.hitPoints] as const;
/** The bits of an attack that say what its weapon is made of. */
const OF_A_WEAPON = -1 << OWN_WEAPON;
export const SOURCES = ["weapon", "magic weapon", "spell", "other"] as const;
export type DamageSource = (typeof SOURCES)[number];

export interface Wound {
  amount: number;
  damageType?: DamageType;
  /** By default, what whoever has the turn fights with, if that is an enemy; else it goes by the type. */
  from?: DamageSource;
  isCritical?: boolean;
}

/** It counts as the doing of whoever has the turn, if that is an enemy. */
export function hurt(scene: Scene, target: Creature, wound: Wound): void {
  const { fight, position } = scene;
  const { amount, damageType, isCritical } = wound;
  checkNumber("damage", amount, AMOUNTS);
  checkChoice("type", damageType, DAMAGE_TYPES);
  checkChoice("from", wound.from, SOURCES);
  const actor = position.actor?.team === target.enemies ? position.actor : target;
  const isBlow = PHYSICAL.includes(damageType ?? "");
  const { from = actor === target && !isBlow ? "other" : sourceFor(actor, damageType) } = wound;
  if (actor !== target) position.phase = "end";
  if (actor !== target && from !== "spell") guessMove(scene, actor, target);
  // What was typed is what is left after any reaction.
  const reactions = target.left[REACTIONS]!;
  target.left[REACTIONS] = 0;
  const frame = fight.enter(actor, target, BY_HAND);
  frame.circumstances = circumstancesOf(actor, from, actor !== target) |
    (isCritical ? IS_CRITICAL : 0);
  addDamage(frame, damageType ? DAMAGE_TYPES.indexOf(damageType) : UNTYPED, amount);
  dealDamage(fight, frame);
  fight.depth--;
  target.left[REACTIONS] = reactions;
}

/** A weapon, unless the type is none of a weapon's, or its cantrips do more. */
export function sourceFor({ stats }: Creature, type?: DamageType): DamageSource {
  const cantrips = stats.byCost.action.filter(({ origin }) => origin.spell === 0);
  const isCaster = cantrips.some(({ damage }) => damage >= stats.everyRound && damage > 0);
  if (PHYSICAL.includes(type ?? "")) return "weapon";
  if (isCaster) return "spell";
  return type === undefined ? "weapon" : "other";
}

function circumstancesOf({ stats }: Creature, from: DamageSource, isEnemy: boolean): number {
  switch (from) {
    case "weapon":
      return (isEnemy && stats.weaponAttacks[0]?.strike?.circumstances || 0) & OF_A_WEAPON |
        IS_WEAPON;
    case "magic weapon":
      return IS_WEAPON | WEAPONS.indexOf("magical") + 1 << OWN_WEAPON;
    case "spell":
      return IS_SPELL | IS_MAGIC;
    case "other":
      return 0;
  }
}
