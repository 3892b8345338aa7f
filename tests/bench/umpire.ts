import { join } from "node:path";
import { emptyScriptMs, measure, report } from "./measure.ts";

const MOVES: Record<string, (run: number) => string[]> = {
  kill: (run) => ["kill", `Player ${2 * run}`, "--show"],
  revive: (run) => ["revive", `Player ${2 * run}`],
  leave: (run) => ["leave", `Player ${2 * run}`],
  join: (run) => ["join", `Latecomer ${run}`],
  relink: () => ["relink", "Player 0"],
  reshuffle: () => ["reshuffle"],
  undo: () => ["undo"],
};

export async function makeGame(folder: string, players: number, events: number) {
  const game = join(folder, `${players}.db`);
  await measure("tests/bench/jobs/make_game.ts", [game, `${players}`, `${events}`], { runs: 0 });
  return game;
}

export async function umpire(folder: string) {
  const time = (game: string, move: string, runs: number) =>
    measure("scripts/umpire.ts", (run) => [...MOVES[move]!(run), "--game", game], { runs });
  const game = await makeGame(folder, 10_000, 10_000);
  let megabytes = 0;
  for (const move of Object.keys(MOVES)) {
    const result = await time(game, move, 7);
    megabytes = Math.max(megabytes, result.megabytes);
    report(`${move}, against an empty script`, result.ms / await emptyScriptMs(), "x", {
      under: 8,
    });
  }
  report("peak memory, 10,000 players and events", megabytes, "MB", { under: 200 });
  const large = await time(await makeGame(folder, 100_000, 100_000), "relink", 3);
  report("ten times the game, time", large.ms / (await time(game, "relink", 3)).ms, "x", {
    under: 11,
  });
  report("ten times the game, memory", large.megabytes / megabytes, "x", { under: 11 });
}
