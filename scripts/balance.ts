/** Tunes the monsters until the players' chance is what the game master wishes. */
import { type Balance, balance } from "../lib/battle/odds/balance.ts";
import { ADJUSTMENTS } from "../lib/battle/odds/knobs.ts";
import { ruleSetNameFor } from "../lib/battle/odds/matchup.ts";
import { withFileKeys, writeParty } from "../lib/battle/read/write_party.ts";
import type { FightOptions } from "../lib/battle/sheet/rule_set.ts";
import { fault } from "../lib/core/problem.ts";
import { printable, quote } from "../lib/core/text.ts";
import {
  FIGHT_FLAGS,
  inputsOf,
  loadFight,
  requireParty,
  withInputWarnings,
} from "./battle/fight.ts";
import { balanceLines } from "./battle/reports/balance_text.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { freshSeed } from "./common/entropy.ts";
import { oneOf, option, seedFlag, toggle, UsageError } from "./common/flags.ts";
import { checkOutput, writeOutput } from "./common/output.ts";
import { printJson, printLines } from "./common/terminal.ts";

export const main: Main = defineCommand({
  name: "balance",
  operands: "[FILE...] --win CHANCE",
  about:
    "Finds the monsters' hit points, numbers or damage that give the players a wished-for chance.",
  flags: {
    win: option("CHANCE", "the players' chance, as 0.8, 80 or 80%", parseChance),
    adjust: oneOf(ADJUSTMENTS, "what to change about the monsters (hp)"),
    out: option("FILE", "write the whole balanced fight, as .csv or .json", parseOutput),
    seed: seedFlag("repeat a search"),
    json: toggle("print the result as JSON"),
    ...FIGHT_FLAGS,
  },
  examples: [
    "party.csv --win 0.8",
    'heroes.csv --vs "6 goblins" --win 90% --adjust count',
    'heroes.csv --vs "troll" --win 85% --out boss.json',
  ],
  async run(flags, files, terminal): Promise<void> {
    const { win, adjust, out, seed = freshSeed() } = flags;
    requireParty(files, flags);
    if (win === undefined) throw new UsageError("give the players' chance, as in --win 0.8");
    const fight = await loadFight(files, flags, terminal);
    const { party, matchup } = fight;
    const inputs = inputsOf(files, flags);
    if (out) {
      // Both refusals come before the search, not after it.
      checkOutput(out.file, { inputs });
      writeParty(matchup.written, out.format);
    }

    const result = withInputWarnings(
      balance(party, { ...matchup.options, win, seed, adjust }),
      fight,
    );
    if (flags.json) printJson(terminal, { ...result, party: withFileKeys(result.party) });
    else printLines(terminal, balanceLines(result, matchup.written));
    if (out) {
      writeOutput(out.file, writeParty(result.party, out.format), { inputs });
      terminal.err(`Wrote ${printable(out.file)}.\n`);
      const needed = flagsToRepeat(result, matchup.options);
      if (needed.length > 0) {
        terminal.err(`For the same fight, give it with ${needed.join(" ")}.\n`);
      }
    }
  },
});

/** What the full rules took from the flags, and a party file does not hold. */
function flagsToRepeat({ rules, party }: Balance, options: FightOptions): string[] {
  if (rules === "simple") return [];
  const { style, surprise, area } = options;
  const isImplied = ruleSetNameFor(party, { surprise }) === rules;
  return Object.entries({ rules: isImplied ? undefined : rules, style, surprise, area })
    .flatMap(([flag, value]) => value === undefined ? [] : `--${flag} ${value}`);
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
