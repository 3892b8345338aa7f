/** Changes of shape. One that alters none of the monster's figures is no power. */
import { compact } from "../../../core/compact.ts";
import { advantage, OUT_OF_THE_SUN, SELF, switched } from "../../content/phrases.ts";
import { BEASTS } from "../../content/spells/shaping.ts";
import { allStepsOf, type EffectStep, type Modifier, type Power } from "../../sheet/power.ts";
import { KEPT, type Kept } from "../../sheet/power_terms.ts";
import type { Stats } from "../../sheet/sheet.ts";
import { ABILITIES, ABILITY_NAMES, DAMAGE_TYPES, SIZES } from "../../sheet/terms.ts";
import { both, type Clause, type Draft, misread } from "./draft.ts";
import { speedIn } from "./physique.ts";
import type { StatBlock } from "./stat_block.ts";
import { creatureName } from "./summon_clauses.ts";
import { readHeading } from "./usage.ts";
import { wordsIn } from "./wording.ts";

/** A shape that is the monster itself, but for what the entry says of it. */
interface Form {
  noun: string;
  figures: Partial<Stats>;
  modifiers: Modifier[];
  effect: EffectStep;
  isOffered: boolean;
}

/** The forms that each draft has named, in the order in which it last spoke of them. */
const FORMS = new WeakMap<Draft, Form[]>();

const formName = (noun: string): string => creatureName(`${noun} form`);

/** Some bestiaries give each form a block of its own, such as `Vampire, Bat Form`. */
function splitName({ name }: StatBlock): { kind: string; form?: string } {
  const [, kind = name, form] = /^(.+), (\w+) form$/i.exec(name) ?? [];
  return { kind, form: form?.toLowerCase() };
}

function nameForms(draft: Draft, list: string): void {
  const items = (list.match(/(?:[^,()]|\([^()]*\))+/g) ?? misread()).flatMap((it) =>
    it.split(/ or (?=an? )/)
  );
  const forms = items.map((item): Form => {
    const [words = "", note] = item.split(/ \(|\)/);
    const noun = words.split(" ").at(-1)!;
    const figures = { size: wordsIn(words, SIZES)[0], speed: note && speedIn(note) };
    const effect: EffectStep = { type: "effect", becomes: formName(noun), keeps: KEPT };
    return { noun, figures, modifiers: [], effect, isOffered: false };
  });
  FORMS.set(draft, forms);
  for (const form of forms) if (form.figures.speed) offer(draft, form);
}

/** Makes the form a power, or, in the block of that very form, makes the true form one. */
function offer(draft: Draft, form: Form): void {
  if (form.isOffered) return;
  form.isOffered = true;
  const { kind, form: ownForm } = splitName(draft.monster.block);
  if (ownForm === form.noun) {
    offerBlock(draft, kind, `${kind} Form`);
    form.modifiers = draft.modifiers;
  } else if (ownForm === undefined || ownForm === kind.toLowerCase()) {
    const { name, cost } = { ...draft.power, ...draft.isBonusAction && { cost: "bonus" as const } };
    const back: Power = {
      name: "True Form",
      cost,
      target: SELF,
      steps: [{ type: "cure", effects: [name] }],
    };
    draft.ways.push({ steps: [form.effect] });
    draft.likenesses.push((own) => ({
      ...bodyOf(own),
      ...compact(form.figures),
      name: form.effect.becomes!,
      traits: form.modifiers.length > 0
        ? [{ name: form.effect.becomes!, modifiers: form.modifiers }]
        : undefined,
      powers: [compact(back)],
    }));
  }
}

/** The block of each form becomes those of the others. One block for all of them has nothing to change. */
function offerOtherBlocks(draft: Draft, list: string): void {
  const { kind, form: ownForm } = splitName(draft.monster.block);
  draft.awaitsARule = true;
  if (ownForm === undefined) return;
  draft.power.cost = "action";
  const nouns = [...list.split(" or into ").map((it) => it.split(" ").at(-1)!), "human"];
  for (const noun of nouns.filter((it) => it !== ownForm)) offerBlock(draft, kind, formName(noun));
}

function offerBlock({ ways }: Draft, kind: string, form: string): void {
  ways.push({ steps: [{ type: "effect", becomes: `${kind}, ${form}`, keeps: ["hit points"] }] });
}

/** Its figures, with nothing that a shape keeps of its own accord. */
function bodyOf(own: Stats): Stats {
  const { pools: _, spellcasting: __, resist: ___, immune: ____, vulnerable: _____, ...body } = own;
  return { ...body, legendaryActions: undefined, lairLegendaryActions: undefined };
}

/** The form of this name, or else the one last spoken of. It is offered, since it has rules. */
function formOf(draft: Draft, noun?: string): Form {
  const forms = FORMS.get(draft) ?? misread();
  const form = (noun ? forms.find((it) => it.noun === noun) : forms.at(-1)) ?? misread();
  FORMS.set(draft, [...forms.filter((it) => it !== form), form]);
  offer(draft, form);
  return form;
}

function grounded(draft: Draft): void {
  const speed = speedIn(draft.monster.block.speed ?? "")?.replace(/,? ?fly [^,]*/, "");
  formOf(draft).figures.speed = speed || undefined;
}

function keeps({ ways }: Draft, ...kept: Kept[]): void {
  const [effect] = ways[0]?.steps ?? [];
  if (effect?.type !== "effect") misread();
  effect.keeps = kept;
}

/** An action that is marked as for some forms only cannot be taken in the others. */
export function keepToForms({ actions = [], bonusActions = [] }: StatBlock, powers: Power[]): void {
  const shapes = allStepsOf({ powers }).flatMap((it) =>
    it.type === "effect" && it.keeps?.includes("powers")
      ? it.becomes!.toLowerCase().split(" ", 1)
      : []
  );
  for (const { name } of shapes.length > 0 ? [...actions, ...bonusActions] : []) {
    const forms = /\(([^()]+) form only\)/i.exec(name)?.[1]?.toLowerCase();
    if (!forms || shapes.some((it) => forms.includes(it))) continue;
    for (const power of powers.filter((it) => it.name === readHeading(name).name)) {
      power.if = both(power.if, { not: { self: ["transformed"] } });
    }
  }
}

const LIST = "((?:(?!challenge rating|while retaining)[a-z0-9 ,()[\\]-])+?)";

export const SHAPE_CLAUSES: readonly Clause[] = [
  [
    `(if ME isn't in sun ?light or running water, )?{I} (can use its action to polymorph|magically polymorphs) into (?:a beast form that resembles )?${LIST},? or back into its true form$`,
    `(if ME isn't in sun ?light or running water, )?{I} (shape-shifts) (?:into|to resemble) ${LIST},? or it returns to its (?:\\w+ ){1,2}form$`,
    (draft, isShy, verb, list) => {
      if (isShy) draft.power.if = OUT_OF_THE_SUN;
      if (verb.startsWith("can use")) draft.power.cost = "action";
      nameForms(draft, list.replace(/, or /g, ", "));
    },
  ],
  [
    `{I} can use its action to polymorph into ${LIST}, or back into its true form, which is humanoid$`,
    offerOtherBlocks,
  ],
  ["while in (\\w+) form,(?: ME can't speak)?", formOf],
  [
    "its walking speed is (\\d+) feet, and it has a flying speed of (\\d+) feet",
    (draft, walk, fly) => formOf(draft).figures.speed = speedIn(`${walk} ft., fly ${fly} ft.`),
  ],
  [
    "(?<=weightless, )has a flying speed of (\\d+) feet, can hover",
    (draft, fly) => formOf(draft).figures.speed = speedIn(`0 ft., fly ${fly} ft. (hover)`),
  ],
  [
    "without wings, ME loses its flying speed",
    "its game statistics are the same in each form, except its fly speed is available only in its true form",
    grounded,
  ],
  [
    "ME can't take any actions, speak, or manipulate objects",
    (draft) => formOf(draft).effect.keeps = KEPT.filter((it) => it !== "powers" && it !== "spells"),
  ],
  [
    "can enter (?:a hostile creature|an enemy)'s space and stop there",
    (draft) => formOf(draft).modifiers.push(switched("passes through")),
  ],
  [
    "it has advantage on ({ABILITY}(?:,? (?:and )?{ABILITY})+) saves, and it is immune to all nonmagical damage, except the damage it takes from sunlight",
    (draft, words) => {
      const save = ABILITIES.filter((it) => words.includes(ABILITY_NAMES[it]));
      const to = DAMAGE_TYPES.map((it) => `${it} from nonmagical weapons`);
      formOf(draft).modifiers.push(advantage("save", { save }), { type: "immune", to });
    },
  ],
  [
    "it has resistance to all damage, except the damage it takes from sunlight",
    (draft) => formOf(draft).modifiers.push({ type: "resist", to: DAMAGE_TYPES }),
  ],
  [
    "its (?:game )?statistics, other than its size and speed, are unchanged",
    "anything it is wearing transforms with it(?:, but nothing it is carrying does)?",
    "(?<=in each form, )except for (?:the speed changes noted|its speed)",
    "it is weightless",
    "if air can pass through a space, (?:the \\w+|ME) can do so{REST}",
    (draft) => FORMS.get(draft) ?? misread(),
  ],

  // Another creature's shape.
  [
    "ME magically polymorphs into a (?:humanoid or )?beast that has a challenge rating (?:no higher than|equal to or less than) its own, or back into its true form",
    (draft) => {
      const rating = Number(draft.monster.block.challenge);
      const [becomes] = BEASTS.find(([, least]) => rating >= least) ?? misread();
      draft.ways.push({ steps: [{ type: "effect", becomes }] });
    },
  ],
  [
    "in a new form, ME retains its alignment, hit points, (?:(?:hit dice|ability to speak|proficiencies|legendary resistance|lair actions), )*and intelligence, wisdom, and charisma scores, as well as this action",
    (draft) => keeps(draft, "hit points", "mind", "traits"),
  ],
  [
    "its statistics and capabilities are otherwise replaced by those of the new form(?:, except any class features or legendary actions of that form)?",
    ({ ways }) => ways[0] ?? misread(),
  ],
  [
    "in a new form, ME retains its game statistics and ability to speak, but its ([a-z, ]+) are replaced by those of the new form{REST}",
    (draft, lost) =>
      keeps(draft, ...KEPT.filter((it) => it !== "powers" || !lost.includes("actions"))),
  ],
  [
    "if the new form has an? \\w+ attack, ME can use its \\w+ in that form",
    (draft) => draft.gap ??= "minor",
  ],
];
