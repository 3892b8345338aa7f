import input from "../golden/sample.in" with { type: "text" };
import { emptyScriptMs, measure, measureJob, report } from "./measure.ts";

export async function ring() {
  const small = await measureJob("ring", ["ring", "100000"]);
  const large = await measureJob("ring", ["ring", "1000000"], 3);
  report("build and kill 1,000,000", large.ms, "ms");
  report("  against 100,000", large.ms / small.ms, "x", { under: 25 });
  report("  peak memory", large.megabytes, "MB", { under: 500 });

  const ours = await measureJob("ring", ["ring", "50000"]);
  const list = await measureJob("ring", ["list", "50000"], 1);
  report("speed at 50,000 against a searched list", list.ms / ours.ms, "x", { atLeast: 15 });

  const sample = await measure("scripts/assassin.ts", [], { runs: 15, input });
  report("sample session against an empty script", sample.ms / await emptyScriptMs(), "x", {
    under: 2.5,
  });
}
