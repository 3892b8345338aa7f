import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { arrange, groupWarning, placeFor } from "../../../../lib/assassin/game/state/groups.ts";
import { Random } from "../../../../mod.ts";
import { entrant } from "../../../support/game.ts";
import { forAll, frequencies, looksUniform } from "../../../support/property.ts";

/** A player for each letter, which is their group; a dot is no group. */
const players = (groups: string) =>
  [...groups].map((group, at) => entrant(`${at}`, group === "." ? null : group));

/** The ring, read from player 0, so that its rotations are one. */
function drawRing(groups: string, random: Random) {
  const order = arrange(players(groups), random).map(({ name }) => name).join("");
  return (order + order).slice(order.indexOf("0")).slice(0, order.length);
}

Deno.test("every ring of 2 to 8 players is equally likely", () => {
  const random = new Random(1);
  for (let size = 2, rings = 1; size <= 8; rings *= size++) {
    const counts = frequencies(
      Math.max(2000, 15 * rings),
      () => drawRing(".".repeat(size), random),
    );
    assert(looksUniform(counts, rings), `${size} players`);
  }
});

Deno.test("with groups, every best ring is equally likely", () => {
  const random = new Random(1);
  for (
    const [groups, rings] of Object.entries({ AAABBB: 12, AABBCC: 32, AAAABB: 72, "AA...": 12 })
  ) {
    assert(looksUniform(frequencies(40 * rings, () => drawRing(groups, random)), rings), groups);
  }
});

Deno.test("group-mates stalk each other only as often as they must", () => {
  const groups = fc.array(fc.constantFrom(..."AAaBC."), { minLength: 2, maxLength: 30 });
  return forAll(fc.tuple(groups, fc.nat()), ([letters, seed]) => {
    const ring = arrange(players(letters.join("")), new Random(seed));
    const keys = ring.map(({ group }, at) => group?.toUpperCase() ?? at);
    const clashes = keys.filter((key, at) => key === keys.at(at - 1)).length;
    const largest = Math.max(...keys.map((key) => keys.filter((other) => other === key).length));
    assertEquals(new Set(ring).size, letters.length);
    assertEquals(clashes, Math.max(0, 2 * largest - ring.length));
    assertEquals(groupWarning(ring) !== null, clashes > 0);
  });
});

Deno.test("a group of exactly half is kept apart, and a larger one gets a warning", () => {
  const ring = arrange(players("A".repeat(50) + "BC.".repeat(16) + "BC"), new Random(1));
  assert(ring.every(({ group }, at) => (group === "A") !== (ring.at(at - 1)!.group === "A")));
  assertEquals(groupWarning(ring), null);
  assertEquals(
    groupWarning(players("AAAB")),
    '"A" has 3 of 4 players, so 2 of them must stalk a group-mate',
  );
});

Deno.test("a newcomer is kept from their group-mates", () => {
  const random = new Random(1);
  const places = frequencies(50, () => placeFor({ group: "a" }, players("ABCDAE"), random).name);
  assertEquals([...places.keys()].sort(), ["1", "2"]);
});
