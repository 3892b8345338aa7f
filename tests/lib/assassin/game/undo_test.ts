import { assertEquals, assertThrows } from "@std/assert";
import { formatOf } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import type { Entrant } from "../../../../lib/assassin/game/state/entrant.ts";
import { feedOf } from "../../../../lib/assassin/game/views/notices.ts";
import { playerView } from "../../../../lib/assassin/game/views/player.ts";
import { claimsView, ringView } from "../../../../lib/assassin/game/views/secrets.ts";
import { entrant, teamGame } from "../../../support/game.ts";

function colours() {
  const played = teamGame("Red: Ann Al", "Blue: Bob Bea", "Green: Cy");
  const { game, make, status } = played;
  return {
    ...played,
    undo: () => make({ type: "undo" }),
    /** The event of earlier releases passes over edits and rulings. */
    undoAsOfOld: () => played.replay({ type: "undo", secrets: null }),
    join: (name: string, group?: string) => make({ type: "join", entrant: entrant(name, group) }),
    edit: (name: string, changes: Partial<Entrant>) => make({ type: "edit", name, changes }),
    teams: () => status().teams!.map((it) => `${it.name}: ${it.members}`).sort(),
    ring: () => ringView(game).map(({ name, members }) => `${name}: ${members}`),
  };
}

Deno.test("a latecomer whose joining is undone is in no team", () => {
  const { make, join, undo, teams, status } = colours();
  join("Zde", "Gold");
  undo();
  join("Zed", "Gold");
  assertEquals(teams(), ["Blue: Bea,Bob", "Gold: Zed", "Green: Cy", "Red: Al,Ann"]);
  make({ type: "round", ends: "1h" });
  make({ type: "kill", name: "Bob", by: "Ann" });
  make({ type: "kill", name: "Al", by: "Cy" });
  assertEquals(make({ type: "close", culls: true }).removed, ["Bea", "Zed"]);
  make({ type: "revive", name: "Zed", isVoid: false });
  const gold = status().teams!.find(({ name }) => name === "Gold");
  assertEquals(gold, { name: "Gold", members: ["Zed"], alive: 1, kills: 0 });
});

Deno.test("a team of one that takes a name gives it back before its old team returns", () => {
  const { join, edit, undo, teams } = colours();
  join("Di");
  edit("Cy", { group: "Red" });
  edit("Di", { group: "Green" });
  assertEquals(undo().text, "Undone: Di now plays for Green");
  assertEquals(teams(), ["Blue: Bea,Bob", "Di: Di", "Red: Al,Ann,Cy"]);
  undo();
  assertEquals(teams(), ["Blue: Bea,Bob", "Di: Di", "Green: Cy", "Red: Al,Ann"]);
});

Deno.test("each undo takes back one change of group, and a renamed team keeps its place and kills", () => {
  const { make, edit, undo, ring, member, status } = colours();
  make({ type: "kill", name: "Bob", by: "Ann" });
  edit("Al", { group: "Blue" });
  edit("Ann", { group: "Gold" });
  assertEquals(ring(), ["Gold: Ann", "Blue: Al,Bea", "Green: Cy"]);
  assertEquals(status().teams![0], { name: "Gold", members: ["Ann"], alive: 1, kills: 1 });
  undo();
  assertEquals([ring(), member("Ann").group], [["Red: Ann", "Blue: Al,Bea", "Green: Cy"], "Red"]);
  undo();
  assertEquals([ring(), member("Al").group], [["Red: Al,Ann", "Blue: Bea", "Green: Cy"], "Red"]);
});

Deno.test("a claim lapses when its two players become team-mates, until that is undone", () => {
  const { game, make, edit, undo } = colours();
  make({ type: "claim", name: "Ann", target: "Bob" });
  edit("Ann", { group: "Blue" });
  assertEquals(claimsView(game), []);
  for (const type of ["confirm", "uphold"] as const) {
    assertThrows(() => make({ type, name: "Bob" }), Refusal, "no open claim");
  }
  undo();
  assertEquals(make({ type: "confirm", name: "Bob" }).text, "Bob was killed by Ann");
});

Deno.test("a revived player has no bounty, and undoing the revival and the kill brings it back", () => {
  const { make, undo, status } = colours();
  make({ type: "bounty", name: "Bob" });
  make({ type: "kill", name: "Bob", by: "Ann" });
  make({ type: "revive", name: "Bob", isVoid: false });
  assertEquals(status().bounties, []);
  assertThrows(
    () => make({ type: "claim", name: "Cy", target: "Bob" }),
    Refusal,
    "not your target",
  );
  undo();
  undo();
  assertEquals(status().bounties, ["Bob"]);
});

Deno.test("undoing a change of team restores the details changed with it, but no later edit", () => {
  const { edit, undo, undoAsOfOld, member, teams, log } = colours();
  edit("Al", { group: "Blue" });
  assertEquals(formatOf(log.at(-1)!), 2);
  edit("Al", { name: "Alf", email: "alf@example.org", group: "Green" });
  assertEquals(formatOf(log.at(-1)!), 3);
  undo();
  assertEquals([member("Al").email, member("Al").group, member("Alf")], [null, "Blue", undefined]);

  edit("Al", { name: "Alf", email: "alf@example.org", group: "Green" });
  edit("Alf", { email: "alfred@example.org" });
  edit("Ann", { name: "Al" });
  undoAsOfOld();
  assertEquals(member("Alf").email, "alfred@example.org");
  assertEquals(teams(), ["Blue: Alf,Bea,Bob", "Green: Cy", "Red: Al"]);
});

Deno.test("a player who is alone never shares a name with a team", () => {
  const { join, edit, undoAsOfOld, teams } = colours();
  join("Di");
  assertThrows(() => join("Eve", "di"), Refusal, "Di plays alone under that name");
  assertThrows(() => edit("Al", { group: "Di" }), Refusal, "Di plays alone under that name");
  assertThrows(() => join("Red"), Refusal, 'a team is called "Red"');
  assertThrows(() => edit("Di", { name: "Red" }), Refusal, 'a team is called "Red"');
  edit("Cy", { group: "Red" });
  edit("Di", { name: "Green" });
  undoAsOfOld();
  assertEquals(teams(), ["Blue: Bea,Bob", "Green (2): Cy", "Green: Green", "Red: Al,Ann"]);
  assertEquals(ringView(teamGame("Cy: Ann", "Cy").game).map(({ name }) => name), ["Cy (2)", "Cy"]);
});

Deno.test("teams stay as they are once the game is over", () => {
  const { make, edit } = colours();
  make({ type: "end" });
  assertThrows(() => edit("Cy", { group: "Gold" }), Refusal, "the game is over");
});

Deno.test("a victim who is safe cannot confirm a claim", () => {
  const { make, status } = colours();
  make({ type: "claim", name: "Ann", target: "Bob" });
  make({ type: "safe", name: "Bob" });
  assertThrows(() => make({ type: "confirm", name: "Bob" }), Refusal, "Bob, who is safe");
  make({ type: "safe", name: "Bob", isOff: true });
  make({ type: "confirm", name: "Bob" });
  assertEquals(status().graveyard, [{ name: "Bob", killer: "Ann" }]);
});

Deno.test("catching a team-mate is no score for any team, and saves nobody from a cull", () => {
  const { game, make, member, status } = colours();
  make({ type: "round", ends: "1h" });
  make({ type: "kill", name: "Al", by: "Ann" });
  assertEquals(status().teams!.map(({ kills }) => kills), [0, 0, 0]);
  make({ type: "kill", name: "Cy", by: "Bob" });
  assertEquals(make({ type: "close", culls: true }).removed, ["Ann"]);
  assertEquals(playerView(game, member("Bea")).status, "winner");
});

Deno.test("the news of an undo names no target, since it is not covered", () => {
  const { game, make, join, edit, undo, member } = colours();
  const toldTo = (name: string) => game.history.at(-1)!.effect.tell!(member(name));
  edit("Bob", { group: "Red" });
  undo();
  assertEquals(["Ann", "Cy"].map(toldTo), Array(2).fill("The umpire undid a change of teams"));
  join("Bo", "Blue");
  undo();
  assertEquals(toldTo("Ann"), "The umpire undid a late entry");
  make({ type: "kill", name: "Bob", by: "Ann" });
  make({ type: "revive", name: "Bob", isVoid: false });
  undo();
  assertEquals(toldTo("Ann"), "The umpire undid a revival");
  assertEquals(toldTo("Bob"), "The umpire undid “Bob was revived”");
});

Deno.test("a change of team is told with the team's own spelling", () => {
  assertEquals(colours().edit("Cy", { group: "RED" }).text, "Cy now plays for Red");
});

Deno.test("undo takes back the announcement, then the round, then the cull", () => {
  const { make, undo, status } = colours();
  make({ type: "round", ends: "1h" });
  make({ type: "kill", name: "Bob", by: "Ann" });
  make({ type: "kill", name: "Al", by: "Cy" });
  make({ type: "close", culls: true });
  make({ type: "round", ends: "2h" });
  make({ type: "announce", text: "Spoons" });
  const seen = () => [status().announcements.length, status().round?.number, status().alive.length];
  assertEquals([undo().text, ...seen()], ["Undone: Announcement: Spoons", 0, 2, 2]);
  undo();
  assertEquals(seen(), [0, undefined, 2]);
  undo();
  assertEquals(seen(), [0, 1, 3]);
});

Deno.test("undo passes over sign-ups, the start, claims, answers, links and deputies", () => {
  const { make, undo, status } = colours();
  make({ type: "safe", name: "Green" });
  make({ type: "claim", name: "Ann", target: "Bob" });
  make({ type: "deny", name: "Bob" });
  make({ type: "relink", name: "Al" });
  make({ type: "reword", name: "Al" });
  make({ type: "rekey", page: "board" });
  make({ type: "deputy", name: "Dee" });
  assertEquals([undo().text, status().safe], ["Undone: Cy is safe", []]);
  assertThrows(undo, Refusal, "there is no move to undo");
});

Deno.test("an undo of an earlier release still passes over the announcement and takes the round", () => {
  const { make, replay, undo, undoAsOfOld, status } = colours();
  const round = { type: "round", until: "2026-03-02T12:00:00.000Z", zone: "UTC" };
  replay(round);
  make({ type: "close" });
  replay(round);
  make({ type: "announce", text: "Spoons" });
  undoAsOfOld();
  assertEquals([status().round!.number, status().announcements.length], [1, 1]);
  assertEquals(undo().text, "Undone: Announcement: Spoons");
  assertEquals([undo().text.slice(0, 15), status().round], ["Undone: Round 1", null]);
});

Deno.test("a move after the end does not end the game a second time, nor its undo reopen it", () => {
  const { game, make, undo } = colours();
  make({ type: "end" });
  make({ type: "announce", text: "Thanks" });
  assertEquals(feedOf(game), ["Announcement: Thanks."]);
  undo();
  assertEquals([feedOf(game), game.history.at(-1)!.effect.reopens], [[
    "Undone: The umpire's announcement.",
  ], false]);
});
