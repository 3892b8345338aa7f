/** The part of `@std/cli` that we use, quirks included. Dotted names are not nested. */

interface ParseOptions {
  boolean: string[];
  string: string[];
  collect: string[];
  /** Sees undeclared flags (with a key) and positionals (without); `false` drops them. */
  unknown: (arg: string, key?: string, value?: unknown) => unknown;
}

interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

/** A flag as it was typed. One with no value may yet find it in the next argument. */
interface Mention {
  key: string;
  value?: string;
  /** Whether the next argument could be its value. A letter inside a cluster has no such test. */
  accepts?: (next: string) => boolean;
}

export function parseArgs(args: readonly string[], options: ParseOptions): Args {
  const { boolean, string, collect, unknown } = options;
  const declared = [...boolean, ...string, ...collect];
  const parsed: Args = { _: [] };
  const typed = (key: string, text: string): string | number =>
    string.includes(key) || text.trim() === "" || !Number.isFinite(+text) ? text : +text;

  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const waiting = args.slice(0, end);
  const valueOf = ({ key, value, accepts }: Mention, isLong: boolean): string | boolean => {
    const isSwitch = boolean.includes(key);
    if (value !== undefined) return isSwitch && isLong ? value !== "false" : value;
    const next = waiting[0];
    if (next && accepts) {
      if (!isSwitch && accepts(next)) return waiting.shift()!;
      if (next === "true" || next === "false") return waiting.shift() === "true";
    }
    return string.includes(key) ? "" : true;
  };

  while (waiting.length > 0) {
    const arg = waiting.shift()!;
    if (!/^-./s.test(arg)) {
      if (unknown(arg) !== false) parsed._.push(typed("_", arg));
      continue;
    }
    const isLong = arg.startsWith("--");
    for (const mention of isLong ? [longMention(arg.slice(2))] : shortMentions(arg.slice(1))) {
      const { key } = mention;
      const given = valueOf(mention, isLong);
      if (!declared.includes(key) && unknown(arg, key, given) === false) continue;
      const value = typeof given === "string" ? typed(key, given) : given;
      parsed[key] = collect.includes(key) ? [...parsed[key] as unknown[] ?? [], value] : value;
    }
  }

  for (const key of boolean) parsed[key] ??= collect.includes(key) ? [] : false;
  for (const key of string.filter((name) => collect.includes(name))) parsed[key] ??= [];
  parsed._.push(...args.slice(end + 1));
  return parsed;
}

function longMention(text: string): Mention {
  // With a value, `no-` is dropped from the name.
  const name = text.replace(/^no-(?=.)/s, "");
  const equals = name.indexOf("=", 1);
  if (equals === -1) return { key: text, accepts: (next) => !next.startsWith("-") };
  return { key: name.slice(0, equals), value: name.slice(equals + 1) };
}

/** `-abc` is three flags, until what is left of it looks like a value. */
function* shortMentions(cluster: string): Generator<Mention> {
  const [key, rest] = [cluster[0]!, cluster.slice(1)];
  if (rest === "") return yield { key, accepts: (next) => !/^--?[^-]/.test(next) };
  const value = attachedValue(key, rest);
  yield { key, value };
  if (value === undefined) yield* shortMentions(rest);
}

function attachedValue(key: string, rest: string): string | undefined {
  if (rest === "=") return "";
  const isLetter = /[a-z]/i.test(key);
  const afterEquals = isLetter ? /=(.+)/.exec(rest)?.[1] : undefined;
  const isValue = rest === "-" || /^\W./s.test(rest) || (isLetter && /\d\.?$/.test(rest));
  return afterEquals ?? (isValue ? rest : undefined);
}
