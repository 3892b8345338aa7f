import type { Chance } from "../../dice/chance.ts";
import type { RuleSet } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { assumptionsOf, warningsOf } from "./caveats.ts";
import { Engine } from "./engine.ts";
import { muster } from "./muster.ts";

/** An engine for `party` that builds no events and leaves every decision to the tactics. */
export function silentEngine(
  party: readonly PartyEntry[],
  chance: Chance,
  maxRounds?: number,
): Engine {
  return new Engine(muster(party), { chance, narrator: null, controller: null }, maxRounds);
}

/** The classic rules and their extensions. */
export const SIMPLE_RULES: RuleSet = {
  defaultTrials: 1_000_000,
  engineFor: silentEngine,
  warningsOf,
  assumptionsOf,
};
