/** Resistances, immunities and vulnerabilities as stat blocks and people write them. */
import { tidy } from "../../core/text.ts";
import { FROM_SPELLS } from "../sheet/damage.ts";
import { CONDITIONS, DAMAGE_TYPES, DEFENCE_LIMITS, PHYSICAL } from "../sheet/terms.ts";

/** What a line of defences says. */
export interface DefenceText {
  /** In the spelling that a sheet holds, conditions included. */
  defences: string[];
  /** The pieces that were not understood. */
  unknown: string[];
}

const [NONMAGICAL, NOT_SILVERED, NOT_ADAMANTINE, MAGICAL] = DEFENCE_LIMITS;
const WORDS: readonly string[] = [...DAMAGE_TYPES, ...CONDITIONS];
const NO_BEARING = ["deafened", "exhaustion", "exhausted", "none", ""];

const HEADING =
  /^(?:damage |condition )?(?:resistances?|immunit(?:y|ies)|vulnerabilit(?:y|ies))\b:? ?/;
/** A cell may list a word a line, and a pasted line may break anywhere. */
const LINE_BETWEEN_WORDS = new RegExp(
  `(?<=${WORDS.join("|")})\\s+(?<=[\\r\\n])(?=${WORDS.join("|")})`,
  "gi",
);
const LIMIT = new RegExp(
  "^from (nonmagical|magic(?:al)?) (?:weapon attack|attack|weapon)s?" +
    "(?: (?:that (?:aren't|are not|isn't)|not made with) (silver|adamantine)(?:ed)?(?: weapons)?)?$",
);

/**
 * Reads `fire, cold; bludgeoning, piercing, and slashing from nonmagical attacks`. A limit covers
 * the weapons' types just before it. Deafness and exhaustion, which no fight turns on, are dropped.
 */
export function parseDefenceText(text: string): DefenceText {
  const plain = tidy(text.replace(LINE_BETWEEN_WORDS, ", ")).toLowerCase()
    .replace(/[‘’]/g, "'").replaceAll("non-magical", "nonmagical")
    .replaceAll("paralysed", "paralyzed").replace(/\.$/, "");
  const result: DefenceText = { defences: [], unknown: [] };
  for (const group of plain.split(";")) readGroup(group.trim().replace(HEADING, ""), result);
  return { defences: [...new Set(result.defences)], unknown: result.unknown };
}

function readGroup(group: string, { defences, unknown }: DefenceText): void {
  let waiting: string[] = [];
  let leadingLimit: string | null = null;
  const settle = (limit: string | null): void => {
    for (const type of waiting) defences.push(limit ? `${type} ${limit}` : type);
    waiting = [];
  };
  for (const written of group.split(/[,/&|]|\b(?:and|or)\b/)) {
    let piece = written.replace(/\bdamage\b/, "").replace("  ", " ").trim();
    if (piece.startsWith("nonmagical ")) {
      settle(leadingLimit);
      leadingLimit = NONMAGICAL;
      piece = piece.slice("nonmagical ".length);
    }
    const [first = ""] = piece.split(" ", 1);
    const rest = piece.slice(first.length + 1);
    const limit = limitIn(rest);
    if (PHYSICAL.includes(piece)) waiting.push(piece);
    else if (PHYSICAL.includes(first)) {
      waiting.push(first);
      if (limit) settle(limit);
      // Without its limit, the defence would be stronger than it is.
      else unknown.push(`${waiting.splice(0).join(", ")} ${rest}`);
    } else if (!NO_BEARING.includes(piece)) {
      settle(leadingLimit);
      const isLimitedType = limit && DAMAGE_TYPES.some((type) => type === first);
      if (isLimitedType) defences.push(`${first} ${limit}`);
      else if (WORDS.includes(piece)) defences.push(piece);
      else if (piece === FROM_SPELLS || piece === "spells") defences.push(FROM_SPELLS);
      else unknown.push(piece);
    }
  }
  settle(leadingLimit);
}

function limitIn(text: string): string | null {
  const [, kind, metal] = LIMIT.exec(text) ?? [];
  if (kind !== "nonmagical") return kind && !metal ? MAGICAL : null;
  return metal === "silver" ? NOT_SILVERED : metal ? NOT_ADAMANTINE : NONMAGICAL;
}
