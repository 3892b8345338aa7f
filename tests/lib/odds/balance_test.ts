import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { knobFor } from "../../../lib/odds/knobs.ts";
import { balance, exactOdds, InputError, readParty, simulate, writeParty } from "../../../mod.ts";
import { hero, orc } from "../../support/battle.ts";

Deno.test("balancing finds the hit points that exact odds call nearest, from either side", () => {
  const duel = (
    hitPoints: number,
  ) => [hero({ attackModifier: 3 }), orc({ hitPoints, attackModifier: 2 })];
  const miss = (hitPoints: number) =>
    Math.abs(exactOdds(duel(hitPoints)).players.probability - 0.8);
  for (const start of [3, 90]) {
    const { best, neighbours, isNear } = balance(duel(start), { win: 0.8, seed: 1 });
    assert(isNear && neighbours.every(({ value }) => miss(value) > miss(best.value)));
    assertEquals(neighbours.map(({ value }) => value - best.value), [-2, -1, 1, 2]);
  }
});

Deno.test("the written fight gives the chance that is claimed, whatever is adjusted", () => {
  const party = [
    hero({ count: 3, hitPoints: 30 }),
    orc({ name: "=Boss", saves: { dex: 1 } }),
    orc({ hitPoints: 4, count: 2, damage: "1d4" }),
  ];
  for (const [adjust, format] of [["hp", "csv"], ["count", "json"], ["damage", "csv"]] as const) {
    const result = balance(party, { win: 0.6, seed: 1, adjust });
    const written = readParty(writeParty(result.party, format));
    assertEquals(written, { value: result.party, warnings: [] });
    assertEquals(written.value[0], party[0]);
    assertAlmostEquals(
      simulate(written.value, { seed: 2, trials: 20_000 }).players.probability,
      result.best.players.probability,
      0.015,
    );
  }
});

Deno.test("when no setting is near, it says so and leaves the fight alone", () => {
  const party = [hero({ damage: "0" }), orc()];
  const result = balance(party, { win: 0.8, seed: 1 });
  assertEquals([result.isNear, result.party], [false, party]);
  assertThrows(() => balance(party, { win: 80, seed: 1 }), InputError, "between 0 and 1");
});

Deno.test("monsters scale together", () => {
  const monsters = [orc({ hitPoints: 40 }), orc({ hitPoints: 10, count: 4 })];
  assertEquals(
    [60, 1].map((at) => knobFor("hp", monsters, 1).turn(at).map(({ hitPoints }) => hitPoints)),
    [[60, 15], [1, 1]],
  );
  assertEquals(
    [2, 5, 10].map((at) => knobFor("count", monsters, 1).turn(at).map(({ count }) => count)),
    [[1, 1], [1, 4], [2, 8]],
  );
  assertEquals(knobFor("damage", [orc({ damage: "2d6+4" }), orc()], 1).least, -7);
  const actions = (
    bite: string,
    breath: string,
  ) => [
    { heal: "1d4" },
    { attacks: [{ damage: bite }] },
    { damage: breath, save: "dex", dc: 9 } as const,
  ];
  assertEquals(
    knobFor("damage", [orc({ actions: actions("1d6+1", "2d6") })], 1).turn(-1)[0]!.actions,
    actions("1d6", "2d6-1"),
  );
});

Deno.test("three rows balance as a count of three does", () => {
  const options = { win: 0.85, seed: 1, adjust: "count" } as const;
  const weak = orc({ hitPoints: 10 });
  const result = balance([hero(), weak, weak, weak], options);
  assertEquals([result, result.best.value], [balance([hero(), { ...weak, count: 3 }], options), 1]);
});
