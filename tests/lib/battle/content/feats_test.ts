import { assert, assertEquals } from "@std/assert";
import { spellNamesOf } from "../../../../lib/battle/sheet/spellcasting.ts";
import { hero, type HeroOverrides } from "../../../../mod.ts";
import {
  does,
  effect,
  hurt,
  inflict,
  monster,
  onFoe,
  onSelf,
  play,
  player,
  save,
  type Script,
  type Stats,
  switched,
} from "../../../support/full.ts";
import { blows, club, first, hex, only, power, second, valueIn } from "../../../support/heroes.ts";

const SCORES = { str: 16, dex: 16, con: 14, int: 10, wis: 14, cha: 10 };
const IN_2024 = { edition: 2024 } as const;

/** A fighter 1 with 12 hit points, armour class 13, +5 to hit and +3 to damage, and no style that adds to those. */
const taking = (feat: string, weapons = ["Morningstar"], more: HeroOverrides = {}) => ({
  scores: SCORES,
  feats: [feat, "Defense", "Skilled"],
  armor: [],
  weapons,
  ...more,
});
const sheetOf = (...rest: Parameters<typeof taking>) => hero("fighter", 1, taking(...rest));
/** It attacks with its first weapon. */
const armed = (feat: string, weapons = ["Morningstar"], more: HeroOverrides = {}) =>
  only("fighter", 1, [weapons[0]!], taking(feat, weapons, more));
const idle = (...rest: Parameters<typeof taking>) => only("fighter", 1, [], taking(...rest));

Deno.test("feats change the figures that they name", () => {
  const at5 = (feats: string[], more: HeroOverrides = {}) =>
    hero("fighter", 5, {
      scores: SCORES,
      armor: ["leather"],
      weapons: ["Longsword", "Rapier"],
      feats: ["Archery", ...feats],
      ...more,
    });
  const [plain, figures] = [
    at5([]),
    at5(["Tough", "Alert", "Mobile", "Defense", "Dual Wielder", "Skilled"]),
  ];
  assertEquals([plain.hitPoints, plain.initiativeModifier, plain.speed, plain.armorClass], [
    44,
    3,
    "30",
    14,
  ]);
  assertEquals([
    figures.hitPoints,
    figures.initiativeModifier,
    figures.speed,
    figures.armorClass,
    figures.stealth,
  ], [54, 8, "40", 16, 6]);
  assertEquals(
    at5(["Alert"], IN_2024).initiativeModifier,
    at5([], IN_2024).initiativeModifier! + 3,
  );
  assertEquals(valueIn(power(figures, "Rapier (off hand)"), "dice"), "1d8");
  assertEquals(at5(["Dual Wielder"], IN_2024).armorClass, 14);
  assertEquals(at5(["Boon of Truesight"]).senses, "truesight 60 ft.");
  assertEquals(at5(["Actor", "Keen Mind", "Linguist"]).leftOut, undefined);
});

Deno.test("Archery, Dueling and Two-Weapon Fighting add to their own attacks alone", () => {
  const figures = (style: string, weapons: string[], name = weapons[0]!) =>
    ["toHit", "dice"].map((key) => valueIn(power(sheetOf(style, weapons), name), key)).join(" ");
  assertEquals([figures("Archery", ["Longbow"]), figures("Archery", ["Mace"])], [
    "7 1d8+3",
    "5 1d6+3",
  ]);
  assertEquals([figures("Dueling", ["Longsword"]), figures("Dueling", ["Maul"])], [
    "5 1d8+5",
    "5 2d6+3",
  ]);
  assertEquals(figures("TWF", ["Scimitar", "Dagger"], "Dagger (off hand)"), "5 1d4+3");
});

Deno.test("Great Weapon Fighting rolls a 1 or 2 again in 2014, and counts it as 3 in 2024", () => {
  assertEquals(blows(first(armed("GWF", ["Greatsword"]), {}, { d6: [2, 1, 3] })), [7]);
  assertEquals(blows(first(armed("GWF", ["Greatsword"], IN_2024), {}, { d6: [1, 5] })), [11]);
  assertEquals(blows(first(armed("GWF", ["Longsword"]), {}, { d10: [1, 9] })), [12]);
  assertEquals(blows(first(armed("GWF", ["Longsword"], { armor: ["shield"] }))), [4]);
  assertEquals(blows(first(armed("GWF", ["Longbow"]), {}, { distance: 30 })), [4]);
});

Deno.test("Protection hinders one attack a round on a neighbour, and takes a shield", () => {
  const clubs = { ...onFoe("Club", { type: "attack", toHit: 5, hit: [hurt("1")] }), times: 2 };
  const edges = (armor: string[], called: string) =>
    play([
      monster(does({ ...clubs, target: { if: { called: [called] } } })),
      player(),
      idle("Protection", ["Mace"], { armor }),
    ]).edges;
  assertEquals(edges(["shield"], "Hero"), ["disadvantage", "none"]);
  assertEquals(edges(["shield"], "Fighter"), ["none", "none"]);
  assertEquals(edges([], "Hero"), ["none", "none"]);
});

Deno.test("Savage Attacker takes the better of two rolls, once a turn", () => {
  const twice = only("fighter", 5, ["Extra Attack"], taking("Savage Attacker"));
  assertEquals(blows(first(twice, {}, { d8: [2, 7, 1] })), [10, 4]);
  assertEquals(blows(first(twice, {}, { d8: [7, 2, 1] })), [10, 4]);
  assertEquals(blows(first(armed("Savage Attacker"), {}, { d20: [20], d8: [1, 8, 5, 5] })), [13]);
});

Deno.test("Magic Initiate takes the spells that are listed, or else ours", () => {
  const spells = (feat: string, listed?: string[]) =>
    spellNamesOf(sheetOf(feat, ["Mace"], { spells: listed }).spellcasting);
  assertEquals(spells("Magic Initiate"), ["Fire Bolt", "Shield"]);
  assertEquals(spells("Magic Initiate (Druid)"), ["Produce Flame", "Healing Word"]);
  assertEquals(spells("Magic Initiate", ["bless", "sacred flame"]), ["Sacred Flame", "Bless"]);
  const [, gift] = hero("paladin", 2, taking("Magic Initiate (Wizard)")).spellcasting!;
  assertEquals([gift!.dc, gift!.spells, gift!.perDay], [12, ["Fire Bolt", "Shield"], {
    Shield: 1,
  }]);
});

Deno.test("a feat takes the place of an increase, and adds what it gives itself", () => {
  // A half-orc barbarian starts with Strength 17, Dexterity 13 and Constitution 15.
  const scores = (level: number, ...feats: string[]) => {
    const { str, dex, con } = hero("barbarian", level, { species: "Half-Orc", feats }).scores!;
    return [str, dex, con];
  };
  assertEquals([scores(4), scores(4, "GWM"), scores(4, "Heavily Armored")], [[19, 13, 15], [
    17,
    13,
    15,
  ], [18, 13, 15]]);
  assertEquals([scores(4, "ASI (Dex, Con)"), scores(8, "ASI", "ASI")], [[17, 14, 16], [
    20,
    13,
    16,
  ]]);
  assertEquals(scores(4, "Resilient (Dexterity)"), [17, 14, 15]);
  assertEquals(
    hero("barbarian", 4, { background: "Soldier", feats: ["GWM"], ...IN_2024 }).scores!.str,
    18,
  );
});

Deno.test("Resilient gives the save that is named, or Constitution, or else Wisdom", () => {
  assertEquals([sheetOf("Resilient (Dex)").saves!.dex, sheetOf("Resilient").saves!.wis], [5, 4]);
  assertEquals(hero("wizard", 1, taking("Resilient")).saves!.con, 4);
});

Deno.test("a 2024 Grappler grabs with a punch, and has advantage on whom it holds", () => {
  const monk = only("monk", 5, ["Extra Attack"], taking("Grappler", ["Unarmed Strike"], IN_2024));
  const fight = first({
    ...monk,
    traits: monk.traits!.filter((it) => /Grab|Grappler/.test(JSON.stringify(it))),
  });
  assertEquals([fight.all("save")[0]!.roll.dc, fight.edges], [14, ["none", "advantage"]]);
  assert(sheetOf("Grappler").traits!.includes("Grappler"));
});

Deno.test("War Caster gives advantage on keeping concentration, and on no other save", () => {
  const focus = { ...onSelf("Focus", effect({ name: "Focus" })), concentration: true };
  const caster = only("fighter", 1, ["Focus"], taking("War Caster", ["Mace"], { powers: [focus] }));
  const saves = first(caster, hex(save("con", 30, hurt("1")))).all("save");
  assertEquals(saves.map(({ roll }) => roll.edge), [undefined, "advantage"]);
});

Deno.test("Lucky rolls three grave saves again, and a critical hit on its owner", () => {
  const curse = hex(save("wis", 15, inflict("poisoned", { until: "end of this turn" })));
  const fight = second(idle("Lucky"), curse, { d20: [2, 13, 2, 12, 2, 13, 2], rounds: 4 });
  assertEquals(fight.saved, [true, false, true, false]);
  assertEquals(second(idle("Lucky"), club("1", 5), { d20: [20, 7] }).results, ["miss"]);
  assertEquals(second(idle("Lucky"), club("1", 5), { d20: [20, 8] }).results, ["hit"]);
  assertEquals(sheetOf("Lucky", ["Mace"], IN_2024).pools!["Luck Points"], { uses: 2 });
});

/** A foe who would rather shoot from afar. */
const archer = (more: Stats = {}): Stats => ({
  tactic: "smart",
  rank: "back",
  powers: [onFoe("Bow", { type: "attack", range: 100, toHit: -20, hit: [hurt("9")] })],
  ...more,
});

Deno.test("a Sentinel stops one who disengages, and strikes one who attacks its ally", () => {
  const nimble = archer({ traits: ["Nimble Escape"] });
  const moves = (feat: string) => {
    const fight = second(idle(feat), nimble);
    return [fight.uses("an opportunity attack"), fight.all("move").length > 0];
  };
  assertEquals([moves("Sentinel"), moves("Alert")], [[1, false], [0, true]]);
  const bully = (hitPoints: number) =>
    monster({
      hitPoints,
      ...does({ ...club("1").powers![0]!, target: { if: { called: ["Hero"] } } }),
    });
  assertEquals(play([bully(50), player(), idle("Sentinel")]).attacks, ["Morningstar", "Club"]);
  assertEquals(play([bully(1), player(), idle("Sentinel")]).attacks, ["Morningstar"]);
  assertEquals(second(idle("Sentinel"), club("1")).attacks, ["Club"]);
});

Deno.test("Mobile frees one who has attacked in 2014, and hinders opportunity attacks in 2024", () => {
  const away = {
    ...onSelf("Away", effect({ modifiers: [switched("flees")] })),
    cost: "bonus" as const,
    uses: 1,
  };
  const edges = (feat: string, more: HeroOverrides) =>
    first(
      only("fighter", 1, ["Away"], taking(feat, ["Mace"], { powers: [away], ...more })),
      club("1"),
      { rounds: 2 },
    ).edges;
  assertEquals(edges("Mobile", IN_2024).slice(0, 2), ["none", "disadvantage"]);
  for (const d20 of [[2], [10]]) {
    assertEquals(first(armed("Mobile"), {}, { d20 }).all("gain").length, 1);
  }
});

Deno.test("a Polearm Master strikes with the butt, and at one who comes within reach", () => {
  const sheet = only("fighter", 1, ["Glaive", "Glaive (butt)"], taking("PAM", ["Glaive"]));
  assertEquals(blows(first(sheet, {}, { d10: [7], d4: [2] })), [10, 5]);
  const approach = (feat: string, weapon: string) =>
    second(idle(feat, [weapon]), club("1"), { map: "P....M" }).all("attack").map((
      { action, feet },
    ) => `${action} ${feet}`);
  assertEquals(approach("PAM", "Glaive"), ["Glaive 10", "Club 5"]);
  assertEquals(approach("PAM", "Quarterstaff"), ["Quarterstaff 5", "Club 5"]);
  assertEquals([approach("PAM", "Maul"), approach("Alert", "Glaive")], [["Club 5"], ["Club 5"]]);
});

Deno.test("a Great Weapon Master attacks again after a critical hit or a kill", () => {
  const sheet = only("fighter", 1, ["Maul", "Maul (hew)"], taking("GWM", ["Maul"], IN_2024));
  assertEquals(first(sheet).attacks, ["Maul"]);
  assertEquals(first(sheet, {}, { d20: [20] }).attacks, ["Maul", "Maul (hew)"]);
  assertEquals(first(sheet, { count: 2, hitPoints: 5 }).attacks, ["Maul", "Maul (hew)"]);
  const later = only(
    "fighter",
    1,
    ["Greatsword", "Greatsword (hew)"],
    taking("GWM", ["Greatsword"], IN_2024),
  );
  assertEquals(blows(first(later, {}, { d20: [20] })), [9, 5]);
});

Deno.test("only one who is proficient with the weapon may take 5 off for 10", () => {
  const may = (name: string) =>
    power(hero(name, 1, { feats: ["GWM"], weapons: ["Maul"] }), "Maul (-5/+10)") !== undefined;
  assertEquals(["fighter", "wizard"].map(may), [true, false]);
});

Deno.test("5 comes off the roll for 10 more damage only where that pays", () => {
  const chosen = (feat: string, weapon: string, orc: Stats, script: Script = {}) =>
    [1, 5].map((level) => {
      const { attacks } = first(hero("fighter", level, taking(feat, [weapon])), orc, script);
      return [...new Set(attacks)].join();
    });
  // With +5 or +6 for 10 damage, the two are level at armour class 16 or 17.
  assertEquals(chosen("GWM", "Maul", { armorClass: 13 }), ["Maul (-5/+10)", "Maul (-5/+10)"]);
  assertEquals(chosen("GWM", "Maul", { armorClass: 19 }), ["Maul", "Maul"]);
  assertEquals(chosen("GWM", "Maul", { armorClass: 13, hitPoints: 3 }), ["Maul", "Maul"]);
  assertEquals(chosen("GWM", "Mace", { armorClass: 13 }), ["Mace", "Mace"]);
  const far = { distance: 60 };
  assertEquals(chosen("Sharpshooter", "Longbow", { armorClass: 13 }, far), [
    "Longbow (-5/+10)",
    "Longbow (-5/+10)",
  ]);
  assertEquals(chosen("Sharpshooter", "Longbow", { armorClass: 20 }, far), ["Longbow", "Longbow"]);
  const butt = power(
    sheetOf("PAM", ["Glaive"], { feats: ["PAM", "GWM"] }),
    "Glaive (butt) (-5/+10)",
  );
  assertEquals([valueIn(butt, "toHit"), valueIn(butt, "dice")], ["0", "1d4+13"]);
  assertEquals(power(sheetOf("GWM", ["Maul"], IN_2024), "Maul (-5/+10)"), undefined);
});

Deno.test("a Sharpshooter ignores long range and cover, and in 2024 an enemy next to it", () => {
  const still = { speed: "0" };
  const shot = (feat: string, script: Script, more: HeroOverrides = {}) =>
    play([armed(feat, ["Shortbow"], { ...still, ...more }), player(still), monster(still)], script)
      .all("attack")[0]!.roll!;
  const [long, screened] = [{ distance: 200 }, { map: "P..oM" }];
  assertEquals([shot("Sharpshooter", long).edge, shot("Alert", long).edge], [
    undefined,
    "disadvantage",
  ]);
  const armor = (feat: string) =>
    play([armed(feat, ["Shortbow"], still), monster(still)], screened).all(
      "attack",
    )[0]!.roll!.armorClass;
  assertEquals([armor("Sharpshooter"), armor("Alert")], [10, 12]);
  assertEquals([shot("Sharpshooter", {}).edge, shot("Sharpshooter", {}, IN_2024).edge], [
    "disadvantage",
    undefined,
  ]);
});

Deno.test("a Crossbow Expert shoots as often as it attacks, in melee, and once more with a hand crossbow", () => {
  const fight = first(
    only("fighter", 5, ["Extra Attack", "Hand Crossbow (bonus)"], taking("CBE", ["Hand Crossbow"])),
  );
  assertEquals([blows(fight), fight.edges], [[4, 4, 4], ["none", "none", "none"]]);
  assertEquals(power(sheetOf("CBE", ["Heavy Crossbow"]), "Heavy Crossbow (bonus)"), undefined);
});

Deno.test("a 2024 Dual Wielder has a bonus attack besides that of Nick", () => {
  const sheet = only(
    "fighter",
    1,
    ["Attack", "Scimitar (bonus)"],
    taking("Dual Wielder", ["Shortsword", "Scimitar"], IN_2024),
  );
  assertEquals(blows(first(sheet)), [4, 1, 1]);
});

Deno.test("the Boon of Combat Prowess turns one miss a round", () => {
  const sheet = only("fighter", 5, ["Extra Attack"], taking("Boon of Combat Prowess"));
  assertEquals(first(sheet, { armorClass: 30 }, { rounds: 2 }).results, [
    "hit",
    "miss",
    "hit",
    "miss",
  ]);
});

Deno.test("the Boon of Irresistible Offense ignores resistance, and adds the score on a 20", () => {
  const sheet = armed("Boon of Irresistible Offense");
  assertEquals(blows(first(sheet, { resist: ["piercing"] }, { d20: [10, 20], rounds: 2 })), [
    4,
    21,
  ]);
  assertEquals(blows(first(sheet, { immune: ["piercing"] })), [0]);
});

Deno.test("the Boon of Fate adds 2d4 to one save a fight", () => {
  const curse = hex(save("int", 15, inflict("poisoned", { until: "end of this turn" })));
  assertEquals(second(idle("Boon of Fate"), curse, { d4: [2, 3], rounds: 2 }).saved, [true, false]);
});

Deno.test("the Boon of the Night Spirit halves damage in the dark, but for psychic and radiant", () => {
  const sheet = idle("Boon of the Night Spirit", ["Mace"], { senses: "darkvision 60" });
  const taken = (type: string, light: Script["light"]) =>
    blows(second(sheet, club(`6 ${type}`), { light }))[0];
  assertEquals([taken("fire", "dark"), taken("radiant", "dark"), taken("fire", "bright")], [
    3,
    6,
    6,
  ]);
});

Deno.test("the Boons of Spell Recall and of Dimensional Travel give slots and a teleport", () => {
  const { pools } = hero("wizard", 19, { feats: ["Boon of Spell Recall"] });
  assertEquals([1, 4, 5].map((level) => pools![`level ${level} slots`]?.uses), [5, 4, undefined]);
  const name = "Boon of Dimensional Travel";
  const held = hex(inflict("restrained"));
  const fight = second(only("fighter", 1, ["Mace", name], taking(name, ["Mace"])), held);
  assertEquals([fight.attacks, fight.uses(name)], [["Mace"], 1]);
});

Deno.test("what a feat cannot give is named, and makes no hero rough", () => {
  const { leftOut, isRough } = hero("fighter", 5, {
    feats: ["War Caster", "Polearm Master", "Quickened Spell"],
  });
  assertEquals([leftOut, isRough], [[
    "War Caster (a spell as an opportunity attack)",
    "Polearm Master (its first weapon is no polearm)",
    "Quickened Spell (no sorcery points)",
  ], false]);
});
