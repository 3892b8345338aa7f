import { assert } from "@std/assert";
import * as fc from "fast-check";
import { InputError, readBestiary, readParty, writeParty } from "../../../../mod.ts";
import { forAll } from "../../../support/property.ts";
import { LAYOUTS, PLAIN, wrapped } from "../../../support/stat_blocks.ts";

const BEAK =
  "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage.";
const actions = [{ name: "Beak", desc: BEAK }];
const name = "Hound";

/** The same small monster as each tool writes it. */
const JSON_SAMPLES = [
  {
    name,
    hit_points: 59,
    armor_class: [{ type: "natural", value: 14 }],
    dexterity: 13,
    challenge_rating: 4,
    actions,
  },
  {
    results: [{
      slug: "hound",
      name,
      hit_points: 59,
      armor_class: 14,
      speed: { walk: 30 },
      challenge_rating: "4",
      actions,
    }],
  },
  [{
    model: "api.monster",
    fields: { name, hit_points: 59, armor_class: 14, actions_json: JSON.stringify(actions) },
  }],
  {
    Name: name,
    HP: { Value: 59 },
    AC: { Value: 14 },
    Abilities: { Dex: 13 },
    Challenge: "4",
    Actions: [{ Name: "Beak", Content: BEAK }],
  },
  {
    monster: [{
      name,
      source: "Own",
      size: ["L"],
      hp: { average: 59 },
      ac: [14],
      cr: "4",
      action: [{
        name: "Beak {@recharge 5}",
        entries: [
          "{@atk mw} {@hit 6} to hit, reach 5 ft., one target. {@h}11 ({@damage 2d6 + 4}) piercing damage.",
        ],
      }],
    }],
  },
].map((it) => JSON.stringify(it, null, 1));

const SAMPLES = [
  PLAIN + PLAIN,
  wrapped(PLAIN, 40),
  ...Object.values(LAYOUTS),
  ...JSON_SAMPLES,
  writeParty(readBestiary(PLAIN).value, "json"),
];

const SPLINTERS = [
  ...'\n.:,()*|-−\\"\u0007\ud800',
  ...[
    "",
    "0",
    "-1",
    "99999999999",
    "1e400",
    "0d0",
    "9999d9999",
    "null",
    "[]",
    "{}",
    "{{",
    "}}",
    "{@",
  ],
  ...[
    "__proto__",
    "constructor",
    "\nActions\n",
    "\nLegendary Actions\n",
    "\nHit Points 5\n",
    "\n> ",
    "\n# ",
  ],
];

/** Each edit replaces some words or marks with a splinter, or with others from the same text. */
const mutants = fc.tuple(
  fc.constantFrom(...SAMPLES),
  fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fc.constantFrom(...SPLINTERS), fc.nat())), {
    minLength: 1,
    maxLength: 4,
  }),
).map(([sample, edits]) => {
  const pieces = sample.match(/\w+|\s+|[^]/g)!;
  for (const [at, count, by] of edits) {
    const insert = typeof by === "string"
      ? by
      : pieces.slice(by % pieces.length).slice(0, 6).join("");
    pieces.splice(at % pieces.length, count, insert);
  }
  return pieces.join("");
});

Deno.test("the samples that are mutated are sound", () => {
  for (const sample of SAMPLES) assert(readBestiary(sample).value[0]!.powers!.length > 0, sample);
});

Deno.test("a damaged file in any format gives monsters or an InputError", () =>
  forAll(mutants, (text) => {
    for (const read of [readBestiary, readParty]) {
      try {
        assert(read(text).value.every(({ hitPoints }) => hitPoints >= 1));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }, 1000));
