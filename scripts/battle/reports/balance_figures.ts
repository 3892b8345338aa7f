/** What balancing found, worded once for the terminal and the workbench. */
import type { Balance } from "../../../lib/battle/odds/balance.ts";
import type { Wish } from "../../../lib/battle/odds/wish.ts";
import { mergeAlike } from "../../../lib/battle/sheet/party.ts";
import { damageRollsOf, type PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import { figure } from "../../../lib/core/text.ts";
import { percent } from "./figures.ts";

export const TOO_LONG =
  "It takes more than four times their hit points, which makes a long, dull fight.";

/** Each monster's name, with its figure before and after. */
export function changeRows(
  { adjust, party }: Balance,
  original: readonly PartyEntry[],
): string[][] {
  const stat = (row: PartyEntry): string =>
    ({
      hp: `${figure(row.hitPoints)} HP`,
      count: figure(row.count ?? 1),
      damage: row.powers ? `${signed(row.extraDamage ?? 0)} damage` : damageRollsOf(row).join(", "),
    })[adjust];
  const rowsOf = (rows: readonly PartyEntry[]): readonly PartyEntry[] =>
    adjust === "count" ? mergeAlike(rows) : rows;
  const before = rowsOf(original);
  return rowsOf(party).flatMap((row, at) =>
    row.side === "monster" ? [[row.name, stat(before[at]!), stat(row)]] : []
  );
}

export function givenLine({ wish, given }: Balance): string {
  const asGiven = wish.win === undefined
    ? `the fight is ${given.verdict}, and someone falls in ${
      percent(given.anyPlayerFalls.probability)
    }`
    : `the players win ${percent(given.players.probability)}`;
  return `As given, ${asGiven}; the wish is ${wishInWords(wish)}.`;
}

export function wishInWords({ win, falls, difficulty }: Wish): string {
  return difficulty ? `a fight that is ${difficulty}` : percent(win ?? falls!);
}

export function signed(value: number): string {
  return value >= 0 ? `+${value}` : figure(value);
}
