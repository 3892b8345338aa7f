import { DatabaseSync } from "node:sqlite";
import type { GameEvent } from "../../lib/assassin/game/moves/move.ts";
import { applyEvent, type Command, decide } from "../../lib/assassin/game/moves/play.ts";
import { findDeputy } from "../../lib/assassin/game/state/deputies.ts";
import { findMember, Game } from "../../lib/assassin/game/state/game.ts";
import { statusView } from "../../lib/assassin/game/views/public.ts";
import { moveReport } from "../../lib/assassin/game/views/report.ts";
import { Random } from "../../mod.ts";
import { GameStore } from "../../scripts/assassin/store/store.ts";

export const NOON = "2026-03-01T12:00:00.000Z";

export function entrant(name: string, group: string | null = null) {
  return { name, email: null, group };
}

export function numbered(count: number) {
  return Array.from({ length: count }, (_, at) => `P${at}`);
}

/** A game with no storage, in its lobby. */
export function lobbyGame(seed = 1) {
  const game = new Game();
  const log: GameEvent[] = [];
  const random = new Random(seed);
  const clock = { ms: Date.parse(NOON) };
  const make = (command: Command, deputy?: string) => {
    log.push(decide(game, command, random, clock.ms, findDeputy(game, deputy ?? "")));
    applyEvent(game, log.at(-1)!, new Date(clock.ms).toISOString());
    return game.history.length > 0 ? moveReport(game, command) : null!;
  };
  /** An event as an earlier release wrote it. */
  const replay = (event: GameEvent) => {
    log.push(event);
    applyEvent(game, event, new Date(clock.ms).toISOString());
  };
  make({ type: "create" });
  const status = () => statusView(game, clock.ms);
  return {
    game,
    log,
    clock,
    make,
    replay,
    status,
    member: (name: string) => findMember(game, name)!,
  };
}

/** The same, started with its ring in list order. */
export function startedGame(names: string[], { seed = 1, words = null as string[] | null } = {}) {
  const lobby = lobbyGame(seed);
  lobby.make({ type: "signUp", entrants: names.map((name) => entrant(name)) });
  lobby.make({ type: "start", shuffles: false, words });
  return lobby;
}

/** Started in list order, from teams such as `Red: Ann Bo` and players such as `Cy`. */
export function teamGame(...teams: string[]) {
  const lobby = lobbyGame();
  lobby.make({ type: "signUp", entrants: teams.flatMap(teamOf) });
  lobby.make({ type: "start", shuffles: false, words: [..."abcdefghij"], hasTeams: true });
  return lobby;
}

export function teamOf(text: string) {
  const [group, names] = text.split(": ");
  return names ? names.split(" ").map((name) => entrant(name, group)) : [entrant(text)];
}

/** A game in its lobby, in an SQLite database that needs no permissions. */
export function memoryStore(
  clock = { ms: Date.parse(NOON) },
  database = new DatabaseSync(":memory:"),
) {
  const options = { label: "test.db", random: new Random(1), now: () => new Date(clock.ms) };
  return GameStore.begin(database, options);
}
