import { assert, assertEquals, assertThrows } from "@std/assert";
import { AssassinGame, type GameCommand, InputError, Random } from "../../../../mod.ts";
import { entrant, NOON, numbered } from "../../../support/game.ts";

/** Through the public class, as a bot would. */
function botGame() {
  const game = new AssassinGame(new Random(1));
  const move = (command: GameCommand, at = NOON) => game.move(command, at);
  move({ type: "signUp", entrants: numbered(5).map((name) => entrant(name)) });
  move({ type: "start", shuffles: false, words: null });
  return { game, move };
}

Deno.test("a confirmed claim is a kill, and only its two players know of it before", () => {
  const { game, move } = botGame();
  assertThrows(
    () => move({ type: "claim", name: "P0", target: "P2" }),
    InputError,
    "not your target",
  );
  assertThrows(() => move({ type: "confirm", name: "P1" }), InputError, "no open claim");
  move({ type: "claim", name: "P0", note: "On the call" });
  const claim = { killer: "P0", victim: "P1", note: "On the call", state: "unanswered" } as const;
  assertEquals(["P0", "P1", "P2"].map((name) => game.player(name).claims), [
    [claim],
    [claim],
    undefined,
  ]);
  assert(!/P0|P1|call/.test(JSON.stringify(game.history())));
  move({ type: "confirm", name: "P1" });
  assertEquals([game.status().graveyard, game.claims()], [[{ name: "P1", killer: "P0" }], []]);
  move({ type: "undo" });
  assertEquals(game.claims(), [claim]);
});

Deno.test("a denied claim waits, and if upheld credits its claimant wherever the ring has gone", () => {
  const { game, move } = botGame();
  move({ type: "claim", name: "P0", target: "P1" });
  move({ type: "deny", name: "P1" });
  move({ type: "kill", name: "P0" });
  move({ type: "reshuffle" });
  move({ type: "purge" });
  assertThrows(() => move({ type: "claim", name: "P3", target: "P1" }), InputError, "just now");
  assertEquals(game.claims().map(({ state }) => state), ["denied"]);
  move({ type: "uphold", name: "P1" });
  assertEquals([game.status().graveyard[0], game.status().kills.P0], [
    { name: "P1", killer: "P0" },
    1,
  ]);
  move({ type: "revive", name: "P1", isVoid: true });
  assertEquals(game.claims(), []);
});

Deno.test("an answer never goes to a later claim, and a player has ten claims an hour", () => {
  const { move } = botGame();
  const minute = (count: number) => new Date(Date.parse(NOON) + count * 60_000).toISOString();
  for (let made = 0; made < 10; made++) {
    move({ type: "claim", name: "P0" }, minute(made));
    move({ type: "dismiss", name: "P1" });
  }
  assertThrows(() => move({ type: "claim", name: "P0" }, minute(59)), InputError, "wait a while");
  move({ type: "claim", name: "P0" }, minute(60));
  assertThrows(() => move({ type: "confirm", name: "P1", seen: minute(9) }), InputError, "another");
});
