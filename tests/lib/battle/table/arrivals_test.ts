/** Waves, allies, the summoned and those who run, at the table. */
import { assertEquals, assertThrows } from "@std/assert";
import { glance, type Seat } from "../../../../lib/battle/table/glance.ts";
import type { TableMove } from "../../../../lib/battle/table/moves.ts";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import { move, sceneOf, setTable, type Table } from "../../../../lib/battle/table/table.ts";
import { InputError, type PartyEntry, Random } from "../../../../mod.ts";

const row = (name: string, initiativeModifier: number, more = {}): PartyEntry => (
  { name, side: "monster", hitPoints: 50, initiativeModifier, ...more }
);
const KNIGHT = row("Knight", 90, { side: "player" });
const [BEGIN, NEXT] = [{ type: "begin" }, { type: "next" }] as const;

/** It is stored and read again after each move. */
const after = (table: Table, ...moves: TableMove[]): Table =>
  moves.reduce(
    (now, made) => readTable(JSON.parse(JSON.stringify(move(now, made, new Random(1))))),
    table,
  );
const view = (table: Table) => glance(sceneOf(table, new Random(1)));
const seat = (table: Table, name: string): Seat =>
  view(table).seats.find((it) => it.name === name)!;

Deno.test("a wave has a seat from the start, and takes part from its round", () => {
  const party = [KNIGHT, row("Orc", 60), row("Ogre", 30, { arrives: 2 })];
  const begun = after(setTable(party, {}), BEGIN);
  assertEquals([seat(begun, "Ogre").isComing, seat(begun, "Ogre").arrives], [true, 2]);
  const blow = { type: "damage", target: "Ogre", amount: 5 } as const;
  assertThrows(() => after(begun, blow), InputError, "Ogre arrives in round 2");

  const second = after(begun, NEXT, NEXT);
  assertEquals(second.steps.at(-1)!.lines, ["Round 2 begins.", "Ogre joins the fight."]);
  assertEquals(seat(after(second, blow), "Ogre").hitPoints, 45);
  assertEquals(view(after(second, NEXT, NEXT)).turn, "Ogre");
});

Deno.test("a wave comes early once its side has fled, unless it is called off", () => {
  const party = [KNIGHT, row("Orc", 60), row("Ogre", 30, { arrives: 9 })];
  const fled = after(setTable(party, {}), BEGIN, { type: "flee", target: "Orc" });
  assertEquals([seat(fled, "Orc").hasFled, view(fled).outcome], [true, null]);
  assertThrows(() => after(fled, { type: "kill", target: "Orc" }), InputError, "has left");
  assertEquals(seat(after(fled, NEXT), "Ogre").isComing, false);
  assertEquals(view(after(fled, { type: "flee", target: "Ogre" })).outcome, "players");
});

Deno.test("allies are marked, and do not keep a fight going", () => {
  const party = [KNIGHT, { ...KNIGHT, name: "Guide", isAlly: true }, row("Orc", 0)];
  const begun = after(setTable(party, {}), BEGIN);
  assertEquals(seat(begun, "Guide").role, "ally");
  assertEquals(view(after(begun, { type: "kill", target: "Knight" })).outcome, "monsters");
});

Deno.test("the summoned sit after their summoner, and keep their names when others join", () => {
  const steps = [{ type: "summon", creature: "Moth", count: "2" }];
  const piper = row("Piper", 60, {
    creatures: [{ name: "Moth", hitPoints: 7 }],
    traits: [{ name: "Whistle", triggers: [{ on: "turn start", uses: 1, steps }] }],
  });
  const called = after(setTable([KNIGHT, piper, row("Orc", 30)], {}), BEGIN, NEXT);
  const seats = (table: Table): string[] =>
    view(table).seats.map(({ name, role }) => role ? `${name} (${role})` : name);
  const expected = ["Knight", "Piper", "Moth 1 (summoned)", "Moth 2 (summoned)", "Orc"];
  assertEquals(seats(called), expected);
  assertEquals(view(after(called, NEXT)).turn, "Moth 1");
  assertEquals(seats(move(called, { type: "join", row: row("Moth", -50) }, new Random(1))), [
    ...expected,
    "Moth 3",
  ]);
});

const SPLIT = {
  name: "Split",
  triggers: [{ on: "damaged", steps: [{ type: "split", least: 10, toSelf: true }] }],
};
const cut = (target: string): TableMove => ({ type: "damage", target, amount: 2 });
const namesAt = (table: Table): string[] => view(table).seats.map(({ name }) => name);

Deno.test("one who is Huge splits three times, down to Small", () => {
  const slime = row("Slime", 60, { hitPoints: 100, size: "huge", traits: [SPLIT] });
  const twice = after(setTable([KNIGHT, slime], {}), BEGIN, cut("Slime"), cut("Slime"));
  assertEquals(namesAt(twice).length, 4);
  const thrice = after(twice, cut("Slime"));
  assertEquals([namesAt(thrice).length, seat(thrice, "Slime").hitPoints], [5, 10]);
});

Deno.test("the summoned keep their turns, in order of coming, when their summoner is dead", () => {
  const slime = row("Slime", 30, { size: "large", traits: [SPLIT], diesAtZero: true });
  const begun = after(setTable([KNIGHT, row("Orc", 60), slime], {}), BEGIN, cut("Slime"));
  const half = namesAt(begun).at(-1)!;
  const split = after(begun, cut(half));
  const order = [
    "Knight",
    "Orc",
    "Slime",
    half,
    split.steps.at(-1)!.state.combatants!.at(-1)!.name,
  ];
  assertEquals(namesAt(split), order);
  assertEquals(namesAt(after(split, { type: "kill", target: half })), order);
});

Deno.test("a body is raised once, though what came of it is dead", () => {
  const steps = [{ type: "summon", creature: "Husk", from: ["humanoid"] }];
  const raiser = row("Raiser", 60, {
    creatures: [{ name: "Husk", hitPoints: 7 }],
    traits: [{ name: "Raise", triggers: [{ on: "turn start", steps }] }],
  });
  const page = { ...KNIGHT, name: "Page", initiativeModifier: 0, kinds: ["humanoid" as const] };
  const begun = after(setTable([KNIGHT, raiser, page], {}), BEGIN, {
    type: "kill",
    target: "Page",
  });
  const raised = after(begun, NEXT);
  const husk = namesAt(raised)[2]!;
  const later = after(raised, { type: "kill", target: husk }, NEXT, NEXT);
  assertEquals([husk, view(later).turn], ["Husk 1", "Raiser"]);
  assertEquals(namesAt(later), ["Knight", "Raiser", "Page"]);
});

Deno.test("a lair takes no action two rounds running", () => {
  const powers = [["Quake", "5"], ["Gust", "1"]].map(([name, dice]) => (
    { name, cost: "lair", steps: [{ type: "damage", dice }] }
  ));
  const table = setTable([KNIGHT, row("Wyrm", -50, { powers })], { lair: true, distance: 5 });
  assertEquals(seat(after(table, BEGIN, NEXT, NEXT, NEXT), "Knight").hitPoints, 44);
});

Deno.test("one who squeezed in between others stays squeezed, and moves nobody", () => {
  const set = setTable([KNIGHT, row("Ogre", 60, { size: "large" })], { map: "P...M.\n......" });
  const combatants = [{ name: "Knight", at: [2, 0] }, { name: "Ogre", at: [1, 0], squares: 1 }];
  const steps = [{ ...set.steps[0]!, state: { version: 1 as const, combatants } }];
  const later = after({ ...set, steps }, BEGIN, { type: "damage", target: "Knight", amount: 1 });
  const places = later.steps.at(-1)!.state.combatants!.map(({ at, squares }) => [at, squares]);
  assertEquals(places, [[[2, 0, 0], undefined], [[1, 0, 0], 1]]);
});

Deno.test("one who is ethereal may end its turn inside a wall", () => {
  const steps = [{ type: "effect", modifiers: [{ type: "switch", on: "ethereal" }], toSelf: true }];
  const traits = [{ name: "Fade", triggers: [{ on: "fight start", steps }] }];
  const map = ["M........#######........P", ".".repeat(25)].join("\n");
  const table = setTable([KNIGHT, row("Wisp", 99, { traits }), row("Orc", 0)], { map });
  const start = { name: "Wisp", initiative: 200, at: [0, 0] };
  const state = { version: 1 as const, combatants: [start, { name: "Knight", at: [24, 0] }] };
  const begun = after({ ...table, steps: [{ ...table.steps[0]!, state }] }, BEGIN);
  const later = after(begun, { type: "play" }, NEXT);
  assertEquals(later.steps.at(-1)!.state.combatants![1]!.at, [12, 0, 0]);
});

const CALLER = row("Caller", 60, {
  creatures: [{ name: "Hound", hitPoints: 7 }],
  traits: [{
    name: "Call",
    triggers: [{
      on: "turn start",
      uses: 1,
      concentration: true,
      steps: [{ type: "summon", creature: "Hound" }],
    }],
  }],
});

Deno.test("the round goes on when one who was summoned dies or vanishes on its own turn", () => {
  const its = after(setTable([KNIGHT, CALLER, row("Orc", 30)], {}), BEGIN, NEXT, NEXT);
  assertEquals(view(its).turn, "Hound");
  const endings = [{ type: "kill", target: "Hound" }, { type: "kill", target: "Caller" }] as const;
  for (const ending of endings) {
    const later = after(its, ending, { type: "play" });
    assertEquals([view(later).turn, later.steps.at(-1)!.lines], ["Orc", []]);
  }
});

Deno.test("a second summoner may join while the first one's creature is there", () => {
  const called = after(setTable([KNIGHT, CALLER], {}), BEGIN, NEXT);
  const joined = move(
    called,
    { type: "join", row: { ...CALLER, initiativeModifier: 30 } },
    new Random(1),
  );
  assertEquals(namesAt(joined), ["Knight", "Caller", "Hound 1", "Caller 2"]);
});
