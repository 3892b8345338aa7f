import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { distributionOf, highest, lowest } from "../../../lib/dice/arithmetic.ts";
import { formatDice, InputError, parseDice, Random } from "../../../mod.ts";
import { forAll } from "../../support/property.ts";

Deno.test("dice are read as people write them", () => {
  const spellings = {
    "2d6 + 3": "2d6+3",
    "2D6+3": "2d6+3",
    "1d6 − 1": "1d6-1",
    "1d6–1": "1d6-1",
    "1d6 + -1": "1d6-1",
    "2 (1d6+−1)": "1d6-1",
    "d10": "1d10",
    "7 (2d6)": "2d6",
    "1d8+3+2d6": "1d8+2d6+3",
    "1d8 - 1d4": "1d8-1d4",
    "1": "1",
    "-2": "-2",
    "0": "0",
  };
  for (const [text, plain] of Object.entries(spellings)) {
    assertEquals(formatDice(parseDice(text)), plain);
  }
});

Deno.test("what is not dice is an error at its character", () => {
  const places = {
    "": 1,
    "2d": 2,
    "2d6+": 4,
    "2d6--1": 4,
    "2d6 3": 5,
    "2d6*2": 4,
    "1.5": 2,
    "0d6": 1,
    "1+d0": 2,
    "7 (2x6)": 5,
    "2d6 fire": 5,
  };
  for (const [text, place] of Object.entries(places)) {
    assertThrows(() => parseDice(text), InputError, `(character ${place})`);
  }
  assertThrows(() => parseDice("600d6+600d6"), InputError, "1,000 dice");
  assertThrows(() => parseDice("d6+1000001"), InputError, "a bonus of 1,000,000");
});

Deno.test("any text gives dice that roll within their range, or a located error", () => {
  const likely = fc.array(fc.constantFrom(..."0123969ddD+-− ()"), { maxLength: 9 }).map((chars) =>
    chars.join("")
  );
  const random = new Random(1);
  return forAll(fc.oneof(likely, fc.string({ unit: "binary" })), (text) => {
    try {
      const dice = parseDice(text);
      const total = random.roll(dice);
      assert(total >= lowest(dice) && total <= highest(dice));
      assertEquals(parseDice(formatDice(dice)), dice);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      assertMatch(error.message, /\(character \d+\)/);
    }
  }, 5000);
});

Deno.test("a distribution runs from the lowest total up", () => {
  const dice = parseDice("1d4-1d2+1");
  assertEquals([lowest(dice), highest(dice)], [0, 4]);
  assertEquals([...distributionOf(dice)], [1 / 8, 2 / 8, 2 / 8, 2 / 8, 1 / 8]);
});
