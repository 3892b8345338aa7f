/** Looks for the place near a creature that scores most, by a score that the caller gives. */
import { type Body, bodyAt, heading, setBody } from "./body.ts";
import { type Ground, LOW_COVER, WALL } from "./ground.ts";
import type { Path } from "./path.ts";
import type { Terrain, Trip } from "./terrain.ts";

/** Clockwise from north; and how far to turn from one of them, the least first. */
const WAYS_X = [0, 1, 1, 1, 0, -1, -1, -1], WAYS_Y = [-1, -1, 0, 1, 1, 1, 0, -1];
const TURNS = [0, 1, 7, 2, 6, 3, 5, 4];

type Scorer = (place: Body) => number;

export class PlaceSearch {
  declare readonly hasShelter: boolean;
  declare private readonly terrain: Terrain;
  declare private readonly path: Path;
  /** The squares beside a wall or low cover. */
  declare private readonly sheltered: Uint8Array;
  readonly #ghost = bodyAt(0, 0, 0);

  /** Each run that it finds is put in `path`. */
  constructor(terrain: Terrain, path: Path) {
    this.terrain = terrain;
    this.path = path;
    this.sheltered = shelteredSquares(terrain.ground);
    this.hasShelter = this.sheltered.includes(1);
  }

  /** For a mover whose own squares have been emptied. */
  bestRun(trip: Trip, from: Body, scoreOf: Scorer, least: number, enough: number): Path {
    const { terrain, path } = this;
    const { squares } = trip.mover;
    let bestWay = 0, bestLength = 0, most = least;
    const first = wayFrom(from, trip.mover);
    for (let nth = 0; nth <= TURNS.length && most < enough; nth++) {
      // The last way is straight up or down.
      const way = nth < TURNS.length ? first + TURNS[nth]! & 7 : WAYS_X.length;
      this.#run(trip, way);
      // The far end, and half way.
      for (let halvings = 0; halvings < 2; halvings++) {
        const length = path.length >> halvings;
        if (length === 0) break;
        const x = path.xs[length - 1]!, y = path.ys[length - 1]!, z = path.zs[length - 1]!;
        if (!terrain.isEmpty(x, y, z, squares)) continue;
        const score = scoreOf(setBody(this.#ghost, x, y, z, squares));
        if (score <= most) continue;
        bestWay = way;
        bestLength = length;
        most = score;
      }
    }
    if (bestLength > 0) this.#run(trip, bestWay);
    path.length = bestLength;
    path.arrives = bestLength > 0;
    return path;
  }

  bestShelter(
    body: Body,
    reach: number,
    hasRoom: (x: number, y: number) => boolean,
    scoreOf: Scorer,
    least: number,
  ): Body | null {
    const { terrain } = this;
    const { width, depth } = terrain.ground;
    const { squares } = body;
    let best: Body | null = null;
    let most = least;
    for (let y = Math.max(0, body.y - reach); y <= Math.min(depth - 1, body.y + reach); y++) {
      for (let x = Math.max(0, body.x - reach); x <= Math.min(width - 1, body.x + reach); x++) {
        if (this.sheltered[y * width + x] === 0 || !terrain.fits(x, y, 0, squares)) continue;
        const score = scoreOf(setBody(this.#ghost, x, y, 0, squares));
        if (score <= most || !hasRoom(x, y)) continue;
        best = bodyAt(x, y, 0, squares);
        most = score;
      }
    }
    return best;
  }

  /** It stops short of a harmful patch that it is not in already. */
  #run(trip: Trip, way: number): void {
    const { path, terrain } = this;
    const wayX = WAYS_X[way] ?? 0, wayY = WAYS_Y[way] ?? 0;
    let { x, y, z } = trip.mover;
    path.clear();
    for (;;) {
      const toZ = z + Math.sign(trip.height - z);
      if (wayX === 0 && wayY === 0 && toZ === z) return;
      const cost = terrain.costOf(trip, x, y, z, x + wayX, y + wayY, toZ);
      if (cost === 0 || path.cost + cost > trip.budget) return;
      if (
        terrain.isHarmful(x + wayX, y + wayY, toZ, trip.mover) &&
        !terrain.isHarmful(x, y, z, trip.mover)
      ) return;
      x += wayX;
      y += wayY;
      z = toZ;
      path.add(x, y, z, cost);
    }
  }
}

function wayFrom(from: Body, to: Body): number {
  const x = heading(from.x, from.squares, to.x, to.squares);
  const y = heading(from.y, from.squares, to.y, to.squares);
  return x === 0 ? 2 + 2 * y & 4 : x > 0 ? 2 + y : 6 - y;
}

function shelteredSquares({ width, depth, squares }: Ground): Uint8Array {
  const shelters = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < depth &&
    (squares[y * width + x] === WALL || squares[y * width + x] === LOW_COVER);
  return squares.map((square, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return Number(
      square !== WALL && WAYS_X.some((wayX, way) => shelters(x + wayX, y + WAYS_Y[way]!)),
    );
  });
}
