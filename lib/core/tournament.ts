/**
 * Knows which of a fixed number of places has the lowest key, with ties to the earlier place.
 * Asking takes one step, and changing a key takes at most the logarithm of their number.
 */
export class Tournament {
  /** A binary tree with its root at 1. Each node has the key and place of the best leaf below it. */
  declare readonly keys: Float64Array;
  declare readonly places: Int32Array;
  declare readonly firstLeaf: number;

  /** Every key starts at `Infinity`, which keeps its place out of the running. */
  constructor(size: number) {
    this.firstLeaf = 2 ** Math.ceil(Math.log2(Math.max(1, size)));
    this.keys = new Float64Array(2 * this.firstLeaf).fill(Infinity);
    this.places = new Int32Array(2 * this.firstLeaf);
    for (let place = 0; place < size; place++) this.places[this.firstLeaf + place] = place;
  }

  /** The place with the lowest key, or -1 if none is in the running. */
  winner(): number {
    return this.keys[1] === Infinity ? -1 : this.places[1]!;
  }

  set(place: number, key: number): void {
    const { keys, places } = this;
    let node = this.firstLeaf + place;
    if (keys[node] === key) return;
    keys[node] = key;
    for (; node > 1; node >>= 1) {
      const left = node & ~1;
      const better = keys[left + 1]! < keys[left]! ? left + 1 : left;
      const parent = node >> 1;
      // Nothing above can change either.
      if (places[parent] === places[better] && keys[parent] === keys[better]) return;
      keys[parent] = keys[better]!;
      places[parent] = places[better]!;
    }
  }
}
