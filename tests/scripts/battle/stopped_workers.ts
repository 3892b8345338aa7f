/** `stopped_workers_test.ts` runs these in a process of their own. */
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { matchupOf } from "../../../lib/battle/odds/rules.ts";
import type { Sample } from "../../../lib/battle/odds/sample.ts";
import type { Search } from "../../../lib/battle/odds/search.ts";
import { parseHeroes, readParty } from "../../../mod.ts";
import { shippedEncounter } from "../../../scripts/battle/monsters.ts";
import { searchInParallel, simulateInParallel } from "../../../scripts/battle/pool/terminal.ts";
import { SHIPPED } from "../../../scripts/common/shipped.ts";

const AMBUSH = readParty(SHIPPED.get("ambush.csv")!).value;

Deno.test("an interrupted run gives the figures so far", async () => {
  const stop = new AbortController();
  const options = {
    seed: 1,
    trials: 1e9,
    workers: 2,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  };
  const { trials, players, monsters } = await simulateInParallel(matchupOf(AMBUSH, {}), options);
  assert(trials! > 0 && trials! < 1e9);
  assertAlmostEquals(players.probability + monsters.probability, 1, 1e-12);
  // One block of this duel would take most of a minute.
  const slow = AMBUSH.map((row) => ({ ...row, count: 1, hitPoints: 1_000_000, attacks: 100 }));
  for (const workers of [1, 2]) {
    const { trials } = await simulateInParallel(matchupOf(slow, {}), { ...options, workers });
    assert(trials! > 0 && trials! < 1024);
  }
});

Deno.test("one worker can be stopped in the middle of a long task", async () => {
  const party = [...parseHeroes("fighter 1"), ...shippedEncounter("rat")];
  const tasks = [1, 1e9].map((trials): Sample => (
    { kind: "fight", party, options: {}, seed: 1, trials, turnsATrial: 100 }
  ));
  function* search(): Search<Sample, unknown, boolean[]> {
    return (yield { tasks, doing: "", soFar: (some) => some.map(Boolean) }).map(Boolean);
  }
  const stop = new AbortController();
  const outcome = await searchInParallel(search(), {
    workers: 1,
    signal: stop.signal,
    onProgress: (text) => text.endsWith("50%") && setTimeout(() => stop.abort(), 50),
  });
  assertEquals(outcome, { answer: [true, false], isStopped: true });
});
