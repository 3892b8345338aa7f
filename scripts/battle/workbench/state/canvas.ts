/** A map's text as squares to paint on. It need not be a map that can be fought on yet. */
export interface Canvas {
  /** Lines such as `ceiling: 20`. */
  settings: string[];
  /** All of one length. */
  rows: string[];
}

/** `null` if the text has more than plain rows and settings, as one from a spreadsheet does. */
export function canvasOf(text: string): Canvas | null {
  const lines = text.split(/\r?\n/).map((line) => line.trimEnd()).filter(Boolean);
  const rows = lines.filter((line) => !line.includes(":"));
  if (rows.length === 0 || !rows.every((row) => /^[.#~oPM]+$/i.test(row))) return null;
  const width = Math.max(...rows.map(({ length }) => length));
  return {
    settings: lines.filter((line) => line.includes(":")),
    rows: rows.map((row) => row.padEnd(width, "#")),
  };
}

export function textOf({ settings, rows }: Canvas): string {
  return [...settings, ...rows].join("\n");
}

export function painted(canvas: Canvas, [x, y]: [number, number], mark: string): Canvas {
  const row = canvas.rows[y];
  if (row?.[x] === undefined) return canvas;
  return { ...canvas, rows: canvas.rows.with(y, row.slice(0, x) + mark + row.slice(x + 1)) };
}

/** It grows with floor, and is cut, at its right and at its foot. */
export function resized(canvas: Canvas, width: number, depth: number): Canvas {
  const rows = Array.from({ length: depth }, (_, y) => canvas.rows[y] ?? "");
  return { ...canvas, rows: rows.map((row) => row.slice(0, width).padEnd(width, ".")) };
}
