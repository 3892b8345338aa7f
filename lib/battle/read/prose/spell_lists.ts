/** The words of a Spellcasting trait or action, in the 2014 and the 2024 wording. */
import { compact } from "../../../core/compact.ts";
import { checkName } from "../../../core/name.ts";
import { modifierOf, proficiencyOf } from "../../content/scores.ts";
import type { Spellcasting } from "../../sheet/spellcasting.ts";
import { withoutNotes } from "./spell_notes.ts";
import type { StatBlock } from "./stat_block.ts";
import { abilityOf, plain } from "./wording.ts";

/** One spell as a block names it. */
export interface Mention {
  name: string;
  /** What stands in brackets after it, such as `self only`. */
  note: string;
  /** It is marked as cast before combat. */
  isMarked: boolean;
}

/** The spells under one heading. */
interface SpellList {
  spells: Mention[];
  /** How many times a day each is cast. With neither this nor `slots`, it is at will. */
  uses?: number;
  slots?: { level: number; count: number };
}

const LONGEST_TEXT = 5000;
const MOST_IN_A_LIST = 30;
const MARK = "†";
const FOOTNOTE =
  /(?:\\?\* ?)?\b(?:The [\w' -]{1,60}|She|He|It) casts these spells on \w+ before combat/;
const HEADING =
  /(?:cantrips(?: \(at will\))?|at will|(\d{1,2})e? ?\/ ?day(?: each)?|(?:\d\w\w ?- ?)?(\d)\w\w[ -]level \((\d{1,2})(?: \d\w\w-level)? slots?\)) ?:/g;
const IN_PASSING =
  /\bcan (?:innately )?cast (?!the following|its spells)([^.:]{1,200}?)( at will|, requiring|\.|$)/;
const ITEM = /(?:[^,(]|\([^()]{0,300}\)){1,160}/g;
const ORDINALS = (
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth " +
  "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split(" ");
const NUMBER = `(\\d{1,2}(?: ?(?:st|nd|rd|th))?|${ORDINALS.join("|")})\\b`;
const CASTER = "(?:(?:spell[ -]?)?caster|artificer|bard|cleric|druid|mage|paladin|priest|ranger|" +
  "shaman|sorcere(?:r|ss)|warlock|witch|wizard)";
/** A level is the caster's only beside a word for one, since spells and slots have levels too. */
const CASTER_LEVEL = new RegExp(
  `\\b(?:(?:${NUMBER} ?-? ?level|(?:level|lvl\\.?)[ -]${NUMBER}) (?:[a-z-]{1,20} ){0,2}?${CASTER}\\b(?! spell(?:s| slots?)?\\b)` +
    `|is an? ${NUMBER}[ -]level(?! (?:\\w+ )?(?:spell|slot)s?\\b)|${CASTER}(?: of)? level(?: is| of|:)? ${NUMBER}|${CASTER} of (?:the )?${NUMBER} level)`,
);
const NO_COMPONENTS =
  /\b(?:requiring no|without(?: any)?) (?:spell |verbal, somatic,? or material )?components\b/;
const CASTING_ABILITY =
  /ability(?: score| modifier)?(?: is|:) (\w+)|(\w+) (?:as|is) (?:the|its|their) (?:innate )?spellcasting/;

/** `uses` is the limit in the entry's name, for a spell that stands in no list. */
export function readSpellLists(raw: string, uses?: number): SpellList[] {
  const text = plain(withMarks(withoutNotes(raw.slice(0, LONGEST_TEXT), MARK)));
  const headings = [...text.matchAll(HEADING)];
  const lists = headings.map((heading, at): SpellList => {
    const [whole, daily, level, count] = heading;
    return compact({
      spells: mentionsIn(text.slice(heading.index + whole.length, headings[at + 1]?.index)),
      uses: daily === undefined ? undefined : Number(daily),
      slots: level === undefined ? undefined : { level: Number(level), count: Number(count) },
    });
  });
  const [, names, end] = IN_PASSING.exec(text.slice(0, headings[0]?.index)) ?? [];
  if (names) {
    const spells = mentionsIn(names.replace(/,? and /g, ", "));
    lists.push(compact({ spells, uses: end === " at will" ? undefined : uses }));
  }
  return lists;
}

/** The spells in some plain words, with commas between them. */
export function mentionsIn(words: string): Mention[] {
  return (words.match(ITEM) ?? []).slice(0, MOST_IN_A_LIST).flatMap((item) => {
    const [name = "", note = ""] = item.replaceAll(MARK, "").split(/[()]/);
    const bare = name.replace(/^[ •-]*(?:or |the )?/, "").replace(/[ .•-]{1,9}$/, "")
      .replace(/(?: spell| on itself)$/, "").slice(0, 60).trim();
    return /\p{L}/u.test(bare)
      ? {
        name: checkName(titled(bare)),
        note,
        isMarked: item.includes(MARK) || /cast before/.test(note),
      }
      : [];
  });
}

/** The figures that `raw` gives. Those that it lacks come from the block's scores and rating. */
export function readFigures(raw: string, block: StatBlock): Spellcasting {
  const text = plain(raw.slice(0, LONGEST_TEXT));
  const figure = (regex: RegExp): number | undefined => {
    const found = regex.exec(text)?.[1];
    return found === undefined ? undefined : Number(found);
  };
  const said = (regex: RegExp): string => regex.exec(text)?.slice(1).find(Boolean) ?? "";
  const ability = abilityOf(said(CASTING_ABILITY)) ?? "cha";
  const level = said(CASTER_LEVEL);
  const modifier = modifierOf(block.abilities?.[ability]);
  const rating = Math.min(30, Math.max(1, Math.floor(Number(block.challenge)) || 1));
  return compact({
    dc: figure(/\bdc (\d{1,2})/) ?? 8 + proficiencyOf(rating) + modifier,
    toHit: figure(/([+-]\d{1,2}) to hit/),
    modifier,
    level: Math.min(30, parseInt(level) || ORDINALS.indexOf(level) + 1 || rating),
    ...componentsIn(text),
  });
}

/** A spell that lacks only some components can still be seen as it is cast. */
export function componentsIn(text: string): Pick<Spellcasting, "subtle"> {
  return NO_COMPONENTS.test(text) ? { subtle: true } : {};
}

/** An asterisk after a spell points to the footnote, unless it closes Markdown's italics. */
function withMarks(raw: string): string {
  const footnote = FOOTNOTE.exec(raw);
  if (!footnote) return raw;
  const lists = raw.slice(0, footnote.index);
  if (lists.includes("\\*")) return lists.replaceAll("\\*", MARK);
  return lists.replace(/(^|[\s,])\*(?! )([^*\n]{1,200})\*/g, "$1$2").replace(/(?<=\w)\*/g, MARK);
}

function titled(name: string): string {
  return name.replace(
    /(?<![\p{L}'])(?!(?:of|and|the|with|from|without)\b)\p{L}/gu,
    (it) => it.toUpperCase(),
  );
}
