/** Sorts a block's paragraphs into its sections, and tells rules from the flavour text around them. */
import { spokenNumber } from "../../../core/number.ts";
import { type Entry, isMultiattack, lairUsesIn } from "../prose/stat_block.ts";
import { isAttack } from "./entry_name.ts";
import { type Section, sectionOf } from "./labels.ts";
import type { Paragraph } from "./paragraphs.ts";

interface Body {
  entries: Record<Exclude<Section, "unread" | "lore">, Entry[]>;
  legendaryUses?: number;
  lairLegendaryUses?: number;
  /** The headings of sections that no sheet can hold, such as `Mythic Actions`. */
  unread: string[];
  skipped: Paragraph[];
}

const ATTACK = /^[^.]{0,40} attack(?: roll| weapon)?:? ?[+-]\d|^\+\d{1,2} to hit/i;
const FIGURES = /\dd\d|\bDC ?\d|\d to hit|Attack Roll:/;
const RULES =
  /\dd\d|\b(?:DC|\d+[ -](?:feet|foot|ft|hours?|minutes?|days?)|(?:dis)?advantage|saving throws?|hit points?|damage|(?:bonus|an|this) action|reaction|(?:its|next|each) turn|the target|attack rolls?|speed|statistics|charmed|grappled|restrained|spells?|casts|makes \w+ (?:\w+ )?attacks)\b/i;
const USES = /(?:can take|uses:|has) (\w{1,5})(?: legendary| \(|\.|$)|\((\d)\b/i;
const OFFER = /\b(?:of|has|have) the following\b[^.]{0,60}\.$|:$/;

/** An entry that later paragraphs may still add to. */
interface Open {
  entry: Entry;
  start: Paragraph;
  /** Whether one of its options shares a noun with it. */
  hasNamesake?: boolean;
}

export function bodyOf(paragraphs: readonly Paragraph[]): Body {
  const body: Body = {
    entries: {
      traits: [],
      actions: [],
      bonusActions: [],
      reactions: [],
      legendaryActions: [],
      lairActions: [],
    },
    unread: [],
    skipped: [],
  };
  const headings = paragraphs.map((it) => it.kind === "title" ? sectionOf(it.text) : undefined);
  const hasActions = headings.includes("actions");
  // Flavour text comes only after the last section has begun.
  const lastHeading = headings.findLastIndex((it) => it && it in body.entries && !isApart(it));
  let section: Section = "traits";
  /** Once the block seems to have ended, what an entry must hold to be part of it. */
  let proof: RegExp | undefined;
  let open: Open | undefined;
  let isElsewhere = false;
  for (const [at, paragraph] of paragraphs.entries()) {
    const { kind, text, first } = paragraph;
    const heading = headings[at];
    if (heading && !(isElsewhere && isApart(heading))) {
      [section, proof, open, isElsewhere] = [heading, undefined, undefined, false];
      if (heading === "unread") body.unread.push(text.toLowerCase().replace(/:$/, ""));
      if (heading === "legendaryActions") body.legendaryUses = usesIn(text);
      continue;
    }
    if (first.after === "frame" || first.role === "heading") {
      [proof, open] = [at < lastHeading && !first.role ? RULES : ATTACK, undefined];
      // Books print a lair before its monster, under that monster's own heading.
      isElsewhere ||= first.role === "heading" && !/lair/i.test(text);
      if (isApart(section)) section = "lore";
    } else if (kind === "title") proof ??= RULES;
    if (kind === "title" && /^Variant/i.test(text)) section = "lore";
    if (kind === "title" || section === "unread") continue;
    if (section === "lairActions") {
      body.entries.lairActions.push({ name: paragraph.name ?? "", text });
      continue;
    }
    if (section === "legendaryActions") body.lairLegendaryUses ??= lairUsesIn(text.slice(0, 100));

    // Rules that have no name of their own go by the title above them, or by their first words.
    const above = paragraphs[at - 1];
    const title = above?.kind === "title" && !headings[at - 1] ? above.text : undefined;
    const isNameless = kind === "text" && FIGURES.test(text) && (title !== undefined || !open);
    const name = paragraph.name ??
      (isNameless ? (title ?? text.split(" ", 3).join(" ")).slice(0, 60) : undefined);
    const isMore = open !== undefined &&
      (at < lastHeading || !proof && isMoreOf(open, above!, paragraph));
    if (
      section === "lore" ||
      name !== undefined && proof?.test(text) === false && (proof === ATTACK || at > lastHeading)
    ) {
      body.skipped.push(paragraph);
    } else if (paragraph.name !== undefined && open && isOption(paragraph, open)) {
      open.hasNamesake ||= shareNoun(paragraph.name, open.entry.name);
      open.entry.text += `\n${name}. ${text}`;
    } else if (name !== undefined) {
      // With no heading above them, the actions start at the first attack.
      const isAction = isAttack(text) || isMultiattack(name);
      if (section === "traits" && isAction && !hasActions) section = "actions";
      [open, proof] = [{ entry: { name, text }, start: paragraph }, undefined];
      body.entries[section].push(open.entry);
    } else if (isMore) open!.entry.text += `\n${text}`;
    else if (!open && !proof && section === "legendaryActions") body.legendaryUses ??= usesIn(text);
    else {
      body.skipped.push(paragraph);
      if (open) proof ??= RULES;
    }
  }
  return body;
}

/** Whether books print this section outside the frame of the block. */
function isApart(section: Section): boolean {
  return section === "unread" || section === "lairActions";
}

/** Whether a paragraph after a block's last entry goes on with it, and is no flavour text. */
function isMoreOf({ start }: Open, above: Paragraph, { kind, text, first }: Paragraph): boolean {
  const isMarkedSo = start.first.bold !== undefined && !first.after;
  return kind === "item" || isMarkedSo || above.text === "" || above.text.endsWith(":") ||
    RULES.test(text);
}

function usesIn(text: string): number | undefined {
  const [, word, digit] = USES.exec(text) ?? [];
  return Number(digit ?? word) || spokenNumber(word ?? "") || undefined;
}

/** Whether it is one of the choices that the entry above offers, as a dragon's breaths are. */
function isOption(
  { name, text, first }: Paragraph,
  { start, hasNamesake }: Open,
): boolean {
  if (first.role === "item" && start.first.role !== "item") return true;
  if (/^\d/.test(name!)) return true;
  if (/^(?:First|Second|Third) /.test(name!) && shareNoun(name!, start.name ?? "")) return true;
  if (
    !OFFER.test(start.text.slice(-100)) || /spellcasting|multiattack/i.test(start.name ?? "") ||
    /\bspells\b/.test(start.text.slice(0, 500))
  ) return false;
  if (/\((?:recharge|\d\/|costs)/i.test(name!)) return false;
  if (shareNoun(name!, start.name ?? "")) return true;
  const isMarkedAlike = first.bold !== undefined && first.bold.marks === start.first.bold?.marks;
  return !hasNamesake && !isMarkedAlike && !isAttack(text);
}

/** Whether the option ends in a word of its parent, as `Fire Breath` and `Breath Weapons` do. */
function shareNoun(option: string, parent: string): boolean {
  const noun = option.split(" (")[0]!.split(" ").at(-1)!.toLowerCase();
  return parent.toLowerCase().split(" ").some((it) => it === noun || it === `${noun}s`);
}
