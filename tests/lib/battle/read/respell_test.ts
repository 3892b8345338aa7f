import { assertEquals } from "@std/assert";
import { readStatBlock } from "../../../../lib/battle/read/prose/monster.ts";
import type { StatBlock } from "../../../../lib/battle/read/prose/stat_block.ts";

const HIT = "Hit: 7 (1d8 + 3) piercing damage.";
const ATTACK = `Melee Weapon Attack: +5 to hit, reach 5 ft., one target. ${HIT}`;
const read = (rest: Partial<StatBlock>) =>
  readStatBlock({ name: "Reed Stalker", hitPoints: 30, ...rest });

Deno.test("an attack keeps its roll and its damage however its line is written", () => {
  const lines: [string, string[]][] = [
    [`Melee Weapon Attack. +5 to hit, reach 5ft., single target. ${HIT}`, []],
    [`Bite. Melee Weapon Attack:+5 to hit, reach 5 ft., one target. ${HIT}`, []],
    ["Melee Weapon Attack: +5 to hit, 5 ft., one target, 7 (1d8+3) piercing.", []],
    [`Melee Weapon Attack: +5 to hit, reach 5 ft., whoever hums. ${HIT}`, ["part of Bite"]],
    [ATTACK.replace("piercing", "piercing or acid"), ["part of Bite"]],
  ];
  for (const [text, leftOut] of lines) {
    const monster = read({ actions: [{ name: "Bite", text }] });
    assertEquals(monster.powers![0]!.steps, [{
      type: "attack",
      toHit: 5,
      hit: [{ type: "damage", dice: "1d8+3 piercing" }],
    }], text);
    assertEquals(monster.leftOut, leftOut, text);
  }
});

Deno.test("other publishers' multiattacks", () => {
  const routines = {
    "The stalker attacks twice with their claws.": "2 Claw",
    "The stalker attacks once with its bite and three times with its claws.": "1 Bite, 3 Claw",
    "The stalker attacks with its bite and claws.": "1 Bite, 1 Claw",
    "The stalker attacks twice.": "2 Bite/Claw",
    "A marsh walker makes a bite attack and then a claw attack.": "1 Bite, 1 Claw",
    "The stalker makes two bite attacks, two claw attacks, or one of each.": "2 Bite/Claw",
    "The stalker makes two bite attacks, three claw attacks, or one bite attack.":
      "2 Bite; 3 Claw; 1 Bite",
    "The stalker makes two claw attacks, but never at dawn.": "2 Claw (part of Multiattack)",
  };
  for (const [text, expected] of Object.entries(routines)) {
    const attacks = ["Bite", "Claw"].map((name) => ({ name, text: ATTACK }));
    const { powers, leftOut } = read({ actions: [{ name: "Multiattack", text }, ...attacks] });
    const ways = powers!.flatMap(({ routine }) =>
      routine?.map(({ use, times = 1 }) => `${times} ${use.join("/")}`).join(", ") ?? []
    );
    assertEquals(ways.join("; ") + leftOut!.map((it) => ` (${it})`).join(""), expected, text);
  }
});

Deno.test("a variant rule and a resistance to a condition are named, not applied", () => {
  const monster = read({
    resistances: "cold, stunned",
    actions: [{ name: "Variant: Tusks", text: ATTACK }],
  });
  assertEquals([monster.powers, monster.resist], [[], ["cold"]]);
  assertEquals(monster.leftOut, ["Variant: Tusks", "defence against stunned"]);
});
