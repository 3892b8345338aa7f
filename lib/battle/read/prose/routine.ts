/** Multiattacks, and other entries that only name a monster's other actions. */
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import type { Power, RoutinePart } from "../../sheet/power.ts";
import { ANY_CANTRIP, ANY_SPELL } from "../../sheet/power_terms.ts";
import { type FindPowers, misread, Misreading } from "./draft.ts";
import { HEADS } from "./head_clauses.ts";
import { MOVES_AND } from "./movement_clauses.ts";
import { NAME, withUsualRoutine } from "./respell.ts";
import { LONGEST_SENTENCE, matchAt, namePattern, numberOf, pattern } from "./wording.ts";

interface Routines {
  /** The ways to take it. */
  options: RoutinePart[][];
  /** Another way, on a turn on which it has used the power that `after` names. */
  followUp?: { after: string; routine: RoutinePart[] };
  gap?: "minor" | "rough";
  /** The sentences from the first that was not understood. */
  unread: readonly string[];
}

interface State extends Omit<Routines, "unread"> {
  /** What comes before each option, such as a frightful presence. */
  before: RoutinePart[];
  /** The names in some words. */
  names(words: string): string[];
  /** The attacks that it can make at will, in melee, at range or either way. */
  attacks(range?: string): string[];
  heads: number;
  /** The powers that cast the spells in some words. */
  spells(words: string): string[];
}

type Rule<T> = readonly [RegExp, (state: State, ...groups: string[]) => T];
const rule = <T>(source: string, apply: Rule<T>[1]): Rule<T> => [pattern(source), apply];

const MOST_OPTIONS = 12;
const NAMES =
  `${NAME}(?:(?: attack)?(?:,? or|,| and(?= ${NAME} in any)) (?:its |with its )?${NAME})*`;
const RANGE = "(?:(?:melee|ranged) )?(?:weapon )?";

function part(use: readonly string[], times = 1): RoutinePart {
  return use.length === 0 ? misread() : { use, ...times !== 1 && { times } };
}

function withNames(state: State, count: string, names: string): RoutinePart[] {
  return [part(state.names(names), numberOf(count))];
}

/** One item of a list of attacks. */
const ITEMS: readonly Rule<RoutinePart[]>[] = [
  rule("(?:can use|uses) <spellcasting> to cast ([^,]{1,80})$", (state, words) => {
    const use = state.spells(words);
    return use.length > 0 ? [part(use)] : [];
  }),
  rule(
    `({N}) (${NAME}) attacks if it used ([a-z ]{1,40}) this turn`,
    (state, count, name, after) => {
      state.followUp = { after, routine: withNames(state, count, name) };
      return [];
    },
  ),
  rule(
    `({N}) (?:other )?${RANGE}attacks?,? (?:either |using )(?:with its )?(${NAMES})(?: in any combination)?`,
    withNames,
  ),
  rule(
    `({N}) attacks, only one of which can be (?:an?|with its) (${NAME}|\\w+)(?: attack)?`,
    (state, count, name) => {
      const rare = state.names(name);
      const others = state.attacks().filter((it) => !rare.includes(it));
      if (rare.length === 0) return [part(others, numberOf(count))];
      return [part(others, numberOf(count) - 1), part([...others, ...rare])];
    },
  ),
  rule(`({N}) (?:${RANGE}attacks? )?(?:with (?:its|an?)|to) (${NAMES})`, withNames),
  rule(`({N}) (${NAMES})(?: attacks?)?`, withNames),
  rule(`(\\d+d\\d+) (${NAME}) attacks`, (state, dice, name) => {
    state.gap ??= "minor";
    return [part(state.names(name), Math.floor(average(parseDice(dice))))];
  }),
  rule(
    `as many (${NAME}) attacks as it has heads`,
    (state, name) => [{ ...part(state.names(name), state.heads || misread()), per: HEADS }],
  ),
  rule(
    "({N}) (?:primary|main) (?:weapon )?attacks?",
    (state, count) => [part(state.attacks().slice(0, 1), numberOf(count))],
  ),
  rule(`{N} ${RANGE}attacks:`, () => []),
  rule(
    "({N}) (?:(melee|ranged) )?(?:weapon )?attacks?",
    (state, count, range) => [part(state.attacks(range), numberOf(count))],
  ),
  rule(
    `(?:if it can, )?(?:can use|uses?) (?:either )?(?:its )?(${NAMES})(?: (once|twice))?(?: if (?:it can|available))?`,
    (state, names, count = "once") => {
      const use = state.names(names);
      // An action that is not modelled is left out under its own name.
      return use.length > 0 ? [part(use, numberOf(count))] : [];
    },
  ),
  rule(
    "casts (?:one|a) (spell|cantrip){REST}",
    (_, kind) => [part([kind === "spell" ? ANY_SPELL : ANY_CANTRIP])],
  ),
];

const LEAD = new RegExp(
  `(?:${MOVES_AND})?(?:(?:or|alternatively,) )?(?:(?:ME|it) )?(?:then )?(?:(?:can )?makes? (?:either )?)?`,
  "y",
);
const AND = /(?:,? and,?|,|) (?:it )?(?:makes )?/y;
const OR = /[,:]? or (?:it )?(?:makes? )?/y;

/** Reads alternatives, each a list of items. */
function readOptions(state: State, sentence: string): RoutinePart[][] {
  const options: RoutinePart[][] = [[]];
  let at = matchAt(LEAD, sentence, 0)?.[0].length ?? 0;
  for (;;) {
    const [regex, apply] = ITEMS.find(([regex]) => matchAt(regex, sentence, at)) ?? misread();
    const [whole, ...groups] = matchAt(regex, sentence, at)!;
    options.at(-1)!.push(...apply(state, ...groups));
    at += whole.length;
    if (at === sentence.length) return options.filter(({ length }) => length > 0);
    const or = matchAt(OR, sentence, at);
    if (or) options.push([]);
    at += (or ?? matchAt(AND, sentence, at) ?? misread())[0].length;
  }
}

/** One attack, or with `isEach` every attack, may be swapped for `name`. */
function replace(state: State, name: string, replaced: string, isEach = false): void {
  const cast = /<spellcasting>(?: to cast (.{1,80}?)(?= or \(b\)|$))?/.exec(name);
  const spells = !cast ? [] : cast[1] ? state.spells(cast[1]) : [ANY_SPELL];
  const added = [...state.names(name.replace(cast?.[0] ?? "", "")), ...spells];
  const only = state.names(replaced);
  const fits = ({ use }: RoutinePart): boolean =>
    use.some((it) => (only.length > 0 ? only : state.attacks()).includes(it));
  const widened = (it: RoutinePart): RoutinePart => ({ ...it, use: [...it.use, ...added] });
  state.options = state.options.flatMap((option) => {
    if (isEach) return [option.map((it) => fits(it) ? widened(it) : it)];
    const ways = option.filter(fits).map((chosen) =>
      option.flatMap((it) => {
        const { use, times = 1 } = it;
        if (it !== chosen) return it;
        return times === 1 ? widened(it) : [part(use, times - 1), widened(part(use))];
      })
    );
    return ways.length > 0 ? ways : [option];
  });
}

function append(state: State, added: RoutinePart): void {
  state.options = state.options.map((option) => [...option, added]);
}

/** Whole sentences that change the options so far. */
const AMENDMENTS: readonly Rule<unknown>[] = [
  rule(
    `(?:when its ${NAME} is available, |while flying, )?{I} can use (?:its |the )?(${NAME}) (?:in place|instead) of (any|one|its)({REST})`,
    (state, name, which, replaced) => replace(state, name, replaced, which === "any"),
  ),
  rule(
    `{I} can replace (one|any|the) ([^[]*?)with (?:an?|one) (?:use of )?(?:\\(a\\) )?(${NAMES})(?: attack| if available)?$`,
    (state, which, replaced, name) => replace(state, name, replaced, which === "any"),
  ),
  rule(
    "{I} can replace (one|any) ([^[]{0,80}?)with a use of ((?:\\(a\\) [^[]{0,60})?<spellcasting>.*)",
    (state, which, replaced, name) => replace(state, name, replaced, which === "any"),
  ),
  rule(`{I} can replace (two|three) attacks with a use of (${NAMES})$`, (state, count, name) => {
    const [{ use, times = 1 } = misread(), ...rest] = state.options[0] ?? [];
    const left = times - numberOf(count);
    if (left < 0 || rest.length > 0) misread();
    const added = state.names(name);
    if (added.length > 0) state.options.push([...left > 0 ? [part(use, left)] : [], part(added)]);
  }),
  rule(
    `{I} can make one (${NAME}) attack in place of its {N} (${NAME}) attacks`,
    (state, name, replaced) => {
      const [old] = state.names(replaced);
      state.options.push(
        ...state.options.map((option) =>
          option.map((it) => it.use.includes(old!) ? part(state.names(name)) : it)
        ),
      );
    },
  ),
  rule(
    `if (?:it has an? ${NAME} drawn|ME is grappling a creature), {I} can also (?:make an?|use its) (${NAME}) (?:attack|once)`,
    (state, name) => append(state, part(state.names(name))),
  ),
  rule(
    `if that attack hits, ME can make one (${NAME}) attack against the same target`,
    (state, name) => append(state, { use: state.names(name), target: "same", afterHit: true }),
  ),
  rule("{I} can't make both attacks against the same target", ({ options }) => {
    for (const option of options) (option[1] ?? misread()).target = "other";
  }),
  rule(`(.*), each of which it can replace with one use of (${NAME})`, (state, rest, name) => {
    state.options = readOptions(state, rest);
    replace(state, name, "", true);
  }),
  rule("ME makes two (melee) attacks, each one with a different weapon", (state, range) => {
    const all = state.attacks(range);
    state.options = all.slice(0, -1).map((first, at) => [part([first]), part(all.slice(at + 1))]);
  }),
];

const FORM = /^in \w+ form, | \(\w+ form\)/g;

function readSentence(state: State, sentence: string, isLast: boolean): void {
  for (const [regex, apply] of AMENDMENTS) {
    const [whole, ...groups] = matchAt(regex, sentence, 0) ?? [];
    if (whole === sentence) {
      apply(state, ...groups);
      return;
    }
  }
  if (sentence.search(FORM) >= 0) return readForms(state, sentence);
  const options = readOptions(state, sentence);
  const isPrelude = !isLast && state.options.length === 0 && /^ME (?:can use|uses) /.test(sentence);
  if (isPrelude) state.before.push(...options.length > 1 ? misread() : options[0] ?? []);
  else if (state.options.length === 0 || /^(?:or|alternatively)\b/.test(sentence)) {
    state.options.push(...options);
  } else misread();
}

/** Keeps the attacks that a sentence opens with. It stays unread, so it is named as left out. */
function readOpening(state: State, sentence: string): void {
  const cuts = [...sentence.matchAll(/[,:;]| (?:and|or|but|against|plus) | \(/g)].slice(
    0,
    MOST_OPTIONS,
  );
  for (const { index } of cuts.reverse()) {
    try {
      const options = readOptions(state, sentence.slice(0, index));
      if (!options.some((it) => it.length > 1 || it[0]!.times)) continue;
      state.options = options;
      return;
    } catch (error) {
      if (!(error instanceof Misreading)) throw error;
    }
  }
}

/** Reads one option for each form. A form is skipped if this block has none of its attacks. */
function readForms(state: State, sentence: string): void {
  const ways = sentence.replace(/it can attack like an? \w+(?: or an? \w+| or )?/, "")
    .split(/(?<=form\)) or /);
  for (const way of ways) {
    const bare = way.replace(FORM, "");
    if (bare.includes("<")) state.options.push(...readOptions(state, bare));
  }
}

/**
 * Reads as many sentences as are understood. `actions` names the monster's other actions, and
 * `powers` holds those of them that are modelled.
 */
export function readRoutines(
  sentences: readonly string[],
  monster: {
    actions: readonly string[];
    powers: readonly Power[];
    heads: number;
    spellsNamed(words: string): string[];
    powersNamed: FindPowers;
  },
): Routines {
  const state: State = {
    options: [],
    before: [],
    heads: monster.heads,
    spells: (words) => monster.spellsNamed(words.replace(/[<>]/g, "")),
    names: (words) => [
      ...new Set(
        (words.match(/<[^>]+>/g) ?? [])
          .flatMap((name) =>
            name === "<spellcasting>"
              ? ANY_SPELL
              : monster.powersNamed(name.slice(1, -1)).map((it) => it.name)
          ),
      ),
    ],
    attacks: (range) => [
      ...new Set(
        monster.powers.filter(({ steps: [first] = [], cost, uses, recharge, spell }) =>
          first?.type === "attack" && !(cost ?? uses ?? recharge) && spell === undefined &&
          (!range || range === (first.range ? "ranged" : "melee"))
        ).map(({ name }) => name),
      ),
    ],
  };
  const names = namePattern(monster.actions);
  const marked = (sentence: string): string => withUsualRoutine(sentence.replace(names, "<$&>"));
  let at = 0;
  try {
    for (const sentence of sentences) {
      if (sentence.length > LONGEST_SENTENCE || state.options.length > MOST_OPTIONS) misread();
      readSentence(state, marked(sentence), at === sentences.length - 1);
      at++;
    }
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    const isShort = sentences[at]!.length <= LONGEST_SENTENCE;
    if (state.options.length === 0 && isShort) readOpening(state, marked(sentences[at]!));
  }
  if (state.options.length > MOST_OPTIONS) state.gap ??= "minor";
  const options = state.options.slice(0, MOST_OPTIONS).map((it) => [...state.before, ...it]);
  return { options, followUp: state.followUp, gap: state.gap, unread: sentences.slice(at) };
}
