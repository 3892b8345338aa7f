import { assert, assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import {
  hurt,
  leaveDiceToEngine,
  order,
  press,
  reload,
  says,
  seat,
  settled,
  turn,
} from "./table.ts";
import { inspectStrictly, LAPTOP, startWorkbench } from "./workbench.ts";

const KEY = "last-standing.table";

const HERO = "<b>Ann</b>";
/** As a browser keeps it at version 1, which every later release must open. */
const STORED = JSON.stringify({
  version: 1,
  data: {
    former: null,
    table: {
      version: 1,
      party: [
        { name: HERO, side: "player", hitPoints: 20, armorClass: 16, deathSaves: true },
        {
          name: "Brother Odo",
          side: "player",
          hitPoints: 60,
          damage: "4d8 radiant",
          spellcasting: [{ dc: 13, slots: [4, 2], spells: ["Bless"] }],
        },
        { name: "Wolf", side: "monster", hitPoints: 25, count: 2, diesAtZero: true },
      ],
      options: { rules: "full" },
      steps: [{ title: "The table is set", lines: [], rows: 3, state: { version: 1 } }],
    },
  },
});

Deno.test("a whole fight at the table, with wrong turns and reloads", async () => {
  await using bench = await startWorkbench();
  const page = await bench.open();
  const store = (text: string) =>
    page.evaluate(([key, it]) => localStorage.setItem(key!, it!), [KEY, text]);
  await store(STORED);
  await reload(page);
  for (const [name, score] of [["Wolf 1", "40"], [HERO, "30"]] as const) {
    await seat(page, name).locator(".score").fill(score);
    await page.keyboard.press("Enter");
  }
  await leaveDiceToEngine(page);
  await press(page, "Begin");
  assertEquals(await turn(page), "Round 1Wolf 1's turn");

  // The wrong one is hit, and a double tap takes back too much.
  await hurt(page, "Wolf 2", 20);
  await page.getByRole("button", { name: "Undo" }).dblclick();
  await press(page, "Redo");
  await settled(page);
  assert((await seat(page, "Wolf 2").textContent())!.includes("25/25"));
  await hurt(page, HERO, 20);
  await press(page, "Next turn");
  await page.getByLabel("Death save of").fill("1");
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "2 failed" }).waitFor();

  await seat(page, "Brother Odo").locator(".who").click();
  await page.getByText("Conditions and spells").click();
  await page.getByLabel("Spell or feature").selectOption({ label: "Bless" });
  await press(page, "Add effect");
  await page.locator("[name=condition]").selectOption("poisoned");
  await press(page, "Add condition");
  await page.getByText("Slots and uses").click();
  await page.getByRole("button", { name: "Spend level 1 slots" }).dblclick();
  await page.getByText("2/4").waitFor();
  await inspectStrictly(page, "table_by_hand");
  await page.getByRole("button", { name: "End poisoned on Brother Odo" }).dblclick({ delay: 40 });
  await settled(page);
  assertEquals(await seat(page, "Brother Odo").locator(".effects button").allTextContents(), [
    "Bless, 10 turns ×",
  ]);

  await page.getByText("Add a monster", { exact: true }).click();
  await page.getByRole("searchbox", { name: "Find a monster" }).fill("goblin");
  await page.locator(".tracker .matches").waitFor();
  await page.keyboard.press("Enter");
  await seat(page, "Goblin").waitFor();
  const before = [await turn(page), await order(page)];
  await page.setViewportSize(LAPTOP.viewport);
  await reload(page);
  assertEquals([await turn(page), await order(page)], before);

  // Full storage stops nothing.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press(page, "Play it");
  await says(page, "storage is full");
  await hurt(page, "Wolf 1", 99);
  while ((await turn(page))!.endsWith("turn")) {
    await page.getByRole("button", { name: "Play it" }).press("Enter");
  }
  await page.locator(".from-here[data-stale=false] .wins").getByText(/^(100|0)%$/).waitFor();
  await inspectStrictly(page, "table_over");

  const ending = await turn(page);
  await page.getByLabel("Open a downloaded fight").setInputFiles({
    name: "notes.json",
    mimeType: "application/json",
    buffer: Buffer.from("{}"),
  });
  await says(page, "notes.json cannot be opened");
  await inspectStrictly(page, "table_refused");
  await press(page, "Clear the table");
  await press(page, "Bring back the last fight");
  assertEquals(await turn(page), ending);

  await page.getByText("Add a monster", { exact: true }).click();
  await page.getByRole("searchbox", { name: "Find a monster" }).fill("unicorn");
  await page.locator(".tracker .matches").getByText("Unicorn").waitFor();
  await page.keyboard.press("Enter");
  await seat(page, "Unicorn").getByText(/\d\/3 legendary actions/).waitFor();
  await inspectStrictly(page, "table_legendary");

  // With the server gone, the fight is not offered up to be undone.
  await page.route("**/referee.*", (route) => route.abort());
  await page.reload();
  await page.getByText("Your fight is kept").waitFor();
  assertEquals(await page.getByRole("button", { name: "Undo" }).count(), 0);
  await page.unrouteAll();

  await store(STORED.slice(0, 99));
  await reload(page);
  await says(page, "could not be read");
  await inspectStrictly(page, "table_damaged");
  assertEquals(
    await page.evaluate((key) => localStorage.getItem(`${key}.damaged`), KEY),
    STORED.slice(0, 99),
  );
});
