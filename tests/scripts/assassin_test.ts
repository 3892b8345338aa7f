import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { main } from "../../scripts/assassin.ts";
import fiveIn from "../golden/five_players.in" with { type: "text" };
import fiveOut from "../golden/five_players.out" with { type: "text" };
import mistakesIn from "../golden/mistakes.in" with { type: "text" };
import mistakesOut from "../golden/mistakes.out" with { type: "text" };
import sampleIn from "../golden/sample.in" with { type: "text" };
import sampleOut from "../golden/sample.out" with { type: "text" };
import { runDeno, systemTest, task } from "../support/system.ts";
import { run } from "../support/terminal.ts";

const SESSIONS = {
  sample: [sampleIn, sampleOut],
  five_players: [fiveIn, fiveOut],
  mistakes: [mistakesIn, mistakesOut],
} as const;

for (const [name, [input, stdout]] of Object.entries(SESSIONS)) {
  Deno.test(`the ${name} session comes out byte for byte`, async () => {
    assertEquals(await run(main, [], input), { code: 0, stdout, stderr: "" });
  });
}

systemTest(
  "the sample session runs with no flags or permissions, and with CRLF input",
  async () => {
    const input = sampleIn.replaceAll("\n", "\r\n");
    const result = await runDeno(["run", "scripts/assassin.ts"], { input });
    assertEquals(result, { code: 0, stdout: sampleOut, stderr: "" });
  },
);

Deno.test("input that ends mid-game is one line and exit 1", async () => {
  const { code, stderr } = await run(main, [], "names3.txt\nn\nAthos\n");
  assertEquals([code, stderr], [1, "error: the input ended before the game did\n"]);
});

Deno.test("an empty victim is an unknown person", async () => {
  const { stdout } = await run(
    main,
    ["--names", "names3.txt", "--no-shuffle"],
    "\nAthos\nAramis\n",
  );
  assertStringIncludes(stdout, "next victim? \nUnknown person.\n");
});

Deno.test("a seed repeats a shuffle, and other seeds give others", async () => {
  const screen = async (seed: number) =>
    (await run(main, ["--names", "names.txt", "--shuffle", "--seed", `${seed}`])).stdout;
  assertEquals(await screen(1), await screen(1));
  assert(new Set(await Promise.all([1, 2, 3, 4].map(screen))).size > 1);
});

systemTest("a missing file is asked for again, but ends a run with --names", async () => {
  const asked = await run(main, [], `names4.txt\n${sampleIn}`);
  assertEquals(asked.code, 0);
  assertMatch(
    asked.stderr,
    /^error: names4.txt: there is no such file; did you mean names3?.txt\?\n$/,
  );
  const given = await run(main, ["--names", "nobody.txt"]);
  assertEquals([given.code, given.stdout], [1, ""]);
});

systemTest("without permission, one's own file gets a line that names the task", async () => {
  const input = `./names.txt\n${sampleIn}`;
  const { code, stderr } = await runDeno(["run", "scripts/assassin.ts"], { input });
  assertEquals(code, 0);
  assertEquals(stderr, 'error: no permission to read ./names.txt; run "deno task assassin"\n');
});

systemTest("the task prefers a file in the user's folder to the shipped one", async (inTemp) => {
  Deno.writeTextFileSync(inTemp("names.txt"), "Solo\n");
  const { stdout } = await runDeno(task("assassin"), { input: "names.txt\nn\n", cwd: inTemp() });
  assertStringIncludes(stdout, "Game was won by Solo\n");
});
