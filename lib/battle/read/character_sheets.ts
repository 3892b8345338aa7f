/** A file of character sheets as heroes, whichever app it is from. */
import {
  catching,
  fault,
  Findings,
  overLimit,
  type Reading,
  rewording,
} from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { isObject, type Json, parseJson } from "../../formats/json.ts";
import { buildHero } from "../build/hero.ts";
import { checkSheet } from "../sheet/check_sheet.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { at } from "./tools/loose.ts";
import { isBeyondSheet, readBeyond } from "./sheets/beyond/sheet.ts";
import { buildOf } from "./sheets/build/build.ts";
import { nameOf } from "./sheets/build/usable.ts";
import type { CharacterSheet } from "./sheets/character_sheet.ts";
import { readForm } from "./sheets/form/form.ts";
import { isFoundryActor, readFoundry } from "./sheets/foundry/actor.ts";
import { mayHoldSheets, refuseAddress } from "./sheet_signs.ts";

interface Format {
  is(json: Json): boolean;
  read(json: Json): CharacterSheet;
  /** A player fills it in, and may leave anything blank. */
  isHandwritten?: boolean;
}

const MOST_SHEETS = 100;
/** Keys that tell a sheet even by its start. */
const SHEET_KEY = /"(?:baseHitPoints|readonlyUrl|prototypeToken)"\s*:|"type"\s*:\s*"character"/;

const FORMATS: readonly Format[] = [
  { is: isBeyondSheet, read: readBeyond },
  { is: isFoundryActor, read: readFoundry },
  {
    is: (json) => isObject(at(json, "formFields")),
    read: (json) => readForm(textsOf(at(json, "formFields")!)),
    isHandwritten: true,
  },
];

/** The heroes of a file that holds one sheet or a list of them. Any other file gives `undefined`. */
export function readSheets(text: string): Reading<PartyEntry[]> | undefined {
  refuseAddress(text);
  const json = mayHoldSheets(text) ? parsed(text) : null;
  const items = Array.isArray(json) ? json : [json];
  if (!items.slice(0, MOST_SHEETS).some(formatOf)) return undefined;
  if (items.length > MOST_SHEETS) throw overLimit("the list", MOST_SHEETS, "character sheets");
  const findings = new Findings();
  const heroes = items.flatMap((item, place) => {
    const which = items.length > 1 ? `${labelOf(item, place)}: ` : "";
    const warn = (doubt: string): void =>
      findings.warn({ code: "guessed", message: which + doubt });
    return findings.attempt({}, () => rewording(() => heroOf(item, warn), (it) => which + it)) ??
      [];
  });
  return findings.finish(heroes);
}

function formatOf(json: Json): Format | undefined {
  return FORMATS.find((it) => it.is(json));
}

function heroOf(json: Json, warn: (doubt: string) => void): PartyEntry {
  const format = formatOf(json);
  if (!format) throw fault("unsupported", "this is no character sheet; give it a file of its own");
  const { build, doubts } = buildOf(format.read(json), format.isHandwritten);
  const hero = buildHero(build);
  checkSheet(hero);
  doubts.forEach(warn);
  return hero;
}

/**
 * An app writes strict JSON, with pictures and texts beyond the limits of `parseJson`, which is also
 * several times slower. That is left for a sheet that was edited by hand.
 */
function parsed(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    if (!SHEET_KEY.test(text)) return null;
  }
  return catching(() => parseJson(text), ({ problems: [problem] }) => {
    const message = "this character sheet is cut off or damaged; save all of it again";
    throw fault("malformed", message, { line: problem!.line });
  });
}

function labelOf(json: Json, place: number): string {
  const written = at(json, "name") ?? at(json, "data", "name");
  const name = typeof written === "string" && nameOf(written);
  return `sheet ${place + 1}${name ? `, ${quote(name)}` : ""}`;
}

function textsOf(json: Json): Record<string, string> {
  return Object.fromEntries(Object.entries(json!).filter(([, it]) => typeof it === "string"));
}
