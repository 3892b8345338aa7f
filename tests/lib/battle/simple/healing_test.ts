import { assertEquals } from "@std/assert";
import { Battle, muster, Random } from "../../../../mod.ts";
import { hero, orc, playOut } from "../../../support/battle.ts";

const cleric = (stats = {}) =>
  hero({ name: "Cleric", hitPoints: 40, heal: "1d8", damage: "1", ...stats });
const brute = (damage: string) => orc({ damage, target: "weakest" });

Deno.test("a heal replaces the attack at half or less, and is used once by default", () => {
  assertEquals(
    playOut([brute("10"), cleric()], [3], 3).lines.filter((line) => line.startsWith("Cleric")),
    [
      "Cleric attacks Orc for 1 damage.",
      "Cleric heals Cleric for 3 HP.",
      "Cleric attacks Orc for 1 damage.",
    ],
  );
});

Deno.test("a heal counts up from 0 and wakes the patient, who then acts", () => {
  assertEquals(playOut([brute("30"), cleric(), hero({ damage: "2" })], [4]).lines.slice(1), [
    "Hero falls unconscious.",
    "Cleric heals Hero for 4 HP.",
    "Hero wakes up.",
    "Hero attacks Orc for 2 damage.",
  ]);
});

Deno.test("a heal stops at the starting hit points", () => {
  assertEquals(playOut([brute("20"), cleric({ heal: "99" })], []).hitPoints, [20, 40]);
});

Deno.test("a heal goes to the lowest of those who need one", () => {
  const blast = orc({
    actions: [{ damage: "22", save: "dex", dc: 30, targets: 9, onSave: "none" }],
  });
  const party = [
    blast,
    cleric(),
    hero({ hitPoints: 30, damage: "0" }),
    hero({ hitPoints: 2, damage: "0", saves: { dex: 29 } }),
  ];
  assertEquals(playOut(party, [1, 1, 1, 5]).hitPoints, [20, 18, 13, 2]);
});

Deno.test("healing that outpaces damage ends in a draw", () => {
  const party = [
    cleric({ heal: "40", heals: 9999 }),
    orc({ heal: "20", heals: 9999, damage: "1" }),
  ];
  const battle = new Battle(muster(party), { random: new Random(1) });
  assertEquals([battle.run(), battle.round], ["draw", 1000]);
});

Deno.test("between equally low patients, a heal goes to the first in the file", () => {
  const blast = orc({ actions: [{ damage: "12", save: "dex", dc: 30, targets: 3 }] });
  const party = [blast, cleric(), hero({ damage: "0", count: 2 })];
  // Both heroes are at 8, and the first gets 5 back.
  assertEquals(playOut(party, [1, 1, 1, 5]).hitPoints, [20, 28, 13, 8]);
});

Deno.test("whoever falls stops defending, and so takes a full hit once woken", () => {
  const party = [hero({ actions: [] }), brute("40"), cleric({ hitPoints: 99 }), brute("3")];
  // Half of 40 fells the hero, who wakes with 8 and loses all of 3.
  assertEquals(playOut(party, [8]).hitPoints, [5, 20, 99, 20]);
});
