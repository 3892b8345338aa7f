import { checkSheet, withoutNotes } from "../sheet/check_sheet.ts";
import { combatantsOf, withArea } from "../sheet/party.ts";
import { reduceToSimple } from "../sheet/reduce.ts";
import { isInSimpleKeys, type PartyEntry } from "../sheet/sheet.ts";
import { Character } from "./character.ts";

/**
 * Fresh characters for a party. Copies and repeated names are numbered alike, as `Orc 1` and
 * `Orc 2`; a lone name never is.
 *
 * @param party The rows of a party file.
 * @returns A character for each combatant, in file order.
 */
export function muster(party: readonly PartyEntry[]): Character[] {
  return combatantsOf(simpleParty(party)).map((sheet) => new Character(sheet));
}

/** The party as the simple rules read it. A row is checked and reduced once, whatever its count. */
export function simpleParty(party: readonly PartyEntry[], area?: number): PartyEntry[] {
  const rows = party.map(withoutNotes).map((row) => {
    if (isInSimpleKeys(row)) return row;
    checkSheet(row);
    return reduceToSimple(row, area);
  });
  return withArea(rows, area);
}
