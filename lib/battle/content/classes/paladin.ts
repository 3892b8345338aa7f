/** The paladin, under the Oath of Devotion, with the Dueling style. */
import type { Modifier, Power, Test, Trigger } from "../../sheet/power.ts";
import { slotPoolName } from "../../sheet/spellcasting.ts";
import { damage, LIVING, SELF } from "../phrases.ts";
import { type Build, type Feature, heavyArmor, type HeroClass, SHIELD } from "./build.ts";
import { casting, halfSlots, type SpellList } from "./casting.ts";
import { always, dcOf, MELEE_WEAPON, power, TURNED, weapon, when } from "./parts.ts";

const SPELLS: SpellList = [
  [],
  ["Bless", "Cure Wounds", "Shield of Faith", "Divine Favor"],
  [],
  ["Revivify"],
];
const OATH_SPELLS = {
  5: ["Lesser Restoration"],
  9: ["Dispel Magic"],
  13: ["Guardian of Faith"],
  17: ["Flame Strike"],
};
const pool = "Channel Divinity";
const UNHOLY: Test = { target: ["fiend", "undead"] };

export const paladin: HeroClass = {
  hitDie: 10,
  abilities: ["str", "cha", "con", "wis", "dex", "int"],
  saves: ["wis", "cha"],
  rank: "front",
  kit(build) {
    const { at, level, proficiency, str, cha } = build;
    const slots = halfSlots(level);
    return {
      armorClass: heavyArmor(build) + SHIELD,
      isInMetal: true,
      weapon: {
        ...weapon(build, "Longsword", "str", "1d8", "slashing"),
        bonus: str + at({ 2: 2 }),
      },
      attacks: at({ 1: 1, 5: 2 }),
      saveBonus: at({ 6: cha }),
      escapeBonus: str + proficiency,
      spellcasting: level < 2 ? undefined : casting(build, "cha", {
        slots,
        list: SPELLS,
        most: cha + (level >> 1),
        granted: OATH_SPELLS,
      }),
      features: [
        [1, layOnHands(5 * level)],
        [2, when("Divine Smite", ...slots.map((_, below) => smite(below + 1)).reverse())],
        [3, { pools: { [pool]: { uses: 1, refill: "short rest" } } }],
        [
          3,
          power({
            name: "Sacred Weapon",
            pool,
            magical: true,
            target: SELF,
            steps: [{
              type: "effect",
              rounds: 10,
              endsOn: ["source's fall"],
              modifiers: [{ type: "bonus", on: "attack", dice: String(cha) }],
            }],
          }),
        ],
        [
          3,
          power({
            name: "Turn the Unholy",
            pool,
            magical: true,
            target: { shape: "around", feet: 30, if: UNHOLY },
            steps: [{ type: "save", save: "wis", dc: dcOf(build, "cha"), fail: [TURNED] }],
          }),
        ],
        [6, auras(build)],
        [7, always("Aura of Devotion", { type: "immune", to: ["charmed"] })],
        [10, always("Aura of Courage", { type: "immune", to: ["frightened"] })],
        [
          11,
          when("Improved Divine Smite", {
            on: "hit",
            if: MELEE_WEAPON,
            steps: [damage("1d8 radiant")],
          }),
        ],
        [
          14,
          power({
            name: "Cleansing Touch",
            uses: cha,
            target: { who: "ally" },
            steps: [{ type: "cure", spellsUpTo: 9 }],
          }),
        ],
        [
          15,
          always("Purity of Spirit", {
            type: "disadvantage",
            on: "attacked",
            if: { target: ["aberration", "celestial", "elemental", "fey", "fiend", "undead"] },
          }),
        ],
        [
          20,
          power({
            name: "Holy Nimbus",
            uses: 1,
            magical: true,
            target: SELF,
            steps: [{
              type: "effect",
              rounds: 10,
              modifiers: [{ type: "advantage", on: "save", if: { ...UNHOLY, it: ["spell"] } }],
              triggers: [{ on: "enemy's turn start", feet: 30, steps: [damage("10 radiant")] }],
            }],
          }),
        ],
      ],
    };
  },
};

/** All of the pool, half, or just enough to wake someone. */
function layOnHands(points: number): Feature {
  const name = "Lay on Hands";
  const touch = { name, pool: name, target: { who: "ally", if: LIVING } } as const;
  const amounts = new Set([points, Math.max(5, 5 * Math.floor(points / 10)), 5]);
  return {
    pools: { [name]: { uses: points } },
    powers: [
      ...Array.from(amounts, (spends): Power => (
        { ...touch, spends, steps: [{ type: "heal", dice: String(spends) }] }
      )),
      { ...touch, spends: 5, steps: [{ type: "cure", conditions: ["poisoned"] }] },
    ],
  };
}

/** No slot is spent on whoever the sword alone is likely to drop. */
function smite(slot: number): Trigger {
  const dice = Math.min(5, slot + 1);
  return {
    on: "hit",
    if: { ...MELEE_WEAPON, not: { hitPointsAtMost: 5 + 3 * slot } },
    pool: slotPoolName(slot),
    steps: [{
      type: "if",
      if: UNHOLY,
      then: [damage(`${dice + 1}d8 radiant`)],
      else: [damage(`${dice}d8 radiant`)],
    }],
  };
}

/** What the auras give others: those in the front rank, until they reach 30 feet. */
function auras({ level, cha }: Build): Feature {
  const wards = [...level >= 7 ? ["charmed"] : [], ...level >= 10 ? ["frightened"] : []];
  const modifiers: Modifier[] = [{ type: "bonus", on: "save", dice: String(cha) }];
  if (wards.length > 0) modifiers.push({ type: "immune", to: wards });
  const aura: Omit<Trigger, "on"> = {
    target: { who: "other ally", count: 6, ...level < 18 && { if: { target: ["in front"] } } },
    steps: [{ type: "effect", modifiers, endsOn: ["source's fall"] }],
  };
  return when("Aura of Protection", { on: "fight start", ...aura }, { on: "turn start", ...aura });
}
