import { assertEquals } from "@std/assert";
import type { Power, Step } from "../../../../lib/battle/sheet/power.ts";
import {
  does,
  effect,
  hurt,
  inflict,
  monster,
  once,
  onFoe,
  play,
  player,
  save,
  type Script,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const blow = (dice: string) => once(onFoe("Blow", hurt(dice)));
const mortal = player({ hitPoints: 12, deathSaves: true });
/** The orc fells the hero at once, and a friend keeps the fight going. */
const felled = (script: Script, orc = does(blow("12")), friend: Stats = {}) =>
  play(
    [monster({ target: "weakest", ...orc }), mortal, player({ name: "Friend", ...friend })],
    script,
  );

Deno.test("three death saves of 10 or more make one stable, and three below kill", () => {
  assertEquals(felled({ d20: [10, 9, 10, 9, 10], rounds: 6 }).fates("Hero").slice(3), [
    "dying",
    "stable",
    "stable",
  ]);
  assertEquals(felled({ d20: [9, 10, 9, 9], rounds: 4 }).fates("Hero").slice(2), ["dying", "dead"]);
});

Deno.test("a 1 counts as two failures, and a 20 gives 1 hit point and the turn", () => {
  assertEquals(felled({ d20: [1, 9], rounds: 2 }).fates("Hero"), ["dying", "dead"]);
  const fight = felled({ d20: [20] });
  assertEquals([fight.hitPoints("Hero"), fight.all("stand").length], [[1], 1]);
});

Deno.test("damage that leaves a whole maximum over kills outright", () => {
  assertEquals(felled({}, does(blow("23"))).fates("Hero"), ["dying"]);
  assertEquals(felled({}, does(blow("24"))).fates("Hero"), ["dead"]);
});

Deno.test("damage to the fallen is a failure, two from a critical hit, and death at the maximum", () => {
  // The ruthless strike only those whom someone could wake. This healer is too far off to do so.
  const medic = {
    ...does({ ...onFoe("Mend", { type: "heal", dice: "5" }), target: { who: "ally", feet: 5 } }),
    speed: "0",
  };
  const after = (power: Power) =>
    felled(
      { style: "ruthless", rounds: 2, map: "MP.P" },
      { ...does(power), tactic: "smart" },
      medic,
    );
  const failures = (power: Power) =>
    after(power).all("deathSave").filter(({ natural }) => natural === null).map(({ failures }) =>
      failures
    );
  const thrice = (power: Power) => ({ ...power, times: 2 });
  assertEquals(failures(thrice(onFoe("Zap", hurt("6")))), [1, 2]);
  assertEquals(failures(thrice(strike("Axe", 0, hurt("6")))), [2, 3]);
  assertEquals(failures(onFoe("Zap", hurt("12"))), []);
  assertEquals(after(onFoe("Zap", hurt("12"))).dead, ["Hero"]);
});

Deno.test("one who is stable and takes damage is dying again", () => {
  const fuse = effect({ rounds: 4, triggers: [{ on: "expiry", steps: [hurt("1")] }] });
  const fight = felled({ rounds: 5 }, does(once(onFoe("Blow", fuse, hurt("12")))));
  const fates = fight.fates("Hero");
  assertEquals([fates[2], fates[4]], ["stable", "dying"]);
});

Deno.test("healing counts from 0, wakes, and clears the failures; it does not raise the dead", () => {
  const medic = does({ ...onFoe("Mend", { type: "heal", dice: "5" }), target: { who: "ally" } });
  const fight = felled({ d20: [1, 1], rounds: 2 }, does({ ...blow("15"), uses: 2 }), medic);
  assertEquals(fight.hitPoints("Hero"), [5, 5]);
  assertEquals(felled({}, does(blow("24")), medic).fates("Hero"), ["dead"]);
});

Deno.test("at 0 a monster dies, one with death saves is dying, and anyone else is unconscious", () => {
  const fate = (stats: Stats) =>
    play([player(does(blow("100"))), monster(stats), monster({ name: "Other" })]).fates("Orc");
  assertEquals([{ diesAtZero: true }, { deathSaves: true }, {}].flatMap(fate), [
    "dead",
    "dying",
    "Unconscious",
  ]);
});

Deno.test("the winners' dying are saved, and the losers' die", () => {
  const won = felled({}, undefined, does(blow("100")));
  assertEquals([won.winner, won.dead], ["players", []]);
  const lost = felled({ rounds: 2 }, does({ ...blow("12"), uses: 2 }), {
    hitPoints: 12,
    target: "weakest",
  });
  assertEquals([lost.winner, lost.dead], ["monsters", ["Hero"]]);
});

Deno.test("felled_by is about the target at hand, whoever deals the hit", () => {
  const numbs: Step = { type: "if", if: { felledBy: ["poison"] }, then: [inflict("paralyzed")] };
  const numbed = (stats: Stats, d20: number[] = []) =>
    play([
      monster({ ...stats, target: "weakest" }),
      player({ name: "Weak", hitPoints: 8, deathSaves: true }),
      player(),
    ], { d20 }).all("gain").filter(({ conditions }) => conditions.includes("paralyzed"))
      .map(({ name }) => name);
  const spray = {
    ...onFoe("Spray", save("con", 10, hurt("10 poison")), numbs),
    target: { count: 2 },
  };
  assertEquals(numbed(does(spray), [1, 20]), ["Weak"]);
  const bite = does(strike("Bite", 5, hurt("10 poison"), numbs));
  assertEquals(numbed({ ...bite, traits: [when("hit", {}, inflict("prone"))] }), ["Weak"]);
});
