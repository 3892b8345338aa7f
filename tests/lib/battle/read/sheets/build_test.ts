import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { buildOf } from "../../../../../lib/battle/read/sheets/build/build.ts";
import type { CharacterSheet } from "../../../../../lib/battle/read/sheets/character_sheet.ts";
import type { AttackStep } from "../../../../../lib/battle/sheet/power.ts";
import {
  buildHero,
  explainHero,
  type PartyEntry,
  readParty,
  simulate,
  writeParty,
} from "../../../../../mod.ts";

const BLANK = { feats: [], armor: [], items: [], attacks: [], spells: [], doubts: [] };
const SCORES = { str: 16, dex: 14, con: 14, int: 16, wis: 10, cha: 16 };
const SWORD = { name: "Longsword", toHit: 6, damage: "1d8+5 slashing" };

function sheetOf(name: string, level: number, more: Partial<CharacterSheet> = {}): CharacterSheet {
  return { ...BLANK, name: "Ana", scores: SCORES, classes: [{ name, level }], ...more };
}

function heroOf(...args: Parameters<typeof sheetOf>): PartyEntry {
  return buildHero(buildOf(sheetOf(...args)).build);
}

function named({ powers }: PartyEntry, name: string) {
  return powers!.filter((it) => it.name === name);
}

/** Its bonus to hit, then the dice of a hit. */
function blow(hero: PartyEntry, name: string) {
  const { toHit, hit } = named(hero, name)[0]!.steps![0] as AttackStep;
  return [toHit, ...hit.flatMap((it) => it.type === "damage" ? it.dice : [])];
}

function figureOf({ build }: PartyEntry, name: string) {
  return explainHero(build!).find((it) => it.name === name);
}

Deno.test("a sheet's totals win, and a style or a cloak is not counted twice", () => {
  const hero = heroOf("Fighter", 5, {
    feats: ["Dueling", "Archery"],
    armor: ["Chain Mail", "Shield"],
    items: ["Cloak of Protection"],
    hitPoints: 51,
    armorClass: 19,
    initiative: 7,
    saves: { str: 7, dex: 3 },
    attacks: [SWORD, { name: "Hand Crossbow", toHit: 7, damage: "1d6+2 piercing" }],
  });
  assertEquals([hero.hitPoints, hero.armorClass, hero.initiativeModifier], [51, 19, 7]);
  assertEquals([hero.saves!.str, hero.saves!.dex, hero.saves!.wis], [7, 3, 1]);
  assertEquals(blow(hero, "Longsword"), [6, "1d8+5 slashing"]);
  assertEquals(blow(hero, "Hand Crossbow"), [7, "1d6+2 piercing"]);
  assertStringIncludes(figureOf(hero, "Hit points")!.from, "we make it 44");
});

Deno.test("both figures of a weapon are shown where they differ", () => {
  const hero = heroOf("Fighter", 5, { attacks: [{ ...SWORD, toHit: 9 }] });
  assertEquals(figureOf(hero, "Longsword, to hit")!.value, "+9");
  assertStringIncludes(figureOf(hero, "Longsword, to hit")!.from, "we make it +6");
  assertStringIncludes(figureOf(hero, "Longsword, damage")!.from, "we make it 1d8+3 slashing");
});

Deno.test("dice that a sheet writes into a weapon's damage are dealt once", () => {
  const flaming = { ...SWORD, name: "Flame Tongue", damage: "1d8+3 slashing + 2d6 fire" };
  const homebrew = { ...flaming, name: "Cinder", weapon: "longsword" };
  const hero = heroOf("Fighter", 1, { attacks: [flaming, homebrew] });
  assertEquals(blow(hero, "Flame Tongue"), [6, "1d8+3 slashing", "2d6 fire"]);
  assertEquals(blow(hero, "Cinder"), [6, "1d8+3 slashing", "2d6 fire"]);
  const vicious = { name: "Vicious Longbow", toHit: 6, damage: "1d8+2d6+2 piercing" };
  const archer = heroOf("Rogue", 1, { edition: 2024, attacks: [vicious] });
  assertEquals(blow(archer, "Vicious Weapon"), [6, "1d8+2 piercing", "2d6 piercing"]);
  const rapier = { name: "Rapier", toHit: 6, damage: "1d8+3+3d6 piercing" };
  assertEquals(blow(heroOf("Rogue", 5, { attacks: [rapier] }), "Rapier"), [6, "1d8+3 piercing"]);
});

Deno.test("a paladin's aura counts once, whether or not its sheet has it", () => {
  const bare = { str: 3, dex: 2, con: 2, int: 3, wis: 3, cha: 6 };
  const whole = { str: 6, dex: 5, con: 5, int: 6, wis: 6, cha: 9 };
  for (const saves of [bare, whole]) assertEquals(heroOf("Paladin", 6, { saves }).saves, whole);
});

Deno.test("an empty list is none, unless the sheet is handwritten", () => {
  const sheet = sheetOf("Paladin", 5);
  const exact = buildHero(buildOf(sheet).build), sparse = buildHero(buildOf(sheet, true).build);
  assertEquals(exact.armorClass, 12);
  assertEquals(figureOf(exact, "Feats"), undefined);
  assertEquals(blow(exact, "Unarmed Strike"), [6, "4 bludgeoning"]);
  assertEquals(heroOf("Wizard", 5).spellcasting![0]!.spells, []);
  assert(sparse.armorClass! >= 17);
  assertEquals(figureOf(sparse, "Feats")!.from, "ours");
});

Deno.test("the main attack is the best that is ready", () => {
  const dagger = { name: "Dagger", toHit: 6, damage: "1d4+3 piercing" };
  const maul = { name: "Maul", toHit: 6, damage: "2d6+3 bludgeoning" };
  const main = (more: Partial<CharacterSheet>) =>
    figureOf(heroOf("Fighter", 5, more), "Weapons")!.value.split(", ")[0];
  assertEquals(main({ attacks: [dagger, SWORD, maul] }), "Maul");
  assertEquals(main({ attacks: [dagger, SWORD, { ...maul, isStowed: true }] }), "Longsword");
  assertEquals(main({ attacks: [dagger, SWORD, maul], armor: ["Shield"] }), "Longsword");
  const fist = { name: "Unarmed Strike", toHit: 6, damage: "4 bludgeoning" };
  assertEquals(main({ attacks: [fist, maul], armor: ["Shield"] }), "Maul");
});

Deno.test("a second light weapon is in the off hand only if it is another, and ready", () => {
  const knife = (name: string, isStowed = false) => ({ name, toHit: 5, damage: "1d4+3", isStowed });
  const pairs = (more: Partial<CharacterSheet>) =>
    heroOf("Fighter", 1, more).powers!.some(({ name }) => name.endsWith("(off hand)"));
  assert(pairs({ attacks: [knife("Dagger"), knife("Sickle")] }));
  assert(!pairs({ attacks: [knife("Dagger"), knife("Sickle", true), knife("Club", true)] }));
  assert(!pairs({ attacks: [knife("Dagger of Venom")], items: ["Dagger of Venom"] }));
});

Deno.test("a spell that we lack is built from its figures, at each level of slot", () => {
  const hero = heroOf("Wizard", 5, {
    casting: { dc: 15, toHit: 8 },
    slots: [4, 2, 1],
    spells: [
      {
        name: "Glass Rain",
        level: 2,
        save: { ability: "dex", isHalved: true },
        damage: "3d8 slashing",
        growth: "1d8",
        range: "90",
        area: { shape: "sphere", feet: 10 },
      },
      { name: "Ember", level: 0, attack: "ranged", damage: "1d12 fire", growth: "1d12" },
      { name: "Odd Charm", level: 1, text: "Someone likes you." },
      {
        name: "Keen Edge",
        level: 1,
        damage: "2d6 force",
        range: "5",
        text: "The next time you hit.",
      },
    ],
  });
  assertEquals(named(hero, "Glass Rain")[1], {
    name: "Glass Rain",
    spell: 3,
    pool: "level 3 slots",
    target: { shape: "sphere", feet: 10, range: 90 },
    steps: [
      {
        type: "save",
        save: "dex",
        dc: 15,
        half: true,
        fail: [{ type: "damage", dice: "4d8 slashing" }],
      },
    ],
  });
  assertEquals(blow(hero, "Ember"), [8, "2d12 fire"]);
  assertEquals(hero.leftOut, ["Odd Charm", "Keen Edge"]);
  assertEquals(hero.spellcasting![0]!.slots, [4, 2, 1]);
});

Deno.test("a spell with only its words is read as a stat block is, and none of them is kept", () => {
  const hero = heroOf("Wizard", 3, {
    spells: [{
      name: "Hoar Dart",
      level: 1,
      range: "90",
      text: "A sliver of rime leaves your hand. Make a ranged spell attack against one foe. " +
        "On a hit, the target takes 3d6 cold damage.",
    }, {
      name: "Ash Fan",
      level: 1,
      text:
        "Soot pours from your sleeve. Each creature in a 15-foot cone must make a Constitution " +
        "saving throw. A creature takes 2d10 fire damage on a failed save, or half as much " +
        "damage on a successful one.",
    }, {
      name: "Qualm",
      level: 0,
      range: "30",
      text: "Choose a creature within range. The target must succeed on a Wisdom saving throw or " +
        "take 1d6 psychic damage.",
    }],
  });
  assertEquals(blow(hero, "Hoar Dart"), [5, "3d6 cold"]);
  const { target, steps } = named(hero, "Ash Fan")[0]!;
  assertEquals(target, { shape: "cone", feet: 15 });
  assertEquals(steps, [
    {
      type: "save",
      save: "con",
      dc: 13,
      half: true,
      fail: [{ type: "damage", dice: "2d10 fire" }],
    },
  ]);
  assertEquals(named(hero, "Qualm")[0]!.target, { feet: 30 });
  assertEquals(hero.leftOut, undefined);
  assert(!/sliver|sleeve/.test(JSON.stringify(hero)));
});

Deno.test("words give a spell its area, its growth, its rays and its healing", () => {
  const hero = heroOf("Wizard", 3, {
    spells: [{
      name: "Hail Burst",
      level: 1,
      range: "100",
      text:
        "Each creature in a 10-foot-radius Sphere there makes a Dexterity saving throw, taking " +
        "2d4 Cold damage on a failed save or half as much damage on a successful one. " +
        "Using a Higher-Level Spell Slot. The damage increases by 1d4 for each slot level above 1.",
    }, {
      name: "Twin Sparks",
      level: 1,
      text: "You loose two tiny bolts. Make a ranged spell attack for each. On a hit, the target " +
        "takes 1d8 lightning damage.",
    }, {
      name: "Knit",
      level: 1,
      cost: "bonus",
      text:
        "A creature that you touch regains hit points equal to 1d6 + your spellcasting modifier.",
    }, { name: "Fire Bolt (Wand)" }],
  });
  const { target, steps } = named(hero, "Hail Burst")[1]!;
  assertEquals(target, { shape: "sphere", feet: 10, range: 100 });
  assertStringIncludes(JSON.stringify(steps), '"3d4 cold"');
  assertEquals(named(hero, "Twin Sparks")[0]!.times, 2);
  assertEquals(named(hero, "Knit")[0]!.steps, [{ type: "heal", dice: "1d6+3" }]);
  assertEquals(hero.spellcasting![0]!.spells, ["Fire Bolt"]);
});

Deno.test("a feature that we ship is not built again from the sheet", () => {
  const breath = {
    name: "Breath Weapon (Red)",
    save: { ability: "dex", dc: 12 },
    damage: "2d6 fire",
    area: { shape: "cone", feet: 15 },
    uses: { count: 1, refill: "short rest" },
  } as const;
  const breaths = (species: string) =>
    heroOf("Fighter", 1, { species, attacks: [breath] }).powers!
      .filter(({ name }) => name.startsWith("Breath")).map(({ name }) => name);
  assertEquals(breaths("Red Dragonborn"), ["Breath Weapon"]);
  assertEquals(breaths("Human"), ["Breath Weapon (Red)"]);
});

Deno.test("a subclass that casts with a third of its levels has slots", () => {
  const spells = [{ name: "Shield" }, { name: "Fire Bolt" }];
  const knight = { name: "Fighter", level: 7, subclass: "Eldritch Knight" };
  const casting = (more: Partial<CharacterSheet>) =>
    heroOf("", 0, { classes: [knight], spells, ...more }).spellcasting![0]!;
  const { slots, dc, spells: names } = casting({});
  assertEquals([slots, dc, names], [[4, 2], 14, ["Shield", "Fire Bolt"]]);
  assertEquals(casting({ classes: [knight, { name: "Wizard", level: 3 }] }).slots, [4, 3, 2]);
  assertEquals(casting({ slots: [3] }).slots, [3]);
});

Deno.test("beside another caster, that third is rounded down in 2024 too", () => {
  const classes = [{ name: "Fighter", level: 7, subclass: "Eldritch Knight" }, {
    name: "Wizard",
    level: 3,
  }];
  const { spellcasting } = heroOf("", 0, { classes, spells: [{ name: "Shield" }], edition: 2024 });
  // A caster of level 2 + 3.
  assertEquals(spellcasting![0]!.slots, [4, 3, 2]);
});

Deno.test("one with no class that casts keeps its cantrips and its daily spells", () => {
  const uses = { count: 1, refill: "long rest" } as const;
  const hero = heroOf("Fighter", 4, { spells: [{ name: "Fire Bolt" }, { name: "Bless", uses }] });
  const [{ atWill, perDay }] = hero.spellcasting as [NonNullable<typeof hero.spellcasting>[0]];
  assertEquals([atWill, perDay, hero.leftOut], [["Fire Bolt"], { Bless: 1 }, undefined]);
});

Deno.test("a class that we lack fights with its sheet, is rough, and survives a party file", () => {
  const hero = heroOf("", 0, {
    edition: 2024,
    classes: [{ name: "Tinker", level: 5, subclass: "Gunner" }, { name: "Rogue", level: 1 }],
    hitPoints: 45,
    attacksAnAction: 2,
    attacks: [{ name: "Spark Gun", toHit: 7, damage: "2d8+3 lightning", range: "60/180" }],
    casting: { ability: "int", dc: 14 },
    slots: [4, 2],
    spells: [{ name: "Cure Wounds" }],
  });
  assertEquals([hero.heroClass, hero.level, hero.isRough], ["tinker 5/rogue 1", 6, true]);
  assertEquals(named(hero, "Extra Attack")[0]!.routine![0]!.times, 2);
  assertEquals(blow(hero, "Spark Gun"), [7, "2d8+3 lightning"]);
  assertEquals(hero.spellcasting![0]!.spells, ["Cure Wounds"]);
  const { build, ...sheet } = hero;
  assertEquals(readParty(writeParty([hero], "json")).value, [sheet]);
  assertEquals(buildHero(JSON.parse(JSON.stringify(build))), hero);
});

Deno.test("a spell of the sheet's own is cast in a fight", () => {
  const post: PartyEntry = { name: "Post", side: "monster", hitPoints: 60, damage: "0" };
  const spell = {
    name: "Unmake",
    level: 1,
    save: { ability: "con", dc: 40 },
    damage: "60 force",
  } as const;
  const wins = (spells: CharacterSheet["spells"]) =>
    simulate([heroOf("Wizard", 1, { spells }), post], { trials: 10, seed: 1, maxRounds: 2 });
  assertEquals([wins([spell]).players.probability, wins([]).players.probability], [1, 0]);
});

Deno.test("a figure that cannot be is passed over with a doubt", () => {
  const attacks = [{ name: "Club\x07", toHit: 1.5, damage: "lots" }];
  const { build, doubts } = buildOf(sheetOf("Monk", 1, { hitPoints: 0, attacks }));
  assertEquals([buildHero(build).hitPoints, doubts.length], [10, 3]);
  assertEquals(build.weapons, [{ name: "Club" }]);
});

const doubtsOf = (...args: Parameters<typeof sheetOf>) => buildOf(sheetOf(...args)).doubts;

Deno.test("a spell is cast with the figures that the sheet gives for it", () => {
  const casting = { ability: "con", dc: 13, toHit: 5 } as const;
  const hero = heroOf("Wizard", 5, {
    casting: { ability: "int", dc: 14, toHit: 6 },
    attacks: [{ name: "Fire Bolt", toHit: 3, damage: "2d10 fire" }],
    spells: [{ name: "Web" }, { name: "Hold Person", casting }, { name: "Fire Bolt" }],
  });
  const ways = ({ spellcasting }: PartyEntry) =>
    spellcasting!.map((it) => [it.spells, it.dc, it.toHit, it.modifier, it.slots]);
  assertEquals(ways(hero), [
    [["Web"], 14, 6, 3, [4, 3, 2]],
    [["Hold Person"], 13, 5, 2, undefined],
    [["Fire Bolt"], 14, 3, 3, undefined],
  ]);
});

Deno.test("no feat or species adds a spell of our choice to a sheet's", () => {
  const more = { species: "High Elf", feats: ["Magic Initiate (Wizard)"] };
  assertEquals(heroOf("Fighter", 1, more).spellcasting, undefined);
});

Deno.test("Great Weapon Master of 2024 adds to a sheet's damage, unless that has it", () => {
  const master = (damage: string) =>
    heroOf("Fighter", 5, {
      edition: 2024,
      feats: ["Great Weapon Master"],
      attacks: [{ name: "Maul", toHit: 6, damage }],
    });
  assertEquals(blow(master("2d6+3"), "Maul"), [6, "2d6+6 bludgeoning"]);
  assertEquals(blow(master("2d6+3"), "Maul (hew)"), [6, "2d6+3 bludgeoning"]);
  assertEquals(blow(master("2d6+4"), "Maul"), [6, "2d6+7 bludgeoning"]);
  assertEquals(blow(master("2d6+6"), "Maul"), [6, "2d6+6 bludgeoning"]);
});

Deno.test("feats that a sheet's figures lack are added, and named", () => {
  const more: Partial<CharacterSheet> = {
    edition: 2024,
    scores: { ...SCORES, str: 12 },
    feats: ["Dueling", "Defense", "Pact of the Blade"],
    armor: ["Leather"],
    armorClass: 13,
    attacks: [{ name: "Mace", toHit: 3, damage: "1d6+1 bludgeoning" }],
  };
  const hero = heroOf("Warlock", 3, more);
  assertEquals([hero.armorClass, ...blow(hero, "Mace")], [14, 5, "1d6+5 radiant"]);
  assertEquals(doubtsOf("Warlock", 3, more), [
    "its armour class of 13 is written without Defense, so it is 14",
    '"Mace" is written without Dueling and Pact of the Blade, which are added',
  ]);
});

Deno.test("a shield does not count beside a weapon for two hands", () => {
  const attacks = [{ name: "Greataxe", toHit: 5, damage: "1d12+3" }];
  const more = (armorClass: number) => ({ armor: ["Chain Mail", "Shield"], armorClass, attacks });
  assertEquals([18, 16].map((it) => heroOf("Fighter", 1, more(it)).armorClass), [16, 16]);
  assertStringIncludes(doubtsOf("Fighter", 1, more(18))[0]!, "18 counts a shield");
});

Deno.test("a versatile weapon is thrown with one hand", () => {
  const hero = heroOf("Fighter", 1, { attacks: [{ name: "Spear", toHit: 5, damage: "1d8+3" }] });
  assertEquals(blow(hero, "Spear"), [5, "1d8+3 piercing"]);
  assertEquals(blow(hero, "Spear (thrown)"), [5, "1d6+3 piercing"]);
});

Deno.test("a ring is known by its gem, and a scroll with no bearing is passed over", () => {
  const items = ["Ring of Resistance (jet)", "2 scroll of Detect Magic", "Spell Scroll (Tongues)"];
  const { traits, leftOut } = heroOf("Fighter", 1, { items });
  assertStringIncludes(JSON.stringify(traits), '"to":["necrotic"]');
  assertEquals(leftOut, undefined);
});
