/** The part of `@std/cli` that we use, over `node:util`. */
import { parseArgs as tokenize } from "node:util";

interface ParseOptions {
  boolean: string[];
  string: string[];
  collect: string[];
  /** Sees undeclared flags (with a key) and positionals (without); `false` drops them. */
  unknown: (arg: string, key?: string) => unknown;
}

interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

export function parseArgs(args: readonly string[], options: ParseOptions): Args {
  const parsed: Args = { _: [] };
  for (const name of options.boolean) parsed[name] = false;
  for (const name of options.collect) parsed[name] = [];

  const { tokens } = tokenize({ args: [...args], strict: false, tokens: true });
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === "positional") parsed._.push(token.value);
    if (token.kind !== "option") continue;
    if (options.boolean.includes(token.name)) {
      parsed[token.name] = token.value !== "false";
    } else if (options.string.includes(token.name)) {
      const next = tokens[0];
      const takesNext = token.value === undefined && next?.kind === "positional";
      const value = takesNext ? next.value : token.value ?? "";
      if (takesNext) tokens.shift();
      const earlier = parsed[token.name];
      parsed[token.name] = Array.isArray(earlier) ? [...earlier, value] : value;
    } else if (options.unknown(args[token.index]!, token.name) !== false) {
      parsed[token.name] = token.value ?? true;
    }
  }
  return parsed;
}
