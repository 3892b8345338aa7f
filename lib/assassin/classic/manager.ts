import { nameKey } from "../../core/name.ts";
import { quote } from "../../core/text.ts";
import { IllegalArgumentException, IllegalStateException } from "./errors.ts";
import { graveLine, stalkingLine } from "./log_lines.ts";
import { Ring } from "./ring.ts";

/**
 * The classic Assassin manager: a kill ring and a graveyard. Names match whatever their case,
 * Unicode form or spacing, and print as first written. Lookups and kills take constant time.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const game = new AssassinManager(["Athos", "Porthos", "Aramis"]);
 * game.kill("aramis");
 * game.kill("Athos");
 * assertEquals(game.winner(), "Porthos");
 * ```
 */
export class AssassinManager {
  readonly #names: readonly string[];
  readonly #players = new Map<string, number>();
  readonly #ring: Ring;
  readonly #victims: number[] = [];
  readonly #killers: number[] = [];
  readonly #print: (line: string) => void;

  /**
   * Builds the ring in list order. `print` gets the lines of the two print methods.
   *
   * @param names The players; each stalks the next.
   * @param print Takes one line; `console.log` by default.
   * @throws {IllegalArgumentException} for an empty list, a blank name or the same name twice.
   */
  constructor(names: readonly string[], print: (line: string) => void = console.log) {
    if (!Array.isArray(names) || names.length === 0) {
      throw new IllegalArgumentException("Cannot build a ring: give a list of at least one name");
    }
    this.#names = [...names];
    this.#print = print;
    for (let player = 0; player < names.length; player++) this.#enrol(player);
    this.#ring = new Ring(this.#names.map((_, player) => player));
  }

  /** Prints `A is stalking B` for each living player. A lone player stalks themself. */
  printKillRing(): void {
    for (const player of this.#ring) {
      this.#print(stalkingLine(this.#names[player]!, this.#names[this.#ring.targetOf(player)]!));
    }
  }

  /** Prints `B was killed by A` for each victim, newest first. */
  printGraveyard(): void {
    for (let kill = this.#victims.length - 1; kill >= 0; kill--) {
      const victim = this.#names[this.#victims[kill]!]!;
      this.#print(graveLine(victim, this.#names[this.#killers[kill]!]!));
    }
  }

  /**
   * Whether `name` is alive.
   *
   * @param name A name, in any case.
   * @returns `true` if they are in the ring.
   */
  killRingContains(name: string): boolean {
    const player = this.#find(name);
    return player !== undefined && this.#ring.has(player);
  }

  /**
   * Whether `name` has been killed.
   *
   * @param name A name, in any case.
   * @returns `true` if they are in the graveyard.
   */
  graveyardContains(name: string): boolean {
    const player = this.#find(name);
    return player !== undefined && !this.#ring.has(player);
  }

  /**
   * Whether only one player is left.
   *
   * @returns `true` once there is a winner.
   */
  gameOver(): boolean {
    return this.#ring.size === 1;
  }

  /**
   * The last player left, or `null` before then.
   *
   * @returns The winner's name, or `null`.
   */
  winner(): string | null {
    return this.gameOver() ? this.#names[this.#ring.first]! : null;
  }

  /**
   * Moves `name` to the graveyard. Their assassin inherits their target.
   *
   * @param name The victim, in any case.
   * @throws {IllegalStateException} once the game is over.
   * @throws {IllegalArgumentException} for a name that is not in the ring.
   */
  kill(name: string): void {
    if (this.gameOver()) {
      throw new IllegalStateException(`Cannot kill ${quote(String(name))}: the game is over`);
    }
    const victim = this.#find(name);
    if (victim === undefined || !this.#ring.has(victim)) {
      throw new IllegalArgumentException(`Cannot kill ${quote(String(name))}: not in the ring`);
    }
    this.#killers.push(this.#ring.remove(victim).assassin);
    this.#victims.push(victim);
  }

  #find(name: string): number | undefined {
    return this.#players.get(keyOf(name));
  }

  #enrol(player: number): void {
    const name = this.#names[player]!;
    const key = keyOf(name);
    if (key === "") {
      throw new IllegalArgumentException(`Cannot build a ring: name ${player + 1} is blank`);
    }
    if (this.#players.set(key, player).size === player) {
      throw new IllegalArgumentException(`Cannot build a ring: ${quote(name)} is listed twice`);
    }
  }
}

/** Callers in plain JavaScript may pass anything; what is not text counts as blank. */
function keyOf(name: unknown): string {
  return typeof name === "string" ? nameKey(name) : "";
}
