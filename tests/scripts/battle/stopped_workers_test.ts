import { assertEquals, assertStringIncludes } from "@std/assert";
import { runDeno, systemTest } from "../../support/system.ts";

// Deno's `terminate` does not interrupt a busy worker, which would keep a core until all tests end.
systemTest("a run can be stopped while its workers are busy", async () => {
  const file = "tests/scripts/battle/stopped_workers.ts";
  const { code, stdout, stderr } = await runDeno(["test", "--no-check", "--allow-read", file]);
  assertEquals(code, 0, stdout + stderr);
  assertStringIncludes(stdout, "2 passed");
});
