import { useRef, useState } from "preact/hooks";
import { MOST_MAP_SQUARES, readMap, writeMap } from "../../../../lib/battle/ground/map.ts";
import { button, filePicker, hint } from "../kit/controls.ts";
import { Alert, html, messageOf, valueOf, type View } from "../kit/html.ts";
import { ARROWS, picture, squareUnder } from "../kit/map.ts";
import { reading } from "../kit/workers.ts";
import { type Canvas, canvasOf, painted, resized, textOf } from "../state/canvas.ts";
import type { Bench } from "../work/bench.ts";

const BRUSHES = [
  ["#", "Wall", "wall"],
  [".", "Floor", "floor"],
  ["~", "Difficult", "difficult"],
  ["o", "Low cover", "cover"],
  ["P", "Heroes start", "player"],
  ["M", "Monsters start", "monster"],
] as const;
const HOW = "Each square is 5 feet. Drag to paint; or use the arrow keys, and Space to paint.";
let lastStroke = 0;

/** The bench's own map. One stroke is one step to undo. */
export function Painter({ bench, map }: { bench: Bench; map: string }): View {
  const [brush, setBrush] = useState<string>("#");
  const [cursor, setCursor] = useState<[number, number]>([0, 0]);
  const stroke = useRef<{ name: string; last: [number, number] }>(null);
  const set = (text: string, field?: string): boolean =>
    bench.edit((fight) => ({ ...fight, map: text }), undefined, field);
  const { plain, problem } = checked(map);
  const canvas = canvasOf(map) ?? (plain === undefined ? null : canvasOf(plain));
  const change = (make: (canvas: Canvas) => Canvas, field?: string): void => {
    const text = textOf(make(canvasOf(bench.fight.map!) ?? canvas!));
    if (text !== bench.fight.map) set(text, field);
  };
  const drag = (event: PointerEvent): void => {
    if (!stroke.current) return;
    const { name, last } = stroke.current;
    stroke.current.last = squareUnder(event);
    const squares = squaresBetween(last, stroke.current.last);
    change((now) => squares.reduce((it, square) => painted(it, square, brush), now), name);
  };
  const pad = canvas &&
    { width: canvas.rows[0]!.length, depth: canvas.rows.length, rows: canvas.rows };
  const attributes = pad && {
    role: "application",
    tabindex: 0,
    "aria-label": `The map. ${HOW} At square ${cursor[0] + 1} of row ${cursor[1] + 1}.`,
    "data-paints": true,
    onPointerDown(event: PointerEvent): void {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      lastStroke++;
      stroke.current = { name: `stroke ${lastStroke}`, last: squareUnder(event) };
      drag(event);
    },
    onPointerMove: drag,
    onLostPointerCapture(): void {
      stroke.current = null;
    },
    onKeyDown(event: KeyboardEvent): void {
      const way = ARROWS[event.key];
      if (!way && event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      const within = (at: number, length: number): number => Math.max(0, Math.min(length - 1, at));
      if (way) {
        setCursor([within(cursor[0] + way[0], pad.width), within(cursor[1] + way[1], pad.depth)]);
      } else change((now) => painted(now, cursor, brush));
    },
  };
  const size = (label: string, across: number, down: number): View => {
    const [width, depth] = [pad!.width + across, pad!.depth + down];
    const disabled = Math.min(width, depth) < 1 || Math.max(width, depth) > MOST_MAP_SQUARES;
    const press = (): void => change((now) => resized(now, width, depth));
    return html`<button type="button" class="quiet" disabled=${disabled} onClick=${press}>${label}</button>`;
  };
  const brushes = BRUSHES.map(([mark, label, look]) =>
    button(label, () => setBrush(mark), { class: `brush ${look}`, "aria-pressed": mark === brush })
  );
  const open = (file: File): unknown => reading().mapIn(file).then(set, bench.refuse);
  const type = (event: Event): boolean => set(valueOf(event), "map");
  return html`
    ${pad && [
      html`<div class="row brushes" role="group" aria-label="Brush">${brushes}</div>`,
      picture(
        pad,
        [0, 0, pad.width, pad.depth],
        attributes!,
        html`<rect class="cursor" x=${cursor[0]} y=${cursor[1]} width="1" height="1" />`,
      ),
      hint(HOW),
      html`<div class="row sizes">${[
        size("Wider", 1, 0),
        size("Narrower", -1, 0),
        size("Deeper", 0, 1),
        size("Shallower", 0, -1),
      ]}</div>`,
    ]}
    <${Alert} text=${problem} />
    <details open=${!pad || undefined}>
      <summary>As text, or from a file</summary>
      <div class="stack">
        <label>The map's text<textarea class="plan-text" rows="8" wrap="off" spellcheck=${false} value=${map} onInput=${type} /></label>
        ${filePicker("Open a map", open, {})}
      </div>
    </details>
  `;
}

function checked(map: string): { plain?: string; problem?: string } {
  try {
    return { plain: writeMap(readMap(map)) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** A quick stroke jumps over squares. */
function squaresBetween(
  [fromX, fromY]: [number, number],
  [x, y]: [number, number],
): [number, number][] {
  const steps = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
  return Array.from({ length: steps }, (_, at) => {
    const along = (from: number, to: number): number =>
      Math.round(from + (to - from) * (at + 1) / steps);
    return [along(fromX, x), along(fromY, y)];
  });
}
