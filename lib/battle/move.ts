/** Actions made ready for a battle: dice parsed, defaults filled in, uses counted. */
import { doubled, highest } from "../dice/arithmetic.ts";
import { type Dice, parseDice } from "../dice/notation.ts";
import type { Ability, Action, Attack, SaveDamage } from "./sheet.ts";

export interface Hazard {
  readonly dice: Dice;
  readonly ability: Ability;
  readonly dc: number;
  readonly isHalvedBySave: boolean;
}

export interface Strike {
  readonly name: string | null;
  readonly toHit: number | null;
  readonly dice: Dice;
  readonly criticalDice: Dice;
  readonly onHit: Hazard | null;
}

interface Supply {
  readonly name: string | null;
  readonly uses: number | null;
  readonly recharge: number | null;
  readonly isLimited: boolean;
  /** Whether it can do damage: at all, or only with a critical hit. */
  readonly threat: "always" | "critical" | "never";
  used: number;
  isSpent: boolean;
}

type Deed =
  | { readonly kind: "attack"; readonly strikes: readonly Strike[] }
  | { readonly kind: "heal"; readonly dice: Dice }
  | { readonly kind: "effect"; readonly hazard: Hazard; readonly targets: number };

export type Move = Supply & Deed;

export function prepareMove(action: Action): Move {
  const { name = null, uses = null, recharge = null } = action;
  const deed = prepareDeed(action);
  const isLimited = uses !== null || recharge !== null;
  const threat = threatOf(deed);
  return { name, uses, recharge, isLimited, threat, used: 0, isSpent: false, ...deed };
}

export function hasUsesLeft(move: Move): boolean {
  return move.uses === null || move.used < move.uses;
}

export function isReady(move: Move): boolean {
  return !move.isLimited || (!move.isSpent && hasUsesLeft(move));
}

function prepareDeed(action: Action): Deed {
  if ("heal" in action) return { kind: "heal", dice: parseDice(String(action.heal)) };
  if (!("attacks" in action)) {
    return { kind: "effect", hazard: prepareHazard(action), targets: action.targets ?? 1 };
  }
  const strikes: Strike[] = [];
  for (const attack of action.attacks) {
    const strike = prepareStrike(attack, action.name);
    for (let made = 0; made < (attack.count ?? 1); made++) strikes.push(strike);
  }
  return { kind: "attack", strikes };
}

function prepareStrike({ name, toHit, damage, onHit }: Attack, actionName?: string): Strike {
  const dice = parseDice(String(damage));
  return {
    name: name ?? actionName ?? null,
    toHit: toHit ?? null,
    dice,
    criticalDice: doubled(dice),
    onHit: onHit ? prepareHazard(onHit) : null,
  };
}

function prepareHazard({ damage, save, dc, onSave }: SaveDamage): Hazard {
  return { dice: parseDice(String(damage)), ability: save, dc, isHalvedBySave: onSave !== "none" };
}

function threatOf(deed: Deed): Supply["threat"] {
  const hurts = (dice?: Dice): boolean => dice !== undefined && highest(dice) > 0;
  if (deed.kind === "heal") return "never";
  if (deed.kind === "effect") return hurts(deed.hazard.dice) ? "always" : "never";
  if (deed.strikes.some(({ dice, onHit }) => hurts(dice) || hurts(onHit?.dice))) return "always";
  return deed.strikes.some(({ toHit, criticalDice }) => toHit !== null && hurts(criticalDice))
    ? "critical"
    : "never";
}
