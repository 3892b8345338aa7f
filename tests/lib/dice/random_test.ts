import { assert, assertEquals, assertThrows } from "@std/assert";
import { Random, shuffle } from "../../../mod.ts";
import { secureRandom } from "../../../scripts/common/entropy.ts";
import { frequencies, looksUniform } from "../../support/property.ts";

const draw = (count: number, next: () => number) => Array.from({ length: count }, next);

// Worked out by a separate implementation of the published algorithms.
Deno.test("the generator's outputs are pinned", () => {
  const outputs = (random: Random) => draw(4, () => random.next());
  assertEquals(outputs(new Random(7)), [3810150453, 3359406913, 1250687895, 2890656362]);
  assertEquals(outputs(new Random(7, 1)), [4079573499, 384470210, 4138178613, 2099092457]);
  assertEquals(outputs(new Random(2 ** 53 - 1)), [3557535788, 591015682, 3731900607, 1915940785]);
  const random = new Random(7);
  assertEquals(draw(8, () => random.die(20)), [18, 6, 16, 10, 6, 20, 14, 19]);
  // Long enough to cross refills and rejected draws.
  assertEquals(
    new Random(7).roll({ groups: [{ count: 10_000, sides: 1000, sign: 1 }], bonus: 0 }),
    5004765,
  );
});

Deno.test("every face comes up evenly, the highest too", () => {
  const random = new Random(1);
  for (const sides of [1, 2, 6, 8, 20, 100]) {
    const counts = frequencies(sides * 500, () => random.die(sides));
    assert(counts.has(1) && counts.has(sides) && looksUniform(counts, sides), `d${sides}`);
  }
});

Deno.test("a bound that a plain modulo would bias by half stays even", () => {
  const small = new Random(1);
  assert(looksUniform(frequencies(9000, () => small.below(3 * 2 ** 14) % 3), 3));
  for (const random of [new Random(1), secureRandom]) {
    const low = draw(9000, () => random.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
    assert(Math.abs(low.length - 3000) < 400);
  }
});

Deno.test("a seed or bound that cannot be is refused", () => {
  for (const seed of [-1, 0.5, NaN, 2 ** 53]) assertThrows(() => new Random(seed), RangeError);
  for (const bound of [0, NaN, 2 ** 33]) assertThrows(() => new Random(1).below(bound), RangeError);
});

Deno.test("a shuffle gives every order evenly and leaves its input alone", () => {
  const random = new Random(1);
  const items = Object.freeze(["a", "b", "c", "d"]);
  assert(looksUniform(frequencies(12_000, () => shuffle(items, random).join("")), 24));
});

Deno.test("a bound that cannot be is refused, however much has been drawn", () => {
  const random = new Random(7);
  for (let drawn = 0; drawn < 20; drawn++) {
    for (const bound of [2.5, 0.5, 0, -1, -(2 ** 32) + 6, 2 ** 32 + 6, NaN, Infinity]) {
      assertThrows(() => random.below(bound), RangeError, "give a whole number");
    }
    random.below(6);
  }
});
