/** Where everyone stands as a fight starts. */
import { fault } from "../../core/problem.ts";
import type { Uniform } from "../../dice/chance.ts";
import type { Battlefield } from "./battlefield.ts";
import { type Body, bodyAt } from "./body.ts";
import { type Piece, STANDING } from "./crowd.ts";
import type { Start } from "./ground.ts";

export const NO_ROOM = "the map has no room for everyone; draw a larger one";
/** The back rank stands at least this many rows behind the front, where there is room. */
const RANKS_APART = 2;
/** Of a random place, before the nearest that is free will do. */
const TRIES = 6;
/** In open order, how far across a side's span the first few stand. */
const OPEN_ORDER = [0.5, 0, 1, 0.25, 0.75];

/** How a side likes to stand, where no map says. */
interface Ranks<Of> {
  isAtBack(piece: Of): boolean;
  /** They stand twice as wide, and evenly, so that one area catches few. */
  isOpen: boolean;
}

/** Puts absent pieces on the field at their present size. One that fits nowhere near its mark is squeezed. */
export function standSide<Of extends Piece>(
  field: Battlefield<Of>,
  pieces: readonly Of[],
  start: Start,
  ranks: Ranks<Of>,
  random: Uniform,
): void {
  const hasRoom = start.kind === "marks"
    ? stand(field, pieces, atMarks(field, pieces, start))
    : stand(field, pieces, inRanks(field, pieces, start, ranks, random, true)) ||
      stand(field, pieces, inRanks(field, pieces, start, ranks, random, false));
  if (!hasRoom) throw fault("over-limit", NO_ROOM);
}

/** All or none. Says which. */
function stand<Of extends Piece>(
  field: Battlefield<Of>,
  pieces: readonly Of[],
  places: Iterable<[Of, Body | null]>,
): boolean {
  for (const [piece, place] of places) {
    if (place === null) {
      for (const placed of pieces) field.lift(placed);
      return false;
    }
    field.moveTo(piece, place.x, place.y, 0, place.squares);
    field.put(piece, STANDING);
  }
  return true;
}

/** In reading order. Those left over stand near, on the same side of the walls. */
function* atMarks<Of extends Piece>(
  field: Battlefield<Of>,
  pieces: readonly Of[],
  { marks }: Start & { kind: "marks" },
): Generator<[Of, Body | null]> {
  for (const [at, piece] of pieces.entries()) {
    const { x, y } = marks[at % marks.length]!;
    const mark = bodyAt(x, y, 0);
    const isFree = (place: Body): boolean =>
      field.hasWay(place, 1, mark) && !coversMark(field, place, mark);
    const nearest = (squares: number, furthest?: number): Body | null =>
      field.findRoom(piece, bodyAt(x, y, 0, Math.max(1, squares)), isFree, furthest);
    const { squares } = piece;
    yield [
      piece,
      nearest(squares, squares) ?? nearest(squares - 1, squares) ?? nearest(squares) ??
        nearest(squares - 1),
    ];
  }
}

/** Nobody takes the other side's mark. */
function coversMark<Of extends Piece>(field: Battlefield<Of>, place: Body, own: Body): boolean {
  return field.ground.starts.some((start) =>
    start.kind === "marks" && !start.marks.some(({ x, y }) => x === own.x && y === own.y) &&
    start.marks.some(({ x, y }) => field.distance(place, bodyAt(x, y, 0)) === 0)
  );
}

/**
 * The first stands in the middle of the side's row, so that the sides are as far apart as was asked.
 * Large cubes may leave each other no room in a loose formation, and are then packed from a corner.
 */
function* inRanks<Of extends Piece>(
  field: Battlefield<Of>,
  pieces: readonly Of[],
  { row, backwards }: Start & { kind: "row" },
  { isAtBack, isOpen }: Ranks<Of>,
  random: Uniform,
  isLoose: boolean,
): Generator<[Of, Body | null]> {
  const { width, depth } = field.ground;
  const rows = backwards > 0 ? depth - row : row + 1;
  const turn = random.below(pieces.length);
  const order = [...pieces.slice(turn), ...pieces.slice(0, turn)]
    .sort((a, b) => Number(isAtBack(a)) - Number(isAtBack(b)) || b.squares - a.squares);
  const filled = order.reduce((sum, { squares }) => sum + squares ** 2, 0);
  const span = Math.min(width, Math.max(5, Math.ceil((isOpen ? 6 : 3) * Math.sqrt(filled))));
  const rankDepth = Math.max(2, Math.ceil(filled / span));
  const isBehindRow = ({ y, squares }: Body): boolean =>
    backwards > 0 ? y >= row : y + squares - 1 <= row;
  for (const [nth, piece] of order.entries()) {
    const { squares } = piece;
    const at = (x: number, behind: number): Body => {
      const offset = Math.max(0, Math.min(behind, rows - squares));
      return bodyAt(x, backwards > 0 ? row + offset : row - offset - squares + 1, 0, squares);
    };
    const least = isAtBack(piece) && !isAtBack(order[0]!) ? RANKS_APART : 0;
    let place = at(nth === 0 && isLoose ? width - squares >> 1 : 0, 0);
    const room = Math.max(0, span - squares);
    const across = isOpen ? OPEN_ORDER[nth] : undefined;
    for (let tries = nth > 0 && isLoose ? TRIES : 0; tries > 0; tries--) {
      place = at(
        (width - span >> 1) +
          (across === undefined ? random.below(room + 1) : Math.round(across * room)),
        least + random.below(rankDepth),
      );
      if (field.hasRoomFor(piece, place.x, place.y, 0)) break;
    }
    const isInRow = (it: Body): boolean => it.y === place.y;
    yield [
      piece,
      (nth === 0 ? field.findRoom(piece, place, isInRow) : null) ??
        field.findRoom(piece, place, isBehindRow) ??
        (isLoose ? null : field.findRoom(piece, place)),
    ];
  }
}
