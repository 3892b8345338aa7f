import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { applyEvent } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { doubtsAbout } from "../../../../lib/assassin/game/state/list_merge.ts";
import { sortedMembers } from "../../../../lib/assassin/game/state/sorting.ts";
import { historyView } from "../../../../lib/assassin/game/views/public.ts";
import { lobbyGame, NOON, startedGame } from "../../../support/game.ts";

/** Rows such as `Ann,ann@x,Red`. */
const sheet = (...rows: string[]) =>
  rows.map((row) => row.split(",")).map(([name, email, group]) => (
    { name: name!, email: email || null, group: group || null }
  ));

function lobbyOf(...rows: string[]) {
  const lobby = lobbyGame();
  const upload = (later: string[], restores = false) =>
    lobby.make({ type: "enlist", entrants: sheet(...later), restores });
  upload(rows);
  const people = () =>
    sortedMembers(lobby.game).map(({ name, email, group }) => [name, email, group].join());
  return { ...lobby, upload, people };
}

Deno.test("a second sheet fills blanks and takes later answers, and every link stays", () => {
  const { upload, people, member, log } = lobbyOf("Ann", "Bo,bo@x,Red", "Cy,cy@x,Red");
  const tokens = ["Ann", "Bo", "Cy"].map((name) => member(name).token);
  assertEquals(log.at(-1)!.type, "signUp");
  const { text } = upload(["ann,ann@x,Blue", "Bo,bo@x,Blue", "Cy", "Di"]);
  assertEquals(text, "1 player signed up and 2 sign-ups changed");
  assertEquals(people(), ["Ann,ann@x,Blue", "Bo,bo@x,Blue", "Cy,cy@x,Red", "Di,,"]);
  assertEquals(["Ann", "Bo", "Cy"].map((name) => member(name).token), tokens);
});

Deno.test("what the umpire mended stays mended when the same sheet comes again", () => {
  const rows = ["Jhon Ash,john@x,Oters", "Bo,bo@x"];
  const { upload, people, make } = lobbyOf(...rows);
  make({ type: "edit", name: "Jhon Ash", changes: { name: "John Ash", group: "Otters" } });
  make({ type: "edit", name: "Bo", changes: { email: "bo@y" } });
  assertThrows(() => upload(rows), Refusal, "all on the list already");
  upload(["Jhon Ash,john@x,Herons"]);
  assertEquals(people(), ["Bo,bo@y,", "John Ash,john@x,Herons"]);
});

Deno.test("an e-mail tells a respelt name, but never turns one sibling into another", () => {
  const { upload, people, game } = lobbyOf("Zoe,zoe@x", "Tom Ash,ash@x");
  upload(["Zoe Adler,zoe@x", "Kim Ash,ash@x", "Tom Ash,other@x"]);
  assertEquals(people(), ["Kim Ash,ash@x,", "Tom Ash,ash@x,", "Zoe Adler,zoe@x,"]);
  assertStringIncludes(
    doubtsAbout(sortedMembers(game))[0]!,
    "Kim Ash and Tom Ash gave the same e-mail",
  );
});

Deno.test("the removed come back only when asked", () => {
  const rows = ["Ann", "Bo", "Cy"];
  const { upload, people, make } = lobbyOf(...rows);
  assertEquals(
    make({ type: "remove", names: ["cy", "Bo", "Cy"] }).text,
    "Bo and Cy were taken off the list",
  );
  assertThrows(() => make({ type: "remove", names: ["Ann", "Bo"] }), Refusal, "nobody");
  upload([...rows, "Di"]);
  assertEquals(people(), ["Ann,,", "Di,,"]);
  upload(rows, true);
  assertEquals(people(), ["Ann,,", "Bo,,", "Cy,,", "Di,,"]);
});

Deno.test("a mended name is mended in the history too, and undo takes the edit back", () => {
  const { make, game, member } = startedGame(["Ann", "Bbo", "Cy"]);
  make({ type: "kill", name: "Bbo" });
  make({ type: "edit", name: "Bbo", changes: { name: "Bob" } });
  assertEquals(historyView(game).slice(-2).map(({ text }) => text), [
    "Bob was killed by Ann",
    "Bbo is now called Bob",
  ]);
  make({ type: "undo" });
  assertEquals([member("Bob"), member("Bbo").death!.cause], [undefined, "caught"]);
});

Deno.test("like names from one address are two people, and an initial makes room for a namesake", () => {
  const { upload, people, make } = lobbyOf("Mark Lee,mum@x", "Sam");
  make({ type: "edit", name: "Sam", changes: { name: "Sam K" } });
  upload(["Mary Lee,mum@x", "Sam", "Sam K"]);
  assertEquals(people(), ["Mark Lee,mum@x,", "Mary Lee,mum@x,", "Sam,,", "Sam K,,"]);
});

Deno.test("an old sheet undoes no edit, even after a sheet with other columns", () => {
  const first = ["Ann,,7b", "Bbo,,7b"];
  const { upload, people, make } = lobbyOf(...first);
  make({ type: "edit", name: "Ann", changes: { group: "7c" } });
  make({ type: "edit", name: "Bbo", changes: { name: "Bob" } });
  upload(["Ann,ann@x", "Bob,bob@x"]);
  assertThrows(() => upload(first), Refusal, "all on the list already");
  assertEquals(people(), ["Ann,ann@x,7c", "Bob,bob@x,7b"]);
});

Deno.test("a blank-looking name from an earlier release can be mended", () => {
  const { game, make, people } = lobbyOf("Ann");
  applyEvent(game, { type: "signUp", players: [{ ...sheet("\u2800")[0], token: "t" }] }, NOON);
  make({ type: "edit", name: "\u2800", changes: { group: "Red" } });
  make({ type: "edit", name: "\u2800", changes: { name: "Dee" } });
  assertEquals(people(), ["Ann,,", "Dee,,Red"]);
});

Deno.test("like names are pointed out, and others are not", () => {
  const names = [
    "Zoë Adler",
    "Zoe Adler",
    "Yuki",
    "Yuki Mori",
    "Raj Rao",
    "Raj Roa",
    "Sam Lee",
    "Sam Ray",
  ];
  assertEquals(doubtsAbout(sheet(...names)), [
    "Raj Rao and Raj Roa have like names.",
    "Yuki and Yuki Mori have like names.",
    "Zoe Adler and Zoë Adler have like names.",
    "Check that nobody is in twice.",
  ]);
});
