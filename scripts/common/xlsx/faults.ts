import { fault, type InputError } from "../../../lib/core/problem.ts";

export function damaged(): InputError {
  return fault("malformed", "this workbook is damaged; download it again, or save it as CSV");
}

/** `excess` follows "the workbook", as in "has over 2,000 parts". */
export function tooLarge(excess: string): InputError {
  return fault("over-limit", `the workbook ${excess}; copy the cells you need into a new one`);
}
