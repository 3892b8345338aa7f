import { assertThrows } from "@std/assert";
import type { RosterOptions } from "../../../../lib/assassin/read/roster_columns.ts";
import { describeProblem, InputError, readRoster } from "../../../../mod.ts";

export const names = (text: string, options?: RosterOptions) =>
  readRoster(text, options).value.map(({ name }) => name);

/** Each player as `name|email|group`, without the blanks at the end. */
export const players = (text: string, options?: RosterOptions) =>
  readRoster(text, options).value.map(({ name, email, group }) =>
    [name, email, group].join("|").replace(/\|+$/, "")
  );

export const warnings = (text: string, options?: RosterOptions) =>
  readRoster(text, options).warnings.map((one) => describeProblem(one));

export const refuses = (text: string, why: string, options?: RosterOptions) =>
  assertThrows(() => readRoster(text, options), InputError, why);
