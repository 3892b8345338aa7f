import { assertEquals } from "@std/assert";
import type { PartyEntry } from "../../../../mod.ts";
import { hero, orc, playOut } from "../../../support/battle.ts";

/** The hero's sentences against an orc that does nothing back. */
function swing(stats: Partial<PartyEntry>, faces: number[], armorClass: number | undefined = 14) {
  const party = [hero({ toHit: 5, ...stats }), orc({ armorClass, hitPoints: 99, actions: [] })];
  return playOut(party, faces).lines.slice(0, -1);
}

Deno.test("a hit needs d20 + to_hit to reach the armour class", () => {
  assertEquals(swing({}, [9, 4]), ["Hero hits Orc (14 vs AC 14) for 4 damage."]);
  assertEquals(swing({}, [8]), ["Hero misses Orc (13 vs AC 14)."]);
});

Deno.test("a natural 1 always misses and a natural 20 always hits", () => {
  assertEquals(swing({ toHit: 99 }, [1]), ["Hero misses Orc (natural 1)."]);
  assertEquals(swing({}, [20, 1, 1], 99), ["Hero critically hits Orc (natural 20) for 2 damage."]);
});

Deno.test("a critical hit doubles d10 like 1d10, and never the flat bonus", () => {
  const critical = (damage: string, ...faces: number[]) =>
    swing({ damage }, [20, ...faces])[0]!.match(/(\d+) damage/)![1];
  assertEquals([critical("d10", 3, 4), critical("1d10", 3, 4)], ["7", "7"]);
  assertEquals([critical("1d10+5", 3, 4), critical("6"), critical("1d4+1d6", 1, 2, 3, 4)], [
    "12",
    "6",
    "10",
  ]);
});

Deno.test("without both to_hit and an armour class, no d20 is rolled", () => {
  assertEquals(swing({ toHit: undefined }, [4]), ["Hero attacks Orc for 4 damage."]);
  assertEquals(playOut([hero({ toHit: 5 }), orc({ hitPoints: 1 })], [4]).hitPoints, [20, -3]);
});

Deno.test("negative damage never heals", () => {
  assertEquals(playOut([hero({ damage: "1d6 − 5" }), orc({ damage: "-3" })], [1]).hitPoints, [
    20,
    20,
  ]);
});

Deno.test("each of several attacks picks its own target, and they stop with the battle", () => {
  const party = [
    hero({ attacks: 5, damage: "3", target: "weakest" }),
    orc({ hitPoints: 5 }),
    orc({ hitPoints: 2 }),
  ];
  assertEquals(playOut(party, []).hitPoints, [20, -1, -1]);
});

Deno.test("extra damage on a hit has a save, and is not doubled", () => {
  const onHit = { damage: "1d6", save: "con", dc: 11 } as const;
  const actions = [{ name: "Bite", attacks: [{ toHit: 5, damage: "1d4", onHit }] }];
  assertEquals(swing({ toHit: undefined, actions }, [20, 1, 2, 5, 11]), [
    "Hero critically hits Orc with Bite (natural 20) for 5 damage. " +
    "Orc makes the CON save (11 vs DC 11) against the extra damage, which was 2.",
  ]);
});

Deno.test("damage that only a critical hit can do is no stalemate, if there is armour to hit", () => {
  const feeble = hero({ toHit: 0, damage: "1d4-4" });
  const isDrawn = (armorClass?: number) =>
    playOut([feeble, orc({ armorClass, actions: [] })], [], 0).battle.isOver;
  assertEquals([isDrawn(10), isDrawn()], [false, true]);
});
