/** Reads a time in words, such as `friday 6pm`, for the terminal and the umpire's page. */
import { casual, GB, type ParsedResult } from "chrono-node/en";
import { type Command, OFFERS } from "../../../lib/assassin/game/moves/play.ts";
import type { Game } from "../../../lib/assassin/game/state/game.ts";
import { zoneOf } from "../../../lib/assassin/game/state/rulings.ts";
import { normalTime, readTime } from "../../../lib/assassin/game/state/time.ts";
import { fault } from "../../../lib/core/problem.ts";
import { quote } from "../../../lib/core/text.ts";

/** A bare hour, as in `friday at 6`, could be in the morning or the evening. */
const TIME_OF_DAY = /\d:\d\d|\d ?[ap]\.?m\b|\bnoon\b/;
const END_OF_DAY = /\b(?:(?:12 )?midnight|24:00(?::00)?)\b/;
const PARTS = ["year", "month", "day", "hour", "minute"] as const;

/** `command` with its deadline, if it has one, in a form that the rules take. */
export function withIsoTime(command: Command, game: Game, now: number): Command {
  const { fields = {}, keys = {} } = OFFERS.get(command.type) ?? {};
  const field = Object.keys(fields).find((name) => fields[name]!.kind === "time") ?? "";
  const key = keys[field] ?? field;
  const { [key]: text, zone } = command as Record<string, unknown> as Record<string, string>;
  return text ? { ...command, [key]: isoTime(text, now, zoneOf(game, zone)) } : command;
}

/** Words become an ISO time on the clocks of `zone`. A span or an ISO time stays as it is. */
export function isoTime(text: string, now: number, zone: string): string {
  const start = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone);
  if (readTime(text, start)) return text;
  const words = normalTime(text)
    .replace(/(?<![\d.])(\d\d?)\.(\d\d)(?![\d.])/, "$1:$2")
    .replace(/\b(tue|wed)s\b/, "$1");
  const [monthFirst, dayFirst] = [casual, GB].map((it) => read(it, words, start.toPlainDateTime()));
  const time = monthFirst ?? dayFirst;
  if (time && time.equals(dayFirst ?? time)) return time.toString();
  const advice = time
    ? "with one reading; write the month as a word"
    : 'such as "friday 6pm", "5 March 18:00" or "2h"';
  throw fault("bad-value", `${quote(text)} is not a time ${advice}`);
}

function read(
  chrono: typeof casual,
  words: string,
  now: Temporal.PlainDateTime,
): Temporal.PlainDateTime | null {
  // To Chrono, midnight starts a day. As a deadline it ends one.
  const text = words.replace(END_OF_DAY, "11:59pm");
  // Chrono reckons in this computer's zone, so it is told only the game's date.
  const [found] = chrono.parse(text, new Date(now.year, now.month - 1, now.day, 12));
  if (found?.text !== text || found.end || !TIME_OF_DAY.test(text)) return null;
  const { start } = found;
  const [year, month, day, hour, minute] = PARTS.map((part) => start.get(part)!);
  const nearest = new Temporal.PlainDateTime(year!, month!, day!, hour, minute);
  const end = { minutes: text === words ? 0 : 1 };
  const hasPassed = now.until(nearest.add(end)).sign <= 0 && !/\b(?:last|past)\b/.test(text);
  const time = hasPassed ? nextAfter(nearest, start, now) : nearest;
  const isWrongDay = start.isCertain("weekday") && start.get("weekday") !== time.dayOfWeek % 7;
  return isWrongDay || start.isCertain("timezoneOffset") ? null : time.add(end);
}

/** The next time that fits what was `said`. A date in the last month is a slip, and stays past. */
function nextAfter(
  time: Temporal.PlainDateTime,
  said: ParsedResult["start"],
  now: Temporal.PlainDateTime,
): Temporal.PlainDateTime {
  if (!said.isCertain("day")) return time.add({ days: said.isCertain("weekday") ? 7 : 1 });
  const next = time.add({ years: 1 });
  return said.isCertain("year") || time.until(now).days < 30 || next.day !== time.day ? time : next;
}
