import { assert, assertEquals, assertThrows } from "@std/assert";
import { withTraitsResolved } from "../../lib/battle/content/traits.ts";
import { reduceToSimple } from "../../lib/battle/sheet/reduce.ts";
import { InputError, parseEncounter, type PartyEntry, readBestiary } from "../../mod.ts";
import { ALL_SHIPPED, shippedEncounter } from "../../scripts/battle/monsters.ts";
import { bestiaryLines } from "../../scripts/import_bestiary.ts";
import released from "../fixtures/released_bestiary.json" with { type: "text" };
import { play, player } from "../support/full.ts";

const ALL = readBestiary(ALL_SHIPPED.get("bestiary.json")!).value;

/** A save halves by default, so saying so changes nothing. */
function figures({ leftOut: _, ...monster }: PartyEntry): unknown {
  return JSON.parse(
    JSON.stringify(monster, (key, it) => key === "onSave" && it === "half" ? undefined : it),
  );
}

Deno.test("reduced, the 33 monsters of the first release keep their names and figures", () => {
  const monsters = readBestiary(released).value;
  assertEquals(monsters.length, 33);
  for (const monster of monsters) {
    const [shipped] = shippedEncounter(monster.name.toLowerCase());
    assertEquals(figures(reduceToSimple(shipped!)), figures(monster));
  }
});

Deno.test("all 334 ship, with traits that exist, and most with nothing left out", () => {
  assertEquals(ALL.map(withTraitsResolved).length, 334);
  assert(ALL.filter(({ leftOut = [] }) => leftOut.length === 0).length >= 275);
  assert(ALL.filter(({ leftOut, isRough }) => leftOut?.length && isRough !== false).length <= 25);
});

Deno.test("reading only the named monsters gives what reading them all does", () => {
  const text = "2 werewolves, vampire, Will-o'-Wisp, zombie, aboleth";
  assertEquals(shippedEncounter(text), parseEncounter(text, ALL));
  assertEquals(
    shippedEncounter(text).slice(0, 2).map(({ name }) => name),
    ["Werewolf, Hybrid Form", "Vampire"],
  );
});

Deno.test("the import corrects a slip, and warns of a correction that it did not need", () => {
  const desc = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 1 cold damage.";
  const kraken = {
    name: "Kraken",
    hit_points: 9,
    armor_class: [],
    actions: [{ name: "Nip", desc }],
  };
  const { value: [line], warnings } = bestiaryLines(JSON.stringify([kraken]));
  assertEquals(JSON.parse(line!).powers[0].steps[0].to_hit, 17);
  assertEquals(warnings[0]!.message, "Purple Worm needed no correction");
});

Deno.test("the cult fanatic has the mean of 6d8 + 6 hit points", () => {
  assertEquals(shippedEncounter("cult fanatic")[0]!.hitPoints, 33);
});

Deno.test("a giant spider paralyses only whom its poison takes to 0 hit points", () => {
  // The bite does 1 + 3, and its poison 1 + 1.
  const bitten = (hitPoints: number) => {
    const [spider] = shippedEncounter("giant spider");
    const biter = { ...spider!, powers: spider!.powers!.slice(0, 1) };
    const fight = play([
      biter,
      player({ hitPoints, deathSaves: true }),
      player({ name: "Far", rank: "back" }),
    ]);
    return [fight.fates("Hero")[0], fight.effects("Hero")[0]!.includes("paralyzed")];
  };
  assertEquals([4, 5, 6, 7].map(bitten), [
    ["dying", false],
    ["stable", true],
    ["stable", true],
    ["Alive", false],
  ]);
});

Deno.test("a dragon with no age is refused with all four", () => {
  assertThrows(
    () => shippedEncounter("green dragon"),
    InputError,
    "Wyrmling or Young Green Dragon",
  );
});
