import { assertEquals, assertThrows } from "@std/assert";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { noticesOf } from "../../../../lib/assassin/game/views/notices.ts";
import { playerView } from "../../../../lib/assassin/game/views/player.ts";
import { boardView, historyView } from "../../../../lib/assassin/game/views/public.ts";
import { resultsView } from "../../../../lib/assassin/game/views/results.ts";
import { claimsView, ringView } from "../../../../lib/assassin/game/views/secrets.ts";
import { questionFor } from "../../../../lib/assassin/game/views/umpire.ts";
import { entrant, lobbyGame, startedGame, teamGame } from "../../../support/game.ts";

function approving(played = startedGame([..."ABCDE"])) {
  const { game, make, member } = played;
  make({ type: "set", changes: { approval: true } });
  return {
    ...played,
    report: (name: string, victim: string, note = "") =>
      make({ type: "report", name, code: member(victim).code!, note }),
    told: () =>
      Object.fromEntries(
        noticesOf(game).map(({ member, lines }) => [member.name, lines.join(" ")]),
      ),
  };
}

Deno.test("with approval on, a code, a surrender and a confirmation all wait for an umpire", () => {
  const { game, make, report, status } = approving();
  report("A", "B");
  make({ type: "surrender", name: "C" });
  make({ type: "claim", name: "C" });
  make({ type: "confirm", name: "D" });
  assertEquals(claimsView(game).map(({ killer, victim, state }) => killer + victim + state), [
    "ABreported",
    "BCreported",
    "CDreported",
  ]);
  assertThrows(() => make({ type: "confirm", name: "B" }), Refusal, "waits for the umpire");
  assertEquals(status().alive.length, 5);
  for (const name of "BCD") make({ type: "uphold", name });
  assertEquals(status().kills, { A: 1, B: 1, C: 1, D: 0, E: 0 });
});

Deno.test("a victim cannot learn their hunter by giving themself up", () => {
  const { game, make, member, status } = approving(teamGame("Red: A B", "Blue: C D", "Green: E F"));
  make({ type: "surrender", name: "C", by: "A" });
  make({ type: "surrender", name: "D", by: "E" });
  make({ type: "deny", name: "D" });
  make({ type: "confirm", name: "D" });
  for (const name of "CD") {
    assertEquals(playerView(game, member(name)).claims![0]!.killer, "Your assassin");
  }
  assertEquals(claimsView(game).map(({ killer }) => killer), ["A", "Red"]);
  make({ type: "uphold", name: "D" });
  assertEquals(status().graveyard, [{ name: "D", killer: "Red" }]);
});

Deno.test("a note stays with its kill, however the kill came about, and is not on the board", () => {
  const { game, make, report } = approving();
  report("A", "B", "https://v.example/1");
  make({ type: "uphold", name: "B", reason: "Clear video" });
  make({ type: "set", changes: { approval: false } });
  make({ type: "claim", name: "A", note: "two" });
  make({ type: "confirm", name: "C" });
  make({ type: "claim", name: "A", note: "three" });
  make({ type: "kill", name: "D" });
  report("A", "E", "four");
  assertEquals(
    historyView(game).filter(({ note }) => note).map(({ note, reason, by }) => [note, reason, by]),
    [
      ["https://v.example/1", "Clear video", "umpire"],
      ["two", undefined, "C"],
      ["three", undefined, "umpire"],
      ["four", undefined, "A"],
    ],
  );
  assertEquals(historyView(game).filter(({ move }) => move === "claim").map(({ by }) => by), [
    "a player",
    "a player",
  ]);
  assertEquals(/example|Clear|four/.test(JSON.stringify(boardView(game))), false);
});

Deno.test("in a game of words a claim shows the umpire the word as it was, and the victim none", () => {
  const { game, make, member, report } = approving(
    startedGame([..."ABC"], { words: ["w1", "w2", "w3", "w4"] }),
  );
  const { word } = member("B");
  report("A", "B");
  make({ type: "reword", name: "B" });
  assertEquals([claimsView(game)[0]!.word, playerView(game, member("B")).claims![0]!.word], [
    word,
    undefined,
  ]);
});

Deno.test("both players are told each ruling and its reason, and when a claim lapses", () => {
  const { make, report, told } = approving();
  report("A", "B");
  make({ type: "dismiss", name: "B", reason: "In class." });
  assertEquals(told(), {
    A: "The umpire dismissed your claim: “In class.”",
    B: "The umpire dismissed the claim on you: “In class.” You have a new code.",
  });
  report("A", "B");
  make({ type: "uphold", name: "B", reason: "Seen" });
  assertEquals(told(), {
    A: "You got B. The umpire upheld your claim: “Seen”. You have a new target: look on your page.",
    B: "A got you, so you are out. The umpire upheld the claim on you: “Seen”.",
  });
  report("C", "D");
  make({ type: "eliminate", names: ["D"] });
  assertEquals(told(), {
    C: "The umpire took someone out. Your claim has lapsed, with no ruling. You have a new target: look on your page.",
    D: "The umpire took you out. The claim on you has lapsed.",
  });
});

Deno.test("undoing a dismissal opens the claim again", () => {
  const { game, make, report } = approving();
  report("A", "B", "proof");
  make({ type: "dismiss", name: "B" });
  make({ type: "undo" });
  assertEquals(claimsView(game), [{ killer: "A", victim: "B", note: "proof", state: "reported" }]);
});

Deno.test("strike takes the last death off the killer's score, also after a revival, and for good", () => {
  const { make, status } = startedGame([..."ABCDE"]);
  assertThrows(() => make({ type: "strike", name: "B" }), Refusal, "nobody has killed B");
  make({ type: "kill", name: "B" });
  make({ type: "revive", name: "B", isVoid: false });
  make({ type: "strike", name: "B" });
  assertEquals([status().kills.A, status().alive.length], [0, 5]);
  assertThrows(() => make({ type: "strike", name: "B" }), Refusal, "struck already");
  make({ type: "kill", name: "D", by: "E" });
  make({ type: "strike", name: "D" });
  make({ type: "revive", name: "D", isVoid: false });
  assertEquals(status().kills.E, 0);
});

Deno.test("a void revival puts a player back before their hunter, if that one is still in", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const { game, make } = startedGame([..."ABCDEF"], { seed });
    make({ type: "kill", name: "C" });
    make({ type: "kill", name: "F" });
    make({ type: "revive", name: "C", isVoid: true });
    assertEquals(ringView(game).map(({ name }) => name).join(""), "ABCDE");
    make({ type: "kill", name: "E" });
    make({ type: "revive", name: "F", isVoid: true });
    assertEquals(ringView(game).length, 5);
  }
});

Deno.test("a team is renamed whole, with its kills, and never to another's name", () => {
  const { game, make, status, member } = teamGame("Red: A B", "Blue: C D", "E");
  make({ type: "kill", name: "C", by: "A" });
  for (const newName of ["blue", "E"]) {
    assertThrows(() => make({ type: "team", name: "Red", newName }), Refusal, "another team");
  }
  make({ type: "team", name: "red", newName: "Reds" });
  assertEquals(status().teams![0], { name: "Reds", members: ["A", "B"], alive: 2, kills: 1 });
  assertEquals([member("B").group, playerView(game, member("E")).target], ["Reds", "Reds"]);
});

Deno.test("a team can be ruled on even where a player has its name", () => {
  const { make, status } = teamGame("Red: A B", "Blue: Red D");
  make({ type: "safe", name: "team Red" });
  make({ type: "bounty", name: "Red" });
  assertEquals([status().safe, status().bounties], [["A", "B"], ["Red"]]);
});

Deno.test("a denied claim gives way to a code in its own round, and never to the victim's word", () => {
  const { game, make, report, told, clock } = approving();
  const claims = () => claimsView(game).map(({ killer, victim, state }) => killer + victim + state);
  make({ type: "purge" });
  make({ type: "round", ends: "1h", culls: true });
  for (const target of "BD") {
    make({ type: "claim", name: "E", target });
    make({ type: "deny", name: target });
  }
  assertThrows(() => make({ type: "surrender", name: "B", by: "A" }), Refusal, "answer that first");
  report("C", "D");
  assertEquals(told().E, "Your claim has lapsed, with no ruling.");
  clock.ms += 3_600_000;
  assertThrows(() => report("A", "B"), Refusal, "cannot be claimed just now");
  assertEquals(claims(), ["EBdenied", "CDreported"]);
});

Deno.test("a catch is dated by its code, and not by an earlier claim that was denied", () => {
  const { game, make, report } = approving();
  make({ type: "claim", name: "A" });
  make({ type: "deny", name: "B" });
  report("B", "C");
  report("A", "B");
  for (const name of "BC") make({ type: "uphold", name });
  assertEquals(resultsView(game).slice(3).map(({ name }) => name), ["B", "C"]);
});

Deno.test("the end warns of claims that wait, and the history keeps a dismissal's reason", () => {
  const { game, make, report, clock } = approving();
  report("A", "B");
  assertEquals(questionFor({ game, deputy: null, now: clock.ms }, { type: "end" })!.warnings, [
    "Rule on 1 open claim first, or a kill may be missed.",
  ]);
  make({ type: "dismiss", name: "B", reason: "No video" });
  assertEquals(historyView(game).at(-1)!.reason, "No video");
});

Deno.test("places go by when each was caught, and not by the order of the rulings", () => {
  const { game, make, report, clock } = approving();
  report("A", "B");
  clock.ms += 60_000;
  report("C", "D");
  clock.ms += 60_000;
  for (const name of "DB") make({ type: "uphold", name });
  assertEquals(resultsView(game).slice(3).map(({ name, place, outAt }) => [name, place, outAt]), [
    ["D", 4, "2026-03-01T12:01:00.000Z"],
    ["B", 5, "2026-03-01T12:00:00.000Z"],
  ]);
});

Deno.test("a deputy whose player was taken off the list rules on no claim", () => {
  const { make } = lobbyGame();
  make({ type: "signUp", entrants: [..."ABCDP"].map((name) => entrant(name)) });
  make({ type: "deputy", name: "Pat", plays: "P" });
  make({ type: "remove", names: ["P"] });
  make({ type: "start", shuffles: false, words: null });
  make({ type: "claim", name: "B" });
  assertThrows(() => make({ type: "uphold", name: "C" }, "Pat"), Refusal, "for you to rule on");
});
