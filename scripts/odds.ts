/** How a fight will go, by simulation or exactly. */
import { warningsAbout } from "../lib/battle/odds/caveats.ts";
import { exactOdds } from "../lib/battle/odds/exact_odds.ts";
import { ruleSetNameFor } from "../lib/battle/odds/matchup.ts";
import type { Odds } from "../lib/battle/odds/odds.ts";
import { TRIALS } from "../lib/battle/odds/simulation.ts";
import { typicalSeeds } from "../lib/battle/odds/typical.ts";
import type { PartyEntry } from "../lib/battle/sheet/sheet.ts";
import { figure, printable } from "../lib/core/text.ts";
import {
  FIGHT_FLAGS,
  inputsOf,
  loadFight,
  replayArguments,
  requireParty,
  withInputWarnings,
} from "./battle/fight.ts";
import { type PoolOptions, simulateInParallel } from "./battle/pool/pool.ts";
import type { OddsReport } from "./battle/reports/figures.ts";
import { oddsLines } from "./battle/reports/odds_text.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { seedFlag, text, toggle, UsageError, whole } from "./common/flags.ts";
import { onInterrupt } from "./common/interrupt.ts";
import { checkOutput, writeOutput } from "./common/output.ts";
import { progressLine } from "./common/progress.ts";
import { printJson, printLines, type Terminal, warn } from "./common/terminal.ts";

export const main: Main = defineCommand({
  name: "odds",
  operands: "[FILE...]",
  about: "Tells how a fight will go: who wins, how long it takes and who falls.",
  flags: {
    trials: whole("how many battles to simulate (1,000,000; 100,000 under the full rules)", TRIALS),
    seed: seedFlag("repeat a simulation, whatever the number of workers"),
    workers: whole("the most threads to use (one a core)", [1, 256]),
    exact: toggle("compute instead of sampling, for a small fight under the simple rules"),
    html: text("FILE", "also write the report as a page with charts"),
    json: toggle("print the figures as JSON"),
    ...FIGHT_FLAGS,
  },
  examples: [
    "party.csv",
    "duel.csv --exact",
    '--party "fighter 5, cleric 5, rogue 5, wizard 5" --vs "mage, 4 guards"',
    'heroes.csv --vs "3 goblins, bugbear" --html odds.html',
  ],
  async run(flags, files, terminal): Promise<void> {
    requireParty(files, flags);
    if (flags.exact && flags.rules === "full") {
      throw new UsageError(
        "exact odds use the simple rules; give --exact or --rules full, not both",
      );
    }
    const fight = await loadFight(
      files,
      flags.exact ? { ...flags, rules: "simple" } : flags,
      terminal,
    );
    const { party, matchup } = fight;
    const inputs = inputsOf(files, flags);
    if (flags.html) checkOutput(flags.html, { inputs, isPage: true });

    const unused = (["trials", "seed", "workers", "max-rounds"] as const).filter((flag) =>
      flags[flag] !== undefined
    );
    if (flags.exact && unused.length > 0) {
      warn(terminal, `exact odds do not use --${unused.join(" or --")}`);
    }
    const figures = flags.exact
      ? { ...exactOdds(party), warnings: warningsAbout(matchup) }
      : await sample(party, terminal, {
        ...matchup.options,
        trials: flags.trials ?? matchup.rules.defaultTrials,
        seed: flags.seed ?? freshSeed(),
        workers: flags.workers ?? navigator.hardwareConcurrency,
      });
    const odds = withInputWarnings(figures, fight);

    const typical = typicalSeeds(party, matchup.options);
    // A battle has no --exact to keep it simple.
    const wouldBe = ruleSetNameFor(party, { rules: flags.rules, surprise: flags.surprise });
    const replayFlags = wouldBe === odds.rules ? flags : { ...flags, rules: odds.rules };
    const replays: OddsReport["replays"] = Object.entries(typical)
      .filter(([, seed]) => seed !== null)
      .map((
        [outcome, seed],
      ) => [
        `A typical ${outcome}`,
        `${terminal.commandPrefix}battle ${replayArguments(files, replayFlags, seed)}`,
      ]);
    if (flags.json) printJson(terminal, { ...odds, typical });
    else printLines(terminal, oddsLines({ odds, replays }, terminal.usesColour));
    if (flags.html) {
      const { oddsPage } = await import("./battle/reports/odds_page.ts");
      writeOutput(flags.html, String(await oddsPage({ odds, replays })), { inputs, isPage: true });
      terminal.err(`Wrote ${printable(flags.html)}.\n`);
    }
  },
});

async function sample(
  party: readonly PartyEntry[],
  terminal: Terminal,
  options: PoolOptions & { trials: number },
): Promise<Odds> {
  const { trials } = options;
  let odds: Odds;
  {
    using stop = onInterrupt();
    using progress = progressLine(terminal);
    const onProgress = (done: number): void =>
      progress.show(
        `${figure(done)} of ${figure(trials)} battles; Ctrl-C shows the figures so far`,
      );
    odds = await simulateInParallel(party, { ...options, signal: stop.signal, onProgress });
  }
  if (odds.trials! < trials) {
    warn(terminal, `stopped after ${figure(odds.trials!)} of ${figure(trials)} battles`);
  }
  return odds;
}

if (import.meta.main) await runScript(main);
