/** One battle, as a transcript, as JSON or played by hand. */
import { describeEvent } from "../lib/battle/sheet/wording.ts";
import { Random } from "../lib/dice/random.ts";
import { FIGHT_FLAGS, loadFight } from "./battle/fight.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { seedFlag, toggle, UsageError } from "./common/flags.ts";
import { printLines } from "./common/terminal.ts";

export const main: Main = defineCommand({
  name: "battle",
  operands: "[FILE...]",
  about: "Fights one battle between the players and monsters in the party files (CSV or JSON).\n" +
    "With no file and no --party, it fights the shipped party.csv.",
  flags: {
    seed: seedFlag("repeat a battle"),
    play: toggle("choose each player's action and target yourself"),
    json: toggle("print { seed, winner, rounds, events }"),
    ...FIGHT_FLAGS,
  },
  examples: ["", "duel.csv --seed 7", "--play", 'heroes.json --vs "3 goblins, bugbear"'],
  async run(flags, files, terminal): Promise<void> {
    if (flags.play && flags.json) throw new UsageError("give --play or --json, not both");
    const { matchup } = await loadFight(files, flags, terminal);
    const { rules, party, options } = matchup;
    const seed = flags.seed ?? freshSeed();
    if (flags.json) {
      const { writeBattleJson } = await import("./battle/reports/battle_json.ts");
      const namesRules = rules.name === "full" || flags.rules !== undefined;
      return writeBattleJson(matchup, { seed, namesRules }, (text) => terminal.out(text));
    }

    const chooser = flags.play
      ? (await import("./battle/hand_play.ts")).handPlay(terminal)
      : undefined;
    printLines(terminal, [`Battle seed: ${seed}`, ""]);
    rules.play(party, {
      ...options,
      random: new Random(seed),
      chooser,
      onEvent: (event) => printLines(terminal, describeEvent(event)),
    });
  },
});

if (import.meta.main) await runScript(main);
