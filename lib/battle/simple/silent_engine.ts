import type { Chance } from "../../dice/chance.ts";
import type { RuleSet } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { Battle } from "./battle.ts";
import { assumptionsOf, warningsOf } from "./caveats.ts";
import { controllerFor } from "./chooser.ts";
import { Engine } from "./engine.ts";
import { muster, simpleParty } from "./muster.ts";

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
  name: "simple",
  defaultTrials: 1_000_000,
  engineFor: (party, chance, { area, maxRounds }) =>
    silentEngine(simpleParty(party, area), chance, maxRounds),
  play(party, { random, onEvent, chooser, area, maxRounds }) {
    const controller = chooser && controllerFor(chooser);
    const characters = muster(simpleParty(party, area));
    const battle = new Battle(characters, { random, onEvent, controller, maxRounds });
    return { winner: battle.run(), rounds: battle.round };
  },
  warningsOf,
  assumptionsOf: (party, { area }) => assumptionsOf(simpleParty(party, area)),
};
