import { assertEquals } from "@std/assert";
import { does, inflict, monster, player, type Stats, when } from "../../../support/full.ts";
import { AWAY, bow, club, onMap, pike, toward } from "../../../support/ground.ts";

const leave = (map: string, orc: Stats, hero: Stats = {}) =>
  onMap(map, [player(hero), monster(orc)], { orders: { Hero: AWAY, Orc: [] } });

Deno.test("the attack comes just before its target leaves the reach", () => {
  assertEquals(leave("......PM", does(club())).feet, [5]);
  const fight = leave("......PM", does(pike(15)));
  assertEquals([fight.feet, fight.trips("Hero")], [[15], ["walk 2", "walk 4"]]);
});

Deno.test("a move within the reach draws none, and a bow makes none", () => {
  assertEquals(leave("..PM", does(pike(15))).targets, []);
  assertEquals(leave("......PM", does(bow())).targets, []);
});

Deno.test("running past draws one too", () => {
  const map = `
    P......M
    ##M#####`;
  const rows = [player(), monster(), monster({ name: "Guard", ...does(club()) })];
  assertEquals(onMap(map, rows, { orders: { Hero: toward("Orc"), Guard: [] } }).targets, ["Hero"]);
});

Deno.test("it takes the one reaction, and needs sight of the runner", () => {
  const rows = [player(), player({ name: "Friend" }), monster(does(club()))];
  const orders = { Hero: AWAY, Friend: AWAY, Orc: [] };
  assertEquals(onMap("....PMP....", rows, { orders }).targets, ["Hero"]);
  const unseen = { traits: [when("fight start", {}, inflict("invisible"))] };
  assertEquals(leave("......PM", does(club()), unseen).targets, []);
});

Deno.test("one who is surprised makes none until its first turn has ended", () => {
  const script = { orders: { Hero: AWAY, Orc: [] }, surprise: "monsters" as const };
  const [hero, orc] = [player(), monster(does(club()))];
  assertEquals(onMap("......PM", [hero, orc], script).targets, []);
  assertEquals(onMap("......PM", [orc, hero], script).targets, ["Hero"]);
});

Deno.test("a hit that fells, trips or holds the runner stops it", () => {
  assertEquals(leave("......PM", does(club()), { hitPoints: 1 }).trips("Hero"), []);
  assertEquals(leave("......PM", does(club(inflict("prone")))).trips("Hero"), []);
  assertEquals(leave("......PM", does(club(inflict("grappled")))).trips("Hero"), []);
});

Deno.test("a move that a hit grants may be a safe one", () => {
  const dart = when("hit", { target: { who: "self" } }, { type: "move", feet: 20, safely: true });
  const hero = player({ ...does(club(), bow()), rank: "back", tactic: "smart", traits: [dart] });
  const fight = onMap("....PM", [hero, monster(does(club()))], {
    orders: { Hero: ["Club"], Orc: [] },
  });
  assertEquals([fight.targets, fight.at("Hero")], [["Orc"], [0, 0, 0]]);
});

Deno.test("the runner keeps to its own way, though the hit lets the attacker move", () => {
  const orc = monster({ ...does(club(), bow()), rank: "back", tactic: "smart" });
  const hero = player({ traits: [when("was hit", {}, { type: "move", feet: 20, safely: true })] });
  const orders = { Hero: AWAY, Orc: [] };
  const fight = onMap("......PM......", [hero, orc], { orders, style: "ruthless" });
  assertEquals([fight.targets, fight.trips("Hero"), fight.at("Hero")], [["Hero"], ["walk 6"], [
    0,
    0,
    0,
  ]]);
});

Deno.test("an attack of an action with few uses makes none", () => {
  const bolt = { name: "Bolt", attacks: [{ damage: "20" }], uses: 1 };
  const actions = [bolt, { name: "Club", attacks: [{ damage: "1" }] }];
  const orc = { name: "Orc", side: "monster", hitPoints: 100, actions } as const;
  const orders = { Hero: AWAY };
  const [first] = onMap("......PM", [player(), orc], { orders }).all("attack");
  assertEquals(first!.action, "Club");
});
