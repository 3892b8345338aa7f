/** Draws a battle's ground in text, from its events alone. */
import type { BattleEvent, Position } from "../sheet/events.ts";
import type { Side } from "../sheet/terms.ts";
import { FEET_A_SQUARE, type Ground, rowsOf } from "./ground.ts";

/** The ground of a battle, as plain data. Its sizes are in squares of 5 feet. */
export interface GroundPlan {
  /** A kind of ground, or `map`. */
  name: string;
  /** Across. */
  width: number;
  /** Down. */
  depth: number;
  /** `null` under an open sky. */
  ceiling: number | null;
  /** As in a map file, without the marks of who starts where. */
  rows: string[];
}

/** One creature in a {@linkcode GroundDrawing}. */
export interface GroundToken {
  /** As in a transcript. */
  name: string;
  /** Whom it came to fight for. */
  side: Side;
  /** The letter or digit that stands for it. */
  mark: string;
  /** Where it is. */
  at: Position;
  /** The side of its cube. */
  squares: number;
  /** One who is away lives, but is not on the ground. */
  state: "up" | "down" | "away" | "dead";
}

/** A ground of up to this many squares each way is drawn whole, and fits in 80 columns. */
const MOST_DRAWN = 38;
/** A cropped drawing keeps this many squares around each creature. */
const MARGIN = 3;
/** Stands for the rows or columns that are left out between two creatures. */
const GAP = -1;
const LINE_WIDTH = 76;
/** The last of each is shared by all who find no other. A small `o` is low cover. */
const MARKS: Record<Side, string> = {
  player: "ABCDEFGHIJKLMNOPQRSTUVWXYZ@",
  monster: "abcdefghijklmnpqrstuvwxyz123456789&",
};
const TERRAIN = [["#", "wall"], ["~", "difficult"], ["o", "low cover"]] as const;

export function planOf(ground: Ground): GroundPlan {
  const { name, width, depth, ceiling } = ground;
  return { name, width, depth, ceiling, rows: rowsOf(ground) };
}

/** Follows a battle's events, and draws where everyone is, as `battle --show-map` does. */
export class GroundDrawing {
  readonly #plan: GroundPlan;
  readonly #sides = new Map<string, Side>();
  readonly #tokens = new Map<string, GroundToken>();
  readonly #marksTaken = new Set<string>();

  /**
   * Starts with nobody on the ground.
   *
   * @param plan What `groundOf` gives, or the `ground` of a battle's JSON.
   */
  constructor(plan: GroundPlan) {
    this.#plan = plan;
  }

  /**
   * Takes in one event. It needs them all, in order.
   *
   * @param event What happened.
   */
  follow(event: BattleEvent): void {
    const change = (name: string, changes: Partial<GroundToken>): void => {
      Object.assign(this.#tokens.get(name) ?? {}, changes);
    };
    switch (event.type) {
      case "initiative":
        return event.order.forEach(({ name, side }) => this.#sides.set(name, side));
      case "arrive":
        this.#sides.set(event.name, event.side);
        return;
      case "leave":
        return change(event.name, { state: event.how === "flees" ? "away" : "dead" });
      case "place": {
        const { name, at, squares } = event;
        const side = this.#sides.get(name) ?? "monster";
        const mark = this.#tokens.get(name)?.mark ?? freeMark(name, side, this.#marksTaken);
        this.#marksTaken.add(mark);
        this.#tokens.set(name, { name, side, mark, at, squares, state: "up" });
        return;
      }
      case "swap": {
        const [from, to] = [event.name, event.other].map((name) => this.#tokens.get(name)?.at);
        change(event.name, { at: to });
        return change(event.other, { at: from });
      }
      case "move":
        return change(event.name, { at: event.path.at(-1) });
      case "fall":
        return change(event.name, { state: "down" });
      case "wake":
        return change(event.name, { state: "up" });
      case "die":
        return change(event.name, { state: "dead" });
      case "roundEnd":
        return event.characters.forEach(({ name, status, fate, isAway }) => {
          const state = status === "Alive" ? "up" : "down";
          change(name, { state: fate === "dead" ? fate : isAway ? "away" : state });
        });
    }
  }

  /**
   * Everyone who has been on the ground, for a picture of your own.
   *
   * @returns A copy of each, as it is now.
   */
  tokens(): GroundToken[] {
    return Array.from(this.#tokens.values(), (token) => ({ ...token }));
  }

  /**
   * The ground as it is now, then who is who. A large ground is cropped to where the creatures are.
   *
   * @returns The lines, without line ends.
   */
  lines(): string[] {
    const { width, depth, rows } = this.#plan;
    const living = [...this.#tokens.values()].filter(({ state }) => state !== "dead");
    const present = living.filter(({ state }) => state !== "away");
    const onTop = this.#highestBySquare(present);
    const [xs, ys] = [keptOf(width, present, 0), keptOf(depth, present, 1)];
    const picture = ys.map((y) =>
      xs.map((x) => x === GAP || y === GAP ? ":" : onTop.get(y * width + x)?.mark ?? rows[y]![x])
        .join(" ")
    );
    const seen = new Set(onTop.values());
    const legend = living.map((token) => {
      const { name, mark, at: [x, y, z], state } = token;
      const notes = state === "away" ? ["off the map"] : [
        state === "down" && "down",
        z > 0 && `${FEET_A_SQUARE * z} feet up`,
        !seen.has(token) && `under ${onTop.get(y * width + x)?.mark}`,
      ].filter(Boolean);
      return `${mark} ${name}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
    });
    const terrain = TERRAIN.filter(([mark]) => picture.some((row) => row.includes(mark)));
    return [
      ...picture,
      ...inLines([...legend, ...terrain.map((entry) => entry.join(" "))]),
      ...cropNote(this.#plan, xs, ys),
    ];
  }

  #highestBySquare(tokens: readonly GroundToken[]): Map<number, GroundToken> {
    const onTop = new Map<number, GroundToken>();
    for (const token of tokens.toSorted((a, b) => a.at[2] - b.at[2])) {
      const { at: [left, top], squares } = token;
      for (let y = top; y < top + squares; y++) {
        for (let x = left; x < left + squares; x++) onTop.set(y * this.#plan.width + x, token);
      }
    }
    return onTop;
  }
}

/** Players get capitals. A copy's number comes first, then the letters of the name. */
export function freeMark(name: string, side: Side, taken: ReadonlySet<string>): string {
  const marks = MARKS[side];
  const letters = side === "player" ? name.toUpperCase() : name.toLowerCase();
  return [/ (\d)$/.exec(name)?.[1] ?? " ", ...letters, ...marks]
    .find((it) => marks.includes(it) && !taken.has(it)) ?? marks.at(-1)!;
}

/** The columns or rows to draw: all, or those that span the creatures, or only those near each. */
function keptOf(length: number, tokens: readonly GroundToken[], axis: 0 | 1): number[] {
  const all = Array.from({ length }, (_, at) => at);
  if (length <= MOST_DRAWN || tokens.length === 0) return all.slice(0, MOST_DRAWN);
  const near = all.filter((line) =>
    tokens.some(({ at, squares }) =>
      line >= at[axis] - MARGIN && line < at[axis] + squares + MARGIN
    )
  );
  const span = all.slice(near[0], near.at(-1)! + 1);
  if (span.length <= MOST_DRAWN) return span;
  return near.flatMap((line, at) => at > 0 && line > near[at - 1]! + 1 ? [GAP, line] : line);
}

function cropNote(
  { width, depth }: GroundPlan,
  xs: readonly number[],
  ys: readonly number[],
): string[] {
  const isWhole = (kept: readonly number[], length: number): boolean =>
    kept.length === length && !kept.includes(GAP);
  if (isWhole(xs, width) && isWhole(ys, depth)) return [];
  const gaps = (kept: readonly number[], way: string): string[] =>
    kept.flatMap((line, at) =>
      line === GAP ? `${FEET_A_SQUARE * (kept[at + 1]! - kept[at - 1]! - 1)} feet ${way}` : []
    );
  const skipped = [...gaps(xs, "across"), ...gaps(ys, "down")];
  return [
    `Cropped to where the creatures are, from ${FEET_A_SQUARE * width} by ` +
    `${FEET_A_SQUARE * depth} feet.`,
    ...skipped.length > 0 ? [`The colons stand for ${skipped.join(", ")}.`] : [],
  ];
}

function inLines(entries: readonly string[]): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const fits = lines.length > 0 && lines.at(-1)!.length + 3 + entry.length <= LINE_WIDTH;
    lines.push(fits ? `${lines.pop()}   ${entry}` : entry);
  }
  return lines;
}
