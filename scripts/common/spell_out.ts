import { quote } from "../../lib/core/text.ts";

const ON = ["true", "yes", "on", "1"];
const OFF = ["false", "no", "off", "0"];

/**
 * Rewrites a command line in the one form that `parseArgs` cannot misread: `--switch` and
 * `--flag=value`, then `--` and the operands. Left alone, it would take a player called "false" for
 * a switch's value, `--void=0` for on, `--no-shuffle=true` for `--shuffle`, and `-1` for a flag.
 */
export function spellOut(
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
      // With its value, the unknown `--no-json=1` would pass for `--json`.
      flags.push(name === "" ? arg : `--${name}`);
    } else operands.push(arg);
  }
  return { spelt: [...switchedOn, ...flags, "--", ...operands], faults };
}

/** `--seed -1` is a bad seed, not a missing one and an unknown flag. */
function isValue(arg: string | undefined): boolean {
  return arg !== undefined && !/^-[^\d.]/.test(arg);
}
