import type { Uniform } from "../../dice/chance.ts";
import type { GameEvent } from "./moves/move.ts";
import { applyEvent, decide, type GameCommand } from "./moves/play.ts";
import { requireMember } from "./state/checks.ts";
import { Game } from "./state/game.ts";
import { closingTime } from "./state/rounds.ts";
import { type ClaimView, type PlayerView, playerView } from "./views/player.ts";
import { type HistoryLine, historyView, type StatusView, statusView } from "./views/public.ts";
import { type Result, resultsView } from "./views/results.ts";
import { claimsView, type LinkView, ringView } from "./views/secrets.ts";

/** One line of a game's log. It is plain JSON, holds secrets, and replays in every later release. */
export interface LogEntry {
  /** When it happened, as an ISO 8601 time. */
  at: string;
  /** What happened, with the outcome of every draw. */
  event: object;
}

/**
 * A long game of Assassin by the rules of the `umpire` command, for a bot or app that has its own
 * storage: keep the entry that each move returns, and pass them all back to carry on.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Random, readRoster } from "@last-standing/games";
 *
 * const now = new Date().toISOString();
 * const game = new AssassinGame(new Random(7));
 * const log = [
 *   game.move({ type: "signUp", entrants: readRoster("Athos\nPorthos\nAramis").value }, now),
 *   game.move({ type: "start", shuffles: false, words: null }, now),
 *   game.move({ type: "kill", name: "Porthos" }, now),
 * ];
 * assertEquals(new AssassinGame(new Random(8), log).player("Athos").target, "Aramis");
 * ```
 */
export class AssassinGame {
  readonly #game = new Game();
  readonly #random: Uniform;

  /**
   * `random` draws the ring, codes and words, so in a real game it must be unpredictable.
   *
   * @param random The source of every draw.
   * @param log The entries of the moves so far, oldest first.
   */
  constructor(random: Uniform, log: Iterable<LogEntry> = []) {
    this.#random = random;
    for (const { at, event } of log) applyEvent(this.#game, event as GameEvent, at);
  }

  /**
   * Makes a move at the ISO time `at`. An `InputError` says why not, and changes nothing.
   *
   * @param command The move to make.
   * @param at When it is made.
   * @returns The entry to add to the stored log.
   */
  move(command: GameCommand, at: string): LogEntry {
    const event = decide(this.#game, command, this.#random, Date.parse(at));
    applyEvent(this.#game, event, at);
    return { at, event };
  }

  /**
   * When the running round is due to close itself. From then on, make the move `expire`. It is
   * `null` while the round waits for a claim or a pause with no end, and if none closes itself.
   *
   * @returns An ISO 8601 time, which may have passed.
   */
  closingTime(): string | null {
    const time = closingTime(this.#game);
    return time === Infinity ? null : new Date(time).toISOString();
  }

  /**
   * Every player's place: the winners first, and the rest by how long they lasted.
   *
   * @returns A row for each player.
   */
  results(): Result[] {
    return resultsView(this.#game);
  }

  /**
   * What everyone may know.
   *
   * @param at The ISO time at which rulings are to hold; by default, that of the last move.
   * @returns The state of the game, with no secrets.
   */
  status(at?: string): StatusView {
    return statusView(this.#game, Date.parse(at ?? this.#game.history.at(-1)?.at ?? ""));
  }

  /**
   * Every move in words, oldest first, with no secrets.
   *
   * @returns A line for each move.
   */
  history(): HistoryLine[] {
    return historyView(this.#game);
  }

  /**
   * What that player alone may know. Throws an `InputError` with the nearest names.
   *
   * @param name The player's name, in any case.
   * @returns Their view, secrets included.
   */
  player(name: string): PlayerView {
    return playerView(this.#game, requireMember(this.#game, name));
  }

  /**
   * Who stalks whom, which no player may know.
   *
   * @returns Each living player, or each team that is in, with its target.
   */
  ring(): LinkView[] {
    return ringView(this.#game);
  }

  /**
   * The claims that wait for an answer or a ruling, which only their two players may know.
   *
   * @returns The open claims, oldest first.
   */
  claims(): ClaimView[] {
    return claimsView(this.#game);
  }
}
