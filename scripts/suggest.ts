/** Finds fights of a wished-for difficulty for a party. */
import { VERDICTS } from "../lib/battle/odds/difficulty.ts";
import { TRIALS } from "../lib/battle/odds/simulation.ts";
import { COUNTS, type Suggestions, suggestSearch } from "../lib/battle/odds/suggest.ts";
import { encounterAmong } from "../lib/battle/read/encounter.ts";
import { fault } from "../lib/core/problem.ts";
import { counted, quote } from "../lib/core/text.ts";
import { readAll } from "./battle/bestiaries.ts";
import { loadOptions, withInputWarnings } from "./battle/fight.ts";
import { fightArguments } from "./battle/fight_flags.ts";
import { bystanderNames, loadPlayers, PLAYERS_FLAGS } from "./battle/players.ts";
import { RUN_FLAGS, runSearch } from "./battle/pool/terminal.ts";
import { suggestLines } from "./battle/reports/suggest_text.ts";
import { verdictLine } from "./battle/reports/verdict.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { oneOf, text, UsageError, whole } from "./common/flags.ts";
import { printJson, printLines, warn } from "./common/terminal.ts";

const PARTY = '--party "fighter 5, cleric 5, rogue 5, wizard 5"';

export const main: Main = defineCommand({
  name: "suggest",
  operands: "[FILE...] --difficulty WORD",
  about: "Searches the bestiary for fights of one difficulty for a party, by playing them.",
  flags: {
    difficulty: oneOf(VERDICTS, "how hard the fights should be"),
    type: text("TYPE", "only monsters of this type, such as undead"),
    with: text("MONSTERS", 'monsters that every fight has, as in "ogre, 2 wolves in round 3"'),
    count: whole("how many fights (5)", COUNTS),
    trials: whole("the fresh battles that confirm each (1,000)", TRIALS),
    ...RUN_FLAGS,
    ...PLAYERS_FLAGS,
  },
  examples: [
    `${PARTY} --difficulty hard`,
    "adventurers.csv --difficulty medium --type undead",
    "adventurers.csv --difficulty deadly --with ogre --count 3",
  ],
  async run(flags, files, terminal): Promise<void> {
    const { difficulty, type, count = 5, trials, seed = freshSeed() } = flags;
    if (!difficulty) throw new UsageError("say how hard, as in --difficulty hard");
    const players = await loadPlayers(files, flags, terminal);
    const { bestiaries } = players;
    const given = flags.with === undefined ? [] : await bestiaries.encounter(flags.with);
    const options = await loadOptions(flags, terminal, players.inputWarnings);
    const wish = { ...options, difficulty, type, with: given, count, trials, seed };
    const search = suggestSearch(players.party, readAll(await bestiaries.asked()), wish);
    const { answer, isStopped } = await runSearch(search, terminal, flags.workers);
    for (const warning of answer.warnings) warn(terminal, warning);

    const [first] = answer.suggestions;
    if (flags.json) printJson(terminal, withInputWarnings(answer, players));
    else if (first) {
      const { vs } = first;
      const monsters = encounterAmong(vs, await bestiaries.all());
      const without = [...flags.without ?? [], ...bystanderNames(players, monsters)];
      const fight = fightArguments(files, { ...flags, vs, without });
      const look = `${terminal.commandPrefix}odds ${fight}`;
      printLines(terminal, suggestLines(answer, difficulty, look));
    } else if (isStopped) printLines(terminal, [`None is confirmed yet. ${nearestLine(answer)}`]);
    if (isStopped) return;
    if (!first) {
      const isClose = answer.nearest?.difficulty.simulated === difficulty;
      const none = isClose ? `fight that is surely ${difficulty}` : `${difficulty} fight`;
      throw fault("unavailable", `found no ${none} for this party. ${nearestLine(answer)}`);
    }
    if (answer.suggestions.length < count) {
      warn(terminal, `only ${counted(answer.suggestions.length, "fight")} could be confirmed`);
    }
  },
});

function nearestLine({ nearest }: Suggestions): string {
  return nearest
    ? `The nearest is ${quote(nearest.vs)}. ${verdictLine(nearest.difficulty, nearest)}`
    : "There is no monster to try.";
}

if (import.meta.main) await runScript(main);
