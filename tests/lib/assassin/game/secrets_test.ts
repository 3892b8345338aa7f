import { assert } from "@std/assert";
import {
  AssassinGame,
  type GameCommand,
  type LogEntry,
  Random,
  readRoster,
} from "../../../../mod.ts";

const NAMES = ["Athos", "Porthos", "Aramis", "Planchet"];

Deno.test("a dead code is never dealt again, even when the dice would repeat it", () => {
  const log: LogEntry[] = [];
  // Every move starts from the same seed, so the first code that it draws has been drawn before.
  const move = (command: GameCommand) => {
    const game = new AssassinGame(new Random(7), log);
    log.push(game.move(command, "2026-03-01T09:00:00.000Z"));
    return game;
  };
  move({ type: "signUp", entrants: readRoster(NAMES.join("\n")).value });
  const started = move({ type: "start", shuffles: false, words: null });
  const dealt = new Set(NAMES.map((name) => started.player(name).code));

  for (let life = 0; life < 4; life++) {
    move({ type: "kill", name: "Athos" });
    const { code } = move({ type: "revive", name: "Athos", isVoid: false }).player("Athos");
    assert(code !== null && !dealt.has(code), `${code} was dealt before`);
    dealt.add(code);
  }
});
