import { LIMITS } from "./limits.ts";
import { fault } from "./problem.ts";
import { hasControls, quote, tidy } from "./text.ts";

const ASCII = /^[ -~]*$/;

/** What two spellings of one name share: case, Unicode form and spacing go, and accents stay. */
export function nameKey(name: string): string {
  const spaced = tidy(name);
  if (ASCII.test(spaced)) return spaced.toLowerCase();
  const plain = spaced
    .replace(/[‘’ʼ]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // There and back again folds ẞ, ß and SS, and both sigmas, into one.
  return tidy(plain).toLowerCase().toUpperCase().toLowerCase().normalize("NFC");
}

/** `text` as a name that is safe to store and show; otherwise an {@linkcode InputError}. */
export function checkName(text: string): string {
  return checkText(text);
}

/** `text` as a short line that is safe to store and show; otherwise an {@linkcode InputError}. */
export function checkText(text: string): string {
  const name = tidy(text);
  if (name.length > LIMITS.nameLength && codePoints(name) > LIMITS.nameLength) {
    throw fault(
      "over-limit",
      `${quote(name)} is over the limit of ${LIMITS.nameLength} characters`,
    );
  }
  if (hasControls(name)) {
    throw fault("bad-value", `${quote(name)} has a control character; retype it`);
  }
  if (nameKey(name) === "") throw fault("missing-value", "the name is blank");
  return name;
}

/** Counts no further than it takes to pass the limit. */
function codePoints(name: string): number {
  return [...name.slice(0, 2 * LIMITS.nameLength + 2)].length;
}
