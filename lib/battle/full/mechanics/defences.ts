/** What immunity, resistance and vulnerability do to the damage on a frame. */
import { DAMAGE_TYPES, WEAPONS } from "../../sheet/terms.ts";
import type { Features, Fight, Frame, Statistics } from "../state/model.ts";
import { gather } from "./protection.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  ALL_DAMAGE,
  DEFENDING,
  FROM_A_SPELL,
  FROM_ELSEWHERE,
  HAS_DEFENCES,
  IGNORES,
  IGNORES_RESISTANCE,
  IS_SPELL,
  IS_WEAPON,
  lowestBit,
  MAGIC_WEAPONS,
  OWN_WEAPON,
  PETRIFIED,
  PHYSICAL_DAMAGE,
  RESISTS,
  SUFFERS,
  UNTYPED,
} = bits;
const { MOST_DAMAGE } = layout;

const MAGICAL = WEAPONS.indexOf("magical");
const POISON = 1 << DAMAGE_TYPES.indexOf("poison");

/** Where damage comes from, as a table of defences is laid out. */
export function damageSource(circumstances: number, { weapon }: Statistics): number {
  if (!(circumstances & IS_WEAPON)) return circumstances & IS_SPELL ? FROM_A_SPELL : FROM_ELSEWHERE;
  const own = circumstances >> OWN_WEAPON;
  return own > 0 ? own - 1 : weapon;
}

/** The types that a defence covers. A weapon's untyped damage is of one of the three weapon types. */
export function coveredBy(types: number, source: number): number {
  const coversWeapons = source < FROM_A_SPELL && (types & PHYSICAL_DAMAGE) === PHYSICAL_DAMAGE;
  return coversWeapons ? types | 1 << UNTYPED : types;
}

export function isUndefended({ target, amount, absorbed }: Frame, rolled: number): boolean {
  return amount === rolled && absorbed === 0 &&
    !(target.modifiers & HAS_DEFENCES | target.switches & DEFENDING |
      target.conditions & PETRIFIED);
}

const defence = (features: Features, at: number): number => features.defences[at]!;

/** Lowers or raises each type's amount, and gives the sum. Resistance comes after every other change. */
export function afterDefences(fight: Fight, frame: Frame, rolled: number): number {
  const { target, pending: { amounts }, amount, damageTypes } = frame;
  const isEnchanted = frame.circumstances & IS_WEAPON && frame.actor.hasRareSwitch(MAGIC_WEAPONS);
  const source = isEnchanted ? MAGICAL : damageSource(frame.circumstances, frame.actor.stats);
  const isStone = (target.conditions & PETRIFIED) !== 0;
  const immune = gather(fight, target, defence, IGNORES + source);
  const ignores = coveredBy(immune, source) | frame.absorbed | (isStone ? POISON : 0);
  const overcome = frame.actor.hasRareSwitch(IGNORES_RESISTANCE) ? PHYSICAL_DAMAGE : 0;
  const resists = ~overcome &
    (isStone
      ? ALL_DAMAGE
      : coveredBy(immune | gather(fight, target, defence, RESISTS + source), source));
  const suffers = coveredBy(gather(fight, target, defence, SUFFERS + source), source);
  const halvings = target.hasSwitch(DEFENDING) ? 1 : 0;
  let total = 0;
  let passed = 0;
  let shared = 0;
  for (let left = damageTypes; left !== 0; left &= left - 1) {
    const type = lowestBit(left);
    let part = amounts[type]!;
    if (amount !== rolled) {
      // A change to the whole is shared among the types, and their sum is exact.
      passed += part;
      part = Math.floor(amount * passed / rolled) - shared;
      shared += part;
    }
    if (ignores & 1 << type) part = 0;
    if (resists & 1 << type) part >>= 1;
    if (suffers & 1 << type) part *= 2;
    amounts[type] = part >> halvings;
    total += part;
  }
  return Math.min(MOST_DAMAGE, total >> halvings);
}
