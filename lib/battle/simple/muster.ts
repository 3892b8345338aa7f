import { combatantsOf } from "../sheet/party.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { Character } from "./character.ts";

/**
 * Fresh characters for a party. Copies and repeated names are numbered alike, as `Orc 1` and
 * `Orc 2`; a lone name never is.
 *
 * @param party The rows of a party file.
 * @returns A character for each combatant, in file order.
 */
export function muster(party: readonly PartyEntry[]): Character[] {
  return combatantsOf(party).map((sheet) => new Character(sheet));
}
