import { assertEquals } from "@std/assert";
import { ITEMS } from "../../../../lib/battle/content/gear/items.ts";
import { allStepsOf } from "../../../../lib/battle/sheet/power.ts";
import { hero, type HeroOverrides, type PartyEntry, type Step } from "../../../../mod.ts";
import {
  does,
  hurt,
  inflict,
  monster,
  onFoe,
  play,
  player,
  save,
  type Script,
  shot,
  type Stats,
} from "../../../support/full.ts";
import {
  blows,
  club,
  COUNTERS,
  first,
  only,
  power,
  second,
  valueIn,
} from "../../../support/heroes.ts";

/** A fighter with +5 to hit, +3 to damage and 100 hit points, whom no feat helps. */
const PLAIN = {
  scores: { str: 16, dex: 16, con: 10, int: 10, wis: 10, cha: 10 },
  feats: ["Archery", "Skilled"],
  armor: [],
  hitPoints: 100,
} satisfies HeroOverrides;
const NEWER = { edition: 2024 } as const;
const FOE = { armorClass: 10 };
const TWENTY = { d20: [20] };

const fighter = (items: string[], more: HeroOverrides = {}) =>
  hero("fighter", 1, { ...PLAIN, items, ...more });
const using = (item: string, powers: string[], more: HeroOverrides = {}) =>
  only("fighter", 1, powers, { ...PLAIN, items: [item], ...more });
const wielding = (name: string, more: HeroOverrides = {}) =>
  only("fighter", 1, [name], { ...PLAIN, weapons: [name], ...more });
const of = (...kinds: NonNullable<Stats["kinds"]>): Stats => ({ kinds });

Deno.test("a magic weapon adds its bonus and its dice", () => {
  // Each die shows 1, the Strength modifier is 3, and the foe fails each save.
  const cases: [string, number, Stats?, Script?, HeroOverrides?][] = [
    ["Berserker Axe", 5],
    ["Dancing Sword", 4],
    ["Defender", 7],
    ["Dragon Slayer", 5],
    ["Dragon Slayer", 8, of("dragon")],
    ["Dwarven Thrower", 7],
    ["Energy Bow", 5, { immune: ["piercing"] }, { distance: 30 }],
    ["Flame Tongue", 6],
    ["Flame Tongue", 4, { immune: ["fire"] }],
    ["Frost Brand", 5],
    ["Giant Slayer", 7, of("giant")],
    ["Hammer of Thunderbolts", 6],
    ["Holy Avenger", 7],
    ["Holy Avenger", 9, of("fiend")],
    ["Luck Blade", 5],
    ["Mace of Disruption", 6, of("undead")],
    ["Mace of Smiting", 7, of("construct")],
    ["Mace of Smiting", 6 + 7, {}, TWENTY],
    ["Mace of Smiting", 8 + 14, of("construct"), TWENTY],
    ["Nine Lives Stealer", 6],
    ["Oathbow", 7, {}, { distance: 30 }],
    ["Quarterstaff of the Acrobat", 6],
    ["Rod of Lordly Might", 7],
    ["Staff of Power", 7],
    ["Staff of Power", 6, {}, {}, NEWER],
    ["Staff of Striking", 10],
    ["Staff of Thunder and Lightning", 8],
    ["Staff of Withering", 6],
    ["Sun Blade", 6, { immune: ["slashing"] }, {}, { scores: { str: 8, dex: 16 } }],
    ["Sun Blade", 7, of("undead")],
    ["Sword of Life Stealing", 5 + 10, {}, TWENTY],
    ["Sword of Life Stealing", 5 + 15, {}, TWENTY, NEWER],
    ["Sword of Life Stealing", 5, of("undead"), TWENTY],
    ["Sword of Sharpness", 5 + 14, {}, TWENTY],
    ["Sword of Wounding", 5],
    ["Sword of Wounding", 6, {}, {}, NEWER],
    ["Thunderous Greatclub", 7],
    ["Trident of Fish Command", 4, { immune: ["piercing from nonmagical weapons"] }],
    ["Vicious Weapon", 4],
    ["Vicious Weapon", 5 + 7, {}, TWENTY],
    ["Vicious Weapon", 6, {}, {}, NEWER],
    ["Vorpal Sword", 7, { resist: ["slashing"] }],
    ["Vorpal Sword", 8 + 27, { legendaryActions: 1 }, TWENTY],
    ["Vorpal Sword", 8 + 30, { size: "huge" }, TWENTY, NEWER],
  ];
  const dealt = cases.map(([name, , foe, script, more]) => [
    name,
    100 - first(wielding(name, more), { ...FOE, ...foe }, script).hitPoints("Orc")[0]!,
  ]);
  assertEquals(dealt, cases.map(([name, amount]) => [name, amount]));
});

Deno.test("some weapons slay outright", () => {
  const slays = (name: string, foe: Stats, script?: Script) =>
    first(wielding(name), { ...FOE, diesAtZero: true, ...foe }, script).dead.length === 1;
  assertEquals([slays("Vorpal Sword", {}, TWENTY), slays("Vorpal Sword", {})], [true, false]);
  // The blow is taken first: 6 from the disrupting mace, and 22 from the smiting one.
  const undead = (hitPoints: number) => slays("Mace of Disruption", { ...of("undead"), hitPoints });
  assertEquals([undead(31), undead(32)], [true, false]);
  const golem = (hitPoints: number) =>
    slays("Mace of Smiting", { ...of("construct"), hitPoints }, TWENTY);
  assertEquals([golem(47), golem(48)], [true, false]);
  const stolen = (hitPoints: number) => slays("Nine Lives Stealer", { hitPoints }, TWENTY);
  assertEquals([stolen(99), stolen(100)], [true, false]);
});

Deno.test("weapons with further ways to strike", () => {
  const struck = (
    item: string,
    powers: string[],
    foe: Stats = {},
    script?: Script,
    more?: HeroOverrides,
  ) => first(using(item, powers, more), { ...FOE, ...foe }, script);
  assertEquals(
    blows(struck("scimitar of speed", ["Scimitar of Speed", "Scimitar of Speed (bonus)"])),
    [6, 6],
  );
  const far = { distance: 20 };
  assertEquals(blows(struck("dwarven thrower", ["Dwarven Thrower (thrown)"], of("giant"), far)), [
    9,
  ]);
  const bolt = (more?: HeroOverrides) =>
    struck("javelin of lightning", ["Javelin of Lightning (bolt)"], {}, { ...far, rounds: 2 }, more)
      .hitPoints("Orc");
  assertEquals([bolt(), bolt(NEWER)], [[92, 92], [96, 96]]);
  const venom = struck("dagger of venom", ["Dagger of Venom (coat)", "Dagger of Venom"], {}, {
    rounds: 3,
  });
  assertEquals(venom.hitPoints("Orc"), [100, 93, 88]);
  const sworn = first(wielding("Oathbow"), { ...FOE, speed: 0 }, { distance: 30, rounds: 2 });
  assertEquals([blows(sworn), sworn.edges], [[7, 7], ["none", "advantage"]]);
});

Deno.test("each weapon is magical or not by itself, and a bow by its arrows", () => {
  const ghost = {
    ...FOE,
    immune: ["piercing from nonmagical weapons", "slashing from nonmagical weapons"],
  };
  const shoots = (weapons: string[], item: string, foe: Stats = ghost) =>
    100 - first(using(item, ["Longbow"], { weapons }), foe, { distance: 30 }).hitPoints("Orc")[0]!;
  assertEquals(shoots(["+1 longsword", "longbow"], "20 arrows"), 0);
  assertEquals(shoots(["longsword", "+1 longbow"], "quiver"), 5);
  assertEquals(shoots(["longbow"], "+2 arrows"), 6);
  assertEquals(shoots(["longbow"], "bracers of archery", FOE), 6);
  const slaying = (foe: Stats) =>
    shoots(["longbow"], "arrow of dragon slaying", { ...FOE, ...foe });
  assertEquals([slaying(of("dragon")), slaying({})], [10, 4]);
});

Deno.test("what is worn changes a hero's figures", () => {
  const figures = (
    { armorClass, saves, scores, speed, senses, initiativeModifier }: PartyEntry,
  ) => ({
    ...scores,
    armorClass,
    wisSave: saves!.wis,
    speed,
    senses,
    initiativeModifier,
  });
  const weak = { scores: { str: 8, dex: 16 } };
  const cases: [string, Partial<ReturnType<typeof figures>>, HeroOverrides?][] = [
    ["amulet of health", { con: 19 }],
    ["gauntlets of ogre power", { str: 19 }],
    ["headband of intellect", { int: 19 }],
    ["belt of giant strength", { str: 21 }],
    ["belt of giant strength (frost)", { str: 23 }],
    ["belt of stone giant strength", { str: 23 }],
    ["belt of fire giant strength", { str: 25 }],
    ["belt of cloud giant strength", { str: 27 }],
    ["belt of storm giant strength", { str: 29 }],
    ["animated shield", { armorClass: 15 }, { weapons: ["maul"] }],
    ["bracers of defense", { armorClass: 15 }],
    ["bracers of defense", { armorClass: 14 }, { armor: ["leather"] }],
    ["bracers of defense", { armorClass: 15 }, { armor: ["shield"], weapons: ["mace"] }],
    ["cloak of protection", { armorClass: 14, wisSave: 1 }],
    ["ring of protection", { armorClass: 14, wisSave: 1 }],
    ["ioun stone (protection)", { armorClass: 14 }],
    ["demon armor", { armorClass: 19 }],
    ["dwarven plate", { armorClass: 20 }],
    ["elven chain", { armorClass: 16 }],
    ["glamoured studded leather armor", { armorClass: 16 }],
    ["blue dragon scale mail", { armorClass: 17 }],
    ["plate armor of etherealness", { armorClass: 18 }],
    ["shield of the cavalier", { armorClass: 17 }],
    ["robe of the archmagi", { armorClass: 18 }],
    ["scarab of protection", { armorClass: 14 }, NEWER],
    ["staff of power", { armorClass: 15, wisSave: 2 }],
    ["robe of stars", { wisSave: 1 }],
    ["luck blade", { wisSave: 1 }],
    ["luckstone", { wisSave: 1, initiativeModifier: 4 }],
    ["plate", { speed: "20" }, weak],
    ["mithral plate", { armorClass: 18, speed: "30" }, weak],
    ["boots of striding and springing", { speed: "30" }, { ...weak, armor: ["plate"] }],
    ["goggles of night", { senses: "darkvision 60 ft." }, { feats: ["Defense"] }],
    ["robe of eyes", { senses: "darkvision 120 ft." }, { feats: ["Defense"] }],
  ];
  for (const [item, expected, more] of cases) {
    const all = figures(fighter([item], more));
    assertEquals(all, { ...all, ...expected }, item);
  }
  assertEquals(
    hero("fighter", 4, { items: ["berserker axe"] }).hitPoints - hero("fighter", 4).hitPoints,
    4,
  );
  const raised = {
    agility: "dex",
    fortitude: "con",
    insight: "wis",
    intellect: "int",
    leadership: "cha",
    strength: "str",
  } as const;
  for (const [kind, ability] of Object.entries(raised)) {
    const score = (...items: string[]) => hero("fighter", 1, { items }).scores![ability]!;
    assertEquals(score(`ioun stone of ${kind}`), score() + 2);
  }
  const aim = (item: string) =>
    hero("wizard", 1, { scores: { int: 16 }, items: [item] }).spellcasting![0]!.toHit;
  assertEquals(
    [
      "wand of the war mage",
      "wand of the war mage +3",
      "robe of the archmagi",
      "staff of the magi",
      "staff of the woodlands",
      "talisman of pure good",
      "talisman of ultimate evil",
    ].map(aim),
    [6, 8, 7, 7, 7, 7, 7],
  );
});

Deno.test("what is worn wards off harm", () => {
  const burn = (type: string): Stats => does(onFoe("Burn", hurt(`20 ${type}`)));
  const arrow = does(shot("Bow", 20, hurt("20 piercing")));
  const cases: [string, Stats, number, HeroOverrides?][] = [
    ["ring of resistance", burn("fire"), 10],
    ["ring of resistance (cold)", burn("cold"), 10],
    ["ring of cold resistance", burn("fire"), 20],
    ["leather armor of acid resistance", burn("acid"), 10],
    ["armor of invulnerability", club("20 slashing"), 10],
    ["armor of invulnerability", { ...club("20 slashing"), weapon: "magical" }, 20],
    ["armor of invulnerability", { ...club("20 slashing"), weapon: "magical" }, 10, NEWER],
    ["armor of vulnerability (piercing)", club("20 piercing"), 10],
    ["armor of vulnerability (piercing)", club("20 slashing"), 40],
    ["belt of dwarvenkind", burn("poison"), 10],
    ["boots of the winterlands", burn("cold"), 10],
    ["brooch of shielding", burn("force"), 10],
    ["brooch of shielding", does(onFoe("Magic Missile", hurt("20 force"))), 0],
    ["cloak of arachnida", burn("poison"), 10],
    ["blue dragon scale mail", burn("lightning"), 10],
    ["frost brand", burn("fire"), 10],
    ["gloves of missile snaring", arrow, 16],
    ["periapt of proof against poison", burn("poison"), 0],
    ["ring of warmth", burn("cold"), 10],
    ["ring of warmth", burn("cold"), 18, NEWER],
    ["shield of missile attraction", arrow, 10],
    ["arrow-catching shield", does(shot("Bow", 6, hurt("20"))), 0],
    ["arrow-catching shield", club("20", 6), 20],
    ["quarterstaff of the acrobat", club("20", 7), 0],
    ["staff of fire", burn("fire"), 10],
    ["staff of frost", burn("cold"), 10],
    ["ring of evasion", does(onFoe("Blast", save("dex", 30, hurt("20")))), 0],
    ["scarab of protection", {
      ...of("undead"),
      ...does(onFoe("Wail", save("con", 30, hurt("20")))),
    }, 0],
  ];
  const taken = cases.map((
    [item, foe, , more],
  ) => [item, 100 - second(using(item, [], more), foe).hitPoints("Fighter")[0]!]);
  assertEquals(taken, cases.map(([item, , amount]) => [item, amount]));
});

Deno.test("adamantine armour makes a critical hit a plain one, and an adamantine sword does not", () => {
  const hit = (item: string) => blows(second(using(item, []), club("2d6", 0), TWENTY));
  assertEquals([hit("adamantine plate"), hit("adamantine longsword")], [[2], [4]]);
});

Deno.test("a cloak of displacement fails from a wound until its wearer's turn", () => {
  const foe = { ...club("1"), count: 2 };
  const wearer = wielding("Mace", { items: ["cloak of displacement"] });
  assertEquals(second(wearer, foe, { rounds: 2 }).edges.toSpliced(2, 1).slice(0, 4), [
    "disadvantage",
    "none",
    "disadvantage",
    "none",
  ]);
});

Deno.test("items give advantage on saves", () => {
  const against = (step: Step, spell?: number): Stats =>
    does({ ...onFoe("Hex", step), ...spell && { spell } });
  const charm = against(save("wis", 15, hurt("1")), 1);
  const fumes = against(save("con", 15, inflict("poisoned")));
  const breath = { ...of("dragon"), ...against(save("dex", 15, hurt("1 cold"))) };
  const cases: [string, Stats, HeroOverrides?][] = [
    ...[
      "holy avenger",
      "mantle of spell resistance",
      "ring of spell turning",
      "robe of the archmagi",
      "scarab of protection",
      "spellguard shield",
      "staff of the magi",
    ]
      .map((item): [string, Stats] => [item, charm]),
    ["necklace of adaptation", fumes, NEWER],
    ["periapt of health", fumes, NEWER],
    ["dragon scale mail", breath],
  ];
  for (const [item, foe, more] of cases) {
    assertEquals(second(using(item, [], more), foe, { d20: [1, 20] }).saved, [true], item);
  }
  const friend = play([
    monster({ ...charm, target: "weakest" }),
    player({ hitPoints: 5 }),
    using("holy avenger", []),
  ], { d20: [1, 20] });
  assertEquals(friend.saved, [true]);
});

Deno.test("items sharpen the senses, and lend speed", () => {
  const cases = {
    "Boots of Elvenkind": "stealth",
    "Cloak of Elvenkind": "stealth",
    "Cloak of the Bat": "stealth",
    "Eyes of the Eagle": "perception",
    "Ioun Stone of Awareness": "never surprised",
    "Rod of Alertness": "initiative perception",
    "Sentinel Shield": "initiative perception",
    "Weapon of Warning": "initiative",
    "Boots of Speed": "true attacked",
    "Broom of Flying": "50",
    "Winged Boots": "30",
    "Wings of Flying": "60",
    "Ring of Free Action": "paralyzed,restrained leaps",
  };
  for (const [name, expected] of Object.entries(cases)) {
    const { modifiers } = fighter([name]).traits!.filter((it) => typeof it !== "string").find((
      it,
    ) => it.name === name)!;
    assertEquals(modifiers!.map((it) => Object.values(it)[1]).join(" "), expected, name);
  }
});

Deno.test("healing potions go by many names, and take an action or a bonus action", () => {
  const dice = (item: string) =>
    valueIn(fighter([item]).powers!.find(({ refill }) => refill === "never"), "dice");
  assertEquals(
    [
      "health potion",
      "Potion of Healing (Greater)",
      "greater healing potion x2",
      "superior healing",
      "potion of supreme healing",
    ].map(dice),
    ["2d4+2", "4d4+4", "4d4+4", "8d4+8", "10d4+20"],
  );
  const own = (more?: HeroOverrides) =>
    power(fighter(["2 healing potions", "potion of healing"], more), "Potion of Healing")!;
  assertEquals([own().uses, own().cost, own(NEWER).cost], [3, "action", "bonus"]);
});

Deno.test("a fallen friend is given a potion, or else tended with a kit", () => {
  const after = (item: string) =>
    play([
      monster({ powers: [{ ...onFoe("Slam", hurt("5")), uses: 1 }], target: "weakest" }),
      {
        ...fighter([item]),
        powers: fighter([item]).powers!.filter(({ refill }) => refill === "never"),
      },
      player({ hitPoints: 5, deathSaves: true }),
    ]);
  assertEquals(after("potion of healing").hitPoints("Hero"), [4]);
  assertEquals(after("restorative ointment").hitPoints("Hero"), [4]);
  assertEquals(after("healer's kit").fates("Hero"), ["stable"]);
});

Deno.test("potions that last", () => {
  const drunk = (name: string, foe: Stats = {}) =>
    first(using(name, [name, "Mace"], { ...NEWER, weapons: ["mace"], tactic: "smart" }), {
      ...FOE,
      ...foe,
    });
  const drinking = (name: string, foe: Stats = {}) =>
    first(using(name, [name, "Mace"], { weapons: ["mace"] }), { ...FOE, ...foe }, { rounds: 2 });
  assertEquals(blows(drunk("Potion of Storm Giant Strength")), [10]);
  assertEquals(blows(drinking("Potion of Hill Giant Strength")), [6]);
  assertEquals(blows(drinking("Potion of Growth")), [5]);
  assertEquals(blows(drinking("Potion of Speed")), [4, 4, 4]);
  assertEquals(drinking("Potion of Heroism").all("attack")[0]!.roll!.total, 16);
  for (const name of ["Potion of Invisibility", "Dust of Disappearance"]) {
    assertEquals(drinking(name).edges, ["advantage"], name);
  }
  for (const name of ["Potion of Fire Resistance", "Potion of Invulnerability"]) {
    assertEquals(drinking(name, club("20 fire")).hitPoints("Fighter"), [90, 80], name);
  }
  assertEquals(
    power(
      fighter(["potion of giant strength"], { scores: { str: 20 } }),
      "Potion of Hill Giant Strength",
    ),
    undefined,
  );
});

Deno.test("flasks are thrown once", () => {
  const left = (name: string, more?: HeroOverrides, foe?: Stats) =>
    first(using(name, [name], more), { ...FOE, speed: 0, ...foe }, { distance: 15, rounds: 2 })
      .hitPoints("Orc");
  assertEquals([left("Acid"), left("Acid", NEWER)], [[98, 98], [98, 98]]);
  assertEquals([left("Holy Water"), left("Holy Water", {}, of("undead"))], [[100, 100], [98, 98]]);
  assertEquals([left("Alchemist's Fire")[0], left("Alchemist's Fire", NEWER)[0]], [99, 98]);
});

Deno.test("the figures of items that have a power", () => {
  const KEYS =
    /"(?:uses|spends|feet|save|dc|toHit|dice|escapeDc|fly|creature|conditions|against)":\[?"?([^"\]},]+)/g;
  const cases: [string, string, HeroOverrides?][] = [
    ["Wave of Terror", "3 30 wis 15 frightened", { items: ["mace of terror"] }],
    ["Clap of Thunder", "30 str 15 prone", { items: ["thunderous greatclub"] }],
    ["Lightning Strike", "1 120 dex 17 9d6 lightning", {
      items: ["staff of thunder and lightning"],
    }],
    ["Thunderclap", "1 60 con 17 2d6 thunder", { items: ["staff of thunder and lightning"] }],
    ["Antitoxin", "1 poison"],
    ["Bead of Force", "1 10 dex 15 5d4 force"],
    ["Censer of Controlling Air Elementals", "1 Air Elemental"],
    ["Cloak of Invisibility", "3 invisible"],
    ["Elixir of Health", "1 5 blinded"],
    ["Gem of Brightness", "60 con 15 blinded 5 30 con 15 blinded"],
    ["Iron Bands", "1 60 5 restrained 20"],
    ["Net", "1 15 5 restrained 10"],
    ["Net", "1 15 dex 13 restrained 10", NEWER],
    ["Periapt of Health", "1 2d4+2", NEWER],
    ["Pipes of Haunting", "3 30 wis 15 frightened"],
    ["Potion of Flying", "1 30"],
    ["Potion of Vitality", "1 5 poisoned"],
    ["Ring of Invisibility", "invisible"],
    ["Ring of the Ram", "1 7 2d10 force 5 2 7 4d10 force 10 3 7 6d10 force 15"],
    ["Robe of Scintillating Colors", "3 30 wis 15 stunned"],
    ["Rope of Entanglement", "20 dex 15 restrained 15"],
    ["Wand of Fear", "2 60 wis 15 frightened"],
    ["Wand of Paralysis", "7 60 con 15 paralyzed"],
  ];
  for (const [name, expected, more] of cases) {
    const own = JSON.stringify(fighter([name], more).powers!.filter((it) => it.name === name));
    assertEquals([...own.matchAll(KEYS)].map(([, value]) => value).join(" "), expected, name);
  }
});

Deno.test("items cast spells from their charges", () => {
  // Its charges, its DC, and for some of its spells the level and the charges. The wizard's own DC is 14.
  const cases: [string, number, number | undefined, Record<string, string>, HeroOverrides?][] = [
    ["Wand of Fireballs", 7, 15, { "Fireball": "3:1 4:2 5:3 6:4 7:5 8:6 9:7" }],
    ["Wand of Lightning Bolts", 7, 15, { "Lightning Bolt": "3:1 4:2 5:3" }, NEWER],
    ["Wand of Magic Missiles", 7, undefined, { "Magic Missile": "1:1 2:2 3:3" }, NEWER],
    ["Wand of Binding", 7, 17, { "Hold Monster": "5:5", "Hold Person": "2:2" }],
    ["Wand of Fear", 7, 15, { "Command": "1:1", "Fear": "3:3" }, NEWER],
    ["Wand of Polymorph", 7, 15, { "Polymorph": "4:1" }],
    ["Wand of Web", 7, 15, { "Web": "2:1" }],
    ["Wand of Web", 7, 13, { "Web": "2:1" }, NEWER],
    ["Staff of Charming", 10, 14, { "Command": "1:1" }],
    ["Staff of Fire", 10, 14, { "Burning Hands": "1:1", "Fireball": "3:3", "Wall of Fire": "4:4" }],
    ["Staff of Frost", 10, 14, { "Cone of Cold": "5:5", "Ice Storm": "4:4" }],
    ["Staff of Healing", 10, undefined, {
      "Cure Wounds": "1:1 2:2 3:3 4:4",
      "Mass Cure Wounds": "5:5",
    }],
    ["Staff of Power", 20, 14, { "Fireball": "5:5", "Magic Missile": "1:1" }],
    ["Staff of Swarming Insects", 10, 14, { "Insect Plague": "5:5" }],
    ["Staff of the Magi", 50, 14, { "Lightning Bolt": "7:7", "Web": "2:2" }],
    ["Staff of the Woodlands", 6, 14, { "Wall of Thorns": "6:6" }, NEWER],
    ["Rod of Resurrection", 5, undefined, { "Heal": "6:1" }],
    ["Cape of the Mountebank", 1, undefined, { "Dimension Door": "4:1" }],
    ["Circlet of Blasting", 1, undefined, { "Scorching Ray": "2:1" }],
    ["Cloak of Arachnida", 1, 13, { "Web": "2:1" }],
    ["Eyes of Charming", 3, 13, { "Charm Person": "1:1" }],
    ["Necklace of Fireballs", 6, 15, { "Fireball": "3:1 4:2 5:3 6:4 7:5 8:6" }],
    ["Robe of Stars", 6, undefined, { "Magic Missile": "5:1" }],
    ["Wind Fan", 1, 13, { "Gust of Wind": "2:1" }],
    ["Scroll of Fireball", 1, 15, { "Fireball": "3:1" }],
    ["Scroll of Cone of Cold", 1, 17, { "Cone of Cold": "5:1" }],
  ];
  for (const [name, uses, dc, spells, more] of cases) {
    const sheet = hero("wizard", 1, { scores: { int: 18 }, items: [name], ...more });
    const powers = sheet.powers!.filter((it) => it.pool === name && it.name in spells);
    const prices = (spell: string) =>
      [
        ...new Set(
          powers.filter((it) => it.name === spell).map((it) => `${it.spell}:${it.spends ?? 1}`),
        ),
      ].join(" ");
    assertEquals(
      [
        sheet.pools![name]!.uses,
        allStepsOf({ powers }).find((it) => it.type === "save")?.dc,
        Object.keys(spells).map(prices),
      ],
      [uses, dc, Object.values(spells)],
      name,
    );
  }
});

Deno.test("a wand's spell has no components to counter, but a scroll's has", () => {
  const fizzles = (item: string) =>
    first(only("wizard", 1, ["Magic Missile"], { items: [item] }), COUNTERS).all("fizzle").length;
  assertEquals(["Wand of Magic Missiles", "Scroll of Magic Missile"].map(fizzles), [0, 1]);
});

Deno.test("a wand runs out", () => {
  const sheet = using("wand of magic missiles", ["Magic Missile"]);
  assertEquals(first(sheet, {}, { rounds: 8 }).hitPoints("Orc").slice(-2), [58, 58]);
});

Deno.test("gear with no bearing is no slip, and what cannot be played is named but not rough", () => {
  const idle = [
    "rope (50 feet)",
    "bag of holding",
    "thieves' tools",
    "explorer's pack",
    "10 torches",
    "crossbow bolts (20)",
    "holy water (flask)",
  ];
  assertEquals(fighter(idle).leftOut, undefined);
  const { leftOut, isRough } = fighter(["wand of wonder", "luck blade", "scroll of fireball"]);
  assertEquals([leftOut, isRough], [[
    "Wand of Wonder",
    "Luck Blade (Wish)",
    "Scroll of Fireball (not a spell of its class)",
  ], false]);
  assertEquals(fighter(["potion of heeling"]).leftOut, [
    "potion of heeling (did you mean Potion of Healing?)",
  ]);
});

Deno.test("a shield or a javelin among the items leaves a hero its stock gear", () => {
  const armor = (...items: string[]) => hero("cleric", 1, { items }).armorClass;
  assertEquals(armor("sentinel shield"), armor());
  const main = (...items: string[]) => hero("fighter", 1, { items }).powers![0]!.name;
  assertEquals(main("javelin of lightning"), main());
});

Deno.test("every item is known by its own name, and goes into a fight", () => {
  for (const [at, { name }] of ITEMS.entries.entries()) {
    const sheet = fighter([name], at % 2 ? NEWER : {});
    assertEquals(sheet.leftOut?.filter((it) => /did you mean|taken as/.test(it)) ?? [], [], name);
    assertEquals(first(sheet, club("1")).all("roundEnd").length, 1, name);
  }
});

Deno.test("an item's property that is not played is named, and so is a scroll of no spell", () => {
  assertEquals(fighter(["Cloak of the Bat", "Defender", "Spell Scroll"]).leftOut, [
    "Cloak of the Bat (flight, and a bat's shape)",
    "Defender (its bonus as armour)",
    "Spell Scroll (no spell that bears on a fight is named)",
  ]);
});
