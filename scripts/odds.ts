/** How a fight will go, by simulation or exactly. */
import { warningsAbout } from "../lib/battle/odds/caveats.ts";
import { ruleSetNameFor } from "../lib/battle/odds/matchup.ts";
import type { Odds } from "../lib/battle/odds/odds.ts";
import { TRIALS } from "../lib/battle/odds/simulation.ts";
import { typicalSeedsOf } from "../lib/battle/odds/typical.ts";
import { figure, printable } from "../lib/core/text.ts";
import { loadFight, withInputWarnings } from "./battle/fight.ts";
import {
  FIGHT_FLAGS,
  fightArguments,
  inputsOf,
  refuseGround,
  requireParty,
} from "./battle/fight_flags.ts";
import {
  type Controls,
  RUN_FLAGS,
  simulateInParallel,
  withProgress,
} from "./battle/pool/terminal.ts";
import { oddsLines } from "./battle/reports/odds_text.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { text, toggle, UsageError, whole } from "./common/flags.ts";
import { checkOutput, writeOutput } from "./common/output.ts";
import { printJson, printLines, warn } from "./common/terminal.ts";

/** After Ctrl-C, the search for typical battles gets few turns, so that the report comes at once. */
const TURNS_ONCE_STOPPED = 25_000;

export const main: Main = defineCommand({
  name: "odds",
  operands: "[FILE...]",
  about: "Tells how a fight will go: who wins, how long it takes and who falls.",
  flags: {
    trials: whole("how many battles to simulate (1,000,000; 10,000 under the full rules)", TRIALS),
    exact: toggle("compute instead of sampling, for a small fight under the simple rules"),
    html: text("FILE", "also write the report as a page with charts"),
    ...RUN_FLAGS,
    ...FIGHT_FLAGS,
  },
  examples: [
    "party.csv",
    "duel.csv --exact",
    '--party "fighter 5, cleric 5, rogue 5, wizard 5" --vs "mage, 4 guards"',
    'heroes.csv --vs "3 goblins, bugbear" --html odds.html',
    '--party "fighter 5, cleric 5, 2 guards" --vs "2 ogres, 4 hobgoblins in round 3" --morale',
  ],
  async run(flags, files, terminal): Promise<void> {
    requireParty(files, flags);
    if (flags.exact && flags.rules === "full") {
      throw new UsageError(
        "exact odds use the simple rules; give --exact or --rules full, not both",
      );
    }
    if (flags.exact) refuseGround(flags, "--exact");
    const rules = flags.exact ? "simple" : flags.rules;
    const fight = await loadFight(files, { ...flags, rules }, terminal);
    const { party, matchup } = fight;
    const { trials = matchup.rules.defaultTrials, seed = freshSeed(), workers, html } = flags;
    const page = { inputs: inputsOf(files, flags), isPage: true };
    if (html) checkOutput(html, page);

    const unused = (["trials", "seed", "workers", "max-rounds"] as const).filter((flag) =>
      flags[flag] !== undefined
    );
    if (flags.exact && unused.length > 0) {
      warn(terminal, `exact odds do not use --${unused.join(" or --")}`);
    }
    const simulate = (controls: Controls): Promise<Odds> =>
      simulateInParallel(matchup, { ...controls, seed, trials });
    const figures = flags.exact
      ? (await import("../lib/battle/odds/exact_odds.ts")).exactOdds(party)
      : await withProgress(terminal, workers, simulate);
    const odds = withInputWarnings({ ...figures, warnings: warningsAbout(matchup) }, fight);
    const isStopped = odds.trials !== null && odds.trials < trials;
    if (isStopped) {
      warn(terminal, `stopped after ${figure(odds.trials!)} of ${figure(trials)} battles`);
    }

    const typical = typicalSeedsOf(matchup, isStopped ? TURNS_ONCE_STOPPED : undefined);
    // The battle command has no --exact, so it may need --rules simple to replay this fight.
    const wouldBe = ruleSetNameFor(party, { ...matchup.options, rules: flags.rules });
    const replayFlags = wouldBe === odds.rules ? flags : { ...flags, rules: odds.rules };
    const battle = `${terminal.commandPrefix}battle ${fightArguments(files, replayFlags)}`;
    const replays = Object.entries(typical).filter(([, seed]) => seed !== null)
      .map(([outcome, seed]) => [`A typical ${outcome}`, `${battle} --seed ${seed}`] as const);
    if (flags.json) printJson(terminal, { ...odds, typical });
    else printLines(terminal, oddsLines({ odds, replays }, terminal.usesColour));
    if (html) {
      const { oddsPage } = await import("./battle/reports/saved_page.ts");
      writeOutput(html, String(await oddsPage({ odds, replays })), page);
      terminal.err(`Wrote ${printable(html)}.\n`);
    }
  },
});

if (import.meta.main) await runScript(main);
