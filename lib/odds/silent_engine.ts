import { Engine } from "../battle/engine.ts";
import { muster } from "../battle/party.ts";
import type { PartyEntry } from "../battle/sheet.ts";
import type { Chance } from "../dice/chance.ts";

/** An engine for `party` that builds no events and leaves every decision to the tactics. */
export function silentEngine(
  party: readonly PartyEntry[],
  chance: Chance,
  maxRounds?: number,
): Engine {
  return new Engine(muster(party), { chance, narrator: null, controller: null }, maxRounds);
}
