/** A sheet's classic actions as powers, so that the one engine runs them as they always ran. */
import type { Power, SaveStep } from "../../sheet/power.ts";
import { type Action, actionsOf, isKind, type SaveDamage, type Sheet } from "../../sheet/sheet.ts";

/** A classic action may have no name, so a routine refers to its parts by `key`. */
export interface KeyedPower extends Power {
  key?: string;
  isUnnamed?: boolean;
  /** It has both, so that `uses` counts apart from the recharge. */
  mostUses?: number;
}

export function powersOf(sheet: Sheet, area: number): readonly KeyedPower[] {
  return sheet.powers ??
    actionsOf(sheet).flatMap((action, at) =>
      fromAction(action, `${at}`, area, sheet.rank === "back")
    );
}

function fromAction(action: Action, key: string, area: number, shoots: boolean): KeyedPower[] {
  const { name, uses, recharge } = action;
  const base = (fallback: string): KeyedPower => ({
    name: name ?? fallback,
    isUnnamed: name === undefined,
    ...recharge === undefined ? { uses } : { recharge, mostUses: uses },
  });
  if (isKind(action, "heal")) {
    return [{
      ...base("heal"),
      target: { who: "ally" },
      steps: [{ type: "heal", dice: String(action.heal) }],
    }];
  }
  if (isKind(action, "effect")) {
    const count = (action.area && area) || (action.targets ?? 1);
    return [{ ...base("an effect"), target: { count }, steps: [saveFor(action)] }];
  }
  const parts = action.attacks.map((
    { name: own = name, toHit, damage, onHit },
    at,
  ): KeyedPower => ({
    name: own ?? "attack",
    isUnnamed: own === undefined,
    key: `\n${key} ${at}`,
    cost: "none",
    steps: [{
      type: "attack",
      toHit,
      range: shoots ? "ranged" : "melee",
      hit: [{ type: "damage", dice: String(damage) }, ...onHit ? [saveFor(onHit)] : []],
    }],
  }));
  const routine = action.attacks.map(({ count }, at) => ({ use: [parts[at]!.key!], times: count }));
  return [{ ...base("attack"), routine }, ...parts];
}

function saveFor({ damage, save, dc, onSave }: SaveDamage): SaveStep {
  return {
    type: "save",
    save,
    dc,
    half: onSave !== "none",
    fail: [{ type: "damage", dice: String(damage) }],
  };
}
