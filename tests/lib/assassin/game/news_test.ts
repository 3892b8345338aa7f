import { assert, assertEquals, assertThrows } from "@std/assert";
import type { Command } from "../../../../lib/assassin/game/moves/play.ts";
import { playerStory } from "../../../../lib/assassin/game/views/player.ts";
import { boardView, historyView } from "../../../../lib/assassin/game/views/public.ts";
import { AssassinGame, InputError, Random } from "../../../../mod.ts";
import { entrant, NOON, numbered, startedGame } from "../../../support/game.ts";

/** What each player is told after `commands`, in a ring of P0 to P3. */
function toldAfter(...commands: Command[]) {
  const { game, make, member } = startedGame(numbered(4), { words: [..."abcdefg"] });
  for (const command of commands) make(command);
  return (name: string) => playerStory(game, member(name)).news?.sentences.join(" ");
}

const KILL: Command = { type: "kill", name: "P1" };
const START = "The game has started. Your target is waiting below.";
const NEW_TARGET = "You have a new target: look below.";

Deno.test("a kill, a drop-out and their undoing are told to those whom they concern", () => {
  assertEquals(numbered(4).map(toldAfter(KILL)), [
    `You got P1. ${NEW_TARGET}`,
    undefined,
    START,
    START,
  ]);
  assertEquals(toldAfter({ type: "leave", name: "P1" })("P0"), `P1 left the game. ${NEW_TARGET}`);
  assertEquals(numbered(3).map(toldAfter(KILL, { type: "undo" })), [
    `The umpire undid your last kill. ${NEW_TARGET}`,
    "The umpire undid “P1 was killed by P0”. You are back in, with a new code. See your target below.",
    START,
  ]);
});

Deno.test("a reshuffle, a relink and a reopened game are told", () => {
  assertEquals(
    numbered(4).map(toldAfter({ type: "reshuffle" })),
    Array(4).fill(`The umpire reshuffled the ring. ${NEW_TARGET}`),
  );
  assertEquals(numbered(2).map(toldAfter({ type: "relink", name: "P1" })), [
    "The umpire gave your target a new code and word. See the word below.",
    "The umpire replaced your link. You have a new code.",
  ]);
  assertEquals(
    toldAfter({ type: "end" }, { type: "undo" })("P2"),
    "The umpire undid “The umpire ended the game”. The game is on again. See your target below.",
  );
});

Deno.test("a revival is told to the revived and to a killer who loses the kill", () => {
  const told = toldAfter(KILL, { type: "revive", name: "P1", isVoid: true });
  assert(told("P1")!.startsWith("The umpire revived you. You are back in"));
  assert(told("P0")!.startsWith("The umpire revived someone, and struck one of your kills"));
});

Deno.test("news, which is not covered, never names a latecomer who is the new target", () => {
  const told = numbered(4).map(toldAfter({ type: "join", entrant: entrant("Late") }));
  assertEquals(told.filter((news) => news !== START), [`Someone joined late. ${NEW_TARGET}`]);
});

Deno.test("struck and undone kills are marked in the history and the feed, in the same words", () => {
  const { game, make } = startedGame(numbered(5));
  make(KILL);
  make({ type: "revive", name: "P1", isVoid: true });
  make({ type: "kill", name: "P0" });
  make({ type: "undo" });
  for (const lines of [historyView(game), boardView(game).feed.toReversed()]) {
    const [struck, undone] = lines.filter(({ move }) => move === "kill");
    assertEquals({ by: "umpire", ...struck }, {
      at: NOON,
      by: "umpire",
      move: "kill",
      text: "P1 was killed by P0",
      undone: false,
      struck: true,
    });
    assertEquals([undone!.undone, undone!.struck], [true, undefined]);
  }
});

Deno.test("the feed does not name the killer of an undone kill, who hunts that player again", () => {
  const { game, make } = startedGame(numbered(4));
  make(KILL);
  make({ type: "undo" });
  assertEquals(boardView(game).feed[0]!.text, "P1 was killed");
});

Deno.test("later news does not hide that the target changed", () => {
  const { game, make, member } = startedGame(numbered(4));
  make({ type: "leave", name: "P1" });
  assertEquals(playerStory(game, member("P0")).targetSince, null);
  make({ type: "relink", name: "P2" });
  assertEquals(playerStory(game, member("P0")).targetSince, NOON);
});

Deno.test("the umpire is told whose cards are out of date, in words that fit the game", () => {
  const cards = (words: string[] | null, ...commands: Command[]) => {
    const { make } = startedGame(numbered(4), { words });
    return commands.map((command) => make(command)).at(-1)!.cards;
  };
  const relink: Command = { type: "relink", name: "P1" };
  assertEquals(cards(null, relink), "P1 has a new code, so their printed card is out of date");
  const both = "so their printed card is out of date, and so is their assassin's";
  assertEquals(cards([..."abcde"], relink), `P1 has a new code and word, ${both}`);
  assertEquals(cards(null, KILL, { type: "undo" }), `P1 has a new code, ${both}`);
  assertEquals(cards(null, KILL), null);
  assertEquals(
    cards(null, { type: "reshuffle" }, { type: "undo" }),
    "Targets have changed, so printed cards are out of date",
  );
  assertEquals(
    cards(null, { type: "join", entrant: entrant("Late") }),
    "One player has a new target, so their printed card is out of date",
  );
});

Deno.test("a bot can take a player's report by code, and their surrender", () => {
  const game = new AssassinGame(new Random(1));
  game.move({ type: "signUp", entrants: numbered(4).map((name) => entrant(name)) }, NOON);
  game.move({ type: "start", shuffles: false, words: null }, NOON);
  const report = {
    type: "report",
    name: "P0",
    code: game.player("P1").code!.toLowerCase(),
  } as const;
  assertThrows(() => game.move({ ...report, name: "P2" }, NOON), InputError, "not your target's");
  assertEquals(game.move(report, NOON).event, { type: "kill", player: 1, maker: { player: 0 } });
  game.move({ type: "surrender", name: "P2" }, NOON);
  assertThrows(() => game.move(report, NOON), InputError, "your kill of P1 is already counted");
  assertEquals([game.player("P0").target, game.status().kills.P0], ["P3", 2]);
});
