/** The few forms that the full rules' content is made of, and the walk that checks data against them. */
import { LIMITS } from "../../core/limits.ts";
import { checkName } from "../../core/name.ts";
import { didYouMean } from "../../core/nearest.ts";
import { checkWholeNumber, parseWholeNumber, type Range } from "../../core/number.ts";
import { fault, InputError, overLimit, type ProblemCode } from "../../core/problem.ts";
import { figure, listed, quote, tidy } from "../../core/text.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { checkDamage } from "./damage.ts";
import type { PlainValues } from "./fields.ts";

/** Where a value is: `powers[2].steps[0].dice`, and the line on which its object opens. */
interface Place {
  path: string;
  line?: number;
}

/** How the data is written, and who hears of its faults. */
export interface Reader {
  /** A file's keys are in snake case, and its values are read as people write them. */
  isFile: boolean;
  /** `LIMITS.nodes` by default. */
  mostObjects?: number;
  lineOf?(object: object): number | undefined;
  /** Throws if a trait that is only named does not exist. Gives its proper name. */
  traitName?(name: string): string;
  /** Gives a spell's proper name. */
  spellName?(name: string): string;
  report(code: ProblemCode, message: string, place: Place): void;
}

/** For a program's own data, whose first fault is thrown. */
export const STRICT: Reader = {
  isFile: false,
  report(code, message, { path }): void {
    throw fault(code, `${path}: ${message}`);
  },
};

/** An object that has been read, for the checks that look at several at once. */
export interface Node extends Place {
  noun: string;
  value: Record<string, unknown>;
  parent: Node | null;
}

/** Gives the value in its one spelling, or throws. */
export type Form = (value: unknown, place: Place, walk: Walk) => unknown;

/** A key that ends in `!` is required. */
export type Keys = Readonly<Record<string, Form>>;

/** The check of each form that `Values` has a type for. */
export type Forms<Values> = Readonly<Record<keyof Values, Form>>;

/** Turns tables of keys into `Keys`. The forms are looked up late, since they hold each other. */
export function keysIn(
  forms: () => Readonly<Record<string, Form>>,
): (...tables: Readonly<Record<string, string>>[]) => Keys {
  return (...tables) =>
    Object.fromEntries(
      tables.flatMap(Object.entries).map(([key, entry]) => {
        const form = entry.replace("!", "");
        const check: Form = (value, place, walk) => forms()[form]!(value, place, walk);
        return [form === entry ? key : `${key}!`, check];
      }),
    );
}

export class Walk {
  readonly nodes: Node[] = [];
  parent: Node | null = null;
  depth = 0;
  faults = 0;
  /** Set at a limit, beyond which nothing more is read. */
  isOver = false;

  constructor(readonly origin: Reader) {}

  read(form: Form, value: unknown, place: Place): unknown {
    if (this.isOver) return undefined;
    try {
      return form(value, place, this);
    } catch (error) {
      // A report may throw too, to end the walk.
      if (this.isOver || !(error instanceof InputError)) throw error;
      this.report(error.problems[0]?.code ?? "bad-value", error.message, place);
      return undefined;
    }
  }

  report(code: ProblemCode, message: string, place: Place): void {
    const { isOver } = this;
    this.faults++;
    this.isOver = true;
    this.origin.report(code, message, place);
    this.isOver = isOver;
  }

  stop(message: string, place: Place): void {
    this.report("over-limit", message, place);
    this.isOver = true;
  }

  /** A key as its writer spells it. */
  spell(key: string): string {
    return this.origin.isFile ? snakeCase(key) : key;
  }
}

export function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function unexpected(wanted: string, value: unknown): InputError {
  const shown = typeof value === "string" ? quote(value) : null;
  const found = Array.isArray(value) ? "a list" : isRecord(value) ? "an object" : shown ?? value;
  return fault("bad-value", `expected ${wanted}, found ${String(found)}`);
}

function squash(text: string): string {
  return tidy(text).toLowerCase().replace(/[ _'’-]/g, "");
}

export function whole(range: Range): Form {
  return (value, _, { origin }) => {
    if (typeof value === "number") return checkWholeNumber(value, range);
    if (origin.isFile && typeof value === "string") return parseWholeNumber(value, range);
    throw unexpected("a whole number", value);
  };
}

const flag: Form = (value, _, { origin }) => {
  if (typeof value === "boolean") return value;
  const word = origin.isFile && typeof value === "string" ? squash(value) : "";
  if (/^(?:true|yes|false|no)$/.test(word)) return word === "true" || word === "yes";
  throw unexpected("true or false", value);
};

const name: Form = (value) => {
  if (typeof value === "string") return checkName(value);
  throw unexpected("a name", value);
};

export const text: Form = (value) => {
  if (typeof value === "string") return value;
  throw unexpected("text", value);
};

/** Text that `parse` checks and respells. A number is taken as its digits. */
export function notation(parse: (text: string) => string): Form {
  return (value) => {
    if (typeof value === "string" || typeof value === "number") return parse(String(value));
    throw unexpected("text", value);
  };
}

/** One of `words`. A file may also write a word's `synonyms`. */
export function word(words: readonly string[], synonyms: Record<string, string> = {}): Form {
  // Made when a file first needs it, since every command loads these forms.
  let spellings: Map<string, string> | undefined;
  return (value, _, { origin }) => {
    if (words.includes(value as string)) return value;
    const choices = listed(words, "or", 20);
    if (typeof value !== "string") throw unexpected(choices, value);
    spellings ??= new Map([
      ...Object.entries(synonyms).map(([known, other]) => [squash(other), known] as const),
      ...words.map((known) => [squash(known), known] as const),
    ]);
    const known = origin.isFile && spellings.get(squash(value));
    if (known) return known;
    const fix = didYouMean(value, words) || `; write ${choices}`;
    throw fault("bad-value", `${quote(value)} is not a word that goes here${fix}`);
  };
}

/** A file may write a list of one as its item alone. */
export function list(item: Form, { least = 1, most = LIMITS.nodes as number } = {}): Form {
  return (value, { path, line }, walk) => {
    if (!Array.isArray(value)) {
      if (walk.origin.isFile) return [walk.read(item, value, { path, line })];
      throw unexpected("a list", value);
    }
    if (value.length < least) throw fault("missing-value", "the list is empty; fill it or drop it");
    if (value.length > most) throw overLimit("the list", most, "items");
    return Array.from(value, (it, at) => walk.read(item, it, { path: `${path}[${at}]`, line }));
  };
}

/** An object whose keys are its writer's own names, and so are never respelt. */
export function named(item: Form, most: number): Form {
  return (value, place, walk) => {
    if (!isRecord(value)) throw unexpected("an {object}", value);
    const entries = Object.entries(value);
    if (entries.length > most) throw overLimit("it", most, "names");
    const line = walk.origin.lineOf?.(value) ?? place.line;
    return Object.fromEntries(entries.map(([key, inner]) => [
      checkName(key),
      walk.read(item, inner, { path: `${place.path}[${quote(key)}]`, line }),
    ]));
  };
}

/** An object with known keys. `noun` names it in messages, as in `a power`. */
export function record(noun: string, keys: Keys): Form {
  const fields = Object.entries(keys).map(([key, form]) => (
    { key: key.replace("!", ""), form, isRequired: key.endsWith("!") }
  ));
  const exact = new Map(fields.map((field) => [field.key, field]));
  const loose = new Map(fields.map((field) => [squash(field.key), field]));
  return (value, place, walk) => {
    if (!isRecord(value)) throw unexpected(`${noun} as an {object}`, value);
    const { origin, parent } = walk;
    const line = origin.lineOf?.(value) ?? place.line;
    const at = (key: string): Place => ({ path: place.path ? `${place.path}.${key}` : key, line });
    const node: Node = { noun, value: {}, parent, path: place.path, line };
    // The first node is the sheet itself.
    if (walk.nodes.push(node) > (origin.mostObjects ?? LIMITS.nodes) + 1) {
      return walk.stop(`the sheet is over the limit of ${figure(LIMITS.nodes)} objects`, node);
    }
    const meant = new Set<string>();
    walk.parent = node;
    for (const [label, inner] of Object.entries(value)) {
      if (inner === undefined || (inner === null && origin.isFile) || walk.isOver) continue;
      const field = exact.get(label) ?? (origin.isFile ? loose.get(squash(label)) : undefined);
      if (!field) {
        const known = fields.map(({ key }) => walk.spell(key));
        const fix = didYouMean(label, known, 1) || `; its keys are ${listed(known)}`;
        meant.add(fix);
        walk.report("unknown-name", `${noun} has no key ${quote(label)}${fix}`, node);
      } else if (field.key in node.value) {
        walk.report("repeated", "this key is given twice; keep one", at(walk.spell(field.key)));
      } else node.value[field.key] = walk.read(field.form, inner, at(walk.spell(field.key)));
    }
    walk.parent = parent;
    for (const { key, isRequired } of fields) {
      if (!isRequired || key in node.value || walk.isOver) continue;
      // A misspelt key is one fault, not two.
      if (meant.has(didYouMean(walk.spell(key), [walk.spell(key)]))) continue;
      walk.report("missing-value", `${noun} needs this key`, at(walk.spell(key)));
    }
    // In one order, so that rows that say the same are found alike.
    const given = fields.filter(({ key }) => key in node.value);
    node.value = Object.fromEntries(given.map(({ key }) => [key, node.value[key]]));
    return node.value;
  };
}

/** An object whose `type` says which keys it has. */
export function tagged(noun: string, kinds: Readonly<Record<string, Keys>>): Form {
  const types = Object.keys(kinds);
  const tag = word(types);
  const forms = new Map(
    Object.entries(kinds).map(([type, keys]) => {
      const article = /^[aeiou]/.test(type) && type !== "use" ? "an" : "a";
      return [type, record(`${article} ${type} ${noun}`, { type: tag, ...keys })];
    }),
  );
  return (value, place, walk) => {
    if (!isRecord(value)) throw unexpected(`a ${noun} as an {object}`, value);
    const here = { path: `${place.path}.type`, line: walk.origin.lineOf?.(value) ?? place.line };
    const given = value.type ?? (walk.origin.isFile ? value.Type ?? value.TYPE : undefined);
    if (given === undefined) {
      return walk.report("missing-value", `a ${noun} needs a type: ${listed(types, "or")}`, here);
    }
    return forms.get(walk.read(tag, given, here) as string)?.(value, place, walk);
  };
}

/** A form that may hold itself. The limit on depth also ends an object that holds itself. */
export function nested(form: Form): Form {
  return (value, place, walk) => {
    if (walk.depth === LIMITS.nesting) {
      const message = `steps and tests are over the limit of ${LIMITS.nesting} inside each other`;
      return walk.stop(message, place);
    }
    walk.depth++;
    const read = walk.read(form, value, place);
    walk.depth--;
    return read;
  };
}

export const PLAIN_FORMS: Forms<PlainValues> = {
  flag,
  name,
  names: list(name, { most: LIMITS.powers }),
  dice: notation((given) => formatDice(parseDice(given))),
  damage: notation(checkDamage),
  bonus: whole([-LIMITS.modifier, LIMITS.modifier]),
  amount: whole([0, LIMITS.modifier]),
  positive: whole([1, LIMITS.modifier]),
  times: whole([1, LIMITS.attacks]),
  spellLevel: whole([0, 9]),
};
