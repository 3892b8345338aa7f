/** All that the rules may ask of the ground. It knows where things are, and no rule of combat. */
import { type Body, bodyAt, distance, heading } from "./body.ts";
import { ABSENT, Crowd, type Piece } from "./crowd.ts";
import { Distances, UNREACHABLE } from "./distances.ts";
import type { Ground } from "./ground.ts";
import { PlaceSearch } from "./place_search.ts";
import { Path } from "./path.ts";
import { Router } from "./router.ts";
import { type Area, covers, crosses } from "./shapes.ts";
import { Sight, TOTAL_COVER } from "./sight.ts";
import { type Patch, SOLID, Terrain, type Trip } from "./terrain.ts";

export class Battlefield<Of extends Piece> {
  declare readonly ground: Ground;
  declare private readonly crowd: Crowd<Of>;
  declare private readonly terrain: Terrain;
  declare private readonly sight: Sight;
  declare private readonly router: Router;
  declare private readonly distances: Distances;
  declare private readonly placeSearch: PlaceSearch;
  declare readonly hasShelter: boolean;

  constructor(ground: Ground, sides: readonly (readonly Of[])[]) {
    this.ground = ground;
    this.crowd = new Crowd(ground, sides);
    this.terrain = new Terrain(ground, this.crowd);
    this.sight = new Sight(ground);
    this.distances = new Distances(this.terrain, this.sight);
    this.router = new Router(this.terrain, this.distances, (from, to) => this.hasLine(from, to));
    this.placeSearch = new PlaceSearch(this.terrain, this.router.path);
    this.hasShelter = this.placeSearch.hasShelter;
  }

  /** How high a head can be. */
  get headroom(): number {
    return this.terrain.headroom;
  }

  /** Differs after anyone has come, gone or moved. */
  get changes(): number {
    return this.crowd.changes;
  }

  get patches(): readonly Patch[] {
    return this.terrain.patches;
  }

  set patches(patches: readonly Patch[]) {
    this.terrain.lay(patches);
  }

  /** For one who is absent, where it says that it is. Those squares must be empty. */
  put(piece: Of, presence: number): void {
    this.crowd.put(piece, presence);
  }

  lift(piece: Of): void {
    this.crowd.lift(piece);
  }

  moveTo(piece: Of, x: number, y: number, z: number, squares = piece.squares): void {
    const { presence } = piece;
    this.crowd.lift(piece);
    piece.x = x | 0;
    piece.y = y | 0;
    piece.z = z | 0;
    piece.squares = squares;
    this.crowd.put(piece, presence);
  }

  distance(a: Body, b: Body): number {
    return distance(a, b);
  }

  /** Adds those of `side` within `reach` of `body` to `found`, after its first `count`. Gives the new count. */
  within(body: Body, side: number, reach: number, found: Of[], count = 0): number {
    return this.crowd.within(body, side, reach, found, count);
  }

  /** As `within`, but of a large side only the `most` nearest. */
  nearest(body: Body, side: number, reach: number, most: number, found: Of[], count = 0): number {
    return this.crowd.nearest(body, side, reach, most, found, count);
  }

  /** What walls, low cover and solid patches give `target` against `viewer`. */
  cover(viewer: Body, target: Body): number {
    // What is solid, foggy or dark is so for both sides.
    if (this.terrain.traits & SOLID && this.traitsBetween(viewer, target, SOLID)) {
      return TOTAL_COVER;
    }
    return this.sight.cover(viewer, target);
  }

  hasLine(a: Body, b: Body): boolean {
    return this.cover(a, b) !== TOTAL_COVER;
  }

  /** Near enough, and with a line to it. */
  isWithin(a: Body, b: Body, reach: number): boolean {
    return distance(a, b) <= reach && this.hasLine(a, b);
  }

  /** Whether any patch has one of those traits for that side. */
  hasPatch(wanted: number, side: number): boolean {
    return this.terrain.hasPatch(wanted, side);
  }

  /** Those of `wanted` that patches have on the line between the two, ends included. */
  traitsBetween(a: Body, b: Body, wanted: number): number {
    let found = 0;
    for (let at = 0; at < this.patches.length; at++) {
      const { area, traits } = this.patches[at]!;
      const has = (traits[0] | traits[1]) & wanted;
      if (has & ~found && crosses(area, a, b)) found |= has;
    }
    return found;
  }

  /** Whether a patch over `body` has one of those traits for one of `side`. */
  isIn(body: Body, wanted: number, side: number): boolean {
    return this.terrain.isIn(wanted, body.x, body.y, body.z, body.squares, side);
  }

  /** Whether `area` covers any of `body`, with no wall between. */
  catches(area: Area, body: Body): boolean {
    return covers(area, body.x, body.y, body.z, body.squares) &&
      this.sight.cover(area.source, body) !== TOTAL_COVER;
  }

  /** Whether the cube is clear of walls, edges and the ceiling. */
  fits(x: number, y: number, z: number, squares: number): boolean {
    return this.terrain.fits(x, y, z, squares);
  }

  /** Whether the walls let a cube take one step. */
  mayStep(fromX: number, fromY: number, x: number, y: number, squares: number): boolean {
    return this.terrain.mayStep(fromX, fromY, x, y, squares);
  }

  /** Whether `piece` could stand there, at that size. */
  hasRoomFor(piece: Of, x: number, y: number, z: number, squares = piece.squares): boolean {
    if (!this.fits(x, y, z, squares)) return false;
    if (this.terrain.isEmpty(x, y, z, squares)) return true;
    this.#toggle(piece);
    const isEmpty = this.terrain.isEmpty(x, y, z, squares);
    this.#toggle(piece);
    return isEmpty;
  }

  /** The nearest place with room for `piece` that `isWanted`, at the height and size of `near`. */
  findRoom(
    piece: Of,
    near: Body,
    isWanted: (place: Body) => boolean = () => true,
    furthest = Infinity,
  ): Body | null {
    const { width, depth } = this.ground;
    const { z, squares } = near;
    for (let ring = 0; ring <= Math.min(furthest, Math.max(width, depth)); ring++) {
      for (let y = near.y - ring; y <= near.y + ring; y++) {
        const stride = Math.abs(y - near.y) === ring ? 1 : 2 * ring;
        for (let x = near.x - ring; x <= near.x + ring; x += stride) {
          if (!this.hasRoomFor(piece, x, y, z, squares)) continue;
          const place = bodyAt(x, y, z, squares);
          if (isWanted(place)) return place;
        }
      }
    }
    return null;
  }

  /** Where the side of `piece` came in: its nearest mark on a map, or else the edge behind its start. */
  entranceOf(piece: Of): Body {
    const start = this.ground.starts[piece.side]!;
    if (start.kind === "row") {
      return bodyAt(piece.x, start.backwards > 0 ? this.ground.depth - 1 : 0, 0);
    }
    return start.marks.map(({ x, y }) => bodyAt(x, y, 0))
      .reduce((best, it) => distance(piece, it) < distance(piece, best) ? it : best);
  }

  /** Whether walls leave a way for a cube of `squares` from where `from` is to beside `goal`. */
  hasWay(from: Body, squares: number, goal: Body): boolean {
    return this.stepsTo(from, squares, goal) !== UNREACHABLE;
  }

  /** How long that way is; with none, longer than any. */
  stepsTo(from: Body, squares: number, goal: Body): number {
    return this.distances.to(goal, squares)[from.y * this.ground.width + from.x]!;
  }

  /**
   * To an empty place within `reach` of `goal` and with a line to it, or else as near as the budget
   * allows. A `reach` of 0 is for the mover's corner to get to the goal's. Like every path from here,
   * it holds until the next is asked for.
   */
  pathToward(trip: Trip, goal: Body, reach: number): Path {
    this.#toggle(trip.mover);
    const path = this.router.toward(trip, goal, reach);
    this.#toggle(trip.mover);
    return path;
  }

  /**
   * The straight run, in one of eight directions or up or down, to the place that scores most, if that
   * is above `least`. It tries the way that leads from `from` first, and stops at a score that is `enough`.
   */
  pathToBest(
    trip: Trip,
    from: Body,
    scoreOf: (place: Body) => number,
    least: number,
    enough = Infinity,
  ): Path {
    this.#toggle(trip.mover);
    const path = this.placeSearch.bestRun(trip, from, scoreOf, least, enough);
    this.#toggle(trip.mover);
    return path;
  }

  /** Of the empty places beside a wall or low cover and within `reach`, the one that scores above all others. */
  bestShelter(
    piece: Of,
    reach: number,
    scoreOf: (place: Body) => number,
    least: number,
  ): Body | null {
    const hasRoom = (x: number, y: number): boolean => this.hasRoomFor(piece, x, y, 0);
    return this.placeSearch.bestShelter(piece, reach, hasRoom, scoreOf, least);
  }

  /** Where `piece` goes if it is forced straight away from `other`, or toward it if `steps` is below 0. */
  forcedPath(piece: Of, other: Body, steps: number): Path {
    const path = new Path();
    const place = bodyAt(piece.x, piece.y, piece.z, piece.squares);
    const away = (axis: "x" | "y"): number =>
      place[axis] + place.squares / 2 - other[axis] - other.squares / 2;
    const [awayX, awayY] = [away("x"), away("y")];
    const longest = Math.max(Math.abs(awayX), Math.abs(awayY));
    while (path.length < Math.abs(steps)) {
      const nth = path.length + 1;
      const x = steps < 0
        ? place.x + heading(place.x, place.squares, other.x, other.squares)
        : piece.x + Math.round(nth * awayX / longest);
      const y = steps < 0
        ? place.y + heading(place.y, place.squares, other.y, other.squares)
        : piece.y + Math.round(nth * awayY / longest);
      const z = steps < 0
        ? place.z + Math.min(0, heading(place.z, place.squares, other.z, other.squares))
        : place.z;
      const staysPut = x === place.x && y === place.y && z === place.z;
      if (staysPut || !this.hasRoomFor(piece, x, y, z)) break;
      if (!this.mayStep(place.x, place.y, x, y, place.squares)) break;
      Object.assign(place, { x, y, z });
      if (this.isIn(place, SOLID, piece.side)) break;
      path.add(x, y, z, 0);
    }
    return path;
  }

  #toggle(piece: Piece): void {
    if (piece.presence !== ABSENT) this.crowd.toggle(piece);
  }
}
