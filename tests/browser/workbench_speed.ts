/** For the `workbench` benchmark: prints the page's times as JSON. Its argument is the battles. */
import { fileURLToPath } from "node:url";
import { PLAIN } from "../support/stat_blocks.ts";
import { press } from "./browser.ts";
import { hurt, leaveDiceToEngine } from "./table.ts";
import { LAPTOP, openTab, startWorkbench } from "./workbench.ts";

await using bench = await startWorkbench();
const page = await bench.open(LAPTOP);
page.setDefaultTimeout(90_000);
const field = (label: string) => page.getByLabel(label, { exact: true });
const settled = () => page.locator('.verdict[aria-busy="false"]').waitFor();
await settled();
await page.getByText("More settings").click();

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
await leaveDiceToEngine(page);
for (const move of ["Begin", "Play it", "Play it", "Next turn", "Undo", "Redo"]) {
  await press(page, move);
  await page.locator(".at-table[aria-busy=false]").waitFor();
}
const longestMs = await page.evaluate("longest");

await page.evaluate("localStorage.clear()");
await page.reload();
await openTab(page, "Table");
await leaveDiceToEngine(page);
await press(page, "Begin");
await hurt(page, "Troll", 1);
const moves: number[] = [];
for (let count = 0; count < 21; count++) {
  await page.waitForTimeout(300);
  moves.push(await timeOfMove());
}
const moveMs = moves.sort((a, b) => a - b)[10];
console.log(JSON.stringify({ allMs, firstMs, longestMs, moveMs, slowestMoveMs: moves.at(-1) }));

/** From a press of Next turn until the page has drawn the new turn. */
function timeOfMove() {
  return page.evaluate(async () => {
    const head = () => document.querySelector(".turn h2")!.textContent;
    const [before, began] = [head(), performance.now()];
    const button = document.querySelector<HTMLElement>(".turn .primary")!;
    button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    button.click();
    do await new Promise(requestAnimationFrame); while (head() === before);
    return performance.now() - began;
  });
}
