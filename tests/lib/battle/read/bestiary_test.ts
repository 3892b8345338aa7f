import { assertEquals, assertThrows } from "@std/assert";
import { InputError, parseEncounter, readBestiary } from "../../../../mod.ts";
import { orc } from "../../../support/battle.ts";

// Invented monsters, in the shape of the 5e-database project's file.
const dice = (...all: string[]) => all.map((damage_dice) => ({ damage_dice }));
const dc = (index: string, dc_value: number, success_type = "half") => ({
  dc_type: { index },
  dc_value,
  success_type,
});
const attack = (name: string, damage: object[], desc = "") => ({
  name,
  desc,
  attack_bonus: 5,
  damage,
});
const times = (action_name: string, count: number | string) => ({ action_name, count });
const multiattack = (actions: object[], desc = "") => ({
  name: "Multiattack",
  multiattack_type: "actions",
  desc,
  actions,
});
const RECHARGE = { type: "recharge on roll", min_value: 5 };

function imported(more: object, area?: number) {
  const monster = {
    name: "Bog Thing",
    hit_points: 30,
    armor_class: [{ type: "natural", value: 12 }],
    ...more,
  };
  return readBestiary(JSON.stringify([monster]), { area }).value[0]!;
}

Deno.test("initiative and saves come from abilities and proficiencies", () => {
  const proficiencies = [{ value: 6, proficiency: { index: "saving-throw-wis" } }, {
    value: 9,
    proficiency: { index: "skill-stealth" },
  }];
  assertEquals(
    imported({ strength: 19, dexterity: 7, wisdom: 12, proficiencies, challenge_rating: 0.25 }),
    {
      name: "Bog Thing",
      side: "monster",
      hitPoints: 30,
      initiativeModifier: -2,
      armorClass: 12,
      saves: { str: 4, dex: -2, con: 0, int: 0, wis: 6, cha: 0 },
      actions: [],
      challenge: "1/4",
      leftOut: [],
    },
  );
});

Deno.test("of two armour classes, a shield counts and a spell does not", () => {
  const withSecond = (type: string) =>
    imported({ armor_class: [{ type: "dex", value: 12 }, { type, value: 15 }] });
  assertEquals(withSecond("armor").armorClass, 15);
  assertEquals([withSecond("spell").armorClass, withSecond("spell").leftOut], [12, [
    "armour class 15 at times",
  ]]);
});

Deno.test("an attack's damage entries add up, and those behind a save keep it", () => {
  const onHit = { damage: "3d6", save: "con", dc: 13, onSave: "half" };
  const cases: [object[], string, object][] = [
    [dice("1"), "", { damage: "1" }],
    [dice("1d8+2", "2d6"), "6 slashing damage plus 7 (2d6) fire damage.", { damage: "1d8+2d6+2" }],
    [dice("1d8"), "4 slashing damage plus 7 (2d6) fire damage.", { damage: "1d8+2d6" }],
    [dice("1d8", "1d12"), "4 damage. Each hour, the disease does 6 (1d12).", { damage: "1d8" }],
    [[{ choose: 1, from: { options: dice("1d6", "1d8") } }], "", { damage: "1d6" }],
    [[...dice("1d4"), { damage_dice: "3d6", dc: dc("con", 13) }], "", { damage: "1d4", onHit }],
    [dice("1d4"), "a DC 13 Constitution saving throw or take 10 (3d6) poison", {
      damage: "1d4",
      onHit: { ...onHit, onSave: "none" },
    }],
    [[], "a DC 13 Constitution saving throw, taking 10 (3d6) damage, or half as much damage", {
      damage: "0",
      onHit,
    }],
  ];
  for (const [damage, desc, expected] of cases) {
    assertEquals<unknown>(imported({ actions: [attack("Jab", damage, desc)] }).actions, [{
      name: "Jab",
      attacks: [{ toHit: 5, ...expected }],
    }]);
  }
});

Deno.test("the best multiattack is taken, whatever its oddities", () => {
  const attacks = [attack("Claw (Bog Form Only)", dice("1d6")), attack("Bite", dice("1d12"))];
  const routine = (multi: object, more = {}) => {
    const [action] = imported({ actions: [multi, ...attacks], ...more }).actions!;
    return "attacks" in action! &&
      action.attacks.map(({ name, count = 1 }) => `${count} ${name}`).join(", ");
  };
  const options = [times("Claw", 2), { items: [times("Claw", 1), times("Bite", 1)] }];
  assertEquals(
    routine({ ...multiattack([]), action_options: { from: { options } } }),
    "1 Claw, 1 Bite",
  );
  assertEquals(routine(multiattack([times("Spellcasting", 1), times("Claws", 3)])), "3 Claw");
  assertEquals(routine(multiattack([times("Bite", "1d4")])), "2 Bite");
  assertEquals(
    routine(multiattack([times("Bite", 2), times("Claw", 2)], "It can also make a claw attack.")),
    "2 Bite, 1 Claw",
  );
  const special_abilities = [{ name: "Heads", desc: "The thing has three heads." }];
  assertEquals(
    routine(multiattack([times("Bite", "Number of Heads")]), { special_abilities }),
    "3 Bite",
  );
});

Deno.test("a limited effect goes first only where it does more", () => {
  const belch = {
    name: "Belch",
    desc: "Each creature takes half as much damage.",
    usage: RECHARGE,
    dc: dc("dex", 12, "none"),
    damage: dice("1d6"),
  };
  const actions = [attack("Bite", dice("2d10+4")), belch];
  assertEquals([imported({ actions }).actions!.length, imported({ actions }).leftOut], [1, [
    "Belch",
  ]]);
  assertEquals(imported({ actions }, 6).actions![0], {
    name: "Belch",
    damage: "1d6",
    save: "dex",
    dc: 12,
    onSave: "half",
    targets: 6,
    area: true,
    recharge: 5,
  });

  const options = [{ name: "Yawn", dc: dc("wis", 12) }, {
    name: "Zap",
    dc: dc("dex", 12),
    damage: dice("9d6"),
  }];
  const choice = imported({
    actions: [actions[0], {
      name: "Tricks",
      usage: { type: "per day", times: 3 },
      options: { from: { options } },
    }],
  });
  assertEquals([choice.actions![0]!.name, choice.actions![0]!.uses, choice.leftOut], ["Zap", 3, [
    "Yawn",
  ]]);
});

Deno.test("what the rules leave out is named", () => {
  const { leftOut } = imported({
    special_abilities: [{ name: "Innate Spellcasting" }],
    legendary_actions: [{ name: "Lurch" }],
    reactions: [{ name: "Flinch" }],
    damage_resistances: ["cold"],
    actions: [
      attack("Hug", dice("3d6"), "and it is grappled"),
      attack("Poke", dice("1"), "or be paralyzed"),
      attack("Slap", dice("1")),
      { name: "Moan" },
    ],
  });
  assertEquals(leftOut, [
    "spells",
    "legendary actions",
    "Flinch",
    "side effects of Hug",
    "Poke",
    "Moan",
    "damage resistances",
  ]);
});

Deno.test("another tool's file, or one with no monsters, is an error that says what we read", () => {
  const files = {
    "name,side,hp": "this is not JSON",
    "[]": "an empty list",
    "[1]": "no objects",
    '{ "monster": [] }': 'the keys "monster"',
    '[{ "name": "X", "hp": { "average": 7 }, "source": "Y", "size": "S", "page": 1 }]': '"source"',
    '[{ "name": "X", "hit_points": 7, "armor_class": 9, "slug": "x", "speed": 1, "size": 2, "senses": 3 }]':
      '"hit_points"',
    '[{ "name": "X", "side": "player", "hp": 7 }]': "only players",
  };
  for (const [text, found] of Object.entries(files)) {
    assertThrows(() => readBestiary(text), InputError, found);
    assertThrows(() => readBestiary(text), InputError, "5e-SRD-Monsters.json");
  }
  assertThrows(() => imported({ hit_points: 0 }), InputError, 'line 1: "Bog Thing": hitPoints');
});

Deno.test("our own bestiary needs no side, and keeps the first of a name", () => {
  const { value, warnings } = readBestiary(
    '[{ "name": "Orc", "hp": 20 }, { "name": "ORC", "hp": 1 }]',
  );
  assertEquals([value, warnings.length], [[orc()], 1]);
});

Deno.test("monsters are named in any case, in the plural and with commas", () => {
  const names = [
    "Goblin",
    "Dire Wolf",
    "Harpy",
    "Zombie",
    "Lich",
    "Octopus",
    "Djinni",
    "Swarm of Rats",
    "Goblin (Tall)",
    "Succubus/Incubus",
    "Werebat",
    "Werebat, Hybrid Form",
  ];
  const bestiary = names.map((name) => orc({ name }));
  const read = (text: string) =>
    parseEncounter(text, bestiary).map(({ name, count = 1 }) => `${count} ${name}`).join("; ");
  assertEquals(read("3 GOBLINS, dire wolves x2 and a harpy"), "3 Goblin; 2 Dire Wolf; 1 Harpy");
  assertEquals(
    read("two harpies,2x zombies + 2 liches; 2 octopuses"),
    "2 Harpy; 2 Zombie; 2 Lich; 2 Octopus",
  );
  assertEquals(read("1,200 djinnis, 2 swarms of rats"), "1200 Djinni; 2 Swarm of Rats");
  assertEquals(
    read("werebat, 2 werebats, hybrid form, goblin"),
    "1 Werebat; 2 Werebat, Hybrid Form; 1 Goblin",
  );
  assertEquals(
    read("2 succubi, goblins, goblin (tall)"),
    "2 Succubus/Incubus; 1 Goblin; 1 Goblin (Tall)",
  );
  const faults = {
    "3 gobilns": "did you mean Goblin or Goblin (Tall)?",
    "wolf": "Dire Wolf",
    "0 goblins": "too low",
    "1.5 goblins": "whole",
    ",": "name a monster",
  };
  for (const [text, why] of Object.entries(faults)) assertThrows(() => read(text), InputError, why);
});

Deno.test("an attack that needs a prone target is a last resort", () => {
  const stomp = attack("Stomp", dice("4d8"), "reach 5 ft., one prone creature. Hit: 18");
  const both = imported({ actions: [stomp, attack("Ram", dice("2d6"))] });
  assertEquals([both.actions![0]!.name, both.leftOut], ["Ram", ["Stomp"]]);
  assertEquals(
    imported({ actions: [stomp] }).leftOut!.at(-1),
    "that Stomp needs a helpless target",
  );
});
