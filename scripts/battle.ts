/** One battle, as a transcript, as JSON or played by hand. */
import { describeEvent } from "../lib/battle/sheet/wording.ts";
import { Random } from "../lib/dice/random.ts";
import { loadFight } from "./battle/fight.ts";
import { FIGHT_FLAGS } from "./battle/fight_flags.ts";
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
    "show-map": toggle("draw the ground at the start and after each round, under the full rules"),
    json: toggle("print { seed, winner, rounds, events }, and the full rules' ground"),
    ...FIGHT_FLAGS,
  },
  examples: [
    "",
    "duel.csv --seed 7",
    "--play",
    'heroes.json --vs "3 goblins, bugbear"',
    '--party "fighter 3, ranger 3" --vs "3 wolves" --ground forest --show-map',
  ],
  async run(flags, files, terminal): Promise<void> {
    if (flags.play && flags.json) throw new UsageError("give --play or --json, not both");
    const showsMap = flags["show-map"];
    if (showsMap && flags.json) throw new UsageError("give --show-map or --json, not both");
    if (showsMap && flags.rules === "simple") {
      throw new UsageError(
        "the simple rules have no ground; give --rules simple or --show-map, not both",
      );
    }
    const asked = showsMap ? { ...flags, rules: "full" as const } : flags;
    const { matchup } = await loadFight(files, asked, terminal);
    const { rules, party, options } = matchup;
    const seed = flags.seed ?? freshSeed();
    const ground = rules.name === "full" ? await import("./battle/reports/battle_ground.ts") : null;
    if (flags.json) {
      const { writeBattleJson } = await import("./battle/reports/battle_json.ts");
      const namesRules = rules.name === "full" || flags.rules !== undefined;
      const head = {
        seed,
        rules: namesRules ? rules.name : undefined,
        ...ground?.groundJson(matchup),
      };
      return writeBattleJson(matchup, head, (text) => terminal.out(text));
    }

    const map = showsMap ? ground?.mapTeller(matchup) : undefined;
    const chooser = flags.play
      ? (await import("./battle/hand_play.ts")).handPlay(terminal, map?.redraw)
      : undefined;
    const describe = map?.describe ?? describeEvent;
    printLines(terminal, [
      `Battle seed: ${seed}`,
      ...ground ? [ground.groundLine(matchup)] : [],
      "",
    ]);
    rules.play(party, {
      ...options,
      random: new Random(seed),
      chooser,
      onEvent(event): void {
        chooser?.noteEvent();
        printLines(terminal, describe(event));
      },
    });
  },
});

if (import.meta.main) await runScript(main);
