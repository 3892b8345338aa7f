import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError, Monster, muster, Player, type Stats } from "../../../../mod.ts";
import { hero, orc, ScriptedDice } from "../../../support/battle.ts";

const aragorn = (stats: Partial<Stats> = {}) =>
  new Player({
    name: "Aragorn",
    hitPoints: 20,
    initiativeModifier: 3,
    attackModifier: 5,
    ...stats,
  });

Deno.test("initiative is d20 plus the modifier, and is kept", () => {
  const player = aragorn();
  assertEquals([player.rollInitiative(new ScriptedDice([20])), player.initiativeScore], [23, 23]);
});

Deno.test("compareTo ranks by score, then modifier, then players first", () => {
  const compare = (ours: number, theirs: number, initiativeModifier: number) => {
    const [player, monster] = [aragorn(), new Monster(orc({ initiativeModifier }))];
    player.rollInitiative(new ScriptedDice([ours]));
    monster.rollInitiative(new ScriptedDice([theirs]));
    assertEquals(player.compareTo(monster), -monster.compareTo(player));
    return Math.sign(player.compareTo(monster));
  };
  assertEquals([compare(10, 14, 0), compare(10, 13, 0), compare(10, 9, 4)], [-1, 1, -1]);
  assertEquals(compare(10, 10, 3), 1);
  assertEquals(aragorn().compareTo(aragorn()), 0);
});

Deno.test("an attack is d8 plus the modifier, never below 0", () => {
  assertEquals(aragorn().attack(new ScriptedDice([8])), 13);
  assertEquals(aragorn({ attackModifier: -5 }).attack(new ScriptedDice([2])), 0);
});

Deno.test("a defender takes 3 of 7 and 0 of 1, until it stops", () => {
  const player = aragorn();
  player.defend();
  assertEquals([player.isDefending, player.takeDamage(7), player.takeDamage(1)], [true, 3, 0]);
  player.stopDefending();
  assertEquals([player.takeDamage(7), player.hitPoints], [7, 10]);
});

Deno.test("negative damage never heals, and a fraction is refused", () => {
  const player = aragorn();
  assertEquals([player.takeDamage(-5), player.hitPoints], [0, 20]);
  assertThrows(() => player.takeDamage(1.5), RangeError);
});

Deno.test("0 hit points or less is Unconscious, and is not clamped", () => {
  const player = aragorn();
  const after = (damage: number) => (player.takeDamage(damage), [player.status, `${player}`]);
  assertEquals(after(19), ["Alive", "Aragorn has 1 HP left."]);
  assertEquals(after(1), ["Unconscious", "Aragorn has 0 HP left. Aragorn is unconscious."]);
  assertEquals(after(2), ["Unconscious", "Aragorn has -2 HP left. Aragorn is unconscious."]);
});

Deno.test("figures that cannot be are refused by name", () => {
  const faults: [object, string][] = [
    [{ name: " " }, "needs a name"],
    [{ hitPoints: 0 }, '"Aragorn": hitPoints: 0 is too low'],
    [{ hitPoints: undefined }, "hitPoints"],
    [{ initiativeModifier: 0.5 }, "initiativeModifier: 0.5 is not a whole number"],
    [{ tactic: "timid" }, '"timid" is not aggressive, cautious or smart'],
    [{ damage: "2d6" }, "did you mean to_hit?"],
    [{ heals: 2 }, "heals needs heal"],
    [{ actions: [] }, "actions replaces"],
  ];
  for (const [stats, message] of faults) assertThrows(() => aragorn(stats), InputError, message);
});

Deno.test("copies and repeated rows are numbered alike, and a lone name never is", () => {
  const names = (...party: Parameters<typeof muster>[0]) => muster(party).map(({ name }) => name);
  assertEquals(names(hero({ count: 1 }), orc({ count: 2 }), orc()), [
    "Hero",
    "Orc 1",
    "Orc 2",
    "Orc 3",
  ]);
  assertEquals(names(orc({ count: 2 }), orc({ name: "Orc 1" })), ["Orc 2", "Orc 3", "Orc 1"]);
  assert(muster([hero(), orc()]).every(({ side }, at) => side === ["player", "monster"][at]));
  assertThrows(() => muster([orc({ count: 999_999_999 })]), InputError, "limit of 10,000");
});
