import { fault } from "../../core/problem.ts";
import type { Chance } from "../../dice/chance.ts";
import type { BattleEvent, Outcome } from "../sheet/events.ts";
import type { Character } from "./character.ts";
import { Engine } from "./engine.ts";
import { Narrator } from "./narrator.ts";
import type { Controller } from "./scene.ts";

/** How a {@linkcode Battle} is run. */
export interface BattleOptions {
  /** The dice, usually a `new Random(seed)`. */
  random: Chance;
  /** Hears everything that happens, starting with the initiative order during construction. */
  onEvent?: (event: BattleEvent) => void;
  /** Chooses actions and targets in place of the tactics. */
  controller?: Controller;
  /** The battle is a draw after this many rounds; 1,000 by default. */
  maxRounds?: number;
}

/**
 * One battle, fought on the characters themselves from their current hit points. They may be hurt
 * or healed from outside between rounds.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Monster, Player, Random } from "@last-standing/games";
 *
 * const giant = new Player({ name: "Giant", hitPoints: 100, attackModifier: 10 });
 * const rat = new Monster({ name: "Rat", hitPoints: 1 });
 * assertEquals(new Battle([giant, rat], { random: new Random(7) }).run(), "players");
 * assertEquals(rat.status, "Unconscious");
 * ```
 */
export class Battle {
  /** Everyone, in the order in which they act. */
  readonly queue: readonly Character[];
  readonly #engine: Engine;
  #winner: Outcome | null = null;

  /**
   * Ends any defence and rolls initiative. Throws an `InputError` if a side has nobody.
   *
   * @param characters Both sides, in the order that settles ties.
   * @param options The dice, and who listens or decides.
   */
  constructor(characters: readonly Character[], options: BattleOptions) {
    const { random: chance, onEvent = null, controller = null, maxRounds } = options;
    if (new Set(characters).size < characters.length) {
      throw fault("repeated", "a character is in the battle twice; make one object for each");
    }
    const narrator = onEvent && new Narrator(onEvent);
    this.#engine = new Engine(characters, { chance, narrator, controller }, maxRounds);
    for (const character of characters) character.stopDefending();
    this.#engine.queue.roll(chance);
    this.queue = this.#engine.queue.order.map(({ character }) => character);
    onEvent?.({
      type: "initiative",
      order: this.queue.map(({ name, side, initiativeScore: score }) => ({ name, side, score })),
    });
    this.#checkForEnd();
  }

  /** How many rounds have begun. */
  get round(): number {
    return this.#engine.round;
  }

  /** How the battle ended, or `null` until it does. */
  get winner(): Outcome | null {
    return this.#winner;
  }

  /** Whether a side has won or it is a draw. */
  get isOver(): boolean {
    return this.#winner !== null;
  }

  /** Gives each conscious character a turn. It does nothing once the battle is over. */
  runRound(): void {
    this.#checkForEnd();
    if (this.isOver) return;
    const onEvent = this.#engine.scene.narrator?.emit;
    onEvent?.({ type: "round", round: this.round + 1 });
    this.#engine.rerank();
    this.#engine.runRound();
    onEvent?.({
      type: "roundEnd",
      round: this.round,
      characters: this.queue.map(({ name, hitPoints, status }) => ({ name, hitPoints, status })),
    });
    this.#checkForEnd();
  }

  /**
   * Runs rounds until the battle is over.
   *
   * @returns The side that won, or a draw.
   */
  run(): Outcome {
    while (this.#winner === null) this.runRound();
    return this.#winner;
  }

  #checkForEnd(): void {
    if (this.isOver) return;
    this.#engine.takeStock();
    const winner = this.#engine.outcome();
    this.#winner = winner;
    if (winner) this.#engine.scene.narrator?.emit({ type: "end", winner, round: this.round });
  }
}
