/** Whether a party lasts a day of fights and rests. */
import { daySearch } from "../lib/battle/odds/day.ts";
import { TRIALS } from "../lib/battle/odds/simulation.ts";
import { parsePlan } from "../lib/battle/read/plan.ts";
import { fightsOf } from "../lib/battle/sheet/plan.ts";
import { printable } from "../lib/core/text.ts";
import { readAll } from "./battle/bestiaries.ts";
import { loadOptions, withInputWarnings } from "./battle/fight.ts";
import { inputsOf } from "./battle/fight_flags.ts";
import { loadPlayers, PLAYERS_FLAGS } from "./battle/players.ts";
import { RUN_FLAGS, runSearch } from "./battle/pool/terminal.ts";
import { dayLines } from "./battle/reports/day_text.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { text, UsageError, whole } from "./common/flags.ts";
import { checkOutput, writeOutput } from "./common/output.ts";
import { printJson, printLines, warn } from "./common/terminal.ts";

const PLAN = '--plan "4 orcs; short rest; troll"';

export const main: Main = defineCommand({
  name: "day",
  operands: "[FILE...] --plan STEPS",
  about: "Tells whether a party lasts a day of fights, with its wounds and spent resources.",
  flags: {
    plan: text(
      "STEPS",
      'fights, "short rest" and "long rest", with semicolons between; a fight may end in its own --surprise, --ambush, --lair, --morale, --ground, --distance or --light',
    ),
    trials: whole("how many days to play (20,000)", TRIALS),
    html: text("FILE", "also write the report as a page with a chart"),
    ...RUN_FLAGS,
    ...PLAYERS_FLAGS,
  },
  examples: [
    `--party "fighter 5, cleric 5, rogue 5, wizard 5" ${PLAN}`,
    'adventurers.csv --plan "6 goblins; ogre; short rest; young green dragon" --html day.html',
    '--party "fighter 5, cleric 5, 2 guards" --plan "ogre, 4 orcs in round 2 --morale; troll --ambush monsters"',
  ],
  async run(flags, files, terminal): Promise<void> {
    const { trials, seed = freshSeed(), html } = flags;
    if (flags.plan === undefined) throw new UsageError(`give the day's steps, as in ${PLAN}`);
    const players = await loadPlayers(files, flags, terminal);
    const plan = parsePlan(flags.plan, readAll(await players.bestiaries.all()));
    await players.bestiaries.warnOfOlderEdition(fightsOf(plan).flatMap((it) => it.monsters));
    const page = { inputs: inputsOf(files, flags), isPage: true };
    if (html) checkOutput(html, page);

    const options = await loadOptions(flags, terminal, players.inputWarnings);
    const search = daySearch(players.party, plan, { ...options, seed, trials });
    const { answer } = await runSearch(search, terminal, flags.workers);
    for (const warning of answer.warnings) warn(terminal, warning);
    const day = withInputWarnings(answer, players);
    if (flags.json) printJson(terminal, day);
    else printLines(terminal, dayLines(day));
    if (html) {
      const { dayPage } = await import("./battle/reports/saved_page.ts");
      writeOutput(html, String(await dayPage(day)), page);
      terminal.err(`Wrote ${printable(html)}.\n`);
    }
  },
});

if (import.meta.main) await runScript(main);
