import { assertEquals } from "@std/assert";
import type { StepOf } from "../../../../lib/battle/sheet/power.ts";
import type { Moment } from "../../../../lib/battle/sheet/power_terms.ts";
import { does, hurt, monster, onFoe, player } from "../../../support/full.ts";
import { blast, bow, club, eager, onMap, toward } from "../../../support/ground.ts";

const CUBE = { shape: "cube", feet: 15 } as const;
const burns = (on: Moment) => ({ triggers: [{ on, steps: [hurt("1")] }] });

/** The zone lies on the orc and the square before it, at the map's end. */
function laid(zone: Omit<StepOf<"zone">, "type">, orc: string[], rounds = 1) {
  const hero = player(does(blast(CUBE, { type: "zone", ...zone })));
  return onMap("P........M", [hero, monster()], { orders: { Hero: ["Blast"], Orc: orc }, rounds });
}

Deno.test("a zone acts on whoever starts or ends a turn in it", () => {
  assertEquals(laid(burns("starts turn in zone"), toward("Hero"), 2).hitPoints("Orc"), [99, 99]);
  assertEquals(laid(burns("ends turn in zone"), toward("Hero")).hitPoints("Orc"), [100]);
  assertEquals(laid(burns("ends turn in zone"), [], 2).hitPoints("Orc"), [99, 98]);
});

Deno.test("to have a zone put on one is not to enter it", () => {
  assertEquals(laid(burns("enters zone"), toward("Hero")).hitPoints("Orc"), [100]);
});

Deno.test("it acts on the first entry of a turn, and no other", () => {
  const ring = blast({ shape: "around", feet: 5 }, { type: "zone", ...burns("enters zone") });
  const gust = onFoe("Gust", { type: "push", feet: 10 }, { type: "pull", feet: 10 }, {
    type: "push",
    feet: 10,
  }, { type: "pull", feet: 10 });
  const orders = { Hero: ["Blast", "Gust", "Gust"], Orc: [] };
  const fight = onMap("PM...", [player(does(ring, gust)), monster()], { orders, rounds: 3 });
  assertEquals(fight.hitPoints("Orc"), [100, 99, 98]);
});

Deno.test("a difficult zone costs double, until its rounds are over", () => {
  assertEquals(laid({ is: ["difficult"] }, toward("Hero")).trips("Orc"), ["walk 5"]);
  const later = laid(
    { is: ["difficult"], rounds: 1 },
    ["Wait", "end the turn", ...toward("Hero")],
    2,
  );
  assertEquals(later.trips("Orc"), ["walk 6"]);
});

Deno.test("a difficult zone on difficult ground costs no more than either", () => {
  const hero = player(does(blast(CUBE, { type: "zone", is: ["difficult"] })));
  const orders = { Hero: ["Blast"], Orc: toward("Hero") };
  assertEquals(onMap("P.......~M", [hero, monster()], { orders }).trips("Orc"), ["walk 5"]);
});

Deno.test("an emanation goes where its maker does", () => {
  const ring = blast({ shape: "around", feet: 5 }, {
    type: "zone",
    ...burns("starts turn in zone"),
  });
  const rows = [player(does(ring)), monster(), monster({ name: "Guard" })];
  const orders = { Hero: ["Blast", "Orc", ...toward("Guard")], Orc: [], Guard: [] };
  assertEquals(onMap("MP.....M", rows, { orders }).harmed, ["Guard"]);
});

Deno.test("a zone ends with its maker's concentration", () => {
  const cloud = {
    ...blast(CUBE, { type: "zone", ...burns("ends turn in zone") }),
    concentration: true,
  };
  const orders = { Hero: ["Blast"], Orc: ["Wait", "Bow"] };
  const rows = [player({ ...does(cloud), saves: { con: -5 } }), monster(does(bow()))];
  assertEquals(onMap("P........M", rows, { orders, rounds: 2 }).hitPoints("Orc"), [99, 99]);
});

Deno.test("with no way round it, one who must close in goes through", () => {
  const thorns = blast({ shape: "sphere", feet: 20 }, {
    type: "zone",
    is: ["difficult"],
    ...burns("moves in zone"),
  });
  const rows = [
    player(does(thorns)),
    monster({ name: "Guard", speed: 0 }),
    eager(monster(does(club()))),
  ];
  const map = `
    P...............
    ########M######M`;
  const fight = onMap(map, rows, { orders: { Hero: ["Blast", "Guard"] }, rounds: 4 });
  assertEquals(fight.targets[0], "Hero");
});

Deno.test("a path goes round a harmful zone if it can", () => {
  const map = `
    ...........
    ...........
    P....M....M
    ...........`;
  const hero = player(does(blast(CUBE, { type: "zone", ...burns("enters zone") })));
  const rows = [hero, monster({ name: "Guard" }), monster({ speed: 60 })];
  const fight = onMap(map, rows, {
    orders: { Hero: ["Blast", "Guard"], Guard: [], Orc: toward("Hero") },
  });
  assertEquals([fight.harmed, fight.at("Orc")[0]], [[], 1]);
});

Deno.test("every zone acts, however many there are", () => {
  const ring = blast({ shape: "around", feet: 100 }, {
    type: "zone",
    ...burns("starts turn in zone"),
  });
  const heroes = Array.from({ length: 35 }, (_, at) => player({ name: `H${at}`, ...does(ring) }));
  const orders = Object.fromEntries(heroes.map(({ name }) => [name, ["Blast"]]));
  const map = `${"PPPPPPP.\n".repeat(5)}.......M`;
  assertEquals(onMap(map, [...heroes, monster()], { orders }).hitPoints("Orc"), [65]);
});
