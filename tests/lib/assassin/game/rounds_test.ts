import { assertEquals, assertThrows } from "@std/assert";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { ringView } from "../../../../lib/assassin/game/views/secrets.ts";
import { InputError } from "../../../../mod.ts";
import { numbered, startedGame, teamGame } from "../../../support/game.ts";

const HOUR = 3_600_000;

Deno.test("a late report credits its killer, and the victim's assassin inherits", () => {
  const { game, make, status, log } = startedGame(numbered(5));
  make({ type: "kill", name: "P1", by: "P0" });
  assertEquals(log.at(-1)!.type, "kill");
  assertEquals(make({ type: "kill", name: "P2", by: "P1" }).changed, ["P0"]);
  assertEquals([status().kills.P0, status().kills.P1, ringView(game)[0]!.target], [1, 1, "P3"]);
});

Deno.test("a cull takes each link with no kill in that round, except the safe", () => {
  const { game, make, status, clock } = teamGame("Red: A B", "Blue: C D", "Green: E F", "G", "H");
  make({ type: "kill", name: "E", by: "C" });
  make({ type: "round", ends: "2h" });
  assertThrows(() => make({ type: "close", culls: true }), Refusal, "would take everyone");
  make({ type: "kill", name: "C", by: "A" });
  make({ type: "safe", name: "G" });
  make({ type: "safe", name: "H", until: "1h" });
  clock.ms += 3 * HOUR;
  const before = [status(), ringView(game)];
  assertEquals(status().alive.length, 6);
  assertEquals(make({ type: "close", culls: true, reshuffles: true }).removed, ["D", "F", "H"]);
  assertEquals([status().alive, status().round, status().kills.A], [["A", "B", "G"], null, 1]);
  make({ type: "undo" });
  assertEquals([status(), ringView(game)], before);
});

Deno.test("a struck kill saves nobody from the cull, and a deadline can be moved", () => {
  const { make, status } = startedGame(numbered(5));
  make({ type: "round", ends: "2026-03-06T18:00", zone: "America/New_York" });
  assertThrows(() => make({ type: "round", ends: "1d" }), Refusal, "round 1 is running");
  for (const name of ["P1", "P3"]) make({ type: "kill", name });
  make({ type: "revive", name: "P3", isVoid: true });
  assertEquals(
    make({ type: "round", ends: "2026-03-08 18:00", isExtension: true, zone: "Asia/Tokyo" }).text,
    "Round 1 now ends Sunday 8 March 2026, 18:00 (America/New_York)",
  );
  assertEquals(status().round, { number: 1, endsAt: "2026-03-08T22:00:00.000Z" });
  assertEquals(make({ type: "close", culls: true }).winners, ["P0"]);
});

Deno.test("rulings bind players until they run out, and never the umpire", () => {
  const { make, member, clock, status } = startedGame(numbered(9));
  const report = (name: string, victim: string) =>
    make({ type: "report", name, code: member(victim).code! }).text;
  make({ type: "safe", name: "P1", until: "1h" });
  assertThrows(() => report("P0", "P1"), Refusal, "safe until Sunday 1 March 2026, 13:00 (UTC)");
  assertThrows(() => make({ type: "surrender", name: "P1" }), Refusal, "safe");
  clock.ms += HOUR;
  assertEquals([status().safe, report("P0", "P1")], [[], "P1 was killed by P0"]);

  make({ type: "bounty", name: "P5" });
  assertThrows(() => report("P0", "P6"), Refusal, "not your target's code");
  assertEquals(report("P0", "P5"), "P5 was killed by P0");
  make({ type: "purge" });
  assertEquals(make({ type: "surrender", name: "P7", by: "P2" }).text, "P7 was killed by P2");
  make({ type: "purge", isOff: true });

  make({ type: "pause" });
  assertThrows(() => report("P2", "P3"), Refusal, "paused");
  make({ type: "kill", name: "P3" });
  make({ type: "resume" });
  assertThrows(() => make({ type: "resume" }), Refusal, "not paused");
  assertEquals(report("P2", "P4"), "P4 was killed by P2");
});

Deno.test("an elimination is of all who are named or of none, and leaves someone", () => {
  const { make, status } = startedGame(numbered(4));
  assertThrows(() => make({ type: "eliminate", names: ["P1", "Nemo"] }), Refusal, "nobody");
  assertThrows(() => make({ type: "eliminate", names: numbered(4) }), Refusal, "leave nobody");
  assertEquals(make({ type: "eliminate", names: ["P2", "P1"], reason: "Late" }).changed, ["P0"]);
  assertEquals(status().graveyard[0], { name: "P1", killer: null, cause: "eliminated" });
});

Deno.test("free text has limits, and holds no control character", () => {
  const { make, game, status } = startedGame(numbered(3));
  const { revision } = game;
  const refused = [
    [{ type: "announce", text: "x".repeat(501) }, "500 characters"],
    [{ type: "announce", text: "\x1b[2J" }, "control character"],
    [{ type: "set", changes: { title: "Fine", rules: "x".repeat(10_001) } }, "10,000 characters"],
    [{ type: "claim", name: "P0", note: "😀".repeat(501) }, "500 characters"],
  ] as const;
  for (const [command, reason] of refused) assertThrows(() => make(command), InputError, reason);
  assertEquals(game.revision, revision);
  make({ type: "announce", text: " Safe item:\r\n a spoon " });
  make({ type: "set", changes: { rules: "One.\r\n\r\n\r\nTwo.\n" } });
  assertEquals([status().announcements[0]!.text, game.settings.rules], [
    "Safe item: a spoon",
    "One.\n\nTwo.",
  ]);
});

Deno.test("the culled are buried by name, and undoing a close takes the next round back", () => {
  const { make, status } = startedGame(["K", "V", "Zed", "Amy", "Moe", "L", "W"]);
  make({ type: "round", ends: "1d" });
  for (const name of ["V", "W"]) make({ type: "kill", name });
  make({ type: "close", culls: true, next: "2d" });
  assertEquals(status().graveyard.map(({ name }) => name), ["Zed", "Moe", "Amy", "W", "V"]);
  assertEquals(status().round, { number: 2, endsAt: "2026-03-03T12:00:00.000Z" });
  make({ type: "undo" });
  assertEquals([status().round!.number, make({ type: "close", culls: true }).removed.length], [
    1,
    3,
  ]);
});

Deno.test("where several could be claimed, a claim must name one", () => {
  const { make } = startedGame(numbered(4));
  make({ type: "bounty", name: "P2" });
  assertThrows(() => make({ type: "claim", name: "P0" }), Refusal, "say whom");
});
