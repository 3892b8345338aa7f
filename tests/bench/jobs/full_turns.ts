/** Prints what a turn costs under the full rules, for wolves against as many heroes. */
import { matchupOf } from "../../../lib/battle/odds/rules.ts";
import { parseEncounter, type PartyEntry, Random, readBestiary } from "../../../mod.ts";

const TURNS = 1_000_000;

const [foes, combatants] = [Deno.args[0], Number(Deno.args[1])];
const bestiary = readBestiary(Deno.readFileSync("data/bestiary.json")).value;
const [wolf, guard] = parseEncounter("wolf, guard", bestiary) as [PartyEntry, PartyEntry];
const { hitPoints, armorClass } = guard;
const hero: PartyEntry = foes === "smart" ? { ...guard, side: "player" } : {
  ...{ name: "Hero", side: "player", hitPoints, armorClass },
  ...{ toHit: 3, damage: "1d6+1", target: "weakest" },
};
const { rules, party, options } = matchupOf(
  [hero, wolf].map((row) => ({ ...row, count: combatants / 2 })),
  { rules: "full" },
);

// Everyone here makes one attack a turn, and battles differ little in length.
const SAMPLES = 10;
let turns = 0;
for (let seed = 1; seed <= SAMPLES; seed++) {
  rules.play(party, {
    ...options,
    random: new Random(seed),
    onEvent: ({ type }) => {
      if (type === "attack") turns++;
    },
  });
}
const turnsABattle = turns / SAMPLES;

const engine = rules.engineFor(party, new Random(1), options);
const fight = (battles: number) => {
  for (let fought = 0; fought < battles; fought++) engine.fightAfresh();
};
const battles = Math.ceil(TURNS / turnsABattle);
fight(battles / 5);
const began = performance.now();
fight(battles);
const nanoseconds = 1e6 * (performance.now() - began) / (battles * turnsABattle);
console.log(JSON.stringify({ nanoseconds }));
