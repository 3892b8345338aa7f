/** A caster's classic attacks and actions as named powers, so that they can stand beside its spells. */
import { compact } from "../../../core/compact.ts";
import type { Power, Step } from "../../sheet/power.ts";
import { actionsOf, isKind, type SaveDamage, type Stats } from "../../sheet/sheet.ts";
import { damage } from "../phrases.ts";
import { ALLY } from "./spell.ts";

/** A caster that gives no attack has none, and not the classic d8. */
export function classicPowers(stats: Stats): Power[] {
  const { actions, attackModifier, toHit, attacks, heal } = stats;
  if ((actions ?? attackModifier ?? toHit ?? stats.damage ?? attacks ?? heal) === undefined) {
    return [];
  }
  const taken = new Set<string>();
  const unique = (name: string): string => {
    const free = taken.has(name) ? `${name} ${taken.size + 1}` : name;
    taken.add(free);
    return free;
  };
  return actionsOf(stats).flatMap((action): Power[] => {
    const limit = compact({ uses: action.uses, recharge: action.recharge });
    if (isKind(action, "heal")) {
      const steps: Step[] = [{ type: "heal", dice: String(action.heal) }];
      return [{ name: unique(action.name ?? "Healing"), ...limit, target: ALLY, steps }];
    }
    if (isKind(action, "effect")) {
      const target = { count: action.targets ?? 1 };
      return [{ name: unique(action.name ?? "Effect"), ...limit, target, steps: [saveOf(action)] }];
    }
    const parts = action.attacks.map(({ name = "Attack", toHit, damage: dice, onHit }): Power => ({
      name: unique(name),
      cost: "none",
      steps: [
        compact({
          type: "attack",
          toHit,
          hit: [damage(String(dice)), ...onHit ? [saveOf(onHit)] : []],
        }),
      ],
    }));
    const routine = parts.map(({ name }, at) => ({
      use: [name],
      times: action.attacks[at]!.count ?? 1,
    }));
    return [{ name: unique(action.name ?? "Attacks"), ...limit, routine }, ...parts];
  });
}

function saveOf({ damage: dice, save, dc, onSave }: SaveDamage): Step {
  return { type: "save", save, dc, half: onSave !== "none", fail: [damage(String(dice))] };
}
