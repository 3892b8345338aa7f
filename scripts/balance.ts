/** Tunes the monsters until the fight is as hard as the game master wishes. */
import { type Balance, balanceSearch } from "../lib/battle/odds/balance.ts";
import { VERDICTS } from "../lib/battle/odds/difficulty.ts";
import { ADJUSTMENTS } from "../lib/battle/odds/knobs.ts";
import { ruleSetNameFor } from "../lib/battle/odds/matchup.ts";
import { TRIALS } from "../lib/battle/odds/simulation.ts";
import { withFileKeys, writeParty } from "../lib/battle/read/write_party.ts";
import type { FightOptions } from "../lib/battle/sheet/rule_set.ts";
import { fault } from "../lib/core/problem.ts";
import { printable, quote } from "../lib/core/text.ts";
import { loadFight, withInputWarnings } from "./battle/fight.ts";
import { FIGHT_FLAGS, fightArguments, inputsOf, requireParty } from "./battle/fight_flags.ts";
import { RUN_FLAGS, runSearch } from "./battle/pool/terminal.ts";
import { needsMoreTrials, wishInWords } from "./battle/reports/balance_figures.ts";
import { balanceLines } from "./battle/reports/balance_text.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { oneOf, option, UsageError, whole } from "./common/flags.ts";
import { checkOutput, writeOutput } from "./common/output.ts";
import { printJson, printLines, warn } from "./common/terminal.ts";

export const main: Main = defineCommand({
  name: "balance",
  operands: "[FILE...] --win CHANCE | --falls CHANCE | --difficulty WORD",
  about: "Finds the monsters' hit points, numbers or damage that make a fight as hard as you wish.",
  flags: {
    win: option("CHANCE", "the players' chance, as 0.8, 80 or 80%", parseChance),
    falls: option("CHANCE", "in place of --win: the chance that any player falls", parseChance),
    difficulty: oneOf(VERDICTS, "in place of --win: the verdict"),
    adjust: oneOf(ADJUSTMENTS, "what to change about the monsters (hp)"),
    out: option("FILE", "write the whole balanced fight, as .csv or .json", parseOutput),
    trials: whole("the battles that confirm it (100,000; 20,000 under the full rules)", TRIALS),
    ...RUN_FLAGS,
    ...FIGHT_FLAGS,
  },
  examples: [
    "party.csv --win 0.8",
    'heroes.csv --vs "6 goblins" --win 90% --adjust count',
    'heroes.csv --vs "troll" --win 85% --out boss.json',
    'adventurers.csv --vs "6 orcs" --difficulty hard --adjust count',
  ],
  async run(flags, files, terminal): Promise<void> {
    const { win, falls, difficulty, adjust, trials, out, seed = freshSeed() } = flags;
    requireParty(files, flags);
    const wishes = [win, falls, difficulty].filter((wish) => wish !== undefined).length;
    if (wishes > 1) throw new UsageError("give only one of --win, --falls and --difficulty");
    if (wishes === 0) {
      throw new UsageError(
        "give the players' chance, as in --win 0.8; or --falls 30%, or --difficulty hard",
      );
    }
    const fight = await loadFight(files, flags, terminal);
    const { party, matchup } = fight;
    const inputs = inputsOf(files, flags);
    if (out) {
      // Both refusals come before the search, not after it.
      checkOutput(out.file, { inputs });
      writeParty(matchup.written, out.format);
    }

    const options = { ...matchup.options, win, falls, difficulty, seed, adjust, trials };
    const search = balanceSearch(party, options);
    const { answer, isStopped } = await runSearch(search, terminal, flags.workers);
    const result = withInputWarnings(answer, fight);
    if (flags.json) printJson(terminal, { ...result, party: withFileKeys(result.party) });
    else printLines(terminal, balanceLines(result, matchup.written));
    const unwritten = out ? `; ${printable(out.file)} was not written` : "";
    if (isStopped) return out && warn(terminal, `the search is unfinished${unwritten}`);
    // With --win, the nearer of two settings is good enough. Only a wish out of reach fails.
    if (win === undefined ? !result.isNear : result.furthest && out) {
      const why = needsMoreTrials(result) ? "too few battles to confirm" : "no setting reaches";
      throw fault("unavailable", `${why} ${wishInWords(result.wish)}${unwritten}`);
    }
    if (out) {
      writeOutput(out.file, writeParty(result.party, out.format), { inputs });
      terminal.err(`Wrote ${printable(out.file)}.\n`);
      const needed = flagsToRepeat(result, matchup.options, flags.map);
      if (needed) terminal.err(`For the same fight, give it with ${needed}.\n`);
    }
  },
});

/** What the fight took from the flags, and a party file does not hold. */
function flagsToRepeat({ rules, party }: Balance, options: FightOptions, map?: string): string {
  const { style, skill, surprise, ambush, lair, morale, area, ground, distance, light } =
    rules === "full" ? options : { area: options.area } as FightOptions;
  const isImplied =
    ruleSetNameFor(party, { ...options, surprise, ambush, lair, morale, rules: undefined }) ===
      rules;
  const encounter = { surprise: surprise && [surprise].flat().join(", "), ambush, lair, morale };
  const flags = {
    style,
    skill,
    area,
    ground,
    distance,
    light,
    map,
    ...encounter,
    edition: options.edition,
  };
  return fightArguments([], { ...flags, rules: isImplied ? undefined : rules });
}

function parseChance(text: string): number {
  const [, digits = "NaN", sign] = /^(\d*[.,]?\d+) ?(%)?$/.exec(text.trim()) ?? [];
  const number = Number(digits.replace(",", "."));
  const chance = sign || number > 1 ? number / 100 : number;
  if (chance > 0 && chance < 1) return chance;
  throw fault(
    "bad-value",
    `${quote(text)} is not a chance between never and always, such as 0.8 or 80%`,
  );
}

function parseOutput(file: string): { file: string; format: "csv" | "json" } {
  const format = (["csv", "json"] as const).find((ending) =>
    file.toLowerCase().endsWith(`.${ending}`)
  );
  if (format) return { file, format };
  throw fault("bad-value", `${quote(file)} must end in .csv or .json`);
}

if (import.meta.main) await runScript(main);
