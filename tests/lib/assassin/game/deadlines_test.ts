import { assertEquals, assertThrows } from "@std/assert";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { cullAt } from "../../../../lib/assassin/game/state/cull.ts";
import { closingTime } from "../../../../lib/assassin/game/state/rounds.ts";
import { needsOf } from "../../../../lib/assassin/game/views/notices.ts";
import { claimsView } from "../../../../lib/assassin/game/views/secrets.ts";
import { questionFor } from "../../../../lib/assassin/game/views/umpire.ts";
import { AssassinGame, InputError, Random } from "../../../../mod.ts";
import { entrant, NOON, startedGame, teamGame } from "../../../support/game.ts";

const HOUR = 3_600_000, DAY = 24 * HOUR;

/** A stalks B, and so on to F, who stalks A. */
function ring() {
  const played = startedGame([..."ABCDEF"]);
  const { game, make, member, clock } = played;
  const preview = () =>
    questionFor({ game, deputy: null, now: clock.ms }, { type: "close", culls: true })!;
  return {
    ...played,
    preview,
    culled: () => cullAt(game, clock.ms).culled.map(({ name }) => name).join(""),
    report: (name: string, victim: string) =>
      make({ type: "report", name, code: member(victim).code! }),
    states: () => claimsView(game).map(({ victim, state }) => `${victim} ${state}`),
    isDue: () => closingTime(game) <= clock.ms,
  };
}

Deno.test("a kill that is reported at or after the deadline waits as late, and upheld counts for that round", () => {
  const { make, clock, report, states, status, culled } = ring();
  make({ type: "round", ends: "1h" });
  clock.ms += HOUR - 1;
  report("A", "B");
  clock.ms += 1;
  report("C", "D");
  make({ type: "surrender", name: "F" });
  assertEquals([states(), status().alive.join("")], [["D late", "F late"], "ACDEF"]);
  assertThrows(() => report("C", "D"), Refusal, "waits for the umpire");
  make({ type: "uphold", name: "D" });
  assertEquals(culled(), "EF");

  make({ type: "close", next: "1h" });
  make({ type: "uphold", name: "F" });
  assertEquals([status().kills.E, culled()], [1, "ACE"], "it does not count for round 2");
});

Deno.test("a late claim does not count by the victim's word, but one made in time does", () => {
  const { make, clock, states, culled } = ring();
  make({ type: "round", ends: "1h" });
  make({ type: "claim", name: "A" });
  clock.ms += 2 * HOUR;
  make({ type: "claim", name: "C" });
  for (const name of "BD") make({ type: "confirm", name });
  assertEquals([states(), culled()], [["D late"], "CDEF"]);
});

Deno.test("a dismissed report cannot be sent again in the next round", () => {
  const { make, clock, member } = ring();
  make({ type: "round", ends: "1h" });
  clock.ms += 2 * HOUR;
  const again = { type: "report", name: "A", code: member("B").code! } as const;
  make(again);
  assertEquals(
    make({ type: "dismiss", name: "B" }).cards,
    "B has a new code, so their printed card is out of date",
  );
  make({ type: "close", next: "1h" });
  assertThrows(() => make(again), Refusal, "has a new code");
});

Deno.test("a kill between two rounds counts for the next, as one before the first does not", () => {
  const { make, report, culled } = ring();
  report("A", "B");
  make({ type: "round", ends: "1h" });
  assertEquals(culled(), "ACDEF");
  make({ type: "close" });
  report("C", "D");
  make({ type: "round", ends: "1h" });
  assertEquals(culled(), "AEF");
});

Deno.test("in the log of an earlier release, a kill between two rounds still counts for neither", () => {
  const { make, replay, report, culled } = ring();
  const round = { type: "round", until: "2026-03-02T12:00:00.000Z", zone: "UTC" };
  replay(round);
  make({ type: "close" });
  report("C", "D");
  replay(round);
  assertEquals(culled(), "ABCEF");
});

Deno.test("a cull judges by how things stood at the deadline", () => {
  const { make, clock, report, culled, preview } = ring();
  make({ type: "round", ends: "2h" });
  report("A", "B");
  make({ type: "safe", name: "C", until: "2h" });
  make({ type: "safe", name: "D", until: "119m" });
  make({ type: "safe", name: "E" });
  clock.ms += 5 * HOUR;
  assertEquals(culled(), "DF");
  make({ type: "safe", name: "E", isOff: true });
  make({ type: "join", entrant: entrant("G") });
  make({ type: "revive", name: "B", isVoid: false });
  assertEquals([culled(), preview().effects.slice(1)], ["DF", [
    "Spared (safe): C and E.",
    "Spared (came in after the deadline): B and G.",
    "The cull would take:",
  ]]);
});

Deno.test("a hunter is spared only if every target was safe for the whole round", () => {
  const { make, clock, culled, preview } = ring();
  make({ type: "safe", name: "B" });
  make({ type: "safe", name: "D", until: "1h" });
  make({ type: "round", ends: "2h" });
  make({ type: "safe", name: "F" });
  clock.ms += 90 * 60_000;
  make({ type: "safe", name: "D" });
  clock.ms += HOUR;
  assertEquals(culled(), "CE");
  assertEquals(preview().effects.at(-2), "Spared (every target was safe for the whole round): A.");
});

Deno.test("a hunter whose safe target gives way to one who is not has had a chance", () => {
  const { make, culled } = ring();
  make({ type: "safe", name: "B" });
  make({ type: "round", ends: "2h" });
  make({ type: "leave", name: "B" });
  assertEquals(culled(), "ACDEF");
  make({ type: "undo" });
  assertEquals(culled(), "CDEF");
});

Deno.test("a round closes itself only for claims made in time, and kills meanwhile count for the next", () => {
  const { game, make, clock, report, isDue, status, culled } = ring();
  make({ type: "round", ends: "1d", culls: true, every: "1d" });
  report("E", "F");
  make({ type: "claim", name: "A" });
  assertThrows(() => make({ type: "expire" }), Refusal, "no round is due");
  clock.ms += DAY;
  report("C", "D");
  make({ type: "claim", name: "C" });
  assertEquals([isDue(), status().kills.C, needsOf(game, clock.ms).lines.length], [false, 1, 2]);
  make({ type: "dismiss", name: "E" });
  make({ type: "claim", name: "E" });
  make({ type: "confirm", name: "B" });
  assertEquals([isDue(), make({ type: "expire" }).removed], [true, ["C"]]);
  assertEquals([isDue(), status().round], [false, {
    number: 2,
    endsAt: "2026-03-03T12:00:00.000Z",
  }]);
  assertEquals(culled(), "AE");
});

Deno.test("moving the deadline of a round that waits makes the kills since count for it", () => {
  const { make, clock, report, culled } = ring();
  make({ type: "round", ends: "1h", culls: true });
  make({ type: "claim", name: "A" });
  clock.ms += 2 * HOUR;
  report("C", "D");
  assertEquals(culled(), "ABCEF");
  assertEquals(
    make({ type: "round", ends: "1h", isExtension: true }).text.endsWith(", with a cull"),
    true,
  );
  assertEquals(culled(), "ABEF");
});

Deno.test("nothing closes during a pause", () => {
  const { game, make, clock, isDue } = ring();
  make({ type: "round", ends: "1h", reshuffles: true });
  make({ type: "pause", until: "3h" });
  assertEquals(closingTime(game), clock.ms + 3 * HOUR);
  make({ type: "pause" });
  clock.ms += DAY;
  assertEquals(isDue(), false);
  make({ type: "resume" });
  assertEquals(isDue(), true);
});

Deno.test("a cull that would take everyone takes nobody, and the umpire is told", () => {
  const { game, make, clock, status } = ring();
  make({ type: "round", ends: "1h", culls: true });
  clock.ms += HOUR;
  assertEquals(
    make({ type: "expire" }).text,
    "Round 1 is over, with no cull, since it would have taken everyone",
  );
  assertEquals([status().alive.length, needsOf(game, clock.ms).ids], [6, ["unculled 1"]]);
});

Deno.test("missed periods are skipped, and a series keeps its time when the clocks change", () => {
  for (
    const [daysLate, next] of [
      [0, "2026-03-13T18:00:00.000Z"],
      // London is an hour ahead from 29 March.
      [23, "2026-04-03T17:00:00.000Z"],
      // A round of one day would be too short to be fair.
      [27, "2026-04-10T17:00:00.000Z"],
    ] as const
  ) {
    const { make, clock, status, report } = ring();
    make({
      type: "round",
      ends: "2026-03-06 18:00",
      zone: "Europe/London",
      culls: true,
      every: "week",
    });
    report("A", "B");
    report("C", "D");
    clock.ms = Date.parse("2026-03-06T18:00Z") + daysLate * DAY;
    make({ type: "expire" });
    assertEquals([status().alive, status().round], [["A", "C"], { number: 2, endsAt: next }]);
  }
});

Deno.test("undoing a round's own closing leaves it for the umpire to close", () => {
  const { make, clock, report, isDue, status, states } = ring();
  make({ type: "round", ends: "1h", culls: true, every: "1h" });
  report("A", "B");
  report("C", "D");
  clock.ms += HOUR;
  make({ type: "expire" });
  make({ type: "undo" });
  assertEquals([isDue(), status().round!.number, status().alive.length], [false, 1, 4]);
  report("E", "F");
  assertEquals(states(), ["F late"]);
  make({ type: "dismiss", name: "F" });
  make({ type: "close", next: "1h" });
  clock.ms += HOUR;
  assertEquals(isDue(), true, "the next round closes itself again");
});

Deno.test("a span that is none, or of no length, is refused", () => {
  for (const every of ["fortnightly", "0d", "400d"]) {
    assertThrows(() => ring().make({ type: "round", ends: "1h", every }), InputError, every);
  }
});

Deno.test("a bot is told when to close a round", () => {
  const game = new AssassinGame(new Random(1));
  game.move({ type: "signUp", entrants: [..."ABC"].map((name) => entrant(name)) }, NOON);
  game.move({ type: "start", shuffles: false, words: null }, NOON);
  game.move({ type: "round", ends: "1h", culls: true }, NOON);
  game.move({ type: "kill", name: "B" }, NOON);
  assertEquals(game.closingTime(), "2026-03-01T13:00:00.000Z");
  game.move({ type: "expire" }, game.closingTime()!);
  assertEquals([game.closingTime(), game.history().at(-1)!.by], [null, "clock"]);
  assertEquals(game.results().map(({ name }) => name), ["A", "C", "B"]);
});

Deno.test("a claim from before the first round counts for none, whenever it is upheld", () => {
  const { make, culled } = ring();
  make({ type: "claim", name: "A" });
  make({ type: "round", ends: "1h" });
  make({ type: "uphold", name: "B" });
  assertEquals(culled(), "ACDEF");
});

Deno.test("when a close is undone, the claims made since are timed by the round that is back", () => {
  const { make, clock, states, culled } = ring();
  make({ type: "round", ends: "1h" });
  make({ type: "close", next: "1d" });
  make({ type: "claim", name: "A" });
  clock.ms += 2 * HOUR;
  make({ type: "claim", name: "C" });
  make({ type: "undo" });
  assertEquals(states(), ["B unanswered", "D late"]);
  for (const name of "BD") make({ type: "uphold", name });
  assertEquals(culled(), "EF");
});

Deno.test("undoing an extension after the old deadline culls nobody by itself", () => {
  const { game, make, clock, isDue } = ring();
  make({ type: "round", ends: "1h", culls: true });
  make({ type: "round", ends: "1d", isExtension: true });
  clock.ms += 2 * HOUR;
  const { effects } = questionFor({ game, deputy: null, now: clock.ms }, { type: "undo" })!;
  assertEquals(effects[1], "Round 1 is then past its deadline, and waits for you to close it.");
  make({ type: "undo" });
  assertEquals(isDue(), false);
});

Deno.test("a hunter whose target's safety ran out is not spared once the closing is undone", () => {
  const { make, clock, culled, report } = ring();
  make({ type: "safe", name: "B", until: "30m" });
  make({ type: "round", ends: "1h", culls: true });
  clock.ms += 60_000;
  report("C", "D");
  report("E", "F");
  clock.ms += HOUR;
  make({ type: "expire" });
  make({ type: "undo" });
  assertEquals(culled(), "AB");
});

Deno.test("someone who is made safe after the deadline is spared too", () => {
  const { make, clock, culled } = ring();
  make({ type: "round", ends: "1h" });
  clock.ms += 2 * HOUR;
  make({ type: "safe", name: "C" });
  assertEquals(culled(), "ABDEF");
});

Deno.test("a team is not spared if only some of its targets were safe", () => {
  const { game, make, clock } = teamGame("A", "Red: B C", "D");
  make({ type: "safe", name: "B" });
  make({ type: "round", ends: "1h" });
  assertEquals(cullAt(game, clock.ms).culled.map(({ name }) => name), ["A", "C", "D"]);
});

Deno.test("a late report is in time once the deadline is moved", () => {
  const { make, clock, report, states } = ring();
  make({ type: "round", ends: "1h" });
  clock.ms += 2 * HOUR;
  report("A", "B");
  make({ type: "round", ends: "1h", isExtension: true });
  assertEquals(states(), ["B reported"]);
});

Deno.test("a code that came during an extension is late once that is undone", () => {
  const { make, clock, report, states } = ring();
  make({ type: "set", changes: { approval: true } });
  make({ type: "round", ends: "1h" });
  make({ type: "claim", name: "A" });
  make({ type: "round", ends: "1d", isExtension: true });
  clock.ms += 2 * HOUR;
  report("A", "B");
  make({ type: "undo" });
  assertEquals(states(), ["B late"]);
});
