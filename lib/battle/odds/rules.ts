import { withClassBuilt } from "../content/classes/hero.ts";
import { withSpellsResolved } from "../content/spells/resolve.ts";
import { withTraitsResolved } from "../content/traits.ts";
import { FULL_RULES } from "../full/rules.ts";
import { checkSheet } from "../sheet/check_sheet.ts";
import { withArea } from "../sheet/party.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { type Matchup, ruleSetNameFor, settledOptions, simpleMatchup } from "./matchup.ts";

/** The rules of a fight are chosen here, once, and what its sheets only name is looked up. */
export function matchupOf(rows: readonly PartyEntry[], options: FightOptions): Matchup {
  if (ruleSetNameFor(rows, options) === "simple") return simpleMatchup(rows, options);
  for (const row of rows) checkSheet(row);
  const written = withArea(rows, options.area).map(withClassBuilt);
  const party = written.map((row) => withTraitsResolved(withSpellsResolved(row)));
  return { rules: FULL_RULES, party, written, options: settledOptions(FULL_RULES, options) };
}
