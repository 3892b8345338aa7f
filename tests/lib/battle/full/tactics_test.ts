import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import type { Power } from "../../../../lib/battle/sheet/power.ts";
import { type Condition, type Style, STYLES } from "../../../../lib/battle/sheet/terms.ts";
import { simulate } from "../../../../mod.ts";
import {
  does,
  duel,
  halfOn,
  hurt,
  inflict,
  monster,
  once,
  onFoe,
  play,
  player,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const smart = (...powers: Power[]): Stats => ({ powers, tactic: "smart" });
const club = strike("Club", 5, hurt("6 bludgeoning"));
const brute = does(strike("Maul", 5, hurt("10")));

Deno.test("the smart take what is worth most, and waste no breath on the immune", () => {
  const fire = once(onFoe("Fire", halfOn("dex", 13, hurt("40 fire"))));
  const drake = smart(strike("Poke", 5, hurt("2")), club, fire);
  const fight = duel(drake, {}, { rounds: 2 });
  assertEquals([fight.uses("Fire"), fight.attacks], [1, ["Club"]]);
  assertEquals(duel(drake, { immune: ["fire"] }).attacks, ["Club"]);
});

Deno.test("the smart keep their concentration", () => {
  const spell = (name: string, condition: Condition): Power => ({
    ...onFoe(name, inflict(condition)),
    spell: 2,
    concentration: true,
  });
  const hero = smart(
    spell("Hold", "paralyzed"),
    spell("Daze", "stunned"),
    strike("Poke", 5, hurt("1")),
  );
  const fight = play([player(hero), monster({ ...does(strike("Maul", 5, hurt("9"))), count: 2 })], {
    rounds: 3,
  });
  assertEquals(fight.uses("Hold") + fight.uses("Daze"), 1);
});

Deno.test("the smart wake the fallen, and do not heal a scratch", () => {
  const mend: Power = { ...onFoe("Mend", { type: "heal", dice: "5" }), target: { who: "ally" } };
  const heals = (hitPoints: number) =>
    play([
      monster({ ...brute, target: "weakest" }),
      player({ name: "Friend", ...brute, hitPoints, deathSaves: true }),
      player(smart(club, mend)),
    ]).all("heal").length;
  assertEquals([heals(10), heals(90)], [1, 0]);
});

Deno.test("only the ruthless finish off the fallen", () => {
  const party = [
    monster({ ...smart(club), target: "weakest" }),
    player({ hitPoints: 6, deathSaves: true }),
    player({ name: "Other" }),
  ];
  const second = (style: Style) => play(party, { style, rounds: 2 }).targets[1];
  assertEquals(STYLES.map(second), ["Other", "Other", "Hero"]);
});

Deno.test("the gentle spread their attacks, the typical lean to the wounded, the ruthless focus", () => {
  const wounded = player({ traits: [when("fight start", {}, hurt("60"))] });
  const party = [monster(smart(onFoe("Zap", hurt("1")))), wounded, player({ name: "Other" })];
  const [gentle, typical, ruthless] = STYLES.map((style) =>
    40 -
    simulate(party, { seed: 1, trials: 1000, maxRounds: 1, style }).characters[1]!.meanHitPointsLeft
  );
  assertAlmostEquals(gentle!, 0.5, 4 * 0.016);
  assert(typical! > 0.6 && typical! < 0.95);
  assertEquals(ruthless, 1);
});

Deno.test("the smart grapple for the sake of a power that needs it, and one victim is enough", () => {
  const grab = strike("Grab", 5, inflict("grappled"));
  const maw: Power = {
    ...strike("Maw", 5, hurt("30")),
    target: { if: { target: ["held by me"] } },
  };
  const attacks = (...powers: Power[]) =>
    play([monster(smart(...powers)), player({ count: 2 })], { rounds: 3 }).attacks;
  assertEquals(attacks(club, grab, maw), ["Grab", "Maw", "Maw"]);
  assertEquals(attacks(club, grab), ["Club", "Club", "Club"]);
});

Deno.test("those who act by rote escape what eats them, and fight on in a mere grapple", () => {
  const checks = (keys: object) => {
    const hold = once(onFoe("Hold", inflict("grappled", { escapeDc: 10, ...keys })));
    return play([monster(does(hold, club)), player(brute)]).all("check").length;
  };
  assertEquals(checks({ triggers: [{ on: "source's turn start", steps: [hurt("21")] }] }), 1);
  assertEquals(checks({}), 0);
});

Deno.test("a row in the simple rules' keys shoots from the back rank", () => {
  const hot = monster({ traits: [when("was hit", { if: { it: ["melee"] } }, hurt("7"))] });
  const left = (rank: "front" | "back") =>
    play([{ name: "Lia", side: "player", hitPoints: 20, damage: "1", rank }, player(), hot])
      .hitPoints("Lia");
  assertEquals([left("front"), left("back")], [[13], [20]]);
});

const caster = (spells: string[], slots: number[]) => ({
  tactic: "smart" as const,
  spellcasting: [{ dc: 30, spells, slots }],
});
const spellsCast = ({ all }: ReturnType<typeof duel>) =>
  all("use").filter(({ spell }) => spell).map(({ action, spell }) => `${action} ${spell}`);

Deno.test("no higher slot is spent than will fell the target", () => {
  const mage = caster(["Magic Missile"], [1, 1, 1]);
  assertEquals(spellsCast(duel(mage, { hitPoints: 4 })), ["Magic Missile 1"]);
  assertEquals(spellsCast(duel(mage)), ["Magic Missile 3"]);
});

Deno.test("nobody banishes their only enemy", () => {
  const mage = player(caster(["Banishment"], [0, 0, 0, 1]));
  const brute = does(strike("Club", 5, hurt("10")));
  assertEquals(spellsCast(play([mage, monster(brute)])), []);
  assertEquals(spellsCast(play([mage, monster({ ...brute, count: 2 })])), ["Banishment 4"]);
});
