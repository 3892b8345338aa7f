import { assertEquals, assertThrows } from "@std/assert";
import { InputError, parseEncounter, readParty } from "../../../../mod.ts";
import { hero, orc } from "../../../support/battle.ts";

const read = (cells: object) =>
  readParty(JSON.stringify([{ name: "Hero", side: "player", hp: 20, ...cells }])).value[0]!;

Deno.test("a cell may be pasted from a stat block", () => {
  const spellings = [
    ["hp", { hitPoints: 18 }, ["18 (4d8)", "18(4d10 − 4)", "Hit Points 18 (4d8)", "HP: 18"]],
    ["hp", { hitPoints: 1200 }, ["1,200 (96d20 + 192)"]],
    ["ac", { armorClass: 16 }, [
      "16 (hide armor)",
      "16 (19 with shield)",
      "Armor Class 16",
      "AC: 16",
    ]],
    ["initiative", { initiativeModifier: -1 }, ["−1 (9)", "Initiative -1"]],
    ["to_hit", { toHit: 5 }, ["+5 to hit", "Melee Weapon Attack: +5 to hit,"]],
    ["damage", { damage: "1d8+1" }, ["1d8+1 damage", "Hit: 5 (1d8 + 1)."]],
    ["damage", { damage: "1d8+1 piercing" }, [
      "1d8+1 Piercing",
      "Hit: 5 (1d8 + 1) piercing damage.",
    ]],
    ["damage", { damage: "1d8+1 piercing + 1d6 poison" }, [
      "5 (1d8+1) piercing damage plus 3 (1d6) poison damage",
      "Hit: 5 (1d8 + 1) piercing damage, plus 3 (1d6) poison.",
      "1d8+1 piercing and 1d6 poison",
    ]],
    ["damage", { damage: "1 bludgeoning" }, ["1 bludgeoning damage"]],
    ["heal", { heal: "2d4+2" }, ["7 (2d4 + 2) hit points"]],
  ] as const;
  for (const [column, stats, cells] of spellings) {
    for (const cell of cells) assertEquals(read({ [column]: cell }), hero(stats), cell);
  }
  const breath = {
    damage: "21 (6d6) fire damage",
    save: "dex",
    dc: "DC 12 Dexterity saving throw",
  };
  assertEquals(
    read({ actions: [{ ...breath, recharge: "(Recharge 5–6)", uses: "3/Day" }] }).actions,
    [
      { damage: "6d6 fire", save: "dex", dc: 12, uses: 3, recharge: 5 },
    ],
  );
});

Deno.test("words that could change a cell's meaning are still an error", () => {
  const doubtful = [
    ["hp", "18 (20)"],
    ["hp", "4d8"],
    ["hp", "18.5 (4d8)"],
    ["ac", "16 or 18"],
    ["attack", "+5 to hit"],
    ["damage", "+5 to hit"],
    ["damage", "+3 fire"],
    ["damage", "1d8 twice"],
    ["damage", "5 (1d8+1) piercing damage, or 6 (1d10+1) piercing damage with two hands"],
  ];
  for (const [column = "", cell] of doubtful) {
    assertThrows(() => read({ [column]: cell }), InputError, `column ${column}`);
  }
});

Deno.test("dice in place of a number of monsters ask for a whole number", () => {
  for (const text of ["1d4 orcs", "d6 orcs", "2D4+1 orcs", "orc, 1d4 orcs", "orcs x1d4"]) {
    assertThrows(() => parseEncounter(text, [orc()]), InputError, "give a whole number");
  }
  assertEquals(parseEncounter("2 d20 golems", [orc({ name: "D20 Golem" })])[0]!.count, 2);
});

Deno.test("a very long word or run of blank lines is refused like any other", () => {
  // At these sizes, a pattern that tries every start would not finish.
  assertThrows(() => parseEncounter(`${"e".repeat(1e6)}x`, [orc()]), InputError, "no monster");
  const blank = "\n".repeat(2000);
  assertThrows(() => readParty(`${blank}//${blank}x`), InputError, "no header");
});
