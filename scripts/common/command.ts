import config from "../../deno.json" with { type: "json" };
import { InputError } from "../../lib/core/problem.ts";
import { quote } from "../../lib/core/text.ts";
import { type Flags, parseFlags, toggle, UsageError, type Values } from "./flags.ts";
import { printLines, reportError, StreamError, systemTerminal, type Terminal } from "./terminal.ts";

/** A script's entry point. It resolves to the exit code. */
export type Main = (args: readonly string[], terminal: Terminal) => Promise<number>;

export interface Command<F extends Flags> {
  /** The task's name. */
  name: string;
  /** The operands as the help shows them. A command without this takes none. */
  operands?: string;
  about: string;
  flags: F;
  /** Arguments that are worth trying. */
  examples: readonly string[];
  run(flags: Values<F>, operands: string[], terminal: Terminal): Promise<void> | void;
}

/** An installed command passes this first, so that help and advice can use its name. */
export const INSTALLED_FLAG = "--installed";
export const INSTALLED_PREFIX = "last-standing-";

const COMMON = { help: toggle("show this help"), version: toggle("show the version") };

/** Gives a command what every script shares: flags, help, error lines and exit codes. */
export function defineCommand<F extends Flags>(command: Command<F>): Main {
  return async (args, terminal) => {
    try {
      const { values, operands } = parseFlags(args, { ...command.flags, ...COMMON });
      if (values.help) printLines(terminal, helpLines(command, terminal));
      else if (values.version) printLines(terminal, [`Last Standing ${config.version}`]);
      else if (operands.length > 0 && !command.operands) {
        throw new UsageError(`unexpected ${quote(operands[0]!)}; --help shows the usage`);
      } else await command.run(values, operands, terminal);
      return 0;
    } catch (error) {
      if (error instanceof Deno.errors.NotCapable) {
        const advice = `permission was refused; run this as "deno task ${command.name}"`;
        reportError(terminal, new Error(advice));
        return 1;
      }
      if (!(error instanceof InputError || error instanceof UsageError)) throw error;
      reportError(terminal, error);
      return error instanceof UsageError ? 2 : 1;
    }
  };
}

/** Runs `main` as this process. */
export async function runScript(main: Main): Promise<never> {
  // Deno saves its compiled code only if the event loop turns, which makes every later start a
  // seventh quicker. A timer would cost as much, since it loads Node's.
  await Deno.stdout.write(new Uint8Array()).catch(() => {});
  const isInstalled = Deno.args[0] === INSTALLED_FLAG;
  const terminal = systemTerminal(isInstalled ? INSTALLED_PREFIX : "deno task ");
  try {
    Deno.exit(await main(Deno.args.slice(isInstalled ? 1 : 0), terminal));
  } catch (error) {
    if (!(error instanceof StreamError)) throw error;
    // The reader has seen enough, as with `| head`.
    if (error.cause instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    try {
      reportError(terminal, error);
    } catch {
      // Standard error cannot be written either, so only the exit code can tell.
    }
    Deno.exit(1);
  }
}

/** Pairs of a term and its meaning, lined up as in a help text. */
export function glossary(entries: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...entries.map(([term]) => term.length));
  return entries.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`);
}

function helpLines<F extends Flags>(command: Command<F>, { commandPrefix }: Terminal): string[] {
  const task = commandPrefix + command.name;
  const flags = Object.entries<Flags[string]>({ ...command.flags, ...COMMON })
    .map(([name, { value, help }]) => [value ? `--${name} ${value}` : `--${name}`, help] as const);
  return [
    `Usage: ${[task, command.operands, "[flags]"].filter(Boolean).join(" ")}`,
    "",
    command.about,
    "",
    "Flags:",
    ...glossary(flags),
    "",
    "Examples:",
    ...command.examples.map((example) => `  ${task} ${example}`.trimEnd()),
  ];
}
