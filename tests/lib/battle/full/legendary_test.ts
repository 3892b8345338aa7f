import { assertEquals } from "@std/assert";
import type { Power } from "../../../../lib/battle/sheet/power.ts";
import {
  does,
  hurt,
  inflict,
  monster,
  onFoe,
  play,
  player,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const tail: Power = { ...strike("Tail", 0, hurt("1")), cost: "legendary" };
const legend = (stats: Stats = {}) => monster({ legendaryActions: 3, ...does(tail), ...stats });

Deno.test("one legendary action follows each other turn, until they are spent", () => {
  const tails = (count: number, rounds = 1) =>
    play([legend(), player({ count })], { rounds }).attacks.length;
  assertEquals([tails(1), tails(2), tails(5), tails(5, 2)], [1, 2, 3, 6]);
});

Deno.test("an option may cost several", () => {
  assertEquals(
    play([legend(does({ ...tail, legendary: 2 })), player({ count: 4 })]).attacks.length,
    1,
  );
});

Deno.test("a legend takes none while it is incapacitated or surprised", () => {
  assertEquals(play([player(does(onFoe("Daze", inflict("stunned")))), legend()]).attacks, []);
  assertEquals(play([player(), legend()], { surprise: "monsters" }).attacks, []);
});

Deno.test("the turn of someone who is dying counts too", () => {
  const party = [
    legend(does(onFoe("Cut", hurt("100")), tail)),
    player({ count: 2, deathSaves: true }),
  ];
  assertEquals(play(party).attacks.length, 2);
});

Deno.test("the last of several legends acts as a lone one does", () => {
  const slain = legend({
    name: "Slain",
    count: 9,
    traits: [when("fight start", {}, { type: "kill" })],
  });
  assertEquals(play([legend(), slain, player({ count: 3 })]).attacks.length, 3);
});
