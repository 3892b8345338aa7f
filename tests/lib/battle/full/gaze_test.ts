import { assertEquals } from "@std/assert";
import { readStatBlock } from "../../../../lib/battle/read/prose/monster.ts";
import { simulate } from "../../../../mod.ts";
import {
  does,
  duel,
  hurt,
  inflict,
  monster,
  onFoe,
  player,
  strike,
} from "../../../support/full.ts";

const { traits, leftOut } = readStatBlock({
  name: "Marsh Grue",
  hitPoints: 40,
  traits: [{
    name: "Flint Stare",
    text: "When a creature starts its turn within 40 feet of the grue, the grue can force it to " +
      "make a DC 15 Wisdom saving throw. On a failed save, the creature is restrained. It " +
      "repeats the saving throw at the end of its next turn, becoming petrified on a failure or " +
      "ending the effect on a success. Unless surprised, a creature can avert its eyes from it.",
  }],
});
const jab = does(strike("Jab", 5, hurt("1")));

Deno.test("whoever is not surprised looks away from a gaze, and fights its owner unseen", () => {
  assertEquals(leftOut, []);
  const fight = duel(jab, { ...jab, traits });
  assertEquals([fight.saved, fight.edges], [[], ["disadvantage", "advantage"]]);
});

Deno.test("the surprised save against a gaze, and again at the end of their next turn", () => {
  const fight = duel(jab, { traits }, { surprise: "players", rounds: 2 });
  assertEquals(fight.effects("Hero"), ["restrained", "petrified"]);
  assertEquals(fight.saved, [false, false]);
});

Deno.test("the petrified have no hit points left", () => {
  const party = [player(), monster(does(onFoe("Stare", inflict("petrified"))))];
  const { characters } = simulate(party, { trials: 10, seed: 1 });
  assertEquals(characters.map((it) => it.meanHitPointsLeft), [0, 100]);
});
