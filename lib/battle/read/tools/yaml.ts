/**
 * Finds the YAML of Fantasy Statblocks: a whole file, or a note's front matter and fences. A note
 * gives a monster for each `statblock` fence, and one for its front matter unless that only sums up
 * a block in the note. Links and Dice Roller's rolls read as the text that they show.
 */
import { LIMITS } from "../../../core/limits.ts";
import { fault, type Findings, InputError, overLimit } from "../../../core/problem.ts";
import { printable } from "../../../core/text.ts";
import { isObject, type Json, parseJson } from "../../../formats/json.ts";
import { checkCombatantCount } from "../../sheet/party.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { baseOf, FANTASY_STATBLOCKS } from "./fantasy_statblocks.ts";
import { at, has } from "./loose.ts";
import { type Candidate, readCandidates } from "./table.ts";

/** Turns one YAML document into plain values, or throws, as `parse` of the package `yaml` does. */
export type YamlParser = (text: string) => unknown;

interface Part {
  line: number;
  text: string;
  isFenced: boolean;
}

/** A fence may be indented, or quoted in a callout. */
const FENCE = /^([> \t]{0,20})(?:`{3,9}|~{3,9}) ?(statblock)?\s*$/;
const DIVIDER = /^---\s*$/;

const keyPattern = (names: string, value = ""): RegExp =>
  new RegExp(`^[ {-]{0,12}["']?(?:${names})["']?:${value}`, "m");
const NAME = keyPattern("name|monster|creature|extends|note|hp");
const ACTIONS = keyPattern("actions");
const HIT_POINTS = keyPattern("hp");
/** A stat block that is typed as text has lines such as `name:` and `hp:` too, but none of these. */
const MARKS = [
  keyPattern("stats|actions|traits", "\\s{1,20}(?:\\[|- [\\d![{]|- name:)"),
  keyPattern("desc|hit_dice|skillsaves|extends"),
  keyPattern("statblock", " [\"']?true"),
];
const PRINTED = /^[^\w\n]{0,20}(?:Hit Points|HP)\W{1,9}\d/m;
/** The keys that change only how a creature is shown. */
const DISPLAY = /^(?:monster|creature|layout|image|dice|render|export|\w*[cC]olumn\w*)$/;

/** The stretches of `text` that hold creatures. */
export function yamlPartsOf(text: string): Part[] {
  if (!NAME.test(text) && !text.includes("statblock")) return [];
  const parts: Part[] = [{ line: 1, text: "", isFenced: false }];
  let indent: string | undefined;
  text.split(/\r\n?|\n/).forEach((line, place) => {
    const [fence, margin, opens] = FENCE.exec(line) ?? [];
    if (indent === undefined ? opens ?? DIVIDER.test(line) : fence) {
      indent = opens && margin;
      parts.push({ line: place + 2, text: "", isFenced: indent !== undefined });
    } else parts.at(-1)!.text += `${line.slice(indent?.length)}\n`;
  });
  const named = parts.filter(({ text }) => NAME.test(text));
  const isWritten = ({ text, isFenced }: Part): boolean =>
    ACTIONS.test(text) || (isFenced && HIT_POINTS.test(text));
  const found = named.filter((it) => it.isFenced || MARKS.some((mark) => mark.test(it.text)));
  // Front matter often repeats a few figures of a block that stands in the note.
  if (found.some((it) => it.isFenced && isWritten(it))) {
    return found.filter((it) => it.isFenced || isWritten(it));
  }
  return PRINTED.test(text) && !found.some(isWritten) ? [] : found;
}

/** The monsters of those parts. */
export function readYamlMonsters(
  parts: readonly Part[],
  parse: YamlParser,
  findings: Findings,
): PartyEntry[] {
  if (parts.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.yamlLength) {
    throw overLimit("the YAML", LIMITS.yamlLength / 2 ** 20, "MiB");
  }
  checkCombatantCount(parts.length);
  const unread: InputError[] = [];
  const all = parts.flatMap((part): Candidate[] => {
    try {
      const items = [valueOf(part, parse)].flat();
      return items.map((item) => ({ item, tool: FANTASY_STATBLOCKS, line: part.line }));
    } catch (error) {
      unread.push(malformed(part, error));
      return [];
    }
  });
  // A note often has its creature in the front matter, and a fence that only shows it.
  const written = new Set(
    all.filter(({ item }) => has(item, "hp")).map(({ item }) => at(item, "name")),
  );
  const isShown = (item: Json): boolean =>
    isObject(item) && written.has(baseOf(item)) &&
    Object.keys(item).every((key) => DISPLAY.test(key));
  return readCandidates(all.filter(({ item }) => !isShown(item)), findings, unread);
}

function valueOf({ text }: Part, parse: YamlParser): Json {
  // Text that is copied from a web page is often indented with no-break spaces.
  const spaced = text.replaceAll("\u00a0", " ");
  // JSON's limits hold for it too, and a value that holds itself is refused.
  return parseJson(JSON.stringify(parse(withoutLinks(spaced)) ?? null));
}

/** The plugin takes the links out before it parses, so they need no quotes. */
function withoutLinks(text: string): string {
  const shown = (_: string, link: string): string => link.split(/[|/#]/).at(-1)!;
  return text
    .replace(/!?\[\[([^[\]]{1,300})\]\]/g, shown)
    .replace(/<STATBLOCK-\w{4,8}-LINK>([^<]{1,300})<STATBLOCK-\w{4,8}-LINK>/g, shown)
    .replace(/!?\[([^[\]]{0,200})\]\((?:[^()]|\([^()]{0,60}\)){1,300}\)/g, "$1");
}

function malformed({ line, text }: Part, error: unknown): InputError {
  const message = error instanceof InputError
    ? error.problems[0]!.message
    : String((error as Error).message).split("\n")[0]!;
  const [reason = "", place] = message.split(/ at line (\d+)/);
  const name = /^["']?name["']?: +["']?([^"'\n]{1,60})/m.exec(text)?.[1]?.trim();
  return fault(
    "malformed",
    printable(`the YAML${name ? ` of "${name}"` : ""} is not valid: ${reason.slice(0, 200)}`) +
      (place ? '; indent with spaces, and put any text that holds ": " in double quotes' : ""),
    { line: line + Number(place ?? 1) - 1 },
  );
}
