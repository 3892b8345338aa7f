/** Other publishers' ways to write an attack or a multiattack, put in the words that the patterns know. */
import { DAMAGE_TYPES } from "../../sheet/terms.ts";

type Respelling = readonly [RegExp, string | ((whole: string, ...groups: string[]) => string)];

const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
const DISTANCE =
  /(?:or )?(?:reach |ranged? )?\d{1,4}(?:\.? feet)?(?: ?\/ ?\d{1,4})?(?:\.? feet|'| range)?(?=[,. ]|$)/y;

/** These take plain text, in which an amount is `[2d6+3]`. */
const ATTACKS: readonly Respelling[] = [
  [/^(?:[a-z ]{1,30}\. )?(?=(?:melee|ranged) (?:weapon|spell) attack)/, ""],
  [/^weapon attack(?=: \+\d+ to hit, reach)/, "melee weapon attack"],
  [/^melee weapon or ranged (?:weapon )?attack/, "melee or ranged weapon attack"],
  [/^(melee|ranged) magic(?:al)? attack/, "$1 spell attack"],
  [/^([a-z ]{0,30}attack(?: roll)?)[:.] ?([+-]) ?(?=\d)/, "$1: $2"],
  [
    /^([a-z ]{0,30}attack: [+-]\d+ to hit),? ([^[:]{1,160}?)[,. ]{1,3}(?:hit: ?|(?=\[))/,
    (_, head, aim) => `${[head, withoutDistances(aim)].filter(Boolean).join(", ")}. hit: `,
  ],
  [new RegExp(`\\] magical (?=${TYPE} damage)`, "g"), "] "],
  [new RegExp(`(\\] ${TYPE})(?= (?:plus|\\+|and) (?:\\[|the |target)|\\.|$)`, "g"), "$1 damage"],
  [/ damage \+ \[/g, " damage plus ["],
];

/** Reach and range count for nothing on a field of two ranks. */
function withoutDistances(aim: string): string {
  let rest = aim;
  for (DISTANCE.lastIndex = 0; DISTANCE.test(rest); DISTANCE.lastIndex = 0) {
    rest = rest.slice(DISTANCE.lastIndex).replace(/^[,. ]+/, "");
  }
  return rest.replace(/^(?:a )?single /, "one ");
}

const NAME = "<[^>]+>";
const TIMES = "(once|twice|\\w+(?= times))(?: times)?";
const countOf = (times: string): string => ({ once: "one", twice: "two" })[times] ?? times;

/** These take one sentence, in which an action's name is `<bite>`. */
const ROUTINES: readonly Respelling[] = [
  [
    /^(?:an?|the) (?![^,]*\b(?:creature|target|ally|allied|friendly)\b)(?:[^ ,]+ ){1,5}?(?=(?:makes|can|uses|attacks) )/,
    "ME ",
  ],
  [/^ME (?!can |then |also )[a-z]+ (?=makes )/, "ME "],
  [/\btheir\b/g, "its"],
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

export function withUsualAttack(text: string): string {
  return respelled(text, ATTACKS);
}

export function withUsualRoutine(sentence: string): string {
  return respelled(sentence, ROUTINES);
}
