import { assertEquals } from "@std/assert";
import { type Action, Battle, muster, Random, simulate } from "../../../../mod.ts";
import { hero, orc } from "../../../support/battle.ts";

/** The bomber fells the fighter late in round 1 with its only bomb, after the cleric's turn. */
function afterTheBomb(actions: Action[], damage = "20") {
  const party = [
    hero({ name: "Cleric", hitPoints: 30, initiativeModifier: 50, actions }),
    hero({ name: "Fighter", hitPoints: 10, initiativeModifier: -50, damage }),
    orc({ hitPoints: 10, target: "weakest", actions: [{ attacks: [{ damage: "10" }], uses: 1 }] }),
  ];
  const battle = new Battle(muster(party), { random: new Random(1) });
  const winner = battle.run();
  const odds = simulate(party, { seed: 1, trials: 10 });
  assertEquals([odds[winner].probability, odds.rounds.mean], [1, battle.round]);
  return [winner, battle.round];
}

Deno.test("it is no draw while a heal could wake someone who can do damage", () => {
  assertEquals(afterTheBomb([{ heal: "10", uses: 3 }]), ["players", 2]);
  assertEquals(afterTheBomb([{ heal: "10" }]), ["players", 2]);
});

Deno.test("a heal that cannot lead to damage does not put off the draw", () => {
  assertEquals(afterTheBomb([{ heal: "10", uses: 0 }]), ["draw", 1]);
  assertEquals(afterTheBomb([{ heal: "1d4-4" }]), ["draw", 1]);
  assertEquals(afterTheBomb([{ attacks: [{ damage: "0" }] }, { heal: "10" }]), ["draw", 1]);
  assertEquals(afterTheBomb([{ heal: "10" }], "0"), ["draw", 1]);
});
