import { parseArgs } from "@std/cli";
import { didYouMean } from "../../lib/core/nearest.ts";
import { parseWholeNumber, type Range } from "../../lib/core/number.ts";
import { fault, InputError } from "../../lib/core/problem.ts";
import { listed, printable, quote } from "../../lib/core/text.ts";

const ON = ["true", "yes", "on", "1"];
const OFF = ["false", "no", "off", "0"];

/** The command line is wrong, whatever the files hold. Exit code 2. */
export class UsageError extends Error {}

export interface Flag<T = unknown> {
  help: string;
  /** The value's name in the help, such as `FILE`. A flag without one is a switch. */
  value?: string;
  /** Turns what was given, once for each time that the flag appears, into its value. */
  read(given: string[]): T;
}

export type Flags = Record<string, Flag>;
export type Values<F extends Flags> = { [Name in keyof F]: ReturnType<F[Name]["read"]> };

export function toggle(help: string): Flag<boolean> {
  return { help, read: (given) => given.length > 0 };
}

/** A flag with one value, which `parse` checks. */
export function option<T>(
  value: string,
  help: string,
  parse: (text: string) => T,
): Flag<T | undefined> {
  return {
    help,
    value,
    read([text, ...more]: string[]): T | undefined {
      if (more.length > 0) throw fault("repeated", "give it only once");
      return text === undefined ? undefined : parse(text);
    },
  };
}

export function text(value: string, help: string): Flag<string | undefined> {
  return option(value, help, (given) => given);
}

/** A flag that may be given several times. */
export function texts(value: string, help: string): Flag<string[] | undefined> {
  return { value, help, read: (given) => given.length > 0 ? given : undefined };
}

/** As {@linkcode texts}, but as one text. */
export function joined(value: string, help: string, separator = ", "): Flag<string | undefined> {
  return { value, help, read: (given) => given.length > 0 ? given.join(separator) : undefined };
}

export function whole(help: string, range: Range): Flag<number | undefined> {
  return option("N", help, (given) => parseWholeNumber(given.replaceAll("_", ""), range));
}

export function oneOf<T extends string>(choices: readonly T[], help: string): Flag<T | undefined> {
  return option(choices.join("|"), help, (given) => {
    const choice = choices.find((known) => known === given.toLowerCase());
    if (choice) return choice;
    throw fault("bad-value", `${quote(given)} is not ${listed(choices, "or")}`);
  });
}

export function seedFlag(help: string): Flag<number | undefined> {
  return whole(help, [0, Number.MAX_SAFE_INTEGER]);
}

/** Splits `args` into checked flag values and operands. Throws a {@linkcode UsageError}. */
export function parseFlags<F extends Flags>(
  args: readonly string[],
  flags: F,
): { values: Values<F>; operands: string[] } {
  const names = Object.keys(flags);
  const valued = names.filter((name) => flags[name]!.value !== undefined);
  const switches = names.filter((name) => !valued.includes(name));
  const { spelt, faults } = spellOut(args, switches, valued);
  const options = { boolean: switches, string: valued, collect: valued };
  const parsed: Record<string, unknown> = parseArgs(spelt, options);

  const values: Record<string, unknown> = {};
  for (const [name, flag] of Object.entries(flags)) {
    const given = flag.value ? parsed[name] as string[] : parsed[name] ? ["true"] : [];
    try {
      if (given.includes("")) {
        throw fault("missing-value", `give it a value, as in --${name} ${flag.value}`);
      }
      values[name] = flag.read(given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.add(`--${name}: ${error.message}`);
    }
  }
  if (faults.size > 0) throw new UsageError([...faults].join("\n"));
  return { values: values as Values<F>, operands: parsed._ as string[] };
}

/**
 * Rewrites a command line in the one form that `parseArgs` cannot misread: `--switch` and
 * `--flag=value`, then `--` and the operands. Left alone, it would take a player called "false" for
 * a switch's value, `--void=0` for on, `--no-shuffle=true` for `--shuffle`, and `-1` for a flag.
 */
function spellOut(
  args: readonly string[],
  switches: readonly string[],
  valued: readonly string[],
): { spelt: string[]; faults: Set<string> } {
  const flags: string[] = [];
  const switchedOn = new Set<string>();
  const operands: string[] = [];
  const faults = new Set<string>();
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] === "-h" ? "--help" : args[at]!;
    if (arg === "--") {
      operands.push(...args.slice(at + 1));
      break;
    }
    const [, name = "", value] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (switches.includes(name)) {
      const word = value?.toLowerCase() ?? "true";
      if (ON.includes(word)) switchedOn.add(`--${name}`);
      else if (OFF.includes(word)) switchedOn.delete(`--${name}`);
      else faults.add(`--${name}: ${quote(value!)} is not true or false`);
    } else if (valued.includes(name)) {
      const takesNext = value === undefined && isValue(args[at + 1]);
      if (takesNext) at++;
      flags.push(`--${name}=${takesNext ? args[at] : value ?? ""}`);
    } else if (/^-./s.test(arg)) {
      const typed = arg.split("=")[0]!;
      const hint = didYouMean(typed.replace(/^-+/, ""), [...switches, ...valued], 1);
      const fix = hint.replace("mean ", "mean --") || "; --help lists the flags";
      faults.add(`unknown flag ${printable(typed)}${fix}`);
    } else operands.push(arg);
  }
  return { spelt: [...switchedOn, ...flags, "--", ...operands], faults };
}

/** `--seed -1` is a bad seed, not a missing one and an unknown flag. */
function isValue(arg: string | undefined): boolean {
  return arg !== undefined && !/^-[^\d.]/.test(arg);
}
