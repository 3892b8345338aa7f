/** Resistances, immunities and vulnerabilities as stat blocks and people write them. */
import { tidy } from "../../core/text.ts";
import { FROM_SPELLS } from "./damage.ts";
import { CONDITIONS, DAMAGE_TYPES, DEFENCE_LIMITS, PHYSICAL } from "./terms.ts";

/** What a line of defences says. */
export interface DefenceText {
  /** In the spelling that a sheet holds, conditions included. */
  defences: string[];
  /** The pieces that were not understood. */
  unknown: string[];
}

const [NONMAGICAL, NOT_SILVERED, NOT_ADAMANTINE, MAGICAL] = DEFENCE_LIMITS;
const NO_BEARING = ["deafened", "exhaustion", "exhausted", "disease", "diseased", "none", ""];
const WORDS: readonly string[] = [...DAMAGE_TYPES, ...CONDITIONS];
export const DEFENCE_WORDS: readonly string[] = [...WORDS, ...NO_BEARING.filter(Boolean)];
const ANY_WORD = DEFENCE_WORDS.join("|");

const HEADING =
  /^(?:damage |condition )?(?:resistances?|immunit(?:y|ies)|vulnerabilit(?:y|ies))\b:? ?/;
/** A list may lack its commas, as when a cell has a word a line. */
const BETWEEN_WORDS = new RegExp(`(?<=${ANY_WORD})\\s+(?=${ANY_WORD})`, "gi");
/** A monster's master is on its own side, and heroes are taken to be good. */
const IDLE_NOTE = / ?\({1,2}except from its (?:\w{1,20} )?master\){1,2}| wielded by good creatures/;
const LIMIT = new RegExp(
  "^(?:from )?(nonmagical|magic(?:al)?)(?: (?:weapon attack|attack|weapon)s?)?" +
    "(?: (?:that (?:aren't|are not|isn't)|not made with) (silver|adamantine)(?:ed)?(?: weapons)?)?$",
);

/**
 * Reads `fire, cold; bludgeoning, piercing, and slashing from nonmagical attacks`. A limit covers
 * the weapons' types just before it. Deafness and exhaustion, which no fight turns on, are dropped.
 */
export function parseDefenceText(text: string, takesConditions = true): DefenceText {
  const plain = tidy(text.replace(BETWEEN_WORDS, ", ")).toLowerCase()
    .replace(/[‘’]/g, "'").replaceAll("non-magical", "nonmagical").replace(IDLE_NOTE, "")
    .replaceAll("/nonsilver weapons", " weapons that aren't silvered")
    .replaceAll("paralysed", "paralyzed").replace(/\.(?=;|$)/g, "");
  const known = takesConditions ? WORDS : DAMAGE_TYPES;
  const result: DefenceText = { defences: [], unknown: [] };
  for (const group of plain.split(";")) readGroup(group.trim().replace(HEADING, ""), known, result);
  return { defences: [...new Set(result.defences)], unknown: result.unknown };
}

function readGroup(
  group: string,
  known: readonly string[],
  { defences, unknown }: DefenceText,
): void {
  let waiting: string[] = [];
  let leadingLimit: string | null = null;
  const settle = (limit: string | null): void => {
    for (const type of waiting) defences.push(limit ? `${type} ${limit}` : type);
    waiting = [];
  };
  const parts = group.split(/([,./&|]|\b(?:and|or)\b)/);
  for (let at = 0; at < parts.length; at += 2) {
    let piece = parts[at]!.replace(/\bdamage\b/, "").replace("  ", " ").trim();
    if (piece.startsWith("nonmagical ")) {
      settle(leadingLimit);
      leadingLimit = NONMAGICAL;
      piece = piece.slice("nonmagical ".length);
    }
    const [first = ""] = piece.split(" ", 1);
    const rest = piece.slice(first.length + 1);
    const limit = limitIn(leadingLimit && rest.startsWith("that") ? `nonmagical ${rest}` : rest);
    if (PHYSICAL.includes(piece)) waiting.push(piece);
    else if (limit && PHYSICAL.includes(first)) {
      waiting.push(first);
      settle(limit);
    } else if (waiting.length > 0 && limitIn(piece)) settle(limitIn(piece));
    else if (piece === FROM_SPELLS || piece === "spells") {
      settle(leadingLimit);
      defences.push(FROM_SPELLS);
    } else if (limit ? DAMAGE_TYPES.some((type) => type === first) : known.includes(piece)) {
      settle(leadingLimit);
      defences.push(limit ? `${first} ${limit}` : piece);
    } else if (piece.includes(" ")) {
      // The phrase may limit these and all that follows, which would be too strong without it.
      unknown.push([...waiting, parts.slice(at).join("").trim()].join(", "));
      return;
    } else if (!NO_BEARING.includes(piece)) unknown.push(piece);
  }
  settle(leadingLimit);
}

function limitIn(text: string): string | null {
  const [, kind, metal] = LIMIT.exec(text) ?? [];
  if (kind !== "nonmagical") return kind && !metal ? MAGICAL : null;
  return metal === "silver" ? NOT_SILVERED : metal ? NOT_ADAMANTINE : NONMAGICAL;
}
