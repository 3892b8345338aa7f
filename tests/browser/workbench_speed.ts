/** For the `workbench` benchmark: prints the page's times as JSON. Its argument is the battles. */
import { fileURLToPath } from "node:url";
import { PLAIN } from "../support/stat_blocks.ts";
import { press } from "./browser.ts";
import { LAPTOP, openTab, startWorkbench } from "./workbench.ts";

await using bench = await startWorkbench();
const page = await bench.open(LAPTOP);
page.setDefaultTimeout(90_000);
const field = (label: string) => page.getByLabel(label, { exact: true });
const settled = () => page.locator('.verdict[aria-busy="false"]').waitFor();
await settled();

/** From an edit until the verdict has that attribute at `false`, by the page's own clock. */
const timeUntil = (attribute: string, label: string, value: string) =>
  field(label).evaluate(async (input: HTMLInputElement, [attribute, value]) => {
    const began = performance.now();
    input.value = value!;
    input.dispatchEvent(new Event("input"));
    do await new Promise((resolve) => setTimeout(resolve, 10)); while (
      document.querySelector(".verdict")!.getAttribute(attribute!) !== "false"
    );
    return performance.now() - began;
  }, [attribute, value]);

const allMs = await timeUntil("aria-busy", "Battles", Deno.args[0]!);
const firstMs = await timeUntil("data-stale", "Seed", "2");

await page.evaluate(`
  globalThis.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
`);
await field("Level of Wizard").selectOption("20");
await field("Name of Cleric").pressSequentially("Odile");
await field("Count of Orc").fill("500");
await page.getByLabel("Find a monster").pressSequentially("dragon");
await page.keyboard.press("Enter");
await page.getByLabel("Paste a stat block").fill(PLAIN);
await page.getByText("Understood 1 ").waitFor();
await page.getByLabel("choose a file")
  .setInputFiles(fileURLToPath(new URL("../../data/bestiary_2024.json", import.meta.url)));
await page.getByLabel("Find among them").waitFor();
await press(page, "Remove Troll");
await field("Battles").fill("100");
await openTab(page, "See");
await settled();

await openTab(page, "Build");
await field("Count of Orc").fill("40");
await openTab(page, "Table");
for (const move of ["Roll and begin", "Play it", "Play it", "Next turn", "Undo", "Redo"]) {
  await press(page, move);
  await page.locator(".at-table[aria-busy=false]").waitFor();
}
console.log(JSON.stringify({ allMs, firstMs, longestMs: await page.evaluate("longest") }));
