import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Battle, type BattleEvent, InputError, muster, Random } from "../../../../mod.ts";
import { classicStats, fights, hero, orc, playOut } from "../../../support/battle.ts";
import { forAll } from "../../../support/property.ts";

Deno.test("the queue is in the order of compareTo, with full ties in file order", () => {
  const close = fc.record({ initiativeModifier: fc.constantFrom(-1000, 0, 1, 20, 21, 999_999) });
  return forAll(
    fc.tuple(fights(fc.oneof(classicStats(9), close), 12), fc.nat()),
    ([party, seed]) => {
      const characters = muster(party);
      const { queue } = new Battle(characters, { random: new Random(seed) });
      const expected = characters.toSorted((a, b) => b.compareTo(a));
      assertEquals(queue.map(({ name }) => name), expected.map(({ name }) => name));
    },
  );
});

Deno.test("the battle ends mid-round, and everyone's line still follows", () => {
  const { battle, events } = playOut([hero(), hero(), orc({ hitPoints: 3 })], [5]);
  assertEquals([battle.isOver, battle.winner, battle.round], [true, "players", 1]);
  assertEquals(events.slice(-3), [
    { type: "fall", name: "Orc" },
    {
      type: "roundEnd",
      round: 1,
      characters: [
        { name: "Hero 1", hitPoints: 20, status: "Alive" },
        { name: "Hero 2", hitPoints: 20, status: "Alive" },
        { name: "Orc", hitPoints: -2, status: "Unconscious" },
      ],
    },
    { type: "end", winner: "players", round: 1 },
  ]);
  battle.runRound();
  assertEquals([battle.round, events.at(-2)?.type], [1, "roundEnd"]);
});

Deno.test("the cautious defend at half, never twice running, until their next turn", () => {
  const { lines } = playOut([orc(), hero({ hitPoints: 16, tactic: "cautious" })], [
    7,
    1,
    1,
    7,
    1,
    2,
  ], 4);
  assertEquals(lines, [
    "Orc attacks Hero for 7 damage.",
    "Hero attacks Orc for 1 damage.",
    "Orc attacks Hero for 1 damage.",
    "Hero defends.",
    "Orc attacks Hero for 3 damage (halved from 7).",
    "Hero attacks Orc for 1 damage.",
    "Orc attacks Hero for 2 damage.",
    "Hero defends.",
  ]);
});

Deno.test("weakest and strongest go by current hit points, with ties to file order", () => {
  const orcs = [9, 5, 5, 9].map((hitPoints) => orc({ hitPoints, target: "weakest", damage: "0" }));
  const after = (target: "weakest" | "strongest") =>
    playOut([hero({ target }), ...orcs], [1, 1], 2).hitPoints.slice(1);
  assertEquals(after("weakest"), [9, 3, 5, 9]);
  assertEquals(after("strongest"), [8, 5, 5, 8]);
});

Deno.test("a random target is drawn among the conscious", () => {
  const party = [hero(), orc({ hitPoints: 1, count: 3, damage: "0" })];
  assertEquals(playOut(party, [3, 1, 2, 1], 2).hitPoints, [20, 1, 0, 0]);
});

Deno.test("it is a draw once nobody standing can do damage", () => {
  const harmless = { attackModifier: -8 };
  const atOnce = playOut([hero(harmless), orc(harmless)], []);
  assertEquals(atOnce.events.at(-1), { type: "end", winner: "draw", round: 0 });

  const lastGasp = { hitPoints: 1, actions: [{ attacks: [{ damage: "5" }], uses: 1 }] };
  const later = playOut([hero(lastGasp), orc(harmless)], [8], 5);
  assertEquals(later.events.at(-1), { type: "end", winner: "draw", round: 1 });
});

Deno.test("it is a draw after the last round", () => {
  const party = [hero({ hitPoints: 99_999 }), orc({ hitPoints: 99_999 })];
  for (const maxRounds of [3, undefined]) {
    const battle = new Battle(muster(party), { random: new Random(1), maxRounds });
    assertEquals([battle.run(), battle.round], ["draw", maxRounds ?? 1000]);
  }
});

Deno.test("a battle needs two sides of distinct characters", () => {
  const [player, monster] = muster([hero(), orc()]);
  const random = new Random(1);
  assertThrows(() => new Battle([player!], { random }), InputError, "no monsters");
  assertThrows(() => new Battle([player!, monster!, monster!], { random }), InputError, "twice");
});

Deno.test("damage from outside between rounds counts", () => {
  const characters = muster([hero(), orc()]);
  const battle = new Battle(characters, { random: new Random(1) });
  characters[1]!.takeDamage(20);
  assertEquals([battle.run(), battle.round], ["players", 0]);
});

Deno.test("a controller's answer must be one that was offered", () => {
  const controller = {
    chooseAction: () => ({ kind: "heal", name: null, usesLeft: null } as const),
    chooseTarget: () => undefined,
  };
  const battle = new Battle(muster([hero(), orc()]), { random: new Random(1), controller });
  assertThrows(() => battle.run(), RangeError, "not offered");
});

Deno.test("the unconscious neither act nor are attacked, and damage never heals", () => {
  return forAll(fc.tuple(fights(classicStats(30), 4), fc.nat()), ([party, seed]) => {
    const characters = muster(party);
    const left = new Map(characters.map(({ name, hitPoints }) => [name, hitPoints]));
    const onEvent = (event: BattleEvent) => {
      if ("actor" in event) assert(left.get(event.actor)! > 0);
      if (event.type === "attack") {
        assert(left.get(event.target)! > 0 && event.damage >= 0);
        assert(event.actor[0] !== event.target[0]);
        left.set(event.target, left.get(event.target)! - event.damage);
      }
      if (event.type !== "roundEnd") return;
      for (const { name, hitPoints } of event.characters) assertEquals(hitPoints, left.get(name));
    };
    const winner = new Battle(characters, { random: new Random(seed), onEvent }).run();
    const standing = new Set(characters.filter((one) => one.hitPoints > 0).map(({ side }) => side));
    assertEquals(winner, standing.size === 2 ? "draw" : `${[...standing][0]}s`);
  });
});

Deno.test("a defence does not carry into the next battle", () => {
  const characters = muster([hero({ actions: [] }), orc({ damage: "8", initiativeModifier: 50 })]);
  const fightARound = () => new Battle(characters, { random: new Random(1), maxRounds: 1 }).run();
  // Each time, the orc strikes before the hero can defend.
  fightARound();
  fightARound();
  assertEquals(characters[0]!.hitPoints, 20 - 8 - 8);
});
