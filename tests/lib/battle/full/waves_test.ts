/** Who is in a fight, and from when: waves, allies, surprise, lairs and morale. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import type { Power } from "../../../../lib/battle/sheet/power.ts";
import { InputError, simulate, simulateDay } from "../../../../mod.ts";
import {
  always,
  does,
  duel,
  hurt,
  inflict,
  monster,
  onFoe,
  play,
  player,
  type Stats,
  switched,
  when,
} from "../../../support/full.ts";
import { onMap } from "../../../support/ground.ts";

type Played = ReturnType<typeof play>;

const zaps = (dice: string) => does(onFoe("Zap", hurt(dice)));
/** The round of each event that `isWanted`. */
function roundsOf({ events }: Played, isWanted: (event: Played["events"][number]) => boolean) {
  return events.flatMap((event, at) =>
    isWanted(event) ? events.slice(0, at).filter(({ type }) => type === "round").length : []
  );
}
const arrivals = (fight: Played) => roundsOf(fight, ({ type }) => type === "arrive");

Deno.test("a wave is placed right after its round's event, and acts from then on", () => {
  const late = monster({ name: "Late", arrives: 3, ...zaps("5") });
  const fight = play([player(), monster(), late], { rounds: 4 });
  const start = fight.events.findIndex((it) => it.type === "round" && it.round === 3);
  assertEquals(fight.events.slice(start + 1, start + 3).map(({ type }) => type), [
    "arrive",
    "place",
  ]);
  assertEquals(fight.hitPoints("Hero"), [100, 100, 95, 90]);
});

Deno.test("nothing reaches a wave before it comes", () => {
  const burst = { ...onFoe("Burst", hurt("10")), target: { shape: "around", feet: 60 } } as const;
  const fight = play([player(does(burst)), monster(), monster({ name: "Late", arrives: 2 })], {
    rounds: 2,
  });
  const left = fight.all("roundEnd").map(({ characters }) => characters.map((it) => it.hitPoints));
  assertEquals(left, [[100, 90], [100, 80, 90]]);
});

Deno.test("a side with nobody left gets its next wave, and only that one, with the next round", () => {
  const frail = (name: string, arrives: number) =>
    monster({ name, arrives, hitPoints: 10, diesAtZero: true });
  const fight = play([player(zaps("5")), frail("A", 1), frail("B", 9), frail("C", 20)], {
    rounds: 30,
  });
  assertEquals([arrivals(fight), fight.winner, fight.rounds], [[3, 5], "players", 6]);
});

Deno.test("a lull before a wave is no stalemate, but a wave with no room to come is one", () => {
  const late = monster({ name: "Late", arrives: 80, ...zaps("100") });
  assertEquals(play([player(), monster(), late], { rounds: 200 }).rounds, 80);
  const call = when("fight start", {}, { type: "summon", creature: "Rat" });
  const caller = monster({ traits: [call], creatures: [{ name: "Rat", hitPoints: 1 }] });
  const full = onMap("PMM", [player(), caller, { ...late, arrives: 2 }], { rounds: 200 });
  assert(full.winner === "draw" && full.rounds < 200);
});

Deno.test("a limit on summoned creatures holds for each summoner by itself", () => {
  const rat = { type: "summon", creature: "Rat", most: 1 } as const;
  const callers = monster({
    count: 2,
    traits: [when("fight start", {}, rat, rat)],
    creatures: [{ name: "Rat", hitPoints: 1 }],
  });
  assertEquals(play([player(), callers]).all("arrive").map(({ by }) => by), ["Orc 1", "Orc 2"]);
});

Deno.test("with every hero down the fight is lost, whatever allies stand", () => {
  const burst = { ...onFoe("Burst", hurt("10")), target: { shape: "around", feet: 60 } } as const;
  const rows = [
    player({ hitPoints: 10 }),
    player({ name: "Guide", isAlly: true }),
    monster(does(burst)),
  ];
  const fight = play(rows, { rounds: 5 });
  assertEquals([fight.winner, fight.rounds, fight.hitPoints("Guide")], ["monsters", 1, [90]]);
});

Deno.test("an ally's fall is not the players'", () => {
  const bane: Power = { ...onFoe("Bane", hurt("100")), target: { if: { target: ["beast"] } } };
  const dog = player({ name: "Dog", isAlly: true, kinds: ["beast"], diesAtZero: true });
  const { anyPlayerFalls, anyPlayerDies, characters } = simulate(
    [player(zaps("25")), dog, monster(does(bane))],
    { trials: 20, seed: 1, ground: "hall", distance: 5 },
  );
  assertEquals([anyPlayerFalls.probability, anyPlayerDies.probability], [0, 0]);
  assertEquals(characters.map(({ isAlly, falls }) => [isAlly, falls]).slice(0, 2), [
    [undefined, 0],
    [true, 1],
  ]);
});

Deno.test("a party of allies alone, a wave in round 0 and an unknown name are refused", () => {
  assertThrows(() => duel({ isAlly: true }), InputError, "only allies");
  assertThrows(() => duel({}, { arrives: 0 }), InputError, "arrives");
  assertThrows(() => duel({}, {}, { surprise: "Herro" }), InputError, "Hero");
});

Deno.test("those who are named are surprised, by their own name or their row's", () => {
  const rows = [player(), player({ name: "Ana" }), monster({ count: 2 })];
  const skipped = (surprise: string | string[]) =>
    play(rows, { surprise }).all("skip").map(({ name }) => name).join();
  assertEquals(skipped("ana, Orc 2"), "Ana,Orc 2");
  assertEquals(skipped(["Orc"]), "Orc 1,Orc 2");
  assertEquals(skipped("players"), "Hero,Ana");
});

Deno.test("in an ambush, whoever notices no hider is surprised", () => {
  const rows = [
    player({ perception: 2 }),
    player({ name: "Scout", perception: 6 }),
    monster({ count: 2, stealth: 4 }),
  ];
  const skipped = (...d20: number[]) =>
    play(rows, { ambush: "monsters", d20 }).all("skip").map(({ name }) => name).join();
  assertEquals(skipped(12, 20), "Hero,Scout");
  assertEquals(skipped(20, 11), "Hero");
  assertEquals(skipped(7, 20), "");
});

const QUAKE: Power = { ...onFoe("Quake", hurt("3")), cost: "lair" };
const FUMES: Power = { ...onFoe("Fumes", hurt("2")), cost: "lair" };

Deno.test("a lair acts on initiative 20, after anyone who ties, and only in the lair", () => {
  const order = (bonus: number, lair: boolean) => {
    const quick = always({ type: "bonus", on: "initiative", dice: `${bonus}` });
    const fight = duel({ traits: [quick] }, does(QUAKE), { lair });
    return fight.all("use").map(({ action }) => action).join();
  };
  assertEquals(order(9, true), "Quake,Wait,Wait");
  assertEquals(order(10, true), "Wait,Quake,Wait");
  assertEquals(order(10, false), "Wait,Wait");
});

Deno.test("of several lair actions, none is taken two rounds running", () => {
  const left = (...powers: Power[]) =>
    duel({}, does(...powers), { lair: true, rounds: 4 }).hitPoints("Hero");
  assertEquals(left(QUAKE, FUMES), [97, 95, 92, 90]);
  assertEquals(left(QUAKE), [97, 94, 91, 88]);
});

Deno.test("a lair waits for an owner who is surprised or incapacitated", () => {
  assertEquals(duel({}, does(QUAKE), { lair: true, surprise: "Orc", rounds: 2 }).uses("Quake"), 1);
  const stun = does(onFoe("Stun", inflict("stunned")));
  assertEquals(duel(stun, does(QUAKE, FUMES), { lair: true, rounds: 3 }).hitPoints("Hero"), [
    97,
    97,
    97,
  ]);
});

Deno.test("in its lair, a monster has its greater uses", () => {
  const orc = does({ ...onFoe("Zap", hurt("1")), uses: 3, lairUses: 4 });
  assertEquals([false, true].map((lair) => duel({}, orc, { lair, rounds: 6 }).uses("Zap")), [3, 4]);
});

Deno.test("morale is a DC 10 Wisdom save, made once when first bloodied", () => {
  const saves = (orc: Stats, ...d20: number[]) =>
    duel(zaps("25"), orc, { morale: true, rounds: 3, d20 }).all("save")
      .map(({ roll }) => `${roll.ability} ${roll.total} of ${roll.dc}`);
  assertEquals(saves({ saves: { wis: 2 } }, 8), ["wis 10 of 10"]);
  for (const mindless of [{ kinds: ["construct"] }, { kinds: ["ooze"] }, { scores: { int: 3 } }]) {
    assertEquals(saves(mindless as Stats), []);
  }
  assertEquals(saves({ scores: { int: 4 } }).length, 1);
  assertEquals(duel(zaps("25"), {}, { rounds: 3 }).saved, []);
});

Deno.test("the rest check their morale when half of their side is down", () => {
  const rows = [player(zaps("100")), monster({ count: 4, diesAtZero: true })];
  const fight = play(rows, { morale: true, rounds: 3 });
  assertEquals(roundsOf(fight, ({ type }) => type === "save"), [2, 2]);
});

Deno.test("one who fails runs for where it came in, and is then beaten", () => {
  const fight = duel(zaps("50"), { hitPoints: 100 }, { morale: true, rounds: 3, d20: [9] });
  assertEquals(fight.all("leave"), [{ type: "leave", name: "Orc", how: "flees" }]);
  assertEquals([fight.winner, fight.rounds, fight.dead], ["players", 1, []]);
});

Deno.test("one who cannot run fights on", () => {
  const orc = { ...zaps("1"), traits: [always(switched("immobile"))] };
  const fight = duel(does({ ...onFoe("Zap", hurt("50")), uses: 1 }), orc, {
    morale: true,
    rounds: 2,
    d20: [9],
  });
  assertEquals(fight.hitPoints("Hero"), [99, 98]);
});

Deno.test("the chance that a monster flees is that of its failing the save", () => {
  const once = does({ ...onFoe("Zap", hurt("50")), uses: 1 });
  const options = { morale: true, maxRounds: 9, trials: 2000, seed: 1, distance: 5 };
  const { flees } = simulate([player(once), monster()], options).characters[1]!;
  // Nine faces fail when it is bloodied. Alone, it is never of a side that is half down.
  assert(Math.abs(flees! - 0.45) < 0.035, `${flees!}`);
});

Deno.test("a lair that no monster has gets a warning, and a day names what a lair leaves out", () => {
  const options = { lair: true, trials: 1, seed: 1, maxRounds: 1 };
  const warned = (orc: Stats) => simulate([player(), monster(orc)], options).warnings.join();
  assert(warned({}).includes("the lair changes nothing"));
  assertEquals(warned(does(QUAKE)), "");
  const monsters = [monster({ lairLeftOut: ["Fog"] })];
  const gaps = (lair: boolean) =>
    simulateDay([player()], [{ monsters, lair }], { ...options, lair: undefined }).roughFor;
  assertEquals([gaps(false), gaps(true)], [[], [{ name: "Orc", leftOut: ["Fog"] }]]);
});
