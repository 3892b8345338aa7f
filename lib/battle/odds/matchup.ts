/** A fight with its rules settled. Nothing here loads the full rules, so a simple fight never waits for them. */
import { checkChoice, checkNumber, RANGES } from "../sheet/check_sheet.ts";
import { needsFullRules, withArea } from "../sheet/party.ts";
import type { FightOptions, RuleSet } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { RULE_SETS, type RuleSetName, STYLES, SURPRISES } from "../sheet/terms.ts";
import { simpleParty } from "../simple/muster.ts";
import { SIMPLE_RULES } from "../simple/silent_engine.ts";

export interface Matchup {
  rules: RuleSet;
  /** As those rules read it. */
  party: PartyEntry[];
  /** As a file should hold it: reduced only if it would otherwise choose other rules. */
  written: PartyEntry[];
  /** Checked, and with `rules` named, so that a changed party keeps them. */
  options: FightOptions;
}

/** Checks the options, and says which rules they and the party ask for. */
export function ruleSetNameFor(party: readonly PartyEntry[], options: FightOptions): RuleSetName {
  checkChoice("rules", options.rules, RULE_SETS);
  checkChoice("style", options.style, STYLES);
  checkChoice("surprise", options.surprise, SURPRISES);
  checkNumber("area", options.area, RANGES.count);
  checkNumber("maxRounds", options.maxRounds, RANGES.maxRounds);
  return options.rules ?? (options.surprise || needsFullRules(party) ? "full" : "simple");
}

/** The options that every engine takes, without any others that came with them. */
export function settledOptions(rules: RuleSet, options: FightOptions): FightOptions {
  const { style, surprise, area, maxRounds } = options;
  return { rules: rules.name, style, surprise, area, maxRounds };
}

export function simpleMatchup(rows: readonly PartyEntry[], options: FightOptions): Matchup {
  const party = simpleParty(rows, options.area).map((row, at) => {
    // A row's word that it is not rough holds only if these rules drop nothing more.
    const { isRough, leftOut = [] } = rows[at]!;
    const holds = isRough === false && row.leftOut?.every((item) => leftOut.includes(item));
    return holds ? { ...row, isRough } : row;
  });
  const written = needsFullRules(rows) ? party : withArea(rows, options.area);
  return { rules: SIMPLE_RULES, party, written, options: settledOptions(SIMPLE_RULES, options) };
}

/** Whether the style of play bears on the fight. */
export function hasStyles({ rules, party }: Matchup): boolean {
  return rules.name === "full" &&
    party.some(({ side, tactic, powers }) =>
      side === "monster" && (tactic ? tactic === "smart" : powers !== undefined)
    );
}
