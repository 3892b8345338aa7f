/** Calling, raising and animating creatures, and splitting into them. */
import { shortened } from "../../../core/name.ts";
import { bonusOn, effect, ifThen, OUT_OF_THE_SUN, switched } from "../../content/phrases.ts";
import { byAbility, modifierOf } from "../../content/scores.ts";
import { flatSteps, type Power, type Step, type StepOf, type Test } from "../../sheet/power.ts";
import type { Stats } from "../../sheet/sheet.ts";
import { CREATURE_KINDS, DAMAGE_TYPES } from "../../sheet/terms.ts";
import { readDefences } from "./defences.ts";
import { both, type Clause, type Draft, type Likeness, misread } from "./draft.ts";
import { lasts } from "./effect_clauses.ts";
import { diceOf, numberOf, wordsIn } from "./wording.ts";

type Summon = StepOf<"summon">;

const COUNT = "(?:{DICE}|\\d{1,2}d\\d{1,2}(?: ?\\+ ?\\d{1,2})?|(?:up to )?{N})";
/** A name has a few words, and none that starts a clause. */
const WORD =
  "(?!(?:or|and|that|which|who|in|to|within|from|instead|provided|for|at|ME)\\b)[a-z'-]+";
const NAME = `${WORD}(?: ${WORD}){0,3}`;
const GROUPS = `${COUNT} ${NAME}(?:(?:,? or|,) (?:${COUNT} ${NAME}|(?<=s or )${WORD}s))*`;
const THEY = "(?:it|they|(?:the|an?|each) (?:summoned |called |animated )?[a-z]+)";
const SPACE =
  "in (?:an )?unoccupied spaces?(?: (?:that )?{I} can see)? within (\\d+) feet(?: of (?:its summoner|ME|it|itself))?";
const SINGULARS: readonly [RegExp, string][] = [
  [/(?<=[lr])ves$/, "f"],
  [/(?<=ch|sh|x|ss)es$/, ""],
  [/(?<!zomb|pix|gen|faer|brown)ies$/, "y"],
  [/men$/, "man"],
  [/(?<!s)s$/, ""],
];

/** As a bestiary lists it: `swarms of bats` is `Swarm of Bats`. */
export function creatureName(words: string, isPlural = false): string {
  const [head = "", ...rest] = words.split(/(?= of )/);
  const [ending = /$/, single = ""] = SINGULARS.find(([it]) => isPlural && it.test(head)) ?? [];
  const name = [head.replace(ending, single), ...rest].join("");
  return shortened(name.replace(/(?<![\w'])(?!of\b|the\b)[a-z]/g, (it) => it.toUpperCase()));
}

/** One step for each choice in words such as `2d4 swarms of bats or rats, or one wolf`. */
function summonsIn({ monster }: Draft, words: string): Summon[] {
  let last = { count: "1", name: "" };
  return words.split(/,? or |, /).map((item) => {
    const [, amount, named = ""] = /^(?:up to )?(?:(\[.+\]|\d+d\d+(?: ?\+ ?\d+)?|\S+) (?=.))?(.+)/
      .exec(item)!;
    const count = amount === undefined
      ? last.count
      : /\dd/.test(amount)
      ? diceOf(amount).replaceAll(" ", "")
      : String(numberOf(amount) || misread());
    const name = amount === undefined ? last.name.replace(/\S+$/, named) : named;
    last = { count, name };
    const creature = name.endsWith(" of its kind")
      ? monster.block.name.trim()
      : creatureName(name, count !== "1");
    return { type: "summon", creature, ...count !== "1" && { count } };
  });
}

function offer(
  draft: Draft,
  words: string,
  wrap = (step: Summon): Step => step,
  test?: Test,
): void {
  for (const step of summonsIn(draft, words)) draft.ways.push({ if: test, steps: [wrap(step)] });
}

/** Changes every summons that the entry has offered so far. */
function amend({ ways }: Draft, change: Partial<Summon> = {}): Summon[] {
  const steps = flatSteps(ways.flatMap((it) => it.steps)).filter((it) => it.type === "summon");
  return steps.length > 0 ? steps.map((it) => Object.assign(it, change)) : misread();
}

function animate(draft: Draft, count: string, things: string, feet: string): void {
  const creature = `Animated ${creatureName(things, true)}`;
  const step = { creature, count: String(numberOf(count)), feet: Number(feet) };
  draft.ways.push({ steps: [{ type: "summon", ...step }] });
}

function describe(draft: Draft, make: Likeness): void {
  const { creature } = amend(draft)[0]!;
  draft.likenesses.push((own) => ({ ...make(own), name: creature }));
}

/** The monster itself with almost no mind, and only some of its powers. */
function mindless(draft: Draft, score: string, isKept: (power: Power) => boolean): void {
  describe(draft, (own) => {
    const change = (it: string): boolean => it === "int" || it === "cha";
    return {
      ...own,
      scores: byAbility((it) => change(it) ? Number(score) || 1 : own.scores![it]),
      saves: byAbility((it) => change(it) ? modifierOf(Number(score)) : own.saves![it]),
      powers: own.powers!.filter(isKept),
    };
  });
}

/** Adds to the creature that an earlier sentence described. */
function redescribe({ likenesses }: Draft, change: (creature: Stats) => Partial<Stats>): void {
  const make = likenesses.pop() ?? misread();
  likenesses.push((own) => ({ ...make(own), ...change(make(own)) }));
}

/** Damage that it ignores never counts as taken, so there it answers the blow itself. */
function splits(draft: Draft, least: string, words: string, whenBloodied?: string): void {
  const types = wordsIn(words, DAMAGE_TYPES);
  const { defences } = readDefences(draft.monster.block.immunities);
  const ignored = types.filter((it) => defences.includes(it));
  const felt = types.filter((it) => !ignored.includes(it));
  const add = (on: "would be damaged" | "damaged", test: Test): void => {
    const steps: Step[] = [{ type: "split", toSelf: true }];
    draft.triggers.push({ on, if: { ...test, ownHitPointsAtLeast: Number(least) }, steps });
  };
  if (ignored.length > 0) add("would be damaged", { damageType: ignored });
  if (felt.length > 0) add("damaged", { damageType: felt });
  if (whenBloodied) add("damaged", { self: ["bloodied"] });
}

const SEVERED = "Severed Limb";
const TYPES = "({TYPE}(?:,? (?:or )?{TYPE})*)";

export const SUMMON_CLAUSES: readonly Clause[] = [
  [`ME (?:magically )?(?:summons|calls(?: forth)?) (${GROUPS})`, (it, words) => offer(it, words)],
  [
    `while outdoors, ME can (?:summon|call) (${GROUPS}) instead`,
    (draft, words) => offer(draft, words, undefined, { self: ["outdoors"] }),
  ],
  ["(?:ME|the \\w+) chooses what to summon and attempts a magical summoning", () => {}],
  [
    `(?:ME|an? ${NAME}) has an? (\\d{1,2}) ?(?:percent|%) chance of summoning (?:its choice of )?(${GROUPS})`,
    (draft, chance, words) =>
      offer(draft, words, (step) => ifThen({ chance: Number(chance) }, [step])),
  ],
  [
    "provided that the sun isn't up",
    ({ power }) => power.if = both(power.if, OUT_OF_THE_SUN),
  ],
  [
    `(?:(?:${THEY}|which|that) appears? )?${SPACE}`,
    (draft, feet) => amend(draft, { feet: Number(feet) }),
  ],
  [
    `${THEY} arrives? in (\\d{1,2}(?:d\\d{1,2})?) rounds?`,
    (draft, after) => amend(draft, { after }),
  ],
  [
    "can't summon other \\w+",
    (draft) => amend(draft, { without: [draft.power.name] }),
  ],
  [
    `${THEY} remains?(?: animate)? for ({TIME})(?:,| or) until (?:it(?: or (?:its summoner|ME))?|ME) dies{REST}`,
    (draft, time) => amend(draft, { endsOn: ["source's fall"] }).forEach((it) => lasts(it, time)),
  ],
  [
    `(?:${THEY} )?act(?:s|ing)? as (?:an ally|allies) of (?:ME|its summoner)`,
    "(?:it )?obey(?:s|ing)? (?:ME|(?:its|ME's) (?:spoken )?commands)",
    `(?:${THEY} )?(?:acts?|takes its turn) (?:immediately after ME(?: on the same initiative count)?|on (?:its|ME's) initiative(?: count)?)`,
    "the (?!target|creature)\\w+ is under ME's control",
    "the \\w+ then takes root if possible",
    (draft) => amend(draft),
  ],

  // The dead.
  [
    "ME targets an? ({KIND})(?: corpse)? within (\\d+) feet of it(?:self)? that has been dead for no longer than {TIME}(?: and died violently)?",
    (draft, kind, feet) => {
      const from = wordsIn(kind, CREATURE_KINDS);
      draft.ways.push({
        steps: [{ type: "summon", creature: "Risen Corpse", feet: Number(feet), from }],
      });
      // Until the next sentence says what rises, this is only half a rule.
      draft.gap = "rough";
    },
  ],
  [
    `the target(?:'s spirit)? rises as an? (${NAME}) in the space of its corpse or in the nearest unoccupied space`,
    (draft, name) => {
      amend(draft, { creature: creatureName(name) });
      draft.gap = undefined;
    },
  ],
  [
    "ME can have no more than ({N}) (?!zombies)\\w+ under its control at (?:one|a) time",
    (draft, most) => amend(draft, { most: numberOf(most) }),
  ],

  // Things that are brought to life. Wherever the monster fights, there are enough of them.
  [
    "ME magically animates (?:one or|up to) ({N}) (\\w+) it can see within (\\d+) feet of it(?:self)?",
    "up to ({N}) (\\w+) ME can see within (\\d+) feet of it magically (?:{WORDS} and )?animate under ME's control(?:, provided that the \\w+ aren't being worn or carried)?",
    animate,
  ],
  [
    "these \\w+ have the same statistics as (?:ME|an? [a-z ]+), except they have intelligence and charisma scores of (\\d), they can't speak, and they have only the ([a-z ]+?) action option",
    (draft, score, action) => {
      const { name } = draft.powerNamed(action);
      mindless(draft, score, (it) => it.name === name);
    },
  ],
  [
    "each \\w+ uses ME stat block, except it has intelligence and charisma scores of (\\d), it can't speak, and it lacks this action",
    (draft, score) => mindless(draft, score, ({ name }) => name !== draft.power.name),
  ],
  [
    "each animated \\w+ is an object with ac (\\d{1,2}), ([1-9]\\d{0,3}) hit points(?:, resistance to ([a-z ]+?) damage)?(?:,? and immunity to ([a-z ]+?) damage)?",
    (draft, armor, hitPoints, resisted = "", ignored = "") =>
      describe(draft, ({ senses, edition }) => ({
        name: "",
        hitPoints: Number(hitPoints),
        armorClass: Number(armor),
        kinds: ["construct"],
        speed: 0,
        senses,
        edition,
        resist: wordsIn(resisted, DAMAGE_TYPES),
        // No object is poisoned, or has a mind to sway.
        immune: [
          ...new Set([
            ...wordsIn(ignored, DAMAGE_TYPES),
            "poison",
            "poisoned",
            "charmed",
            "frightened",
          ]),
        ],
        powers: [],
      })),
  ],
  [
    "when ME uses multiattack on its turn, it can use each animated \\w+ to make one additional ([a-z ]+?) attack",
    (draft, action) => {
      const power = draft.powerNamed(action);
      // The action that animates it is no Multiattack, so it waits a turn.
      const waits = effect({ modifiers: [switched("loses turn")], until: "end of its turn" });
      const traits = [{
        name: "Stirring",
        triggers: [{ on: "fight start" as const, steps: [waits] }],
      }];
      redescribe(draft, () => ({ powers: [power], traits }));
    },
  ],
  [
    "an animated \\w+ can grapple one creature of its own but can't make attacks while grappling",
    (draft) =>
      redescribe(draft, ({ powers = [] }) => ({
        powers: powers.map((it) => ({ ...it, if: { not: { self: ["holding"] } } })),
      })),
  ],
  [
    "an animated \\w+ reverts to its inanimate state if reduced to 0 hit points or if ME is incapacitated or dies",
    (draft) => amend(draft, { endsOn: ["source incapacitated", "source's fall"] }),
  ],

  // Pieces of the monster itself.
  [
    `when (?:ME|an? \\w+) that is medium or larger is subjected to ${TYPES} damage, it splits into two new \\w+ if it has at least (\\d+) hit points`,
    (draft, types, least) => splits(draft, least, types),
  ],
  [
    `trigger: while ME is large or medium and has (\\d+)\\+ hit points, it (becomes bloodied or )?is subjected to ${TYPES} damage`,
    (draft, least, whenBloodied, types) => splits(draft, least, types, whenBloodied),
  ],
  [
    "ME splits into two new [a-z ]+",
    "each new \\w+ has hit points equal to half the original \\w+'s, rounded down",
    "(?:each new \\w+ is|new \\w+ are) one size smaller than the original \\w+(?: and acts on its initiative)?",
    "the original \\w+'s hit points are divided evenly between the new \\w+ \\(round down\\)",
    ({ triggers }) => triggers[0]?.steps[0]?.type === "split" || misread(),
  ],
  [
    `if ME ends any turn bloodied and took (\\d+)\\+ ({TYPE}) damage during that turn, one of ME's \\w+ is severed, falls into ME's space, and becomes an? (${NAME})`,
    (draft, least, type, name) => {
      const damageType = wordsIn(type, DAMAGE_TYPES);
      const test: Test = {
        self: ["bloodied"],
        damageType,
        turnDamageAtLeast: Number(least),
        not: { selfEffect: SEVERED },
      };
      // The mark keeps it to one limb a turn.
      const mark = effect({ name: SEVERED, until: "end of this turn", toSelf: true });
      draft.when(
        { on: "damaged", if: test },
        { type: "summon", creature: creatureName(name) },
        mark,
      );
    },
  ],
  ["the \\w+ acts immediately after ME's turn", ({ triggers }) => triggers[0] ?? misread()],
  [
    "ME has 1 exhaustion level for each missing \\w+, and it grows replacement \\w+ the next time it regains hit points",
    (draft) => {
      if (draft.triggers.length === 0) misread();
      draft.impose(...bonusOn("-2", "attack", "save", "check"), { type: "speed", bonus: -5 });
      const endsOn = ["regaining hit points"];
      Object.assign(draft.opened(), { name: "Exhaustion", toSelf: true, stacks: true, endsOn });
    },
  ],
];
