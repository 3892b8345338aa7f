import type { RuleSet } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { SIMPLE_RULES } from "../simple/silent_engine.ts";

/** The rules of a fight are chosen here, once. */
export function rulesFor(_party: readonly PartyEntry[]): RuleSet {
  return SIMPLE_RULES;
}
