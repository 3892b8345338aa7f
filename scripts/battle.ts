/** One battle, as a transcript, as JSON or played by hand. */
import { describeEvent } from "../lib/battle/sheet/wording.ts";
import { Battle } from "../lib/battle/simple/battle.ts";
import { muster } from "../lib/battle/simple/muster.ts";
import { Random } from "../lib/dice/random.ts";
import { FIGHT_FLAGS, loadFight } from "./battle/fight.ts";
import { handPlay } from "./battle/hand_play.ts";
import { writeBattleJson } from "./battle/reports/battle_json.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { seedFlag, toggle, UsageError } from "./common/flags.ts";
import { printLines } from "./common/terminal.ts";

export const main: Main = defineCommand({
  name: "battle",
  operands: "[FILE...]",
  about: "Fights one battle between the players and monsters in the party files (CSV or JSON).\n" +
    "With no file, it fights the shipped party.csv.",
  flags: {
    seed: seedFlag("repeat a battle"),
    play: toggle("choose each player's action and target yourself"),
    json: toggle("print { seed, winner, rounds, events }"),
    ...FIGHT_FLAGS,
  },
  examples: ["", "duel.csv --seed 7", "--play", 'heroes.json --vs "3 goblins, bugbear"'],
  run(flags, files, terminal): void {
    if (flags.play && flags.json) throw new UsageError("give --play or --json, not both");
    const { party } = loadFight(files, flags, terminal);
    const seed = flags.seed ?? freshSeed();
    const maxRounds = flags["max-rounds"];
    if (flags.json) {
      return writeBattleJson(party, { seed, maxRounds }, (text) => terminal.out(text));
    }

    const characters = muster(party);
    printLines(terminal, [`Battle seed: ${seed}`, ""]);
    new Battle(characters, {
      random: new Random(seed),
      maxRounds,
      controller: flags.play ? handPlay(terminal) : undefined,
      onEvent: (event) => printLines(terminal, describeEvent(event)),
    }).run();
  },
});

if (import.meta.main) await runScript(main);
