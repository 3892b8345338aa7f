import { assert, assertEquals } from "@std/assert";
import { withTraitsResolved } from "../../lib/battle/content/traits.ts";
import { reduceToSimple } from "../../lib/battle/sheet/reduce.ts";
import { parseEncounter, type PartyEntry, readBestiary } from "../../mod.ts";
import { ALL_SHIPPED, shippedEncounter } from "../../scripts/battle/monsters.ts";
import { bestiaryLines } from "../../scripts/import_bestiary.ts";
import released from "../fixtures/released_bestiary.json" with { type: "text" };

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
  assert(ALL.filter(({ leftOut = [] }) => leftOut.length === 0).length >= 248);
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
