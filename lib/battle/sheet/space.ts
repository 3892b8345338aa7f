/**
 * Speeds, senses and ranges, as a stat block or a person writes them. They come out in feet.
 *
 * A parser's `unit` is that of a figure which names none. Where it is empty, such a figure must be
 * a whole number of squares, since a speed of 9 or 6 is not meant in feet.
 */
import { fault, type InputError } from "../../core/problem.ts";
import { quote, tidy, withPlainSigns } from "../../core/text.ts";

export const GAITS = ["walk", "burrow", "climb", "fly", "swim"] as const;
export const SENSES = ["blindsight", "darkvision", "tremorsense", "truesight"] as const;
export const MOST_FEET = 5280;
export const DEFAULT_SPEED = 30, DEFAULT_REACH = 5, USUAL_DARKVISION = 60;
/** Of a ranged attack, and of any other power, that gives none. */
export const DEFAULT_RANGE = "80/320", DEFAULT_POWER_RANGE = 60;

type Speeds = Record<(typeof GAITS)[number], number> & { hovers: boolean };
export type Senses = Record<(typeof SENSES)[number], number> & { passivePerception?: number };

export const NO_SENSES: Readonly<Senses> = {
  blindsight: 0,
  darkvision: 0,
  tremorsense: 0,
  truesight: 0,
};

/** The books' translations count a square as a metre and a half. */
const SQUARE = 5, SQUARE_IN_METRES = 1.5;

const UNIT = String.raw`(?:ft|feet|foot|met(?:er|re)s?|m|squares?|sq)\b\.?|['’′]`;
const DISTANCE = String.raw`(\d{1,9}(?:\.\d{1,3})?)(?:[ -]?(${UNIT}))?`;
const GAIT = `(${GAITS.join("|")})(?:m?ing)?(?: speed)?`, SENSE = `(${SENSES.join("|")})`;
const SPEED_ITEM = new RegExp(`^(?:${GAIT}(?: of)?:? ?)?${DISTANCE}(?: ?${GAIT})?$`);
const SENSE_ITEM = new RegExp(`^(?:${SENSE}:? ?)?${DISTANCE}(?: ?${SENSE})?$`);
const RANGE = new RegExp(`^\\(?(?:ranged?:? ?)?\\(?${DISTANCE}(?: ?[/(-] ?${DISTANCE})?\\)?$`);
const LONE_DISTANCE = new RegExp(`^(?:reach:? ?)?${DISTANCE}(?: reach)?$`);
const NAMED_UNIT = new RegExp(`(?<![a-z])(?:${UNIT})`);

/** Brackets that hold a figure or a way of moving, and so are no mere note. */
const TELLING_BRACKETS = new RegExp(
  `(?<=[a-z]{5} ?)\\((?=\\d)${DISTANCE}\\)|\\((?:${GAIT}(?::? ?${DISTANCE})?|${DISTANCE} ${GAIT})\\)`,
  "g",
);
/** People leave out the comma, as in `30 ft. fly 60 ft.` */
const SEPARATOR = new RegExp(
  `[,;/]| and |(?<=\\d ?(?:${UNIT})?) (?=(?:${
    [...GAITS, ...SENSES, "passive"].join("|")
  })[a-z :]{0,15}\\d|\\d)`,
);

/** Reads `30` or `10 ft., fly 80 ft. (hover)`. A note in brackets is passed over. */
export function parseSpeed(text: string | number, unit = "ft"): Speeds {
  const whole = plain(text).replace(/^speed:? ?/, "").replace(/^-(?= ?[,;])/, "0");
  const items = itemsIn(whole.replace(/(?:it )?(?:can )?hovers?\b\.?/, ""));
  const given: Partial<Speeds> = {};
  const refusal = (): InputError => notA("speed", text, '30, or "10 ft., fly 80 ft. (hover)"');
  if (items.length === 0) throw refusal();
  for (const item of items) {
    const [, before, figure, own, after] = SPEED_ITEM.exec(item) ?? [];
    const gait = (before ?? after ?? "walk") as (typeof GAITS)[number];
    if (figure === undefined || (before && after) || gait in given) throw refusal();
    given[gait] = feetOf(figure, own ?? unit);
  }
  const hovers = /(?<!(?:no|not|n't) )hover/.test(whole);
  return { walk: 0, burrow: 0, climb: 0, fly: 0, swim: 0, ...given, hovers };
}

export function formatSpeed(speeds: Speeds): string {
  const others = GAITS.filter((gait) => gait !== "walk" && speeds[gait] > 0)
    .map((gait) =>
      `${gait} ${speeds[gait]} ft.${gait === "fly" && speeds.hovers ? " (hover)" : ""}`
    );
  const isPlain = others.length === 0 && speeds.walk % SQUARE === 0;
  return isPlain ? `${speeds.walk}` : [`${speeds.walk} ft.`, ...others].join(", ");
}

/** Reads `darkvision 60 ft., passive Perception 13`. */
export function parseSenses(text: string, unit = "ft"): Senses {
  const senses: Senses = { ...NO_SENSES };
  const whole = plain(text).replace(/^senses:? /, "")
    .replace(/\b(blind|dark|tremor|true)[ -](?=sight|vision|sense)/g, "$1")
    .replace("wisdom (perception)", "perception");
  for (const item of itemsIn(whole)) {
    const passive = /^passive(?: perception)?:? (\d{1,2})\.?$/.exec(item)?.[1];
    const [, before, figure, own, after] = SENSE_ITEM.exec(item) ?? [];
    const sense = (before ?? after) as (typeof SENSES)[number] | undefined;
    if (passive) senses.passivePerception = Number(passive);
    else if (sense && !(before && after)) senses[sense] = feetOf(figure!, own ?? unit);
    // Darkvision is the one sense that people name without its range.
    else if (item === "darkvision") senses.darkvision = USUAL_DARKVISION;
    else if (!/^(?:-|none|normal(?: vision| sight)?|passive in[a-z]+:? \d+)$/.test(item)) {
      const others = "or blindsight, tremorsense or truesight likewise";
      throw notA("sense with its range", item, `"darkvision 60 ft.", ${others}`);
    }
  }
  return senses;
}

export function formatSenses(senses: Senses): string {
  const { passivePerception } = senses;
  return [
    ...SENSES.filter((sense) => senses[sense] > 0).map((sense) => `${sense} ${senses[sense]} ft.`),
    ...passivePerception === undefined ? [] : [`passive Perception ${passivePerception}`],
  ].join(", ");
}

/** Reads `80/320`, or `120` for a range that has no long one. */
export function parseRange(text: string | number, unit = "ft"): [normal: number, long: number] {
  const [, near, nearUnit, far = near, farUnit] = RANGE.exec(plain(text)) ?? [];
  if (near !== undefined && Number(near) > 0 && Number(far) >= Number(near)) {
    const normal = feetOf(near, nearUnit ?? farUnit ?? unit);
    const long = feetOf(far!, farUnit ?? nearUnit ?? unit);
    if (normal > 0 && long >= normal) return [normal, long];
  }
  throw notA("range", text, "the normal and then the long range in feet, as in 80/320");
}

export function formatRange([normal, long]: readonly [number, number]): string {
  return normal === long ? `${normal}` : `${normal}/${long}`;
}

/** Reads one distance, such as `10` or `reach 10 ft.` */
export function parseFeet(text: string | number, unit = "ft"): number {
  const [, figure, own] = LONE_DISTANCE.exec(plain(text)) ?? [];
  if (figure === undefined) throw notA("distance", text, "the feet, such as 10");
  return feetOf(figure, own ?? unit);
}

/** The unit that a heading such as `Speed (m)` names, or else the empty text. */
export function unitIn(heading: string): string {
  return NAMED_UNIT.exec(heading.toLowerCase())?.[0] ?? "";
}

/** In lower case, with no mark between thousands, a point before decimals, and no comma at the end. */
function plain(text: string | number): string {
  return withPlainSigns(tidy(String(text))).toLowerCase()
    .replace(/(?<=\b\d)(?:[, ]|\.(?!000))(?=\d{3}\b)/g, "")
    .replace(/(?<=\d),(?=(?:\d|[05]0)\b(?<!,50(?! ?m\b)))/g, ".")
    .replace(/,$/, "");
}

function itemsIn(text: string): string[] {
  return text.replace(TELLING_BRACKETS, (found) => ` ${found.slice(1, -1)}`)
    .replace(/\([^()]*\)/g, "").replace(/ +/g, " ")
    .split(SEPARATOR).map((it) => it.trim()).filter(Boolean);
}

/** A part of a square counts for nothing. */
function feetOf(figure: string, unit: string): number {
  const amount = Number(figure);
  if (unit === "" && amount % SQUARE !== 0) {
    const fix = `write "${amount} m", "${amount} squares" or "${amount} ft."`;
    throw fault("bad-value", `${amount} is no multiple of 5 feet, so it needs its unit; ${fix}`);
  }
  const squares = unit.startsWith("m")
    ? Math.round(amount / SQUARE_IN_METRES)
    : Math.floor(unit.startsWith("s") ? amount : amount / SQUARE);
  if (squares * SQUARE <= MOST_FEET) return squares * SQUARE;
  throw fault("over-limit", `${squares * SQUARE} feet is over the limit of a mile; write 5280`);
}

function notA(what: string, text: string | number, example: string): InputError {
  return fault("bad-value", `${quote(String(text))} is not a ${what}; write ${example}`);
}
