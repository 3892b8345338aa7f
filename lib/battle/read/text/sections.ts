/** Sorts a block's paragraphs into its sections, and tells rules from the flavour text around them. */
import { spokenNumber } from "../../../core/number.ts";
import type { Entry } from "../prose/stat_block.ts";
import { type Section, sectionOf } from "./labels.ts";
import { isAttack, type Paragraph } from "./paragraphs.ts";

export interface Body {
  entries: Record<Exclude<Section, "unread" | "lore">, Entry[]>;
  legendaryUses?: number;
  /** The headings of sections that no sheet can hold, such as `Lair Actions`. */
  unread: string[];
  skipped: Paragraph[];
}

const FIGURES = /\dd\d|\bDC ?\d|\d to hit|Attack Roll:/;
const RULES =
  /\dd\d|\b(?:DC|\d+[ -](?:feet|foot|ft|hours?|minutes?|days?)|(?:dis)?advantage|saving throws?|hit points?|damage|(?:bonus|an|this) action|reaction|(?:its|next|each) turn|the target|attack rolls?|speed|statistics|spells?|makes \w+ (?:\w+ )?attacks)\b/i;
const USES = /(?:can take|uses:|has) (\w{1,5})(?: legendary| \(|\.|$)|\((\d)\b/i;
const OFFER = /\bfollowing\b[^.]{0,60}[.:]$|:$/;

export function bodyOf(paragraphs: readonly Paragraph[]): Body {
  const body: Body = {
    entries: { traits: [], actions: [], bonusActions: [], reactions: [], legendaryActions: [] },
    unread: [],
    skipped: [],
  };
  const hasHeading = paragraphs.some(isActionsHeading);
  // Flavour text comes only after the last section has begun.
  const lastHeading = paragraphs.findLastIndex((it) =>
    it.kind === "title" && sectionOf(it.text) && sectionOf(it.text) !== "lore"
  );
  let section: Section = "traits";
  /** After a title that is not the block's, only plain rules are taken. */
  let isAside = false;
  let last: { entry: Entry; start: Paragraph; hasKin: boolean } | undefined;
  for (const [at, paragraph] of paragraphs.entries()) {
    const { kind, name, text, first } = paragraph;
    const heading = kind === "title" ? sectionOf(text) : undefined;
    if (heading) {
      [section, isAside, last] = [heading, false, undefined];
      if (heading === "unread") body.unread.push(text.toLowerCase().replace(/:$/, ""));
      if (heading === "legendaryActions") body.legendaryUses = usesIn(text);
      continue;
    }
    if (first.after === "frame" || kind === "title" && (first.role || /^Variant/i.test(text))) {
      section = "lore";
    } else if (kind === "title") isAside = true;
    if (section === "unread") continue;
    if (section === "lore" || kind === "title" || isAside && !(name ? RULES : FIGURES).test(text)) {
      body.skipped.push(paragraph);
    } else if (name !== undefined && last && isOption(paragraph, last)) {
      last.hasKin ||= areKin(name, last.entry.name);
      last.entry.text += `\n${name}. ${text}`;
    } else if (name !== undefined) {
      // With no heading above them, the actions start at the first attack.
      if (section === "traits" && (isAttack(text) || /^multiattack/i.test(name)) && !hasHeading) {
        section = "actions";
      }
      last = { entry: { name, text }, start: paragraph, hasKin: false };
      body.entries[section].push(last.entry);
      isAside = false;
    } else if (!last && section === "legendaryActions") {
      body.legendaryUses ??= usesIn(text);
    } else if (
      last &&
      (kind === "item" || RULES.test(text) || last.start.text.endsWith(":") || at < lastHeading ||
        last.start.first.bold && !first.after)
    ) {
      last.entry.text += `\n${text}`;
    } else if (!last && FIGURES.test(text)) {
      last = {
        entry: { name: text.split(" ", 3).join(" ").slice(0, 60), text },
        start: paragraph,
        hasKin: false,
      };
      body.entries[section].push(last.entry);
    } else {
      body.skipped.push(paragraph);
      isAside = last !== undefined;
    }
  }
  return body;
}

function isActionsHeading({ kind, text }: Paragraph): boolean {
  return kind === "title" && sectionOf(text) === "actions";
}

function usesIn(text: string): number | undefined {
  const [, word, digit] = USES.exec(text) ?? [];
  return Number(digit ?? word) || spokenNumber(word ?? "") || undefined;
}

/** Whether it is one of the choices that the entry above offers, as a dragon's breaths are. */
function isOption(
  { name, text, first }: Paragraph,
  { start, hasKin }: { start: Paragraph; hasKin: boolean },
): boolean {
  if (first.role === "item" && start.first.role !== "item") return true;
  if (/^\d/.test(name!)) return true;
  if (
    !OFFER.test(start.text.slice(-100)) || /spellcasting|multiattack/i.test(start.name!) ||
    /\bspells\b/.test(start.text.slice(0, 500))
  ) return false;
  if (/\((?:recharge|\d\/|costs)/i.test(name!)) return false;
  if (areKin(name!, start.name!)) return true;
  const isMarkedAlike = first.bold !== undefined && first.bold.marks === start.first.bold?.marks;
  return !hasKin && !isMarkedAlike && !isAttack(text);
}

/** `Fire Breath` is kin to `Breath Weapons`. */
function areKin(option: string, parent: string): boolean {
  const noun = option.split(" (")[0]!.split(" ").at(-1)!.toLowerCase();
  return parent.toLowerCase().split(" ").some((it) => it === noun || it === `${noun}s`);
}
