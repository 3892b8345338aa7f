import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { main as assassin } from "../../../scripts/assassin.ts";
import { main as balance } from "../../../scripts/balance.ts";
import { main as battle } from "../../../scripts/battle.ts";
import { main as bestiary } from "../../../scripts/bestiary.ts";
import { main as day } from "../../../scripts/day.ts";
import { main as odds } from "../../../scripts/odds.ts";
import { main as serve } from "../../../scripts/serve.ts";
import { main as suggest } from "../../../scripts/suggest.ts";
import { main as umpire } from "../../../scripts/umpire.ts";
import { run } from "../../support/terminal.ts";

for (
  const [name, main] of Object.entries({
    assassin,
    balance,
    battle,
    bestiary,
    day,
    odds,
    serve,
    suggest,
    umpire,
  })
) {
  Deno.test(`${name} has help with examples, a version, and no unknown flags`, async () => {
    const help = await run(main, ["--help"]);
    assertEquals([help.code, help.stderr], [0, ""]);
    assertStringIncludes(help.stdout, `Examples:\n  deno task ${name}`);
    assertEquals(await run(main, ["-h"]), help);
    assertMatch((await run(main, ["--version"])).stdout, /^Last Standing \d+\.\d+\.\d+\n$/);
    assertEquals(await run(main, ["--verison"]), {
      code: 2,
      stdout: "",
      stderr: "error: unknown flag --verison; did you mean --version?\n",
    });
  });
}

Deno.test("each bad flag gets one line, and exit 2", async () => {
  const faults = {
    "--seed": "--seed: give it a value, as in --seed N",
    "--seed --json": "--seed: give it a value, as in --seed N",
    "--seed -1": '--seed: "-1" is too low; the least is 0',
    "--seed=seven": '--seed: "seven" is not a whole number, such as 12',
    "--seed 1 --seed 2": "--seed: give it only once",
    "--max-rounds 0 --zzz=1": "unknown flag --zzz; --help lists the flags\n" +
      'error: --max-rounds: "0" is too low; the least is 1',
    "--play --json": "give --play or --json, not both",
  };
  for (const [args, fault] of Object.entries(faults)) {
    assertEquals(await run(battle, args.split(" ")), {
      code: 2,
      stdout: "",
      stderr: `error: ${fault}\n`,
    });
  }
  assertEquals((await run(assassin, ["names.txt"])).code, 2);
  assertEquals((await run(assassin, ["--shuffle", "--no-shuffle"])).code, 2);
});
