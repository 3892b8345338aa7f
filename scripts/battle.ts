/** One battle, as a transcript, as JSON or played by hand. */
import { Battle } from "../lib/battle/battle.ts";
import type { BattleEvent } from "../lib/battle/events.ts";
import { muster } from "../lib/battle/party.ts";
import { describeEvent } from "../lib/battle/wording.ts";
import { Random } from "../lib/dice/random.ts";
import { defineCommand, type Main, runScript } from "./cli/command.ts";
import { freshSeed } from "./cli/entropy.ts";
import { FIGHT_FLAGS, loadFight } from "./cli/fight.ts";
import { seedFlag, toggle, UsageError } from "./cli/flags.ts";
import { handPlay } from "./cli/hand_play.ts";
import { printJson, printLines } from "./cli/terminal.ts";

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
    const characters = muster(loadFight(files, flags, terminal));
    const seed = flags.seed ?? freshSeed();
    const events: BattleEvent[] = [];

    if (!flags.json) printLines(terminal, [`Battle seed: ${seed}`, ""]);
    const battle = new Battle(characters, {
      random: new Random(seed),
      maxRounds: flags["max-rounds"],
      controller: flags.play ? handPlay(terminal) : undefined,
      onEvent: (event) =>
        flags.json ? events.push(event) : printLines(terminal, describeEvent(event)),
    });
    const winner = battle.run();
    if (flags.json) printJson(terminal, { seed, winner, rounds: battle.round, events });
  },
});

if (import.meta.main) await runScript(main);
