/** Deadlines, as people type and read them. */
import { fault } from "../../../core/problem.ts";
import { quote, tidy, withPlainSigns } from "../../../core/text.ts";

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const UNITS = { m: "minutes", h: "hours", d: "days", w: "weeks" } as const;
const SPAN_PART = /(\d{1,5}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)\b/g;
const WITH_OFFSET = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)?(?:z|[+-]\d\d:?\d\d)$/;
const DAY_AND_TIME = /^(?:(\d{4}-\d\d-\d\d|[a-z]{3,9})(?:t|,? (?:at )?))?(.+)$/;
const CLOCK = /^(\d\d?)(?:[:.](\d\d)(?::00)?)? ?(?:([ap])\.?m\.?)?$/;
const FARTHEST_YEARS = 5;
const EXAMPLES = '"2027-03-05 18:00", "friday 6pm" or "2h"';

const formats = new Map<string, Intl.DateTimeFormat>();

/** The moment that `text` names, seen from `now` in `zone`, as an ISO time. It must lie ahead. */
export function parseTime(text: string, now: number, zone: string): string {
  if (tidy(text) === "") throw fault("missing-value", `give a time, such as ${EXAMPLES}`);
  if (typeof Temporal === "undefined") throw fault("unsupported", "deadlines need Temporal");
  if (!Number.isFinite(now)) throw fault("bad-value", "the move's own time is no ISO 8601 time");
  const start = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone);
  const moment = read(withPlainSigns(tidy(text.slice(0, 100))).toLowerCase(), start);
  if (!moment) throw fault("bad-value", `${quote(text)} is not a time such as ${EXAMPLES}`);
  const iso = new Date(moment.epochMilliseconds).toISOString();
  if (moment.epochMilliseconds <= now) {
    throw fault("bad-value", `${describeTime(iso, zone)} has passed`);
  }
  if (moment.year <= start.year + FARTHEST_YEARS) return iso;
  throw fault("over-limit", `${describeTime(iso, zone)} is over ${FARTHEST_YEARS} years away`);
}

/** In full, as in `Friday 5 March 2027, 18:00 (Europe/Berlin)`. */
export function describeTime(iso: string, zone: string): string {
  const parts = formatIn(zone).formatToParts(new Date(iso));
  const { weekday, day, month, year, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return `${weekday} ${day} ${month} ${year}, ${hour}:${minute} (${zone})`;
}

/** The zone's name in its usual spelling. */
export function checkZone(text: string): string {
  const name = tidy(text).replaceAll(" ", "_");
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
    // An abbreviation such as EST may stand for a zone that never changes its clocks.
    if (name.includes("/") || known === "UTC") {
      return known.toLowerCase() === name.toLowerCase() || known === "UTC" ? known : name;
    }
  } catch {
    // It is refused below.
  }
  throw fault("bad-value", `${quote(text)} is not a time zone such as Europe/Berlin or UTC`);
}

function read(text: string, start: Temporal.ZonedDateTime): Temporal.ZonedDateTime | null {
  try {
    if (WITH_OFFSET.test(text)) {
      return Temporal.Instant.from(text).toZonedDateTimeISO(start.timeZoneId);
    }
    return afterSpan(text, start) ?? onDay(text, start);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** A day keeps the time on the clock, also where the clocks change and it has 23 hours. */
function afterSpan(text: string, start: Temporal.ZonedDateTime): Temporal.ZonedDateTime | null {
  const spaced = text.replace(/^in /, "").replace(/(?<=[a-z])(?=\d)/g, " ");
  if (spaced.replace(SPAN_PART, "").trim() !== "") return null;
  return [...spaced.matchAll(SPAN_PART)].reduce(
    (moment, [, count, unit]) =>
      moment.add({ [UNITS[unit![0] as keyof typeof UNITS]]: Number(count) }),
    start,
  );
}

/** A weekday, or a time alone, means the next one to come. */
function onDay(text: string, start: Temporal.ZonedDateTime): Temporal.ZonedDateTime | null {
  const [, day = "", clock = ""] = DAY_AND_TIME.exec(text.replace(/^this /, "")) ?? [];
  const minutes = minutesOf(clock);
  if (minutes === null) return null;
  const at = (date: Temporal.PlainDate): Temporal.ZonedDateTime =>
    date.toPlainDateTime().add({ minutes }).toZonedDateTime(start.timeZoneId);
  const today = start.toPlainDate();
  if (/^\d/.test(day)) return at(Temporal.PlainDate.from(day));
  if (day === "today" || day === "tonight") return at(today);
  if (day === "tomorrow") return at(today.add({ days: 1 }));
  const week = Array.from({ length: 8 }, (_, days) => today.add({ days }));
  return week.filter(({ dayOfWeek }) => WEEKDAYS[dayOfWeek - 1]!.startsWith(day)).map(at)
    .find(({ epochMilliseconds }) => epochMilliseconds > start.epochMilliseconds) ?? null;
}

/** Since the day began. Midnight is its end, and a bare hour could be either half of it. */
function minutesOf(clock: string): number | null {
  if (clock === "noon" || clock === "midnight") return clock === "noon" ? 12 * 60 : 24 * 60;
  const [, hours, minutes, half] = CLOCK.exec(clock) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (minute > 59) return null;
  if (half) {
    return hour >= 1 && hour <= 12 ? (hour % 12 + (half === "p" ? 12 : 0)) * 60 + minute : null;
  }
  return minutes !== undefined && hour * 60 + minute <= 24 * 60 ? hour * 60 + minute : null;
}

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const options = { timeZone, dateStyle: "full", timeStyle: "short", hourCycle: "h23" } as const;
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat("en-GB", options));
  return formats.get(timeZone)!;
}
