/** The entry fee. The game only keeps the list: no money passes through it. */
import { fault } from "../../../core/problem.ts";
import { quote, tidy } from "../../../core/text.ts";
import type { Game, Member } from "./game.ts";
import { enrolled } from "./members.ts";

/** A fee as typed, with a point or a comma before its cents. */
export function checkFee(given: string | number): number {
  const text = tidy(String(given));
  if (/^\d{1,7}(?:[.,]\d\d?)?$/.test(text)) return Number(text.replace(",", "."));
  throw fault(
    "bad-value",
    `${quote(text)} is not a fee such as 5 or 7.50; give the currency apart`,
  );
}

export function checkCurrency(text: string): string {
  const code = tidy(text).toUpperCase();
  if (Intl.supportedValuesOf("currency").includes(code)) return code;
  throw fault("bad-value", `${quote(text)} is not a currency's code, such as GBP, EUR or USD`);
}

export function owesFee({ setup }: Game, { hasPaid }: Member): boolean {
  return setup.fee !== null && !hasPaid;
}

export function unpaidOf(game: Game): Member[] {
  return enrolled(game).filter((member) => owesFee(game, member));
}

export function potOf(game: Game): number {
  const payers = enrolled(game).filter(({ hasPaid }) => hasPaid).length;
  return Math.round(100 * (game.setup.fee ?? 0)) * payers / 100;
}

/** As in `£5` or `€7.50`. */
export function moneyIn({ setup: { currency } }: Game, amount: number): string {
  return amount.toLocaleString("en", {
    ...currency && { style: "currency", currency },
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
  });
}
