import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { main } from "../../scripts/battle.ts";
import battle_draw from "../golden/battle_draw.out" with { type: "text" };
import battle_fifth from "../golden/battle_fifth.out" with { type: "text" };
import battle_fifth_play from "../golden/battle_fifth_play.out" with { type: "text" };
import battle_full from "../golden/battle_full.out" with { type: "text" };
import battle_full_play from "../golden/battle_full_play.out" with { type: "text" };
import battle_json from "../golden/battle_json.out" with { type: "text" };
import battle_party from "../golden/battle_party.out" with { type: "text" };
import battle_play from "../golden/battle_play.out" with { type: "text" };
import { BATTLES } from "../golden/sessions.ts";
import { runDeno, spawnDeno, systemTest, task } from "../support/system.ts";
import { run } from "../support/terminal.ts";

const EXPECTED: Record<string, string> = {
  battle_draw,
  battle_fifth,
  battle_fifth_play,
  battle_full,
  battle_full_play,
  battle_json,
  battle_party,
  battle_play,
};

for (const [name, { args, input }] of Object.entries(BATTLES)) {
  Deno.test(`the ${name} transcript comes out byte for byte`, async () => {
    const { code, stdout } = await run(main, args, input);
    assertEquals([code, stdout], [0, EXPECTED[name]]);
  });
}

Deno.test("two unseeded battles differ, and the printed seed repeats one", async () => {
  const [first, second] = [await run(main), await run(main)];
  assertNotEquals(first.stdout, second.stdout);
  const seed = /^Battle seed: (\d+)/.exec(first.stdout)![1]!;
  assertEquals((await run(main, ["--seed", seed])).stdout, first.stdout);
});

Deno.test("hand play that runs out of input is one line and exit 1", async () => {
  const { code, stderr } = await run(main, ["--play", "--seed", "7"], "attack\n");
  assertEquals([code, stderr], [1, "error: the input ended before the game did\n"]);
});

Deno.test("a shipped file is announced, and a name in two files gets a warning", async () => {
  const { stdout, stderr } = await run(main, ["duel.csv", "duel.csv"]);
  assertStringIncludes(stderr, "Using the shipped data/duel.csv.\n");
  assertStringIncludes(stderr, 'warning: "Knight" is in duel.csv and in duel.csv');
  assertStringIncludes(stdout, "Knight 2 (");
});

systemTest("sides are checked only once the files are joined", async (inTemp) => {
  Deno.writeTextFileSync(inTemp("a.csv"), "name,side,hp\nHero,player,5\n");
  Deno.writeTextFileSync(inTemp("b.json"), '[{ "name": "Rat", "side": "monster", "hp": 1 }]');
  assertEquals((await run(main, [inTemp("a.csv"), inTemp("b.json")])).code, 0);
  assertEquals(await run(main, [inTemp("a.csv")]), {
    code: 1,
    stdout: "",
    stderr: "error: the fight has no monsters; each side needs at least one\n",
  });
});

systemTest("a folder, an empty file and a huge one are each one line", async (inTemp) => {
  Deno.writeTextFileSync(inTemp("empty.csv"), "");
  Deno.writeTextFileSync(inTemp("huge.csv"), "");
  Deno.truncateSync(inTemp("huge.csv"), 2 ** 24 + 1);
  const reasons = { "": "is a folder", "empty.csv": "is empty", "huge.csv": "limit of 16 MiB" };
  for (const [file, reason] of Object.entries(reasons)) {
    const { code, stderr } = await run(main, [inTemp(file)]);
    assertEquals(code, 1);
    assertMatch(stderr, new RegExp(`^error: .*${reason}.*\n$`));
  }
});

systemTest("the task runs with no flags", async () => {
  const { code, stdout, stderr } = await runDeno(task("battle"));
  assertEquals([code, stderr], [0, ""]);
  assertMatch(stdout, /\nBattle was won by the (players|monsters) in round \d+\n$/);
});

systemTest("a closed pipe ends the run quietly", async (inTemp) => {
  Deno.writeTextFileSync(inTemp("long.csv"), "name,side,hp\nA,player,99999\nB,monster,99999\n");
  const child = spawnDeno(task("battle", inTemp("long.csv")));
  await Promise.all([child.stdin.close(), child.stdout.cancel()]);
  assertEquals(await new Response(child.stderr).text(), "");
  assertEquals((await child.status).code, 0);
});

systemTest("monsters without quotes get a hint", async () => {
  const { stderr } = await run(main, ["--vs", "2", "zombies"]);
  assertStringIncludes(stderr, 'put quotes around several words, as in --vs "2 zombies"');
});
