import { fault } from "./problem.ts";
import { figure, quote, tidy, withPlainSigns } from "./text.ts";

export type Range = readonly [least: number, most: number];

/** Digits, plain or in threes, then perhaps a decimal mark and zeros. */
const WHOLE = /^([+-]?) ?(\d+|[1-9]\d{0,2}([,. '’])\d{3}(?:\3\d{3})*(?!\3))(?:[.,]0+)?$/;
const ONE_MARK = /^[+-]? ?([1-9]\d{0,2})([.,])(\d{3})$/;
const SCIENTIFIC = /^[+-]?\d(?:[.,]\d+)?e\+?\d\d?$/i;

/**
 * Reads a whole number as people and spreadsheets write one: `+3`, `−2`, `20.0`, `20,0`, `1,200`.
 * `decimalComma` says that the file probably comes from a place where 1.200 is twelve hundred.
 */
export function parseWholeNumber(text: string, range: Range, decimalComma = false): number {
  const written = withPlainSigns(tidy(text));
  const [, head, mark, tail] = ONE_MARK.exec(written) ?? [];
  // Only zeros after the file's decimal mark, or a point that may be one, leave two readings.
  const isAmbiguous = tail === "000" ? decimalComma || mark === "." : mark === "." && !decimalComma;
  if (isAmbiguous) {
    const decimal = Number(`${head}.${tail}`);
    throw fault(
      "bad-value",
      `${quote(text)} could be ${decimal} or ${head}${tail}; write it with no separator`,
    );
  }
  const whole = mark ? null : WHOLE.exec(written);
  let value = NaN;
  if (mark) value = Number(written.replace(/[ .,]/g, ""));
  else if (whole) value = Number(whole[1]! + whole[2]!.replace(/\D/g, ""));
  else if (SCIENTIFIC.test(written)) value = Number(written.replace(",", "."));
  return checkWholeNumber(value, range, quote(text));
}

/** `value`, if it is whole and within `range`. `shown` is how an error names it. */
export function checkWholeNumber(value: number, [least, most]: Range, shown = `${value}`): number {
  if (value > most) throw fault("over-limit", `${shown} is over the limit of ${figure(most)}`);
  if (value < least) throw fault("bad-value", `${shown} is too low; the least is ${figure(least)}`);
  if (!Number.isInteger(value)) {
    throw fault("bad-value", `${shown} is not a whole number, such as 12`);
  }
  return value + 0; // -0 becomes 0
}

const SPOKEN = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** The value of a small number in words, where `a` is 1. */
export function spokenNumber(word: string): number | undefined {
  const value = SPOKEN.indexOf(word.toLowerCase().replace(/^an?$/, "one"));
  return value < 0 ? undefined : value;
}
