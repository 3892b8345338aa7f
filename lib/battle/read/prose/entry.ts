/**
 * Reads one trait or action, sentence by sentence, from the tables of clauses. It takes the 2014
 * and the 2024 wording, and never goes by a monster's name. Each sentence is used up with the
 * longest patterns that fit. At the first that cannot be, the entry is named in `leftOut` and keeps
 * what it has, less any effect whose ending is unread. It is named too if a pattern passes over a
 * word such as "advantage". A sentence of more than 500 characters is not understood, so reading
 * takes linear time.
 *
 * To add, with a test:
 * - a wording: a row in a `*_clauses.ts` table, in the spelling that `wording.ts` describes
 * - a trait with no figures: an entry in `content/traits.ts`, and its key words in `usual.ts`
 * - a part that is not modelled: a phrase in `minor.ts`, so that the rest of its entry is still
 *   read
 * - something with no bearing: a name or a phrase in `content/no_bearing.ts`
 */
import { NO_BEARING } from "../../content/no_bearing.ts";
import type { Step } from "../../sheet/power.ts";
import { AIM_CLAUSES } from "./aim_clauses.ts";
import { AURA_CLAUSES } from "./aura_clauses.ts";
import { CONSTRUCT_CLAUSES } from "./construct_clauses.ts";
import { CONTROL_CLAUSES } from "./control_clauses.ts";
import { type Apply, type Clause, Draft, Misreading, type Monster } from "./draft.ts";
import { DRAIN_CLAUSES } from "./drain_clauses.ts";
import { EFFECT_CLAUSES } from "./effect_clauses.ts";
import { ENDING_CLAUSES } from "./ending_clauses.ts";
import { ESCAPE_CLAUSES } from "./escape_clauses.ts";
import { GUARD_CLAUSES } from "./guard_clauses.ts";
import { HARM_CLAUSES } from "./harm_clauses.ts";
import { HEAD_CLAUSES } from "./head_clauses.ts";
import { HOLD_CLAUSES } from "./hold_clauses.ts";
import { MANOEUVRE_CLAUSES } from "./manoeuvre_clauses.ts";
import { MINOR_PHRASES } from "./minor.ts";
import { MOVEMENT_CLAUSES } from "./movement_clauses.ts";
import { REACTION_CLAUSES } from "./reaction_clauses.ts";
import { SCENE_CLAUSES, sceneIn } from "./scene_clauses.ts";
import { SELF_CLAUSES } from "./self_clauses.ts";
import { SENSE_CLAUSES } from "./sense_clauses.ts";
import { SHAPE_CLAUSES } from "./shape_clauses.ts";
import { SPELL_LIKE_CLAUSES } from "./spell_like_clauses.ts";
import { SUMMON_CLAUSES } from "./summon_clauses.ts";
import { SWALLOW_CLAUSES } from "./swallow_clauses.ts";
import { TRAIT_CLAUSES } from "./trait_clauses.ts";
import { hidesARule, isDescription } from "./usual.ts";
import { LONGEST_SENTENCE, matchAt, pattern } from "./wording.ts";
import { ZONE_CLAUSES } from "./zone_clauses.ts";

/** No real entry has more, and each may nest the steps one deeper. */
const MOST_SENTENCES = 24;
const JOINER = /[,;]? (?:and )?(?:in addition, )?|in addition, |/y;

const HIT = pattern("(?:hit: )?{DAMAGE}");
const FAILURE = pattern("failure: {DAMAGE}");
/** Where a hit offers several types of damage, this takes the first. */
const BARE_HIT = pattern("hit: {DICE}(?: {TYPE})?");
const ATTACK_ROLL = pattern(
  "(?:melee or ranged|melee|ranged) (?:weapon |spell )?attack(?: roll)?: [+-]\\d+(?: to hit)?" +
    "(?:,? (?:or )?(?:reach|range) [\\d/]+ feet)*",
);

const CLAUSES: readonly Clause[] = [
  ...AIM_CLAUSES,
  ...HARM_CLAUSES,
  ...EFFECT_CLAUSES,
  ...ENDING_CLAUSES,
  ...DRAIN_CLAUSES,
  ...GUARD_CLAUSES,
  ...HEAD_CLAUSES,
  ...CONSTRUCT_CLAUSES,
  ...HOLD_CLAUSES,
  ...SWALLOW_CLAUSES,
  ...TRAIT_CLAUSES,
  ...REACTION_CLAUSES,
  ...AURA_CLAUSES,
  ...SELF_CLAUSES,
  ...MANOEUVRE_CLAUSES,
  ...MOVEMENT_CLAUSES,
  ...ESCAPE_CLAUSES,
  ...ZONE_CLAUSES,
  ...SENSE_CLAUSES,
  ...SPELL_LIKE_CLAUSES,
  ...SCENE_CLAUSES,
  ...SUMMON_CLAUSES,
  ...SHAPE_CLAUSES,
  ...CONTROL_CLAUSES,
  [...MINOR_PHRASES, (draft) => draft.gap ??= "minor"],
  [...NO_BEARING.flatMap(({ closings = [] }) => closings), (draft) => draft.awaitsARule = false],
  [...NO_BEARING.flatMap(({ openings = [] }) => openings), (draft) => draft.awaitsARule = true],
  [...NO_BEARING.flatMap(({ phrases = [] }) => phrases), "{T}(?= )", () => {}],
];

/** The parts of a pattern that take any words. */
const OPEN_ENDED = /\{REST\}|\{WORDS\}|\.\*|\)\.\)\*|\[\^/;

interface Rule {
  regex: RegExp;
  apply: Apply;
  isOpenEnded: boolean;
}

let compiled: Rule[] | undefined;

/**
 * The draft of as many sentences as are understood. Reading stops at the first that is not, since
 * the later ones may depend on it.
 */
export function readSentences(
  name: string,
  sentences: readonly string[],
  monster: Monster,
  isBonusAction = false,
  setScene?: (draft: Draft) => void,
): { draft: Draft; unread?: string } {
  const draft = new Draft(name, monster, isBonusAction);
  setScene?.(draft);
  const read = (kept: readonly string[], scene = setScene): ReturnType<typeof readSentences> =>
    readSentences(name, kept, monster, isBonusAction, scene);
  const bad = sentences.findIndex((it, at) => at >= MOST_SENTENCES || !readSentence(it, draft));
  if (bad < 0) {
    if (savesAgainstNothing(draft)) draft.gap = "rough";
    if (draft.move) {
      if (draft.steps.length === 0) draft.power.target = { who: "self" };
      draft.steps.push(draft.move);
    }
    return { draft };
  }
  // A sentence may fail halfway, so the draft is made again with no more of it than its damage.
  const unread = sentences[bad]!;
  const start = unread.slice(0, LONGEST_SENTENCE);
  const scene = bad === 0 && start === unread && !setScene ? sceneIn(unread) : undefined;
  if (scene) {
    const rest = read(sentences.slice(1, MOST_SENTENCES), scene);
    if (pruned(rest.draft.steps, rest.unread !== undefined).length > 0) return rest;
  }
  if (bad === 0 && start === unread && isDescription(unread)) {
    // Many actions open with a description. It counts as a gap, since it may hide a limit.
    const rest = read(sentences.slice(1, MOST_SENTENCES));
    if (rest.unread === undefined && (rest.draft.attack ?? rest.draft.save)) {
      rest.draft.gap ??= "minor";
      return rest;
    }
  }
  const roll = bad === 0 ? matchAt(ATTACK_ROLL, start, 0)?.[0] : undefined;
  const hitAt = sentences.findIndex((it, at) => at > bad && it.startsWith("hit: "));
  const isAim = bad === 0 ? roll && roll !== unread : draft.attack && !unread.startsWith("hit:");
  if (isAim && hitAt > 0 && hitAt < 4) {
    // An attack whose aim is not understood still has its roll and its hit.
    const kept = [
      ...roll ? [roll] : sentences.slice(0, bad),
      ...sentences.slice(hitAt, MOST_SENTENCES),
    ];
    return { draft: read(kept).draft, unread };
  }
  const bare = draft.attack && matchAt(BARE_HIT, start, 0);
  const hit = (draft.attack && matchAt(HIT, start, 0)) ??
    (draft.save && matchAt(FAILURE, start, 0));
  const damage = hit?.[0] ?? (bare ? `${bare[0]} damage` : unread);
  const kept = [...sentences.slice(0, bad), ...damage === unread ? [] : [damage]];
  return { draft: read(kept).draft, unread };
}

/** Takes the longest clause at each point, until the sentence is used up. */
function readSentence(sentence: string, draft: Draft): boolean {
  if (sentence.length > LONGEST_SENTENCE) return false;
  compiled ??= CLAUSES.flatMap((clause) => {
    const [sources, apply] = [clause.slice(0, -1) as string[], clause.at(-1) as Apply];
    return sources.map((source) => ({
      regex: pattern(source),
      apply,
      isOpenEnded: OPEN_ENDED.test(source),
    }));
  });
  draft.startSentence();
  for (let at = 0; at < sentence.length;) {
    at += matchAt(JOINER, sentence, at)![0].length;
    let best: { match: RegExpExecArray; rule: Rule } | undefined;
    for (const rule of compiled) {
      const match = matchAt(rule.regex, sentence, at);
      if (match && match[0].length > (best?.match[0].length ?? 0)) best = { match, rule };
    }
    if (!best) return false;
    const { regex, apply, isOpenEnded } = best.rule;
    try {
      apply(draft, ...best.match.slice(1));
    } catch (error) {
      if (error instanceof Misreading) return false;
      throw error;
    }
    if (isOpenEnded && hidesARule(best.match[0], regex.source)) draft.gap ??= "rough";
    at += best.match[0].length;
  }
  return !repeatsNoSave(draft);
}

/** Damage that follows a save which decides nothing may have been meant for its failure. */
function savesAgainstNothing({ save, steps, attack }: Draft): boolean {
  if (!save || save.fail?.length || save.success?.length || save.failBadly) return false;
  return [steps, attack?.hit ?? []].some((it) =>
    it.includes(save) && it[it.indexOf(save) + 1]?.type === "damage"
  );
}

/** An effect that stands outside every save has none to repeat. */
function repeatsNoSave({ effect, steps, attack }: Draft): boolean {
  if (!effect?.endsOn?.some((it) => it.startsWith("save"))) return false;
  return steps.includes(effect) || (attack?.hit.includes(effect) ?? false);
}

/**
 * The steps without those that do nothing, such as a save against a disease. If the entry `isCut`
 * short, an effect goes too unless something ends it: its ending may be in the unread part.
 */
export function pruned(steps: readonly Step[], isCut: boolean): Step[] {
  return steps.flatMap((step): Step[] => {
    if (step.type === "attack") return [{ ...step, hit: pruned(step.hit, isCut) }];
    if (step.type === "if") {
      const then = pruned(step.then, isCut);
      if (then.length === 0 && step.else) {
        return [{ type: "if", if: { not: step.if }, then: step.else }];
      }
      return then.length > 0 ? [{ ...step, then }] : [];
    }
    if (step.type === "save") {
      const save = { ...step };
      for (const key of ["fail", "failBadly", "success"] as const) {
        save[key] = pruned(step[key] ?? [], isCut);
        if (save[key].length === 0) delete save[key];
      }
      return save.fail ?? save.failBadly ?? save.success ? [save] : [];
    }
    if (step.type === "zone") {
      const triggers = step.triggers?.map((it) => ({ ...it, steps: pruned(it.steps, isCut) }));
      if (isCut || !(step.is ?? triggers) || triggers?.some((it) => it.steps.length === 0)) {
        return [];
      }
      return [{ ...step, ...triggers && { triggers } }];
    }
    if (step.type !== "effect") return [step];
    const hasEnd = step.levels ?? step.until ?? step.endsOn ?? step.escapeDc ??
      step.conditions?.includes("prone");
    const doesSomething = step.conditions ?? step.modifiers ?? step.triggers ?? step.becomes ??
      step.name;
    return doesSomething && (hasEnd || !isCut) ? [step] : [];
  });
}
