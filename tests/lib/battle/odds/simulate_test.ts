import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertNotEquals,
  assertThrows,
} from "@std/assert";
import { wilson } from "../../../../lib/battle/odds/estimate.ts";
import { Battle, InputError, muster, Random, simulate, typicalSeeds } from "../../../../mod.ts";
import { hero, orc } from "../../../support/battle.ts";

const BENCH_FIGHT = [
  hero({ initiativeModifier: 2, attackModifier: 3, count: 4 }),
  orc({ hitPoints: 25, attackModifier: 2, count: 4 }),
];

Deno.test("the players win the bench fight 42.88% of the time, and a seed's figures are pinned", () => {
  const { players, trials } = simulate(BENCH_FIGHT, { seed: 7, trials: 200_000 });
  assert(players.low < 0.4288 && 0.4288 < players.high);
  assertEquals([trials, players.probability], [200_000, 0.427155]);
  assertNotEquals(
    simulate(BENCH_FIGHT, { seed: 8, trials: 2000 }),
    simulate(BENCH_FIGHT, { seed: 7, trials: 2000 }),
  );
});

Deno.test("nothing carries over between trials: a mirror match is even, ties aside", () => {
  const nova = { attacks: [{ damage: "2d8" }], uses: 1 };
  const stats = {
    count: 2,
    tactic: "cautious",
    actions: [{ heal: "1d8", uses: 1 }, nova, { attacks: [{ damage: "1d8" }] }],
  } as const;
  // Each side goes first once, which leaves no ties.
  const [ahead, behind] = [-20, 20].map((initiativeModifier) =>
    simulate([hero(stats), orc({ ...stats, initiativeModifier })], { seed: 1, trials: 30_000 })
  );
  assertAlmostEquals(ahead!.players.probability, behind!.monsters.probability, 0.015);
  assertAlmostEquals(
    simulate([hero(stats), orc(stats)], { seed: 1, trials: 30_000 }).players.probability,
    0.5,
    0.02,
  );
  const once = simulate([
    hero({ actions: [{ attacks: [{ damage: "20" }], uses: 1 }] }),
    orc({ damage: "0" }),
  ], { seed: 1, trials: 99 });
  assertEquals(once.players.probability, 1);
});

Deno.test("a stalemate returns, as a draw", () => {
  const harmless = simulate([hero({ attackModifier: -8 }), orc({ attackModifier: -9 })], {
    seed: 1,
    trials: 500,
  });
  assertEquals([harmless.draw.probability, harmless.rounds.mean], [1, 0]);
  const endless = simulate([hero({ damage: "1" }), orc({ heal: "9", heals: 999, damage: "0" })], {
    seed: 1,
    trials: 50,
    maxRounds: 70,
  });
  assertEquals(endless.rounds, {
    mean: 70,
    distribution: [{ rounds: 70, probability: 1 }],
    longer: 0,
  });
});

Deno.test("count 2 is the same as two rows", () => {
  const options = { seed: 1, trials: 3000 };
  assertEquals(
    simulate([hero(), orc({ count: 2 })], options),
    simulate([hero(), orc(), orc()], options),
  );
});

Deno.test("hit points left count from 0, damage includes overkill, and a healed fall counts", () => {
  const party = [
    orc({ hitPoints: 3, damage: "9", initiativeModifier: 90, target: "weakest" }),
    hero({ name: "Cleric", heal: "2", initiativeModifier: 45 }),
    hero({ hitPoints: 5, damage: "7" }),
  ];
  const { characters, anyPlayerFalls } = simulate(party, { seed: 1, trials: 10 });
  assertEquals(
    characters.map((
      { falls, meanHitPointsLeft, meanDamage },
    ) => [falls, meanHitPointsLeft, meanDamage]),
    [[1, 0, 9], [0, 20, 0], [1, 2, 7]],
  );
  assertEquals(anyPlayerFalls.probability, 1);
});

Deno.test("the interval is Wilson's", () => {
  assertAlmostEquals(wilson(50, 100).low, 0.40383, 1e-5);
  assertAlmostEquals(wilson(0, 10).high, 0.27753, 1e-5);
  assertEquals([wilson(0, 10).low, wilson(10, 10).high], [0, 1]);
});

Deno.test("no trials, or a side with nobody, is refused", () => {
  assertThrows(
    () => simulate(BENCH_FIGHT, { seed: 1, trials: 0 }),
    InputError,
    "trials: 0 is too low",
  );
  assertThrows(() => simulate([orc()], { seed: 1 }), InputError, "no players");
});

Deno.test("typical seeds replay as a win and a loss of usual length, or are left out", () => {
  const { win, loss } = typicalSeeds(BENCH_FIGHT);
  for (const [seed, winner] of [[win, "players"], [loss, "monsters"]] as const) {
    const battle = new Battle(muster(BENCH_FIGHT), { random: new Random(seed!) });
    assertEquals(battle.run(), winner);
    assertAlmostEquals(
      battle.round,
      simulate(BENCH_FIGHT, { seed: 1, trials: 2000 }).rounds.mean,
      1,
    );
  }
  assertEquals(typicalSeeds([hero(), orc({ damage: "0" })]).loss, null);
});
