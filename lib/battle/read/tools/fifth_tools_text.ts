/** The nested entries and `{@tags}` of 5etools, as a book would print them. */
import { isObject, type Json } from "../../../formats/json.ts";
import { ABILITIES, ABILITY_NAMES } from "../../sheet/terms.ts";
import { at, has, textAt } from "./loose.ts";

const INNERMOST_TAG = /\{@(\w{1,30})(?: ([^{}]*))?\}/g;
/** A deeper tag stays as it is, and its sentence is then not understood. */
const DEEPEST_TAG = 5;
const ORDINALS = ["", "First ", "Second ", "Third "];

type Printer = (first: string, second?: string, third?: string) => string;

const signed: Printer = (bonus, shown) => shown || (/^\d/.test(bonus) ? `+${bonus}` : bonus);
const roll: Printer = (dice, shown) => shown || dice;
const firstPart: Printer = (text) => text;
/** Most tags link to a page: `{@spell name|source|shown}`. */
const link: Printer = (name, _, shown) => shown || name;

const TAGS: ReadonlyMap<string, Printer> = new Map<string, Printer>([
  ["atk", (codes) => `${attackOf(codes)} Attack:`],
  ["atkr", (codes) => `${attackOf(codes)} Attack Roll:`],
  ["hit", signed],
  ["d20", signed],
  ["h", () => "Hit: "],
  ["m", () => "Miss: "],
  ["hom", () => "Hit or Miss: "],
  ["dc", (dc, shown) => `DC ${shown || dc}`],
  ["damage", roll],
  ["dice", roll],
  ["autodice", roll],
  ["chance", (percent, shown) => shown || `${percent} percent`],
  ["recharge", (least) => `(Recharge ${least || 6})`],
  [
    "actSave",
    (code) => `${ABILITY_NAMES[ABILITIES.find((it) => it === code)!] ?? code} Saving Throw:`,
  ],
  ["actSaveFail", (nth) => `${ORDINALS[Number(nth)] ?? "Later "}Failure:`],
  ["actSaveFailBy", (margin) => `Failure by ${margin} or More:`],
  ["actSaveSuccess", () => "Success:"],
  ["actSaveSuccessOrFail", () => "Failure or Success:"],
  ["actTrigger", () => "Trigger:"],
  ["actResponse", (flags) => flags.includes("d") ? "Response—" : "Response:"],
  ["hitYourSpellAttack", (shown) => shown || "your spell attack modifier"],
  ["dcYourSpellSave", (shown) => shown || "your spell save DC"],
  ...["filter", "book", "adventure", "quickref", "footnote"].map((it) => [it, firstPart] as const),
]);

/** `mw,rw` is `Melee or Ranged Weapon`. */
function attackOf(codes: string): string {
  const holds = (letter: string): boolean => codes.toLowerCase().includes(letter);
  const range = [holds("m") && "Melee", holds("r") && "Ranged"].filter(Boolean).join(" or ");
  return range + (holds("w") ? " Weapon" : holds("s") ? " Spell" : "");
}

export function withoutTags(text: string): string {
  for (let depth = 0; depth < DEEPEST_TAG && text.includes("{@"); depth++) {
    text = text.replace(INNERMOST_TAG, (_, tag: string, body: string = "") => {
      const [first = "", second, third] = body.split("|", 3);
      return (TAGS.get(tag) ?? link)(first.trim(), second, third);
    });
  }
  return text;
}

/** A line for each paragraph and each item of a list. */
export function proseOf(entry: Json | undefined): string {
  if (Array.isArray(entry)) return entry.map(proseOf).join("\n");
  if (!isObject(entry)) return withoutTags(textAt(entry));
  if (has(entry, "attackEntries")) {
    const [aim, hit] = ["attackEntries", "hitEntries"].map((key) => proseOf(at(entry, key)));
    return `${attackOf(textAt(entry, "attackType"))} Attack: ${aim} Hit: ${hit}`;
  }
  const body = at(entry, "entries") ?? at(entry, "entry") ?? at(entry, "items");
  // The reader cannot use up these words, so a table is named as left out.
  if (body === undefined) return "See the table.";
  const name = withoutTags(textAt(entry, "name")).replace(/[.:]$/, "");
  return name ? `${name}. ${proseOf(body)}` : proseOf(body);
}
