import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { type Matchup, ruleSetNameFor, simpleMatchup } from "./matchup.ts";

/** The rules of a fight are chosen here, once. */
export function matchupOf(party: readonly PartyEntry[], options: FightOptions): Matchup {
  ruleSetNameFor(party, options);
  return simpleMatchup(party, options);
}
