/** Every figure here is worked out by hand, as Foundry's dnd5e system would show it. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  isFoundryActor,
  readFoundry,
} from "../../../../../lib/battle/read/sheets/foundry/actor.ts";
import { notationOf, termsOf } from "../../../../../lib/battle/read/sheets/foundry/formula.ts";
import { catching, InputError } from "../../../../../lib/core/problem.ts";
import type { Json, JsonObject } from "../../../../../lib/formats/json.ts";

const [ADD, UPGRADE, OVERRIDE] = [2, 4, 5];
/** The modifiers are +3, +2, +2, 0, +1 and +4. */
const ABILITIES = {
  str: { value: 16, proficient: 1 },
  dex: { value: 14 },
  con: { value: 15 },
  int: { value: 10 },
  wis: { value: 12 },
  cha: { value: 18 },
};

function item(
  type: string,
  name: string,
  system: JsonObject = {},
  rest: JsonObject = {},
): JsonObject {
  return { _id: name.replaceAll(" ", ""), name, type, system, ...rest };
}

function taken(name: string, levels: number, system: JsonObject = {}): JsonObject {
  return item("class", name, { levels, hd: { denomination: "d10" }, ...system });
}

function effect(
  name: string,
  changes: [string, number, string][],
  rest: JsonObject = {},
): JsonObject {
  const list = changes.map(([key, mode, value]) => ({ key, mode, value }));
  return { name, transfer: true, changes: list, ...rest };
}

function actor(items: Json[], system: JsonObject = {}, rest: JsonObject = {}): JsonObject {
  const attributes = { hp: { max: 40 }, ac: { calc: "default" } };
  const all = {
    abilities: ABILITIES,
    attributes,
    traits: { weaponProf: { value: ["mar"] } },
    ...system,
  };
  return { name: "Odile", type: "character", system: all, items, effects: [], ...rest };
}

function fighter(items: Json[], system?: JsonObject, rest?: JsonObject) {
  return readFoundry(actor([taken("Fighter", 5), ...items], system, rest));
}

function armor(
  kind: string,
  baseItem: string,
  figures: JsonObject,
  rest: JsonObject = {},
): JsonObject {
  return item("equipment", baseItem, {
    equipped: true,
    type: { value: kind, baseItem },
    armor: figures,
    ...rest,
  });
}

function sword(system: JsonObject = {}, rest?: JsonObject): JsonObject {
  return item("weapon", "Sword", {
    equipped: true,
    type: { value: "martialM", baseItem: "longsword" },
    damage: { base: { number: 1, denomination: 8, types: ["slashing"] } },
    activities: { a: { _id: "a", type: "attack", activation: { type: "action" } } },
    ...system,
  }, rest);
}

function spell(
  name: string,
  level: number,
  system: JsonObject = {},
  rest?: JsonObject,
): JsonObject {
  return item(
    "spell",
    name,
    { level, method: "spell", activation: { type: "action" }, ...system },
    rest,
  );
}

const caster = (name: string, levels: number, progression: string, rules = "2014") =>
  taken(name, levels, { spellcasting: { progression, ability: "cha" }, source: { rules } });

const VEIL = effect("Veil", [
  ["system.attributes.ac.bonus", ADD, "+1"],
  ["system.bonuses.abilities.save", ADD, "1"],
]);
const RIME = spell("Rime Burst", 2, {
  prepared: 1,
  properties: ["concentration"],
  range: { value: "18", units: "m" },
  target: { template: { type: "cylinder", size: "10", units: "ft" } },
  description: {
    value:
      "<p>Each makes a [[/save ability=con]] save, or takes [[/damage 3d6 type=cold]] damage and is " +
      "&amp;Reference[restrained apply=false] by @UUID[Item.x]{<em>rime</em>}.</p>" +
      '<section class="secret"><p>Sam owes me.</p></section>',
  },
  activities: {
    a: {
      _id: "a",
      type: "save",
      save: { ability: ["con"], dc: { calculation: "spellcasting" } },
      effects: [{ _id: "e" }],
      damage: {
        onSave: "half",
        parts: [{
          number: 3,
          denomination: 6,
          types: ["cold"],
          scaling: { mode: "whole", number: 2 },
        }],
      },
    },
  },
}, { effects: [{ _id: "e", statuses: ["restrained"] }] });

Deno.test("Foundry: formulas come to dice and numbers", () => {
  const cases: [string, string | undefined][] = [
    ["(ceil(5 / 2))d6 + 2 * 3 - 1", "3d6+5"],
    ["1d8 + -1 + d4[fire] + 2[fire]", "1d8-1 + 1d4+2 fire"],
    ["2d6r<=2 + 1d8min3 + max(1, 4, 2)", "2d6+1d8+4"],
    ["2 * (1d4 + 1)", "2d4+2"],
  ];
  for (const [formula, dice] of cases) assertEquals(notationOf(termsOf(formula)!), dice);
  for (
    const bad of [
      "1 +",
      "(2",
      "2d20kh",
      "1d6 * 1d6",
      "1 / 0",
      "9999d6",
      "toString(1)",
      "(".repeat(999),
    ]
  ) {
    assertEquals(termsOf(bad), undefined, bad);
  }
});

Deno.test("Foundry: each level gives at least 1 hit point", () => {
  const advancement = [{ type: "HitPoints", value: { 1: "max", 2: 1 } }];
  const frail = {
    abilities: { ...ABILITIES, con: { value: 6 } },
    attributes: { hp: { max: null } },
  };
  const { hitPoints } = readFoundry(actor([taken("Fighter", 2, { advancement })], frail));
  assertEquals(hitPoints, 10 - 2 + 1);
});

Deno.test("Foundry: hit points are stored, or come from each level's roll", () => {
  assertEquals(fighter([]).hitPoints, 40);
  const rolled = (value: JsonObject) => ({ advancement: [{ type: "HitPoints", value }] });
  const tough = item("feat", "Hardy", {}, {
    effects: [effect("Hardy", [["system.attributes.hp.bonuses.level", ADD, "2"]])],
  });
  const sheet = readFoundry(actor(
    [
      taken("Ranger", 1, rolled({ 1: "avg" })),
      taken("Fighter", 2, rolled({ 1: "max", 2: 3 })),
      tough,
    ],
    {
      attributes: { hp: { max: null, bonuses: { overall: "@classes.fighter.levels" } } },
      details: { originalClass: "Fighter" },
    },
  ));
  assertEquals(sheet.hitPoints, 6 + 10 + 3 + 3 * 2 + 3 * 2 + 2);
  assertEquals(sheet.classes.map((it) => it.name), ["fighter", "ranger"]);

  const unrolled = fighter([], { attributes: { hp: { max: null } } });
  assertEquals([unrolled.hitPoints, unrolled.doubts.length], [undefined, 1]);
});

Deno.test("Foundry: armour class follows the chosen calculation", () => {
  const shield = armor("shield", "shield", { value: 2, magicalBonus: 1 }, { properties: ["mgc"] });
  const mail = armor("heavy", "chainmail", { value: 16 });
  const by = (ac: JsonObject, ...items: Json[]) =>
    fighter(items, { attributes: { ac } }).armorClass;
  assertEquals(by({ calc: "default" }), 12);
  assertEquals(by({ calc: "default" }, mail, shield), 19);
  assertEquals(by({ calc: "default" }, armor("medium", "hide", { value: 12, dex: 1 })), 13);
  assertEquals(
    by({ calc: "default" }, armor("heavy", "plate", { value: 18 }, { equipped: false })),
    12,
  );
  assertEquals(by({ calc: "unarmoredBarb" }, shield), 17);
  assertEquals(by({ calc: "natural", flat: 17 }, shield), 20);
  assertEquals(by({ calc: "flat", flat: 15 }, shield), 15);
  assertEquals(
    by({ calc: "custom", formula: "@attributes.ac.armor + @abilities.cha.mod" }, mail),
    20,
  );
  assertEquals(fighter([mail, shield]).armor, ["chain mail", "+1 shield"]);
  const names = ["studded", "studdedleather", "breastplate", "halfplate", "plate"].flatMap((it) =>
    fighter([armor("light", it, {})]).armor
  );
  assertEquals(names, ["studded leather", "studded leather", "breastplate", "half plate", "plate"]);
});

Deno.test("Foundry: an item's effect needs it to be equipped and attuned", () => {
  const figures = (system: JsonObject, changed: JsonObject = {}) => {
    const all = {
      equipped: true,
      attunement: "required",
      attuned: true,
      properties: ["mgc"],
      ...system,
    };
    const sheet = fighter([item("equipment", "Veil", all, { effects: [{ ...VEIL, ...changed }] })]);
    return [sheet.armorClass, sheet.saves?.str, sheet.items.length];
  };
  assertEquals(figures({}), [13, 7, 1]);
  assertEquals(figures({ attuned: false }), [12, 6, 0]);
  assertEquals(figures({ equipped: false }), [12, 6, 0]);
  assertEquals(figures({}, { disabled: true }), [12, 6, 1]);
  assertEquals(figures({}, { transfer: false }), [12, 6, 1]);
});

Deno.test("Foundry: an effect that was copied to the actor counts once, and sleeps with its item", () => {
  const by = (attunement: number) => {
    const veil = item("equipment", "Veil", { equipped: true, attunement }, { effects: [VEIL] });
    return fighter([veil], {}, { effects: [VEIL] }).armorClass;
  };
  assertEquals([by(2), by(1)], [13, 12]);
});

Deno.test("Foundry: a spell, a condition or a friend's aura is left off, and named", () => {
  const marks: JsonObject[] = [{ duration: { rounds: 10 } }, { statuses: ["prone"] }, {
    flags: { ActiveAuras: { applied: true } },
  }];
  for (const mark of marks) {
    const { armorClass, doubts } = fighter([], {}, { effects: [{ ...VEIL, ...mark }] });
    assertEquals([armorClass, doubts], [12, [
      'the effect "Veil" does not last, so it is not counted',
    ]]);
  }
});

Deno.test("Foundry: changes apply by priority, and may refer to other fields", () => {
  const sheet = fighter([sword(), item("race", "Newt", { movement: { walk: 25 } })], {}, {
    effects: [effect("Gifts", [
      ["system.abilities.str.value", UPGRADE, "21"],
      ["system.abilities.str.value", ADD, "2"],
      ["system.attributes.movement.walk", ADD, "10"],
      ["system.attributes.movement.swim", UPGRADE, "@attributes.movement.walk"],
      ["system.attributes.senses.ranges.darkvision", UPGRADE, "60"],
      ["system.traits.dr.value", ADD, "cold"],
      ["flags.dnd5e.initiativeAlert", OVERRIDE, "true"],
    ])],
  });
  assertEquals([sheet.scores?.str, sheet.attacks[0]?.toHit, sheet.initiative], [21, 8, 7]);
  assertEquals([sheet.speed, sheet.senses, sheet.resist], [
    "35 ft., swim 35 ft.",
    "darkvision 60 ft.",
    ["cold"],
  ]);
});

Deno.test("Foundry: a weapon has its ability, proficiency, magic and enchantments", () => {
  const figures = (weapon: Json, system?: JsonObject) => {
    const { toHit, damage } = fighter([weapon], system).attacks[0]!;
    return `${toHit}, ${damage}`;
  };
  const magic = { magicalBonus: 2, properties: ["mgc"] };
  assertEquals(figures(sword()), "6, 1d8+3 slashing");
  assertEquals(figures(sword(), { traits: {} }), "3, 1d8+3 slashing");
  assertEquals(figures(sword(magic)), "8, 1d8+5 slashing");
  assertEquals(figures(sword({ ...magic, attunement: "required" })), "6, 1d8+3 slashing");
  const bonuses = { rwak: { attack: "2", damage: "1d4[fire]" } };
  assertEquals(
    figures(sword({ type: { value: "martialR" } }), { bonuses }),
    "7, 1d8+2 slashing + 1d4 fire",
  );

  const enchantment = effect("Pact", [
    ["name", OVERRIDE, "Bound {}"],
    ["system.properties", ADD, "mgc"],
    ["system.magicalBonus", UPGRADE, "1"],
    ["system.damage.parts", ADD, '[["1d6", "necrotic"]]'],
    ["activities[attack].attack.ability", OVERRIDE, "cha"],
  ], { type: "enchantment", origin: "Item.pact" });
  assertEquals(fighter([sword({ equipped: false }, { effects: [enchantment] })]).attacks, [{
    name: "Bound Sword",
    toHit: 8,
    damage: "1d8+5 slashing + 1d6 necrotic",
    reach: 5,
    weapon: "+1 longsword",
    isMagical: true,
    isStowed: true,
  }]);
});

Deno.test("Foundry: a feature is an attack, with dice from its class's table and uses from another", () => {
  const scale = {
    1: { number: 1, faces: 6 },
    5: { number: 2, faces: 8 },
    9: { number: 3, faces: 8 },
  };
  const roar = {
    _id: "a",
    type: "save",
    activation: { type: "bonus" },
    consumption: { targets: [{ type: "itemUses", target: "Breath", value: "2" }] },
    target: { template: { type: "cone", size: "15" } },
    save: { ability: ["con"], dc: { calculation: "str" } },
    damage: {
      parts: [{
        custom: { enabled: true, formula: "@scale.skald.war-cry + @mod" },
        types: ["thunder"],
      }],
    },
  };
  const sheet = readFoundry(actor([
    taken("Skald", 6, {
      advancement: [{ type: "ScaleValue", title: "War Cry", configuration: { scale } }],
    }),
    item("feat", "Breath", { uses: { max: "2 * @prof", recovery: [{ period: "sr" }] } }),
    item("feat", "Roar", { activities: { roar } }),
    item("feat", "Extra Attack"),
  ]));
  assertEquals([sheet.classes, sheet.attacksAnAction], [
    [{ name: "Skald", level: 6, hitDie: 10 }],
    2,
  ]);
  assertEquals(sheet.attacks, [{
    name: "Roar",
    cost: "bonus",
    save: { ability: "con", dc: 14 },
    damage: "2d8+3 thunder",
    area: { shape: "cone", feet: 15 },
    uses: { count: 3, refill: "short rest" },
  }]);
});

Deno.test("Foundry: slots follow each class's progression, and overrides", () => {
  const slots = (...classes: Json[]) => readFoundry(actor(classes)).slots;
  assertEquals(slots(caster("Paladin", 1, "half")), undefined);
  assertEquals(slots(caster("Paladin", 1, "half", "2024")), [2]);
  assertEquals(slots(caster("Paladin", 5, "half")), [4, 2]);
  assertEquals(slots(caster("Paladin", 5, "half"), caster("Bard", 2, "full")), [4, 3]);
  assertEquals(slots(caster("Paladin", 5, "half", "2024"), caster("Bard", 2, "full")), [4, 3, 2]);
  const spellcasting = { progression: "third", ability: "int" };
  assertEquals(
    fighter([item("subclass", "Runist", { classIdentifier: "fighter", spellcasting })]).slots,
    [3],
  );

  const sheet = readFoundry(
    actor([caster("Warlock", 5, "pact")], { spells: { spell2: { override: 1 } } }),
  );
  assertEquals([sheet.slots, sheet.pactSlots], [[0, 1], { level: 3, count: 2 }]);
  assertEquals(sheet.casting, { ability: "cha", dc: 15, toHit: 7 });
});

Deno.test("Foundry: a spell has its figures, and its text without markup or secrets", () => {
  assertEquals(readFoundry(actor([caster("Bard", 5, "full"), RIME])).spells, [{
    name: "Rime Burst",
    cost: "action",
    save: { ability: "con", dc: 15, isHalved: true },
    damage: "3d6 cold",
    conditions: ["restrained"],
    range: "60",
    area: { shape: "sphere", feet: 10 },
    text: "Each makes a Constitution save, or takes 3d6 cold damage and is restrained by rime.",
    level: 2,
    concentration: true,
    growth: "2d6",
    casting: { ability: "cha", dc: 15, toHit: 7 },
  }]);
});

Deno.test("Foundry: only ready spells are read, unless none is ticked", () => {
  const cachedFor = (id: string) => ({ flags: { dnd5e: { cachedFor: `.Item.${id}.Activity.a` } } });
  const known = [
    item("feat", "Gift", { activities: { a: { type: "cast" } } }),
    item("equipment", "Rod"),
    spell("Spark", 0),
    spell("Shelved", 1, { prepared: 0 }),
    spell("Sworn", 1, { prepared: 2 }),
    spell("Rite", 1, { method: "ritual" }),
    spell("Inborn", 1, { method: "innate", uses: { max: "2" } }),
    spell("Given", 1, {}, cachedFor("Gift")),
    spell("Stored", 1, {}, cachedFor("Rod")),
  ];
  const names = (...more: Json[]) =>
    fighter([...known, ...more]).spells.map((it) =>
      it.name + (it.isAtWill ? "!" : it.uses?.count ?? "")
    );
  assertEquals(names(RIME), ["Spark", "Sworn", "Inborn2", "Rime Burst", "Given!"]);
  assertEquals(names(), ["Spark", "Shelved", "Sworn", "Inborn2", "Given!"]);
});

Deno.test("Foundry: feats, class options and potions are listed by name", () => {
  const sheet = fighter([
    item("feat", "Stubborn", { type: { value: "feat" } }),
    item("feat", "Quickened Spell", { type: { value: "class", subtype: "metamagic" } }),
    item("feat", "Fighting Style: Archery"),
    item("feat", "Alert"),
    item("feat", "Second Wind", { type: { value: "class" } }),
    item("feat", "Dash"),
    item("equipment", "Band of Resistance (opal)", { properties: ["mgc"] }, {
      effects: [effect("Opal", [["system.traits.dr.value", ADD, "acid"]])],
    }),
    item("feat", "Metamagic", { type: { value: "class", subtype: "metamagic" } }),
    item("consumable", "Potion of Healing", {
      type: { value: "potion" },
      quantity: 3,
      equipped: false,
    }),
    item("consumable", "Potion of Speed", { type: { value: "potion" }, quantity: 0 }),
    item("consumable", "Oil", { type: { value: "potion" } }),
  ]);
  assertEquals(sheet.feats, ["Stubborn", "Quickened Spell", "Archery", "Alert"]);
  assertEquals([sheet.items, sheet.resist], [["3 Potion of Healing"], ["acid"]]);
});

const old = (type: string, name: string, data: JsonObject) => ({ name, type, data });
const OLD = {
  name: "Tam",
  type: "character",
  data: {
    abilities: ABILITIES,
    attributes: { ac: { value: 17 }, hp: { max: 31 }, prof: 3, spellcasting: "cha" },
    details: { race: "Hill Dwarf", biography: { value: "Sam owes me." } },
  },
  effects: [{
    label: "Duelist",
    changes: [{ key: "data.bonuses.mwak.damage", mode: ADD, value: "+2" }],
  }],
  items: [
    old("class", "Bard", { levels: 5, hitDice: "d8", subclass: "Lore", spellcasting: "full" }),
    old("weapon", "Fang", {
      equipped: true,
      proficient: true,
      rarity: "Rare",
      actionType: "mwak",
      attackBonus: 1,
      properties: { thr: true, rch: false },
      range: { value: 20, long: 60, units: "ft" },
      damage: { parts: [["1d4 + @mod + 1", "piercing"], ["1d6", "poison"]] },
    }),
    old("spell", "Sting", {
      level: 0,
      activation: { type: "action" },
      actionType: "rsak",
      range: { value: 30, units: "ft" },
      damage: { parts: [["1d10", "acid"]] },
      scaling: { mode: "cantrip" },
    }),
  ],
};

Deno.test("Foundry: the layout with `data` and damage parts", () => {
  const sheet = readFoundry(OLD);
  assertEquals(sheet.classes, [{ name: "bard", level: 5, subclass: "Lore", hitDie: 8 }]);
  assertEquals([sheet.species, sheet.hitPoints, sheet.armorClass, sheet.slots], [
    "Hill Dwarf",
    31,
    17,
    [4, 3, 2],
  ]);
  assertEquals(sheet.attacks, [
    {
      name: "Fang",
      toHit: 7,
      damage: "1d4+6 piercing + 1d6 poison",
      reach: 5,
      range: "20/60",
      isMagical: true,
    },
  ]);
  const { toHit, damage, growth, attack, range } = sheet.spells[0]!;
  assertEquals([toHit, damage, growth, attack, range], [7, "1d10 acid", "1d10", "ranged", "30"]);
  assert(!JSON.stringify(sheet).includes("Sam"));
});

Deno.test("Foundry: what is no hero is refused with advice", () => {
  const refuses = (json: Json, words: string) => {
    assert(isFoundryActor(json));
    assertThrows(() => readFoundry(json), InputError, words);
  };
  refuses(
    actor([], {}, { type: "npc" }),
    '"Odile" is a monster or NPC, not a hero; give its stat block',
  );
  refuses(actor([], {}, { type: "vehicle" }), "a vehicle, not a hero; in Foundry's Actors tab");
  refuses({ actor: actor([], {}, { type: "group" }) }, "for each member");
  refuses(actor([], {}, { _stats: { systemId: "pf2e" } }), "not from Foundry's dnd5e system");
  refuses(actor([]), "has no class");
  refuses(actor([taken("Fighter", 1e9)]), "more than 20 levels");
  refuses(actor(new Array(2_001).fill({})), "over the limit of 2,000 entries");
  assert(!isFoundryActor({ name: "Odile", type: "humanoid", hp: 9 }));
});

Deno.test("Foundry: a formula that is broken, unknown or circular is no crash", () => {
  const by = (value: string) => {
    const sheet = fighter([], {}, {
      effects: [effect("Odd", [["system.abilities.dex.value", ADD, value]])],
    });
    return [sheet.scores?.dex, sheet.doubts.length];
  };
  assertEquals(by("@abilities.dex.value"), [28, 0]);
  assertEquals(by("@moon.phase"), [14, 1]);
  assertEquals(by("two"), [14, 1]);
});

/** Copies of `json`, each with one value replaced by `other`. */
function* spoiled(json: Json, other: Json): Generator<Json> {
  yield other;
  if (typeof json !== "object" || json === null) return;
  for (const [key, value] of Object.entries(json)) {
    for (const it of spoiled(value, other)) {
      yield Array.isArray(json) ? json.with(Number(key), it) : { ...json, [key]: it };
    }
  }
}

Deno.test("Foundry: any value of a wrong type gives a sheet or a clear error", () => {
  const whole = actor([caster("Bard", 5, "full"), sword({}, { effects: [VEIL] }), RIME]);
  for (const other of [null, "constructor", -1e9, [[]]]) {
    for (const json of [...spoiled(whole, other), ...spoiled(OLD, other)]) {
      const text = catching(() => JSON.stringify(readFoundry(json)), () => "");
      assert(!/null|NaN|undefined/.test(text), text);
    }
  }
});
