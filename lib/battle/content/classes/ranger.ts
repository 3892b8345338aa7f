/** The ranger, a Hunter, with the Archery style. */
import { damage, switched } from "../phrases.ts";
import { traitNamed } from "../traits.ts";
import { type HeroClass, lightArmor } from "./build.ts";
import { casting, halfSlots, type SpellList } from "./casting.ts";
import { always, power, trait, weapon, when } from "./parts.ts";

const SPELLS: SpellList = [
  [],
  ["Hunter's Mark", "Cure Wounds"],
  ["Lesser Restoration"],
];

export const ranger: HeroClass = {
  hitDie: 10,
  abilities: ["dex", "wis", "con", "str", "int", "cha"],
  saves: ["str", "dex"],
  rank: "back",
  kit(build) {
    const { at, level, proficiency, dex, wis } = build;
    return {
      armorClass: lightArmor(build),
      weapon: {
        ...weapon(build, "Longbow", "dex", "1d8", "piercing"),
        toHit: proficiency + dex + at({ 2: 2 }),
        isRanged: true,
      },
      sidearm: weapon(build, "Rapier", "dex", "1d8", "piercing"),
      attacks: at({ 1: 1, 5: 2 }),
      escapeBonus: dex,
      spellcasting: level < 2 ? undefined : casting(build, "wis", {
        slots: halfSlots(level),
        list: SPELLS,
        most: 1 + Math.ceil(level / 2),
      }),
      features: [
        [
          3,
          when("Colossus Slayer", {
            on: "hit",
            if: { it: ["weapon"], target: ["wounded"] },
            refill: "turn",
            steps: [damage("1d8 piercing")],
          }),
        ],
        [
          7,
          always("Steel Will", { type: "advantage", on: "save", if: { against: ["frightened"] } }),
        ],
        [
          8,
          always("Land's Stride", { type: "advantage", on: "save", if: { power: ["Entangle"] } }),
        ],
        [
          11,
          power({
            name: "Volley",
            if: { not: { self: ["in front"] } },
            target: { shape: "sphere", feet: 10 },
            steps: [{ type: "use", use: ["Longbow"] }],
          }),
        ],
        [14, { traits: [{ ...traitNamed("Shadow Stealth")!, name: "Vanish" }] }],
        [15, trait("Evasion")],
        [18, always("Feral Senses", switched("sees unseen"))],
        [
          20,
          when("Foe Slayer", {
            on: "hit",
            if: { target: ["giant", "monstrosity", "undead"], self: ["in its turn"] },
            refill: "turn",
            steps: [damage(`${wis} piercing`)],
          }),
        ],
      ],
    };
  },
};
