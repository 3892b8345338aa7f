/** Reads and writes a ground that is drawn in text. */
import { fault, type InputError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { LIGHTS } from "../sheet/terms.ts";
import {
  FEET_A_SQUARE,
  FLOOR,
  type Ground,
  rowsOf,
  type Spot,
  SQUARE_MARKS,
  squaresIn,
  WALL,
} from "./ground.ts";

export const MOST_MAP_SQUARES = 200;
const SIDE_MARKS = [["P", "players"], ["M", "monsters"]] as const;
const KEY =
  "draw . for floor, # for a wall, ~ for difficult ground, o for low cover, and P and M where players and monsters start";

interface Line {
  text: string;
  line: number;
}

/** A line that says something of the map, and is none of its rows. */
const SETTING = /^\s*(?:ceiling|light)\b|^[^:]*\p{L}{2}[^:]*:/iu;
/** Between a spreadsheet's cells. */
const SEPARATOR = /[,;\t]/;

/** Throws an `InputError` with the line of what is wrong. A row that is short ends in wall. */
export function readMap(text: string): Ground {
  // A word processor turns three dots into one character, which this undoes.
  const lines = text.normalize("NFKC").replace(/^\ufeff/, "").split(/\r\n|[\r\n]/)
    .map((it, at): Line => ({ text: it.replace(/ +$/, ""), line: at + 1 }))
    .filter(({ text }) => text.trim() !== "" && !text.startsWith("```"));
  const rows = withoutSpacing(lines.filter(({ text }) => !SETTING.test(text)));
  if (rows.length === 0) throw fault("missing-value", `the map has no rows; ${KEY}`, { line: 1 });
  const tooLarge = rows[MOST_MAP_SQUARES] ??
    rows.find(({ text }) => text.length > MOST_MAP_SQUARES);
  if (tooLarge) {
    const message =
      `the map is over the limit of ${MOST_MAP_SQUARES} squares each way; draw a part of it`;
    throw fault("over-limit", message, { line: tooLarge.line });
  }

  const width = Math.max(...rows.map(({ text }) => text.length));
  const squares = new Uint8Array(width * rows.length).fill(WALL);
  const marks: [Spot[], Spot[]] = [[], []];
  rows.forEach(({ text, line }, y) => {
    [...text].forEach((mark, x) => {
      const side = SIDE_MARKS.findIndex(([it]) => it === mark.toUpperCase());
      const square = side >= 0 ? FLOOR : SQUARE_MARKS.indexOf(mark.toLowerCase());
      if (square < 0) {
        const stray = `${quote(mark)} at square ${x + 1} of its row`;
        throw fault("bad-value", `${stray} is not part of a map; ${KEY}`, { line });
      }
      squares[y * width + x] = square;
      marks[side]?.push({ x, y });
    });
  });
  SIDE_MARKS.forEach(([mark, side], at) => {
    if (marks[at]!.length > 0) return;
    throw fault("missing-value", `the map has no ${mark}; put one where the ${side} start`, {
      line: rows[0]!.line,
    });
  });
  const ground: Ground = {
    name: "map",
    width,
    depth: rows.length,
    ceiling: null,
    squares,
    starts: [{ kind: "marks", marks: marks[0] }, { kind: "marks", marks: marks[1] }],
    hasGrown: false,
    ...settingsIn(lines.filter(({ text }) => SETTING.test(text))),
  };
  checkTheyMeet(ground, marks, rows);
  return ground;
}

/** A map may be indented, have spaces between its squares, or be a spreadsheet whose empty cells are floor. */
function withoutSpacing(rows: readonly Line[]): Line[] {
  const cellsOf = (text: string): string[] => text.split(SEPARATOR).map((it) => it.trim() || ".");
  const isSheet = rows.every(({ text }) =>
    SEPARATOR.test(text) && cellsOf(text).every(({ length }) => length === 1)
  );
  if (isSheet) return rows.map(({ text, line }) => ({ text: cellsOf(text).join(""), line }));
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  const bare = rows.map(({ text, line }) => ({ text: text.slice(indent).trimEnd(), line }));
  const isSpaced = bare.every(({ text }) => !/\S\S|\s\s/.test(text.trimStart()));
  return bare.map(({ text, line }) => {
    // The blank to the left of a cave's outline is rock.
    const walled = text.replace(
      /^ +(?=#)/,
      ({ length }) => "#".repeat(isSpaced ? length >> 1 : length),
    );
    return { text: isSpaced ? walled.replace(/(?<=\S)\s/g, "") : walled, line };
  });
}

function settingsIn(lines: readonly Line[]): Partial<Ground> {
  const settings: Partial<Ground> = {};
  for (const line of lines) {
    const setting = settingIn(line);
    const [key] = Object.keys(setting);
    if (key! in settings) {
      throw fault("repeated", `${key} is given twice; keep one`, { line: line.line });
    }
    Object.assign(settings, setting);
  }
  return settings;
}

function settingIn({ text, line }: Line): Partial<Ground> {
  const [key, ...words] = text.toLowerCase().split(/[\s:=,;]/).filter(Boolean);
  const value = words.join(" ");
  const refusal = (fix: string): InputError =>
    fault("bad-value", `${quote(text.trim())} is not understood; ${fix}`, { line });
  if (key === "light") {
    const light = LIGHTS.find((it) => it === value);
    if (!light) throw refusal(`write ${listed(LIGHTS, "or")}`);
    return { light };
  }
  if (key !== "ceiling") throw refusal('above the map, write "ceiling: 20" or "light: dim"');
  if (value === "none") return { ceiling: null };
  const ceiling = squaresIn(Number(/^(\d{1,4}) ?(?:ft\.?|feet|')?$/.exec(value)?.[1]));
  if (!(ceiling >= 1)) throw refusal('give the feet, 5 or more, as in "ceiling: 20"');
  return { ceiling };
}

/** Only walls block the way, and they block sight too, so sides that cannot meet cannot see each other. */
function checkTheyMeet(
  { width, squares }: Ground,
  [players, monsters]: readonly Spot[][],
  rows: readonly Line[],
): void {
  const reached = new Set(players!.map(({ x, y }) => y * width + x));
  for (const at of reached) {
    const sideways = [at % width > 0 ? at - 1 : at, (at + 1) % width > 0 ? at + 1 : at];
    for (const next of [...sideways, at - width, at + width]) {
      if ((squares[next] ?? WALL) !== WALL) reached.add(next);
    }
  }
  if (monsters!.some(({ x, y }) => reached.has(y * width + x))) return;
  throw fault(
    "conflict",
    "walls keep this M from every P, so the sides can neither meet nor see each other; open a way",
    { line: rows[monsters![0]!.y]!.line },
  );
}

/** The text that `readMap` reads as this ground. Where a side starts from a row, its middle is marked. */
export function writeMap(ground: Ground): string {
  const rows = rowsOf(ground).map((row) => [...row]);
  ground.starts.forEach((start, side) => {
    const floors = start.kind === "marks" ? [] : rows[start.row]!
      .flatMap((mark, x) => mark === SQUARE_MARKS[WALL] ? [] : { x, y: start.row });
    const marks = start.kind === "marks" ? start.marks : [floors[floors.length >> 1]!];
    for (const { x, y } of marks) rows[y]![x] = SIDE_MARKS[side]![0];
  });
  const settings = [
    ground.ceiling !== null && `ceiling: ${FEET_A_SQUARE * ground.ceiling}`,
    ground.light && `light: ${ground.light}`,
  ];
  return [...settings.filter(Boolean), ...rows.map((row) => row.join(""))].join("\n");
}
