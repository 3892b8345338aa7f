import { assertEquals, assertThrows } from "@std/assert";
import { noticesOf } from "../../../../lib/assassin/game/views/notices.ts";
import { winnersView } from "../../../../lib/assassin/game/views/public.ts";
import { ownAddressOf, rematchOf } from "../../../../lib/assassin/game/views/rematch.ts";
import { resultsView } from "../../../../lib/assassin/game/views/results.ts";
import { InputError } from "../../../../mod.ts";
import { entrant, lobbyGame, NOON, startedGame, teamGame, teamOf } from "../../../support/game.ts";

Deno.test("the pot is the fee for each who has paid, and the start can leave out the rest", () => {
  const { make, status } = lobbyGame();
  make({ type: "signUp", entrants: ["Red: A B", "C", "D", "E"].flatMap(teamOf) });
  make({ type: "set", changes: { fee: "1,10", currency: "gbp" } });
  const start = {
    type: "start",
    shuffles: false,
    words: null,
    hasTeams: true,
    isPaidOnly: true,
  } as const;
  assertThrows(() => make(start), InputError, "two players who have paid");
  make({ type: "paid", names: ["Red", "C", "D"] });
  make({ type: "paid", names: ["D"], isOff: true });
  assertEquals([status().paid, status().pot], [["A", "B", "C"], 3.3]);
  assertEquals(make(start).text, "The game started with 3 players in 2 teams, and without D and E");
  assertEquals(status().alive, ["A", "B", "C"]);
});

Deno.test("a bad setting is refused by name", () => {
  for (
    const changes of [{ fee: "£5" }, { fee: -1 }, { fee: "1,000" }, { currency: "quid" }, {
      approval: "maybe",
    }, { umpireEmail: "me" }]
  ) {
    assertThrows(
      () => lobbyGame().make({ type: "set", changes }),
      InputError,
      String(Object.values(changes)[0]),
    );
  }
});

Deno.test("an edit changes one answer and keeps the others, and a blank clears", () => {
  const { make, member } = startedGame([..."ABC"]);
  make({ type: "set", changes: { questions: "Year, Bus: which" } });
  make({ type: "edit", name: "A", changes: {}, answers: "year: 12\nBus: which: 7: late" });
  make({ type: "edit", name: "A", changes: {}, answers: "Year:\nHat: red" });
  assertEquals(member("A").dossier, [{ label: "Bus: which", value: "7: late" }, {
    label: "Hat",
    value: "red",
  }]);
  assertThrows(
    () => make({ type: "edit", name: "A", changes: {}, answers: "12" }),
    InputError,
    "Year: 12",
  );
});

Deno.test("results have the winners first, then those who lasted, and shared places", () => {
  const { game, make } = teamGame("Red: A B", "Blue: C D", "Green: E F", "G");
  make({ type: "kill", name: "A", by: "G" });
  make({ type: "eliminate", names: ["D", "E"] });
  make({ type: "kill", name: "F", by: "C" });
  make({ type: "end", winners: ["Red"] });
  assertEquals(resultsView(game).map((it) => Object.values(it)), [
    [1, "A", "Red", 0, NOON, "G"],
    [1, "B", "Red", 0, null, null],
    [3, "C", "Blue", 1, null, null],
    [3, "G", "G", 1, null, null],
    [5, "F", "Green", 0, NOON, "C"],
    [6, "D", "Blue", 0, NOON, null],
    [6, "E", "Green", 0, NOON, null],
  ]);
  make({ type: "undo" });
  make({ type: "end", winners: ["B", "G"] });
  assertEquals(winnersView(game), { winners: ["B", "G"], winningTeams: [] });
});

Deno.test("a rematch leaves out who left or was eliminated, and nobody who left is sent news", () => {
  const { game, make } = startedGame([..."ABCDE"]);
  make({ type: "leave", name: "B" });
  make({ type: "eliminate", names: ["C"] });
  make({ type: "kill", name: "D" });
  make({ type: "announce", text: "Thanks" });
  assertEquals(noticesOf(game).map(({ member }) => member.name), [..."ACDE"]);
  assertEquals([rematchOf(game, false).leftOut, rematchOf(game, true).players.length], [
    ["B", "C"],
    5,
  ]);
});

Deno.test("a deputy plays as whoever comes to have their name, unless the umpire says not", () => {
  const { game, make } = lobbyGame();
  const plays = () => game.deputies[0]!.plays?.id;
  make({ type: "deputy", name: "Pat" });
  make({ type: "join", entrant: entrant("pat") });
  assertEquals(plays(), 0);
  make({ type: "remove", names: ["Pat"] });
  make({ type: "join", entrant: entrant("Pta") });
  assertEquals(plays(), undefined);
  make({ type: "edit", name: "Pta", changes: { name: "Pat" } });
  assertEquals(plays(), 1);
  make({ type: "deputy", name: "Pat", plays: "none" });
  assertEquals(plays(), undefined);
});

Deno.test("an undo goes back no further than the start", () => {
  const { make } = lobbyGame();
  make({ type: "signUp", entrants: [entrant("A"), entrant("B")] });
  make({ type: "set", changes: { title: "Spoons" } });
  make({ type: "start", shuffles: false, words: null });
  assertThrows(() => make({ type: "undo" }), InputError, "no move to undo");
});

Deno.test("a rematch's link is mailed to the umpire, but to no address that a deputy may have set", () => {
  const { game, make } = startedGame([..."AB"]);
  make({ type: "set", changes: { umpireEmail: "boss@example.org" } });
  assertEquals(ownAddressOf(game), "boss@example.org");
  make({ type: "deputy", name: "Dee" });
  make({ type: "set", changes: { umpireEmail: "dee@example.org" } }, "Dee");
  assertEquals(ownAddressOf(game), null);
});
