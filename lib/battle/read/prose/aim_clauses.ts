/** Attack lines, areas, and who can be a target. */
import { unlessEmpty } from "../../../core/compact.ts";
import { advantage, OUT_OF_THE_SUN } from "../../content/phrases.ts";
import type { AttackStep, Fact, Test } from "../../sheet/power.ts";
import type { Shape } from "../../sheet/power_terms.ts";
import { DEFAULT_REACH, formatRange, MOST_FEET } from "../../sheet/space.ts";
import { CONDITIONS, CREATURE_KINDS, SIZES } from "../../sheet/terms.ts";
import { both, type Clause, type Draft, misread } from "./draft.ts";
import { numberOf, wordsIn } from "./wording.ts";

const QUALITY = "(?:{SIZE} or smaller |non-?{KIND} |living |willing |{CONDITIONS} )";
const BEING = `${QUALITY}?(?:creature|target|enemy|{KIND}(?: (?:or|and) {KIND})?)`;
/** What may follow it, in any order. Everyone hears everyone. */
const NOTES = "(?:,? (?:that is |that |and |and that )?(?:of {MY} choice|{I} can see|aware of it" +
  "|can (?:see|hear) (?:it|ME|its \\w+|the (?:\\w+ )?(?:light|song|utterance|sound|wail))" +
  "|isn't an? {KIND}(?: or an? {KIND})?|has the {CONDITIONS} condition|other than ME|(?:charmed or grappled|grappled|charmed) by {I}|in {MY} space" +
  "|has 0 hit points|willing or that has the [a-z, ]{1,50} condition" +
  "|within {FEET}(?: of (?:ME|itself|its?|that point|the \\w+))?))*";

const SEEN = /\b(?:ME|it) can see/;
/** The target has to see the monster, or what it does. */
const SEES = /(?<!\b(?:ME|it) )can see (?:it|ME|its|the)\b/;
export const NOT_BLINDED: Test = { not: { target: ["blinded"] } };
export const NO_FRIENDS = { spares: 100 };

/** For an action that goes to all whom the monster holds. */
export const MOST_HELD = 10;

/** The first of these phrases in a target's description says what state it must be in. */
const STATES: readonly [string, Fact[]][] = [
  ["charmed or grappled by", ["charmed by me", "held by me"]],
  ["has 0 hit points", ["down"]],
  ["grappled by", ["held by me"]],
  ["charmed by", ["charmed by me"]],
];

/** What some words such as `one Large or smaller creature` ask of a target. */
export function testOf(words: string): Test | undefined {
  const [wanted = "", barred = ""] = words.split(/non-?|isn't an? |other than /);
  const kinds = wordsIn(wanted, CREATURE_KINDS);
  const states = STATES.find(([words]) => wanted.includes(words))?.[1] ??
    wordsIn(wanted, CONDITIONS);
  const unwanted = /\bliving\b/.test(words)
    ? ["undead" as const, "construct" as const]
    : wordsIn(barred, CREATURE_KINDS);
  const [size] = wordsIn(wanted, SIZES);
  if (kinds.length > 0 && states.length > 0) misread();
  const test: Test = {
    ...size && { sizeAtMost: size },
    ...kinds.length + states.length > 0 && { target: [...kinds, ...states] },
    ...unwanted.length > 0 && { not: { target: unwanted } },
  };
  return unlessEmpty(test);
}

/** A melee weapon that has a range too can be thrown. */
function reaches(draft: Draft, word: string, feet: string, long = feet): void {
  const { attack = misread() } = draft;
  const [near, far] = [Number(feet), Number(long)];
  if (near > far || far > MOST_FEET) misread();
  const range = formatRange([Math.max(near, DEFAULT_REACH), Math.max(far, DEFAULT_REACH)]);
  if (attack.range) attack.range = range;
  else if (far > near || (draft.thrown && (word === "range" || draft.hasReach))) {
    draft.thrown = { range };
  } else {
    draft.hasReach = true;
    if (near > DEFAULT_REACH) attack.reach = near;
  }
}

/** An area that says "each enemy" or "of its choice" leaves out every friend. */
function limitArea(draft: Draft, words: string): void {
  if (/\benemy\b| choice\b/.test(words)) draft.aim(NO_FRIENDS);
  limit(draft, words);
}

/** Where the middle of an area may be put. */
function atPoint(draft: Draft, words: string): void {
  const feet = /within (\d+)/.exec(words)?.[1];
  if (feet) draft.aim({ range: Number(feet) });
  if (SEEN.test(words)) draft.aim({ mustSee: true });
}

/** Creatures do not share squares, so those that it would land on are those of a cube beside it. */
function underfoot(draft: Draft): void {
  draft.aim({ shape: "cube", feet: 10, range: 0, ...NO_FRIENDS });
}

function limit(draft: Draft, words: string): void {
  const test = testOf(words);
  if (test) draft.aim({ if: test });
  if (SEES.test(words.replace(/of (?:ME|it) /g, ""))) draft.aim({ if: NOT_BLINDED });
}

function one(draft: Draft, words: string): void {
  const feet = / space/.test(words) ? "5" : /within (\d+)/.exec(words)?.[1];
  if (feet && !draft.attack) draft.aim({ feet: Number(feet) });
  if (SEEN.test(words)) draft.aim({ mustSee: true });
  limit(draft, words);
}

function each(draft: Draft, words: string): void {
  const feet = /within (\d+)/.exec(words)?.[1];
  const shape = /of (?:that point|the )/.test(words) ? "sphere" : "around";
  if (feet) area(draft, feet, shape);
  else if (/ space/.test(words)) underfoot(draft);
  else if (/grappled by/.test(words)) draft.aim({ count: MOST_HELD });
  else if (!draft.power.target?.shape && !draft.power.target?.count) misread();
  limitArea(draft, words);
}

function area(draft: Draft, feet: string, shape: string, width = "5"): void {
  const known = /radius|emanation/.test(shape) ? "around" : shape === "cylinder" ? "sphere" : shape;
  draft.aim({ shape: known as Shape, feet: Number(feet) });
  if (known === "line" && Number(width) > 5) draft.aim({ width: Number(width) });
}

const EXHALES =
  "(?:ME|the \\w+ head) (?:exhales|spits|breathes|sprays|spews|expels|releases|unleashes|belches)";

export const AIM_CLAUSES: readonly Clause[] = [
  [
    "(melee or ranged|melee|ranged) (weapon |spell )?attack(?: roll)?: ([+-]\\d+)(?: to hit)?",
    (draft, range, kind, bonus) => {
      if (draft.attack) misread();
      if (range === "melee or ranged") draft.thrown = {};
      draft.attack = draft.add<AttackStep>({
        type: "attack",
        toHit: Number(bonus),
        ...range === "ranged" && { range },
        ...kind === "spell " && { isSpellAttack: true },
        hit: [],
      });
      draft.stayIn(draft.attack.hit);
    },
  ],
  ["(?:or )?(reach|range) (\\d+)(?: feet)?(?:/(\\d+))? feet", reaches],
  [
    "hit:|if the attack hits|takes the \\w+'s damage",
    (it) => it.attack ?? misread(),
  ],
  [
    `((?:one|an?) ${BEING}${NOTES})(?= must| takes| \\(|$)`,
    `ME (?:targets|fixes its gaze on) ((?:one|an?) ${BEING}${NOTES})`,
    one,
  ],
  [
    "\\(with advantage if the target (doesn't have all its hit points|is grappled by ME)\\)",
    ({ modifiers, power }, words) => {
      const target = [words.startsWith("is") ? "held by me" : "wounded"] as const;
      modifiers.push(advantage("attack", { target, power: [power.name] }));
    },
  ],
  ["or a willing creature", () => {}],
  [
    "if {T} can see {I}",
    (draft) => {
      const trigger = draft.triggers.at(-1);
      if (trigger) trigger.if = both(trigger.if, NOT_BLINDED);
      else draft.aim({ if: NOT_BLINDED });
    },
  ],
  [
    `ME kisses ((?:one|an?) ${BEING}${NOTES})`,
    (draft, words) => one(draft, `${words} within 5 feet`),
  ],
  ["one target not grappled by ME", (it) => it.aim({ if: { not: { target: ["held by me"] } } })],
  [
    "one willing creature, or a creature that is grappled by ME, incapacitated, or restrained",
    (it) => it.aim({ if: { target: ["held by me", "incapacitated", "restrained"] } }),
  ],
  [
    "ME makes one ([a-z ]+?) attack against (an? {SIZE} or smaller) (?:target|creature) it is grappling",
    (draft, name, size) => {
      const [first] = draft.powerNamed(name).steps ?? [];
      if (first?.type !== "attack") misread();
      const hit = first.hit.filter(({ type }) => type === "damage");
      draft.attack = draft.add({ ...first, hit });
      draft.stayIn(hit);
      limit(draft, `${size} grappled by`);
    },
  ],
  [
    "ME engulfs (an? {SIZE} or smaller creature grappled by it)",
    (draft, words) => {
      limit(draft, words);
      draft.opened().endsOn = ["source incapacitated"];
    },
  ],
  [
    "ME slams creatures grappled by it{REST}",
    (it) => it.aim({ count: 2, if: { target: ["held by me"] } }),
  ],

  [
    `${EXHALES} (?:{WORDS} in )?an? (\\d+)-foot (cone|line)(?: that is (\\d+) feet wide| of {WORDS}$)?`,
    area,
  ],
  [
    `${EXHALES} (?:{WORDS} in )?a line(?: of \\w+)? that is (\\d+) feet long and (\\d+) feet wide`,
    (draft, feet, width) => area(draft, feet, "line", width),
  ],
  ["an? (\\d+)-foot[ -](radius)(?: cloud)? of {WORDS} extends out from ME", area],
  [
    `((?:each|every) ${BEING}${NOTES})(?: and each object that isn't being worn or carried)?` +
    "( that isn't currently affected by this \\w+)? " +
    "in an? (\\d+)-foot(?:-long, (\\d+)-foot-wide|-radius(?:, \\d+-foot[ -](?:high|tall))?)? " +
    "(cone|line|cube|sphere|radius|emanation|cylinder)" +
    `(?: (?:centered on|originating from) (?:a|that) point({REST})|(?: originating from ME)?(${NOTES}))`,
    (draft, words, isFresh, feet, width, shape, point, notes = "") => {
      area(draft, feet, point !== undefined && shape === "radius" ? "sphere" : shape, width);
      atPoint(draft, point ?? "");
      limitArea(draft, words + notes);
      if (isFresh) draft.aim({ if: { not: { targetEffect: draft.power.name } } });
    },
  ],
  ["^ME (?:hurls|spits) {WORDS} at a point( it can see within {FEET})(?: of it)?$", atPoint],
  [
    "^ME releases an? {WORDS}(?:, provided that| if) it isn't in sunlight$",
    (draft) => draft.power.if = OUT_OF_THE_SUN,
  ],
  [
    "this \\w+ has no effect on ({KIND}s?(?: (?:and|or) {KIND}s?)?)",
    (draft, kinds) => limit(draft, `non-${kinds}`),
  ],
  [
    "(?:all|each) other creatures? within (\\d+) feet of (?:ME|its?)(?: that can hear (?:ME|its?))?",
    (draft, feet) => area(draft, feet, "around"),
  ],
  ["\\(({KIND})s succeed automatically\\)", (draft, kind) => limit(draft, `non-${kind}`)],
  [
    "ME spends {FEET} of movement to jump to a space within {FEET} that contains one or more ({SIZE} or smaller) creatures",
    (draft, size) => {
      underfoot(draft);
      limit(draft, size);
    },
  ],
  [
    "each creature (?:in ME's destination space|whose space ME enters (?:for the first time during this move|is targeted once by the following effect))",
    "whenever ME enters a creature's space",
    "each of those creatures",
    (draft) => each(draft, ""),
  ],
  [
    "each creature within (\\d+) feet of the space it left",
    "creatures within (\\d+) feet of ME(?:, including ones behind barriers and around corners)?",
    (draft, feet) => area(draft, feet, "around"),
  ],
  [
    "ME targets one or more creatures it can see within (\\d+) feet of it",
    (draft, feet) =>
      draft.aim({
        shape: "around",
        feet: Number(feet),
        ...NO_FRIENDS,
        if: { target: ["seen by me"] },
      }),
  ],
  [
    "ME or one creature of its choice that can see or hear it|ME targets itself or one creature it can see within (\\d+) feet of itself",
    (draft, feet) => draft.aim({ who: "ally", ...feet && { feet: Number(feet), mustSee: true } }),
  ],
  [
    "\\(with advantage during the first round of (?:each )?combat\\)",
    ({ triggers, power }) => {
      const modifiers = [advantage("attack", { power: [power.name] })];
      const steps = [{ type: "effect", modifiers, until: "end of its turn" } as const];
      triggers.push({ on: "fight start", steps });
    },
  ],
  [
    `((?:each|every) ${BEING}${NOTES})(?: in (?:that|the) (?:area|line|cone))?(?= must| takes|$)`,
    each,
  ],
  [
    "ME (?:magically )?creates ({N}) {WORDS}, each of which can strike a target {I} can see within (\\d+) feet of it",
    (draft, count, feet) => {
      draft.power.times = numberOf(count);
      draft.aim({ feet: Number(feet), mustSee: true });
    },
  ],
  [
    "ME touches (another|a) creature(?: with its \\w+)?",
    (draft, which) => draft.aim({ who: which === "a" ? "ally" : "other ally", feet: 5 }),
  ],
  [
    "ME creates {WORDS} around itself or another creature it can see within (\\d+) feet of it",
    (draft, feet) => draft.aim({ who: "ally", feet: Number(feet), mustSee: true }),
  ],
  [
    "if ME jumps at least (\\d+) feet as part of its movement, it can then use this action to land on its feet in a space that contains one or more other creatures",
    (draft, least) => {
      underfoot(draft);
      // It is chosen before the run, and made after it.
      const feet = Number(least);
      draft.aim({ if: { any: [{ chargedFeet: feet }, { not: { withinFeet: feet } }] } });
    },
  ],
  [
    "provided that it has no creature grappled",
    (draft) => draft.power.if = { not: { self: ["holding"] } },
  ],

  // Limits on a part of what it does.
  [
    `if {T} is ((?:an? ${BEING}|{SIZE} or smaller)(?: grappled by ME)?` +
    "(?: (?:other than|that isn't) an? {KIND}(?: or (?:an? )?{KIND})?)?)(?: or a flammable object(?: that isn't being worn or carried)?)?,",
    (draft, words) => {
      const test = testOf(words.replace("that isn't", "isn't"));
      if (test) draft.onlyIf(test);
    },
  ],
  [
    "if {T} (?:is a creature that )?has (\\d+) hit points or fewer",
    (draft, most) => draft.onlyIf({ hitPointsAtMost: Number(most) }),
  ],
  [
    "if {T} is ({CONDITIONS}),",
    (draft, words) => draft.onlyIf({ target: wordsIn(words, CONDITIONS) }),
  ],
  [
    "if (?:(?:{T}|target) is (?:an? )?({SIZE} or smaller)(?: creature)? and )?ME moved (\\d+)\\+ feet straight toward (?:it|the target) immediately before the hit,",
    (draft, size = "", feet) => draft.onlyIf({ ...testOf(size), chargedFeet: Number(feet) }),
  ],
  [
    "is subjected to the following effect|must make the following save",
    (draft) => draft.stayIn(draft.into),
  ],
  [
    "otherwise(?=, {T} takes| takes)",
    (draft) => {
      const last = draft.into.at(-1);
      if (last?.type !== "if" || last.else) misread();
      last.else = [];
      draft.enter(last.else);
    },
  ],
  [
    "if (?:this damage reduces the target to 0 hit points|the target is reduced to 0 hit points by this attack)",
    (draft) => draft.onlyIf({ target: ["down"] }),
  ],
  [
    "whenever {T} finishes a long rest, it is subjected to the following effect",
    (draft) => draft.stayIn([]), // That is after the fight, so its steps go nowhere.
  ],
];
