/** Each victim hangs below their killer, a row each, so that it reads on a phone. */
import type { BoardView } from "../../../lib/assassin/game/views/public.ts";
import { groupBy } from "../../../lib/read/group_by.ts";
import { html, type Markup } from "../../report/markup.ts";

const ROW = 28;
const INDENT = 20;
const FONT_SIZE = 15;

const MARKS = {
  winner: " (winner)",
  survived: " (survived)",
  left: " (left)",
  revived: " (revived)",
  killed: "",
};

interface Row {
  name: string;
  fate: keyof typeof MARKS;
  depth: number;
  /** How many rows up their killer is; 0 if they have none. */
  rise: number;
}

/** A player's victims hang below their last life. An earlier one that still counts is a leaf. */
export function treeRows({ graves, scores }: BoardView): Row[] {
  type Branch = Pick<Row, "name" | "fate"> & { parent: number | null };
  const victimsOf = groupBy(graves, ({ killer }) => killer);
  const roots = scores.flatMap(({ name, standing: fate }): Branch[] =>
    fate === "winner" || fate === "survived" || fate === "left"
      ? [{ name, fate, parent: null }]
      : []
  );
  // A stack, since a chain of kills can be deeper than recursion goes.
  const pending = roots.reverse();
  const rows: Row[] = [];
  while (pending.length > 0) {
    const { name, fate, parent } = pending.pop()!;
    const at = rows.length;
    const depth = parent === null ? 0 : rows[parent]!.depth + 1;
    rows.push({ name, fate, depth, rise: at - (parent ?? at) });
    if (fate === "revived") continue;
    for (const { name: victim, wasRevived } of victimsOf.get(name)?.toReversed() ?? []) {
      pending.push({ name: victim, fate: wasRevived ? "revived" : "killed", parent: at });
    }
  }
  return rows;
}

/** Draws a run of rows. A branch from a killer above them comes in from the top. */
export function killTree(rows: Row[]): Markup {
  const shallowest = Math.max(0, Math.min(...rows.map(({ depth }) => depth)) - 1);
  const nodes = rows.map((row, at) => ({
    ...row,
    label: row.name + MARKS[row.fate],
    x: 10 + INDENT * (row.depth - shallowest),
    y: (at + 0.5) * ROW,
  }));
  const branches = nodes.filter(({ rise }) => rise > 0).map(({ x, y, rise }) =>
    `M${x - INDENT} ${Math.max(0, y - rise * ROW)}V${y - 8}q0 8 8 8H${x}`
  );
  const marks = nodes.map(({ label, fate, x, y }) => {
    const dot = html`
      <circle cx="${x}" cy="${y}" r="${fate === "winner" ? 8 : 4.5}" />
    `;
    return html`<g class="${fate}">${dot}<text x="${x + 14}" y="${y + 5}">${label}</text></g>`;
  });
  const width = Math.max(0, ...nodes.map(({ x, label }) => x + 20 + widthOf(label)));
  const summary = "Each victim hangs below their killer. The kill feed tells the same in words.";
  const size = html`width="${Math.ceil(width)}" height="${nodes.length * ROW}"`;
  return html`
    <div class="tree" tabindex="0" role="group" aria-label="The kill tree">
      <svg ${size} role="img" aria-label="${summary}"><path d="${branches.join("")}"/>${marks}</svg>
    </div>
  `;
}

/** At least what a label takes in any font. The drawing scrolls if it is wider than the screen. */
function widthOf(label: string): number {
  const ems = [...label].map((letter) =>
    /[a-ln-vx-z\d\s().,'-]/.test(letter) ? 0.7 : letter < "\u0250" ? 1.15 : 1.4
  );
  return FONT_SIZE * ems.reduce((sum, em) => sum + em, 0);
}
