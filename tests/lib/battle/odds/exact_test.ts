import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { exactOdds, InputError, type Odds, simulate } from "../../../../mod.ts";
import { classicStats, fights, hero, orc } from "../../../support/battle.ts";
import { forAll } from "../../../support/property.ts";

Deno.test("the reference duel comes out to twelve places", () => {
  const odds = exactOdds([
    hero({ initiativeModifier: 2, attackModifier: 3 }),
    orc({ hitPoints: 25, attackModifier: 2 }),
  ]);
  const { probability, low, high } = odds.players;
  assertAlmostEquals(probability, 6187689282697 / 13743895347200, 1e-12);
  assertEquals([odds.method, odds.trials, odds.seed, low, high], [
    "exact",
    null,
    null,
    probability,
    probability,
  ]);
});

Deno.test("turns in which nothing changes are summed without limit", () => {
  // Both hit on a 20 only, and the hero goes first.
  const stats = { hitPoints: 1, toHit: 0, armorClass: 30, damage: "1" };
  const { players, rounds } = exactOdds([hero({ ...stats, initiativeModifier: 20 }), orc(stats)]);
  assertAlmostEquals(players.probability, 20 / 39, 1e-12);
  assertAlmostEquals(rounds.mean, 400 / 39, 1e-10);
  assertAlmostEquals(rounds.distribution[1]!.probability, (361 / 400) * (39 / 400), 1e-12);
});

Deno.test("a fight that can never end is a draw", () => {
  assertEquals(exactOdds([hero({ damage: "0" }), orc({ damage: "0" })]).rounds.distribution, [{
    rounds: 0,
    probability: 1,
  }]);
  // The orc always defends, and half of 1 is 0.
  assertAlmostEquals(
    exactOdds([hero({ damage: "1" }), orc({ actions: [] })]).draw.probability,
    1,
    1e-12,
  );
});

Deno.test("what it cannot do is refused by name or by size", () => {
  const refuses = (stats: object, why: string) =>
    assertThrows(() => exactOdds([hero(stats), orc()]), InputError, why);
  refuses({ heal: "1d8" }, "Hero has healing; simulate");
  refuses(
    { actions: [{ name: "Smite", attacks: [{ damage: "9" }], uses: 1 }] },
    "a limited attack (Smite)",
  );
  refuses({ actions: [{ damage: "9", save: "dex", dc: 9 }] }, "an effect");
  refuses(
    { hitPoints: 1_000_000 },
    "84,000,084 states, and exact odds stop at 5,000,000; simulate",
  );
  refuses({ count: 9999 }, "states");
  refuses({ damage: "1000d1000" }, "outcomes of rolls");
  assertThrows(
    () => exactOdds([hero({ hitPoints: 1, damage: "1000d1000" }), orc({ hitPoints: 1 })]),
    InputError,
    "totals in one roll",
  );
});

const TRIALS = 10_000;

function assertAgree(sampled: Odds, exact: Odds) {
  const chances = (odds: Odds) => [
    ...[odds.players, odds.monsters, odds.draw, odds.anyPlayerFalls].map(({ probability }) =>
      probability
    ),
    ...odds.characters.map(({ falls }) => falls),
  ];
  const near = (a: number, chance: number) =>
    assertAlmostEquals(
      a,
      chance,
      5 * Math.sqrt(Math.abs(chance * (1 - chance)) / TRIALS) + 3 / TRIALS,
    );
  chances(exact).forEach((chance, at) => near(chances(sampled)[at]!, chance));
  exact.characters.forEach(({ meanDamage, meanHitPointsLeft }, at) => {
    assertAlmostEquals(sampled.characters[at]!.meanDamage, meanDamage, 0.4);
    assertAlmostEquals(sampled.characters[at]!.meanHitPointsLeft, meanHitPointsLeft, 0.2);
  });
  // A simulation runs an endless fight to the last round, where exact odds stop counting.
  if (sampled.rounds.distribution.at(-1)!.rounds === 1000) return;
  assertAlmostEquals(sampled.rounds.mean, exact.rounds.mean, 0.05 * exact.rounds.mean + 0.01);
  for (const { rounds, probability } of exact.rounds.distribution.slice(0, 5)) {
    near(
      sampled.rounds.distribution.find((length) => length.rounds === rounds)?.probability ?? 0,
      probability,
    );
  }
  assert(exact.rounds.longer < 1e-6);
}

Deno.test("simulation agrees with exact odds on classic fights", () => {
  return forAll(
    fights(classicStats(5), 2),
    (party) => assertAgree(simulate(party, { seed: 1, trials: TRIALS }), exactOdds(party)),
    40,
  );
});

Deno.test("simulation agrees with exact odds on attack rolls and several attacks", () => {
  const attack = fc.record({
    toHit: fc.integer({ min: 0, max: 9 }),
    damage: fc.constantFrom("1d4", "2d2+1", "1d4-1", "3"),
    count: fc.constantFrom(1, 2),
    onHit: fc.constantFrom(undefined, undefined, { damage: "1d2", save: "con", dc: 11 } as const),
  });
  const stats = fc.record({
    hitPoints: fc.integer({ min: 1, max: 9 }),
    armorClass: fc.constantFrom(undefined, 5, 14),
    tactic: fc.constantFrom("aggressive", "cautious"),
    target: fc.constantFrom("random", "strongest"),
    actions: fc.array(attack, { minLength: 1, maxLength: 2 }).map((attacks) => [{ attacks }]),
  });
  return forAll(
    fights(stats, 2).filter(({ length }) => length < 4),
    (party) => assertAgree(simulate(party, { seed: 1, trials: TRIALS }), exactOdds(party)),
    25,
  );
});
