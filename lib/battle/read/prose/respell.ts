/** Other publishers' wordings and people's shorthand, put in the words that the patterns know. */
import { ABILITY_NAMES, CONDITIONS, DAMAGE_TYPES } from "../../sheet/terms.ts";
import { corrected } from "./misspelling.ts";

type Respelling = readonly [RegExp, string | ((whole: string, ...groups: string[]) => string)];

const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
const ABILITIES = Object.values(ABILITY_NAMES);
const ABILITY = `(?:${ABILITIES.join("|")})`;
const DISTANCE =
  /(?:or )?(?:(reach|range)d?:? )?(\d{1,4})(?:\.? feet)?(?: ?\/ ?(\d{1,4}))?(?:\.? feet|')?(?: (range|reach))?(?=[,. ]|$)/y;
const every = (source: string): RegExp => new RegExp(source, "g");

/** All the tables but the last take plain text, in which an amount is `[2d6+3]`. */
const WORDS: readonly Respelling[] = [
  [/\btowards\b/g, "toward"],
  [/\barmour\b/g, "armor"],
  [/\bcentred\b/g, "centered"],
  [/\bdmg\b/g, "damage"],
  [/\b(does|is|has)(?: not|nt)\b/g, "$1n't"],
  [/\b(?:cannot|can not|cant)\b/g, "can't"],
  [/(?<=\d)(?:'(?!\w)|feet\b)/g, " feet"],
  [/\b(\d+)(?:[ -]feet| foot)[ -](?=cone|line|cube|radius)/g, "$1-foot "],
  [/-foot radius(?=[ -]sphere| cloud of)/g, "-foot-radius"],
  [/\bfor (?:an?|one) (?=minute|round|hour)/g, "for 1 "],
  [/(?<=\bfor \d{1,2}) ?mins?\b/g, " minute"],
  [/\buntil (?=start of|end of)/g, "until the "],
  [/(?<=(?:start|end) of (?:each of )?)their\b/g, "its"],
  [/\bthey (take|fall|become)\b/g, "it $1s"],
  [/\b(?:they are|(?<=damage and )are)\b(?= knocked| \w+ed\b)/g, "is"],
  [/(?<=until the (?:start|end) of )(?=next turn)/g, "its "],
  [/(?<=^|[.,;] | and )(?=target (?:must|is|makes|takes|can|has) )/g, "the "],
  [/(?<=\bor (?:be|become) )[a-z]+/g, (word) => corrected(word, CONDITIONS)],
];

const ROLL = "(\\d{0,3})d(\\d{1,3})(?: ?([+-]) ?(\\d{1,4})(?![\\dd]))?";

const AMOUNTS: readonly Respelling[] = [
  [
    // Dice with no average, or with the average after them.
    every(`(?<![\\w[(])\\(?${ROLL}\\)?(?: \\(\\d{1,4}\\))?(?= ${TYPE}\\b| (?:\\w+ )?damage)`),
    bracketed,
  ],
  [
    every(
      `(?<=\\b(?:hit|damage)[:,]? |^\\+\\d{1,2}(?:,? [\\d/]{1,9}(?: feet)?)?,? )${ROLL}(?=[,.]|$)`,
    ),
    (...all) => `${bracketed(...all)} damage`,
  ],
  [/(?<=\] )[a-z]+(?= damage)/g, (word) => corrected(word, DAMAGE_TYPES)],
  [every(`\\] magical (?=${TYPE} damage)`), "] "],
  [every(`\\] damage \\((${TYPE})\\)`), "] $1 damage"],
  [every(`\\] ${TYPE}\\b(?! damage|(?:,| or| and|, or) ${TYPE})`), "$& damage"],
  [/ damage \+ ?\[/g, " damage plus ["],
  [/\bsuffer(s?)(?= \[)/g, "take$1"],
];

function bracketed(_: string, count = "", sides = "", sign = "", bonus = ""): string {
  return `[${count || 1}d${sides}${sign}${bonus}]`;
}

const HEAD_WORD = "(?:me+l+e+|ranged?|or|wea?pon|spell|magic(?:al)?|at+ac?k|roll|natural|unarmed)";
/** The words before an attack's bonus, in any order, and the first of those after it. */
const HEAD = new RegExp(
  `^((?:${HEAD_WORD}[ ,/]{0,2}){0,7})[:.-]? ?(to hit:? )?([+-]) ?(\\d{1,2})\\b( to (?:hit|attack))?(?=(.{0,40}))`,
);

function usualHead(whole: string, ...groups: string[]): string {
  const [words = "", before, sign, bonus, after, aim = ""] = groups;
  if (
    !/at+ac?k|me+l|range/.test(words) && !before && !after &&
    !/^,? (?:[\d/]+(?: feet)?,? )?\[/.test(aim)
  ) return whole;
  const [isMelee, isRanged] = [/\bme+l/.test(words), /range/.test(words)];
  const isFar = isRanged || !isMelee && /range|\d ?\/ ?\d/.test(aim) && !aim.includes("reach");
  const range = isMelee && isRanged ? "melee or ranged" : isFar ? "ranged" : "melee";
  const kind = /spell|magic(?!.*weapon)/.test(words) ? "spell " : "";
  return `${range} ${kind}attack: ${sign}${bonus} to hit`;
}

const ATTACKS: readonly Respelling[] = [
  [/^(?:[a-z ]{1,30}\. )?(?=(?:melee|ranged) (?:weapon|spell) attack)/, ""],
  [HEAD, usualHead],
  [
    /(?<=^[^[]{1,200}[.,;] |feet |target )(?:(?:on (?:an? )?)?hit|damage)(?:[:,.]| -)? ?(?:deals )?(?=\[)/,
    "hit: ",
  ],
  [
    /^([a-z ]{0,30}attack: [+-]\d+ to hit)[,;.]?((?: (?:[^[:]|(?<=reach|range):){1,160}?)??)[,;. ]{1,3}(?:hit: ?|(?:for |deals |dealing )?(?=\[))/,
    (_, head, aim) => `${[head, ...usualAim(aim.trim())].filter(Boolean).join(", ")}. hit: `,
  ],
  [/(?<=hit: \[[^\]]{1,20}\])(?=\.|$)/, " damage"],
  [
    /,? (?:or |\((?:or )?)(?:\[[^\]]{1,20}\]|\d{1,2}d\d{1,2}(?: ?\+ ?\d{1,2})?)(?: \w+ damage)? (?:if )?(?:two[ -]handed|versatile)\)?/,
    "",
  ],
];

const SAVE = `dc \\d+ ${ABILITY} save`;
const HARM = "\\[[^\\]]{1,20}\\] (?:\\w+ )?damage(?: plus \\[[^\\]]{1,20}\\] \\w+ damage)?";

const SAVES: readonly Respelling[] = [
  [/\bdc:? ?(?=\d)/g, "dc "],
  [
    /(?<=\bdc \d{1,2} )[a-z]+|\b[a-z]+(?= save| dc \d)/g,
    (word) => ABILITIES.find((it) => it.slice(0, 3) === word) ?? corrected(word, ABILITIES),
  ],
  [
    every(`(${ABILITY})(?: save)?,? (?:\\((dc \\d+)\\)|(dc \\d+)\\b(?! plus| ?\\+))(?: save)?`),
    "$2$3 $1 save",
  ],
  [every(`dc \\d+ ${ABILITY}(?= or (?!${ABILITY}))`), "$& save"],
  [
    every(
      `(?:must|has to|needs to) (?:succeed|pass|make|roll)(?: on| at| in)?(?: an?)? (?=${SAVE})`,
    ),
    (words) => /^must (?:succeed on|make) a/.test(words) ? words : "must succeed on a ",
  ],
  [
    /\b(?:all )?creatures(?= in (?:an? \d+-foot|(?:the|that) (?:cone|line|area) must))|\ball creatures(?= within)|\beveryone(?= in| within)/g,
    "each creature",
  ],
  [/^(?:an? )?(\d+-foot (?:cone|line|cube|radius))[,.:;] (?=dc |must )/, "each creature in a $1 "],
  [
    every(`(?<=^|[.,;] | and | plus |foot (?:cone|line|cube|radius) )(?:an? )?(?=${SAVE})`),
    "must succeed on a ",
  ],
  [/ plus (?=must )/g, ", and "],
  [/\bon (?:a )?fail\b(?!ed)|\bon failure\b/g, "on a failure"],
  [
    every(
      `(?<=${SAVE})[,.:;] (?:(?:it|the target) takes (?=${HARM} on a fail))?(${HARM})(?: on a (?:failure|failed save))?`,
    ),
    ", taking $1 on a failure",
  ],
  [
    /(?<=damage|failure|failed save)[,.;]? \(?(?:or )?(?:half(?: damage| as much| that)? on (?:a )?(?:save|success(?:ful save)?)|save for half|save halves)\b(?! one)\)?/g,
    ", or half as much on a success",
  ],
];

/** The reach and the range that it opens with, and then the rest. */
function usualAim(aim: string): string[] {
  DISTANCE.lastIndex = 0;
  const [whole, before, feet, long, after] = DISTANCE.exec(aim) ?? [];
  if (!whole) return [aim.replace(/^(?:a )?single /, "one ")];
  return [
    long ? `range ${feet}/${long} feet` : `${before ?? after ?? "reach"} ${feet} feet`,
    ...usualAim(aim.slice(whole.length).replace(/^[,. ]+/, "")),
  ];
}

/** A power's name is marked as `<name>`. */
export const NAME = "<[^>]+>";
const TIMES = "(once|twice|\\w+(?= times))(?: times)?";
const countOf = (times: string): string => ({ once: "one", twice: "two" })[times] ?? times;

/** These take one sentence, in which an action's name is `<bite>`. */
const ROUTINES: readonly Respelling[] = [
  [
    /^(?:an?|the) (?![^,]*\b(?:creature|target|ally|allied|friendly)\b)(?:[^ ,]+ ){1,5}?(?=(?:makes|can|uses|attacks) )/,
    "ME ",
  ],
  [/^ME (?!can |then |also )[a-z]+ (?=makes )/, "ME "],
  [/^(?:the creature|they) (?:makes?|can make)\b/, "ME makes"],
  [/\btheir\b/g, "its"],
  [
    /,? (?:per|each|every|a|on its|on each of its) (?:turn|round|action)s?(?=$|:)| as an action$/,
    "",
  ],
  [/,? instead of once,?| when(?:ever)? (?:it|ME) takes the attack action(?: on its turn)?/g, ""],
  [/^(?:(?:ME|it) )?(?:can |may )?attacks? (?=once|twice|\w+ times|with )/, "ME attacks "],
  [/\b(?:basic|normal|standard|regular) (?=attack)|(?<=attacks) of its choice/g, ""],
  [new RegExp(`\\b(\\d) ?[x×] ?(?=<)|(${NAME}) \\(?[x×] ?(\\d)\\)?`, "g"), "$1$3 $2"],
  [/ [+&] /g, " and "],
  [/(?<=attacks) \(([^()]+)\)$/, ": $1"],
  [/,? if (?:it(?:'s| is) )?available,(?= and)/g, ""],
  [/(?:,? and|,) (?:then|also) (?:either )?|(?<=>) then /g, ", and "],
  [/ and make /g, " and makes "],
  [/ - or /g, ", or "],
  [/ - /g, ": "],
  [
    /^ME takes(?= \w+ <)|\bmakes up to(?= \w+ <)/g,
    (words) => words.replace(/takes|makes up to/, "makes"),
  ],
  [/\b(?:other )?melee or ranged attack/g, "attack"],
  [/^in place of (its [^,]{1,60}), (\w+ can use [^,]{1,60})$/, "$2 in place of $1"],
  // "Attacks with its bite and claws" is one of each.
  [
    new RegExp(
      `(?<=^(?:ME|it) | and | or )attacks with ((?:(?:its |an? )?${NAME}(?:, and |,? and |, |$| (?=or )))+)`,
      "g",
    ),
    (_, list) => `makes ${list.replace(/(?<!or )(?:its |an? )?</g, "one <")}`,
  ],
  [
    new RegExp(`(?:attacks )?\\b${TIMES} with (?:its |an? )?(?=<)`, "g"),
    (_, times) => `${countOf(times)} with its `,
  ],
  [
    new RegExp(`(?<=^ME )attacks ${TIMES}(?=$|,| and)`),
    (_, times) => `makes ${countOf(times)} attacks`,
  ],
  [/(attacks? with|\b(?:one|two|three) with) (?=<)/g, "$1 its "],
  [
    new RegExp(`two (${NAME}) attacks(?:,| or|, or) two (${NAME}) attacks,? or one of each`),
    "two $1 or $2 attacks",
  ],
  [
    new RegExp(
      `attacks,? using any combination of (${NAME}), (${NAME}),? and (${NAME})(?: attacks)?`,
    ),
    "$1 or $2 or $3 attacks",
  ],
  // With no "and", the commas of "A, B, or C" part alternatives.
  [/^(?!.*(?: and |:))(.* attacks?), (?=(?:one|two|three|four) .*, or )/, "$1, or "],
];

function respelled(text: string, table: readonly Respelling[]): string {
  return table.reduce((text, [from, to]) => text.replace(from, to as string), text);
}

export function withUsualWording(text: string): string {
  return [WORDS, AMOUNTS, ATTACKS, SAVES].reduce(respelled, text);
}

export function withUsualRoutine(sentence: string): string {
  return respelled(sentence, ROUTINES);
}
