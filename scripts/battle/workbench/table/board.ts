/** The table's map, for whoever wants to say where everyone stands. */
import { useState } from "preact/hooks";
import { freeMark, type GroundToken } from "../../../../lib/battle/ground/drawing.ts";
import type { TableView } from "../../../../lib/battle/table/glance.ts";
import { hint } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { ARROWS, cropFor, legend, picture, squareUnder, tokenView } from "../kit/map.ts";
import type { Moves } from "./use_moves.ts";

const ABOUT = "the map";
const HOW =
  "Drag a token, or use the arrow keys on it. Until you move one, everyone counts as in reach.";

/** A token in the hand: the square at which it was taken, and the one that it is over. */
interface Drag {
  name: string;
  from: [number, number];
  to: [number, number];
}

export function Board(
  { view: { ground, seats, turn }, moves }: { view: TableView; moves: Moves },
): View {
  const [drag, setDrag] = useState<Drag>();
  const taken = new Set<string>();
  const tokens = seats.toSorted((a, b) =>
    (a.row ?? Infinity) - (b.row ?? Infinity) || a.name.localeCompare(b.name)
  )
    .flatMap(({ name, side, at, size, fate }): GroundToken[] => {
      const mark = freeMark(name, side, taken);
      taken.add(mark);
      return at && size && fate !== "dead"
        ? [{
          name,
          side,
          mark,
          at: [at[0]!, at[1]!, at[2] ?? 0],
          squares: size,
          state: fate ? "down" : "up",
        }]
        : [];
    });
  if (tokens.length === 0) return hint("Everyone takes a place as the fight begins.");
  const views = tokens.map((token) => {
    const { name, at: [x, y, z] } = token;
    const [across, down] = drag?.name === name
      ? [drag.to[0] - drag.from[0], drag.to[1] - drag.from[1]]
      : [0, 0];
    const shift = (by: [number, number]): unknown =>
      moves.make({ type: "shift", target: name, by }, ABOUT);
    return tokenView({ ...token, at: [x + across, y + down, z] }, name === turn, {
      tabindex: 0,
      role: "button",
      "aria-label": `${name}, at square ${x + 1} of row ${y + 1}`,
      onPointerDown(event: PointerEvent): void {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        setDrag({ name, from: squareUnder(event), to: squareUnder(event) });
      },
      onPointerMove(event: PointerEvent): void {
        if (drag?.name === name) setDrag({ ...drag, to: squareUnder(event) });
      },
      onLostPointerCapture(): void {
        if (across !== 0 || down !== 0) shift([across, down]);
        setDrag(undefined);
      },
      onKeyDown(event: KeyboardEvent): void {
        const way = ARROWS[event.key];
        if (!way) return;
        event.preventDefault();
        shift(way);
      },
    });
  });
  return [
    picture(
      ground,
      cropFor(ground, tokens),
      { role: "group", "aria-label": "The table's map" },
      views,
    ),
    html`<${Alert} text=${moves.refused(ABOUT)} />`,
    legend(tokens),
    hint(HOW),
  ];
}
