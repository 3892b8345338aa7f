/** A ground and who is on it, as a picture. One unit of the drawing is a square. */
import type { GroundPlan, GroundToken } from "../../../../lib/battle/ground/drawing.ts";
import { FEET_A_SQUARE } from "../../../../lib/battle/ground/ground.ts";
import { html, type View } from "./html.ts";

type Plan = Pick<GroundPlan, "width" | "depth" | "rows">;
/** The squares that are shown: left, top, width and depth. */
type Crop = [number, number, number, number];

const LOOKS = { "#": "wall", "~": "difficult", "o": "cover", "P": "player", "M": "monster" };
/** A ground of up to this many squares each way is shown whole, and a larger one this far around everyone. */
const MOST_SHOWN = 16, MARGIN = 3;

export function cropFor({ width, depth }: Plan, tokens: readonly GroundToken[]): Crop {
  const spanOf = (axis: 0 | 1, length: number): [number, number] => {
    if (length <= MOST_SHOWN || tokens.length === 0) return [0, length];
    const low = tokens.reduce((least, { at }) => Math.min(least, at[axis]), length) - MARGIN;
    const high = tokens.reduce((most, it) => Math.max(most, it.at[axis] + it.squares), 0) + MARGIN;
    const size = Math.min(length, Math.max(MOST_SHOWN, high - low));
    return [Math.max(0, Math.min(length - size, low + high - size >> 1)), size];
  };
  const [[left, across], [top, down]] = [spanOf(0, width), spanOf(1, depth)];
  return [left, top, across, down];
}

export function picture(plan: Plan, crop: Crop, attributes: object, ...contents: View[]): View {
  const { width, depth, rows } = plan;
  const terrain = Object.entries(LOOKS).map(([mark, look]) => {
    const runs = rows.flatMap((row, y) =>
      Array.from(
        row.matchAll(new RegExp(`${mark}+`, "gi")),
        ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h${-length}z`,
      )
    );
    return runs.length > 0 && html`<path class=${`squares ${look}`} d=${runs.join("")} />`;
  });
  const lines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${depth}`),
    ...Array.from({ length: depth + 1 }, (_, y) => `M0 ${y}h${width}`),
  ];
  return html`
    <svg class="map" viewBox=${crop.join(" ")} style=${{
      "--shape": crop[2] / crop[3],
    }} ...${attributes}>
      ${terrain}<path class="grid" d=${lines.join("")} />${contents}
    </svg>
  `;
}

export function tokenView(token: GroundToken, isCurrent: boolean, attributes?: object): View {
  const { name, side, mark, at: [x, y, z], squares, state } = token;
  const half = squares / 2;
  return state !== "away" && html`
    <g key=${name} class=${`token ${side}`} data-state=${state} data-current=${isCurrent}
      transform=${`translate(${x + half} ${y + half})`} ...${attributes}>
      <title>${z > 0 ? `${name}, ${FEET_A_SQUARE * z} feet up` : name}</title>
      <circle r=${half - 0.06} />
      <text style=${{ fontSize: `${0.55 * Math.sqrt(squares)}px` }}>${state === "dead"
        ? "×"
        : z > 0
        ? `${mark}↑`
        : mark}</text>
    </g>
  `;
}

export function legend(tokens: readonly GroundToken[]): View {
  const items = tokens.map(({ name, side, mark }) =>
    html`<li class=${side}><b>${mark}</b>${name}</li>`
  );
  return html`<ul class="row legend">${items}</ul>`;
}

/** The square under a pointer, which may be off the ground. */
export function squareUnder({ currentTarget, clientX, clientY }: PointerEvent): [number, number] {
  const picture = (currentTarget as Element).closest("svg")!;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    picture.getScreenCTM()!.inverse(),
  );
  return [Math.floor(x), Math.floor(y)];
}

export const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
