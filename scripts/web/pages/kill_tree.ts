import type { BoardView } from "../../../lib/assassin/views.ts";
import { groupBy } from "../../../lib/read/group_by.ts";
import { html, type Markup } from "../../report/markup.ts";

const ROW = 28;
const INDENT = 20;
const LETTER = 8.5;
const LONGEST_LABEL = 28;

interface Node {
  name: string;
  x: number;
  y: number;
  parent: Node | null;
}

/** Each victim hangs below their killer, a row each, so that it reads on a phone. */
export function killTree(view: BoardView): Markup {
  const nodes = layOut(view);
  const winners = new Set(view.winners);
  const quitters = new Set(
    view.graves.filter(({ killer }) => killer === null).map(({ name }) => name),
  );
  const label = (name: string): string => shortened(name) + (quitters.has(name) ? " (left)" : "");
  const width = nodes.reduce(
    (most, { x, name }) => Math.max(most, x + 20 + LETTER * label(name).length),
    0,
  );
  const branches = nodes.map(({ x, y, parent }) =>
    parent ? `M${parent.x} ${parent.y}V${y - 8}q0 8 8 8H${x}` : ""
  );
  const marks = nodes.map(({ name, x, y }) =>
    html`
      <g class="${winners.has(name) ? "winner" : ""}">
        <title>${name}</title>
        <circle cx="${x}" cy="${y}" r="${winners.has(name) ? 8 : 4.5}"></circle>
        <text x="${x + 14}" y="${y + 5}">${label(name)}</text>
      </g>
    `
  );
  const summary = "Each victim hangs below their killer. The kill feed tells the same in words.";
  const size = html`width="${Math.ceil(width)}" height="${nodes.length * ROW}"`;
  return html`
    <div class="tree" tabindex="0" role="group" aria-label="The kill tree">
      <svg ${size} role="img" aria-label="${summary}"><path d="${branches.join("")}"/>${marks}</svg>
    </div>
  `;
}

function layOut({ graves, scores }: BoardView): Node[] {
  const victimsOf = groupBy(graves, ({ killer }) => killer);
  const roots = [...scores.filter(({ isAlive }) => isAlive), ...victimsOf.get(null) ?? []];
  // A stack, since a chain of kills can be deeper than recursion goes.
  const pending: { name: string; parent: Node | null }[] = roots.map(({ name }) => ({
    name,
    parent: null,
  })).reverse();
  const nodes: Node[] = [];
  for (let next; (next = pending.pop());) {
    const node = {
      ...next,
      x: next.parent ? next.parent.x + INDENT : 10,
      y: (nodes.length + 0.5) * ROW,
    };
    nodes.push(node);
    for (const { name } of victimsOf.get(node.name)?.toReversed() ?? []) {
      pending.push({ name, parent: node });
    }
  }
  return nodes;
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
}
