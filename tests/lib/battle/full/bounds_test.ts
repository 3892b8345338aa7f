import { assert, assertEquals, assertThrows } from "@std/assert";
import { BOUNDS } from "../../../../lib/battle/full/state/layout.ts";
import { matchupOf } from "../../../../lib/battle/odds/rules.ts";
import type { Power, Step } from "../../../../lib/battle/sheet/power.ts";
import { hero, InputError, playBattle, Random } from "../../../../mod.ts";
import {
  does,
  duel,
  effect,
  hurt,
  inflict,
  monster,
  onFoe,
  play,
  player,
  save,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const huge = { hitPoints: 1_000_000 };
const lost = (fight: ReturnType<typeof play>, name: string) =>
  huge.hitPoints - fight.hitPoints(name)[0]!;
const use = (name: string): Step => ({ type: "use", use: [name] });

Deno.test("triggers that answer each other stop at the greatest depth", () => {
  const spiteful = { ...huge, traits: [when("damaged", {}, hurt("1"))] };
  const fight = duel({ ...spiteful, ...does(onFoe("Poke", hurt("1"))) }, spiteful);
  assertEquals(lost(fight, "Hero") + lost(fight, "Orc"), BOUNDS.depth);
});

Deno.test("triggers that branch stop at the turn's bound", () => {
  const traits = ["A", "B", "C", "D", "E"].map((name) => ({
    ...when("damaged", {}, hurt("1")),
    name,
  }));
  const fight = duel({ ...huge, traits, ...does(onFoe("Poke", hurt("1"))) }, { ...huge, traits });
  assertEquals(lost(fight, "Hero") + lost(fight, "Orc"), 1 + BOUNDS.triggersATurn);
});

Deno.test("repeats that multiply to more than 100 are refused", () => {
  const chain = (...times: number[]) =>
    times.map((times, at): Power => ({
      ...onFoe("ABC"[at]!, at < 2 ? use("BC"[at]!) : hurt("1")),
      times,
    }));
  assertEquals(lost(duel(does(...chain(5, 5, 4)), huge), "Orc"), 100);
  assertThrows(() => duel(does(...chain(5, 5, 5))), InputError, "125 uses are over the limit");
  const routine = { name: "R", routine: [{ use: ["A"], times: 100 }] };
  assertThrows(() => duel(does(routine, ...chain(100, 1, 1))), InputError, "10000 uses");
});

Deno.test("rows that differ only in name share one sheet, and different ones are limited", () => {
  const wizards = (hitPointsOf: (at: number) => number) => {
    const wizard = hero("wizard", 20);
    const rows = Array.from({ length: 500 }, (_, at) => (
      { ...wizard, name: `W${at}`, hitPoints: hitPointsOf(at) }
    ));
    return matchupOf([...rows, monster()], {}).party;
  };
  assertEquals(new Set(wizards(() => 50).map(({ powers }) => powers)).size, 2);
  assertThrows(() => wizards((at) => at + 1), InputError, "limit of 30,000 powers");
});

Deno.test("nested powers with many targets do not multiply", () => {
  const caster = does({ ...onFoe("A", use("B")), times: 100 }, {
    ...onFoe("B", hurt("1")),
    target: { count: 200 },
  });
  const blows = play([player(caster), monster({ count: 200 })]).all("damage").length;
  assert(blows >= 200 && blows <= BOUNDS.triggersATurn + 200, `${blows} blows`);
});

Deno.test("an action that gives itself back, and effects that pile up, have their bounds", () => {
  const again = onFoe("Again", hurt("1"), { type: "restore", pool: "action", toSelf: true });
  assertEquals(lost(duel(does(again), huge), "Orc"), BOUNDS.actionsATurn);
  const wound = effect({ stacks: true, triggers: [{ on: "turn start", steps: [hurt("1")] }] });
  assertEquals(
    lost(duel(does({ ...onFoe("Gash", wound), times: 100 }), huge), "Orc"),
    BOUNDS.effectsACreature,
  );
});

Deno.test("hordes of 1,000 with auras, grapples, bursts and legendary actions fight to the end", () => {
  const grab = strike("Grab", 5, hurt("1d8"), inflict("grappled", { escapeDc: 12, most: 1 }));
  const horde: Stats = {
    ...does(grab, { ...strike("Tail", 5, hurt("1d4")), cost: "legendary" }),
    count: 1000,
    hitPoints: 15,
    tactic: "smart",
    diesAtZero: true,
    legendaryActions: 1,
    traits: [
      when("enemy's turn start", { feet: 10 }, save("con", 8, hurt("1"))),
      when("death", { target: { shape: "around", feet: 5 } }, hurt("1")),
    ],
  };
  const seen = new Set<string>();
  const { rounds, winner } = playBattle([player(horde), monster(horde)], {
    random: new Random(1),
    onEvent: (event) => seen.add(event.type === "use" ? event.cost : event.type),
  });
  // It takes 17 to 21 rounds, by the seed.
  assert(winner !== "draw" && rounds < 25, `${winner} after ${rounds} rounds`);
  assert(["legendary", "gain", "save", "die"].every((kind) => seen.has(kind)));
});
