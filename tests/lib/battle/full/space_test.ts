import { assert, assertEquals } from "@std/assert";
import type { Power } from "../../../../lib/battle/sheet/power.ts";
import type { PlayOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import { simulate } from "../../../../mod.ts";
import {
  does,
  duel,
  halfOn,
  hurt,
  inflict,
  monster,
  onFoe,
  onSelf,
  play,
  player,
  shot,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const club = strike("Club", 0, hurt("10"));
const bow = shot("Bow", 0, hurt("1"));
const mage = player({ name: "Mage", rank: "back", hitPoints: 20 });
const hunter = (stats: Stats = {}) =>
  monster({ ...does(club), tactic: "smart", target: "weakest", ...stats });

Deno.test("melee reaches the back rank only once the front is down", () => {
  const fight = play([monster(does(club)), player({ hitPoints: 20 }), mage], { rounds: 3 });
  assertEquals(fight.targets, ["Hero", "Hero", "Mage"]);
  assertEquals(play([hunter(), player(), mage]).targets, ["Hero"]);
  assertEquals(play([hunter(does(bow)), player(), mage]).targets, ["Mage"]);
});

Deno.test("running past the front draws an opportunity attack, and slipping past does not", () => {
  const guard = player(does(onSelf("Watch"), club));
  assertEquals(play([hunter(), guard, mage], { style: "ruthless" }).targets, ["Orc", "Mage"]);
  assertEquals(play([hunter({ traits: ["Flyby"] }), guard, mage]).targets, ["Mage"]);
  assertEquals(play([hunter({ hitPoints: 10 }), guard, mage], { style: "ruthless" }).targets, [
    "Orc",
  ]);
});

Deno.test("a shot has disadvantage with an enemy close by", () => {
  assertEquals(duel(does(bow)).edges, ["disadvantage"]);
  assertEquals(
    play([player({ ...does(bow), rank: "back" }), player({ name: "Wall" }), monster()]).edges,
    ["none"],
  );
});

const caught = (feet: number, options: Partial<PlayOptions>) => {
  const blast: Power = { ...onFoe("Blast", hurt("1")), target: { shape: "cone", feet } };
  const odds = simulate([monster(does(blast)), player({ count: 6 })], {
    seed: 1,
    trials: 200,
    maxRounds: 1,
    ...options,
  });
  return odds.characters[0]!.meanDamage;
};

Deno.test("an area catches more the larger it is and the better it is placed, or a fixed number", () => {
  assert(1 < caught(15, {}) && caught(15, {}) < caught(60, {}) && caught(60, {}) < 6);
  assert(caught(30, { style: "gentle" }) < caught(30, { style: "ruthless" }));
  assertEquals([caught(15, { area: 4 }), caught(90, { area: 2 }), caught(15, { area: 9 })], [
    4,
    2,
    6,
  ]);
});

Deno.test("an area's damage is rolled once, and each target saves for itself", () => {
  const blast: Power = {
    ...onFoe("Blast", halfOn("dex", 15, hurt("1d12"))),
    target: { shape: "sphere", feet: 20 },
  };
  const fight = play([player(does(blast)), monster({ count: 2 })], {
    area: 2,
    d12: [9],
    d20: [14, 15],
  });
  assertEquals(fight.all("save").map(({ damage }) => damage), [9, 4]);
});

Deno.test("the surprised lose their first turn, and cannot react until it is over", () => {
  const orc = monster({
    ...does(club),
    traits: [when("was hit", { cost: "reaction" }, hurt("1"))],
  });
  const script = { surprise: "monsters", rounds: 2 } as const;
  assertEquals(play([player(does(club)), orc], script).hitPoints("Hero"), [100, 89]);
  assertEquals(play([orc, player(does(club))], script).hitPoints("Hero"), [99, 88]);
});

Deno.test("the frightened do not pass the front rank", () => {
  const scarer = player(does(onFoe("Roar", inflict("frightened"))));
  assertEquals(play([scarer, hunter({ traits: ["Flyby"] }), mage]).targets, ["Hero"]);
});
