import type { Power, Step } from "../../lib/battle/sheet/power.ts";
import type { PartyEntry } from "../../mod.ts";

export const hurt = (dice: string): Step => ({ type: "damage", dice });

export function strike(name: string, toHit: number, ...hit: Step[]): Power {
  return { name, steps: [{ type: "attack", toHit, hit }] };
}

export function breath(name: string, dice: string, usage: Partial<Power>): Power {
  const steps: Step[] = [{ type: "save", save: "dex", dc: 13, half: true, fail: [hurt(dice)] }];
  return { name, ...usage, target: { shape: "cone", feet: 30 }, steps };
}

/** An invented monster with some of everything. */
export const FEN_WYRM: PartyEntry = {
  name: "Fen Wyrm",
  side: "monster",
  hitPoints: 90,
  armorClass: 15,
  tactic: "smart",
  size: "large",
  kinds: ["dragon"],
  weapon: "magical",
  resist: ["cold", "piercing from nonmagical weapons", "slashing from nonmagical weapons"],
  immune: ["poison", "poisoned"],
  diesAtZero: true,
  legendaryActions: 2,
  pools: { "fenBreath": { recharge: 5 }, "hit_points": { uses: 2, refill: "short rest" } },
  traits: [{
    name: "slimeCoat",
    triggers: [{ on: "was hit", if: { it: ["melee"] }, steps: [hurt("1d4 acid")] }],
  }, "Pack Tactics"],
  powers: [
    { name: "Multiattack", routine: [{ use: ["Bite"] }, { use: ["Claw"], times: 2 }] },
    strike("Bite", 6, hurt("2d8+4 piercing + 1d6 acid"), {
      type: "save",
      save: "con",
      dc: 12,
      fail: [hurt("2d4 poison"), { type: "effect", conditions: ["poisoned"], endsOn: ["save"] }],
    }),
    strike("Claw", 6, hurt("1d6+4 slashing")),
    breath("Mist", "10d6 cold", { pool: "fenBreath" }),
    breath("Bile", "12d6 acid", { pool: "fenBreath" }),
    {
      name: "Lull",
      pool: "hit_points",
      target: { shape: "sphere", feet: 20, hitPoints: "5d8" },
      steps: [{ type: "effect", conditions: ["unconscious"], rounds: 10 }],
    },
    { name: "Swipe", cost: "legendary", legendary: 2, routine: [{ use: ["Claw"] }] },
  ],
};
