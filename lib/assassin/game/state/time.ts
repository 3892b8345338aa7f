/** Reads a deadline from an ISO time or a span, and writes one out in words. */
import { fault } from "../../../core/problem.ts";
import { quote, tidy, withPlainSigns } from "../../../core/text.ts";

const UNITS = { m: "minutes", h: "hours", d: "days", w: "weeks" } as const;
const SPAN_PART = /(\d{1,5}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)\b/g;
const ISO_TIME = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)?(z|[+-]\d\d:?\d\d)?$/;
const FARTHEST_YEARS = 5;
const EXAMPLES = '"2027-03-05 18:00" or "2h"';

const formats = new Map<string, Intl.DateTimeFormat>();

/** The moment that `text` names, seen from `now` in `zone`, as an ISO time. It must lie ahead. */
export function parseTime(text: string, now: number, zone: string): string {
  if (tidy(text) === "") throw fault("missing-value", `give a time, such as ${EXAMPLES}`);
  if (typeof Temporal === "undefined") throw fault("unsupported", "deadlines need Temporal");
  if (!Number.isFinite(now)) throw fault("bad-value", "the move's own time is no ISO 8601 time");
  const start = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone);
  const moment = readTime(text, start);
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

export function normalTime(text: string): string {
  return withPlainSigns(tidy(text.slice(0, 100))).toLowerCase();
}

/** `null` unless `given` is an ISO time or a span. With no offset, it is in the zone of `start`. */
export function readTime(
  given: string,
  start: Temporal.ZonedDateTime,
): Temporal.ZonedDateTime | null {
  const text = normalTime(given);
  const [iso, offset] = ISO_TIME.exec(text) ?? [];
  if (!iso) return afterSpan(text, start);
  try {
    return offset
      ? Temporal.Instant.from(iso).toZonedDateTimeISO(start.timeZoneId)
      : Temporal.PlainDateTime.from(iso).toZonedDateTime(start.timeZoneId);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** `text` as the span between two deadlines. */
export function checkSpan(text: string): string {
  const span = normalTime(text).replace(/^(?:an? |(?=week$|day$|hour$))/, "1 ");
  const start = Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO("UTC");
  const end = afterSpan(span, start);
  if (!end?.epochMilliseconds) {
    throw fault("bad-value", `${quote(text)} is not a span such as "1 week" or "2d 12h"`);
  }
  if (end.year === start.year) return span;
  throw fault("over-limit", `${quote(text)} is a year or more`);
}

/**
 * The next of the deadlines that follow `first` at each `span`. It passes over one that is less than
 * a quarter of a span away, which would cull players who had no time to hunt.
 */
export function nextDeadline(first: string, span: string, zone: string, now: number): string {
  const start = Temporal.Instant.from(first).toZonedDateTimeISO(zone);
  const after = (spans: number): number => afterSpan(span, start, spans)!.epochMilliseconds;
  const length = afterSpan(span, start.withTimeZone("UTC"))!.epochMilliseconds -
    start.epochMilliseconds;
  let spans = Math.max(1, Math.floor((now - start.epochMilliseconds) / length));
  while (after(spans) < now + length / 4) spans++;
  return new Date(after(spans)).toISOString();
}

/** A day keeps the time on the clock, also where the clocks change and it has 23 hours. */
function afterSpan(
  text: string,
  start: Temporal.ZonedDateTime,
  times = 1,
): Temporal.ZonedDateTime | null {
  const spaced = text.replace(/^in /, "").replace(/(?<=[a-z])(?=\d)/g, " ");
  if (spaced.replace(SPAN_PART, "").trim() !== "") return null;
  return [...spaced.matchAll(SPAN_PART)].reduce(
    (moment, [, count, unit]) =>
      moment.add({ [UNITS[unit![0] as keyof typeof UNITS]]: times * Number(count) }),
    start,
  );
}

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const options = { timeZone, dateStyle: "full", timeStyle: "short", hourCycle: "h23" } as const;
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat("en-GB", options));
  return formats.get(timeZone)!;
}
