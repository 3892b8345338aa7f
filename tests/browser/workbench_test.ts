/** A game master builds, tunes and keeps a fight, with wrong turns and reloads on the way. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { balance, parsePlan, readBestiary, readParty, simulate, simulateDay } from "../../mod.ts";
import { dayHeadline } from "../../scripts/battle/reports/day_figures.ts";
import { outcomeRows } from "../../scripts/battle/reports/figures.ts";
import { verdictLine } from "../../scripts/battle/reports/verdict.ts";
import { PLAIN } from "../support/stat_blocks.ts";
import { press, sees } from "./browser.ts";
import {
  field,
  inspectStrictly,
  LAPTOP,
  look,
  openTab,
  settled,
  shows,
  startWorkbench,
  workbenchCommand,
} from "./workbench.ts";

const BESTIARY = new URL("../../data/bestiary.json", import.meta.url);
const MARKUP = "<img src=x onerror=alert(1)>";

Deno.test("the workbench", async (t) => {
  await using bench = await startWorkbench();
  const page = await bench.open({ deviceScaleFactor: 1 });
  const options = { rules: "full", seed: 7, trials: 1000 } as const;
  const download = async () => {
    await openTab(page, "Keep");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download the fight"),
    ]);
    return readParty(Deno.readFileSync(await file.path())).value;
  };

  await t.step("opens on an example with a result", async () => {
    await sees(page, /The players win .*% of the time/);
    await page.getByText("More settings").click();
    await field(page, "Battles").fill("1000");
    await field(page, "Seed").fill("7");
  });

  await t.step("builds a fight, and explains what it cannot take", async () => {
    await field(page, "Level of Fighter").selectOption("4");
    assertEquals(await field(page, "HP of Fighter").inputValue(), "40");
    await field(page, "HP of Fighter").fill("lots");
    await page.keyboard.press("Enter");
    await shows(page, /"lots" is not a whole number.*It stays at 40/);
    await field(page, "Name of Rogue").fill(MARKUP);
    await press(page, "Add hero");
    await press(page, "Remove Paladin");
    await press(page, "Undo");
    await press(page, "Sit out Paladin");

    await page.getByLabel("How many").fill("2");
    await page.getByLabel("Find a monster").fill("ogre");
    await shows(page, "Ogre Zombie");
    await page.keyboard.press("Enter");
    assertEquals(await field(page, "Count of Ogre").inputValue(), "2");
    await field(page, "Count of Ogre").fill("10000");
    await shows(page, "over the limit of 10,000 combatants");

    await page.getByLabel("Paste a stat block").fill("Dear diary, today we met a troll.");
    await shows(page, "Nothing was added");
    await look(page, "wrong_turns");
    await field(page, "Count of Ogre").fill("1");
    await field(page, "HP of Fighter").fill("44");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "bestiary.json"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, Deno.readTextFileSync(BESTIARY));
    await page.getByLabel("Find among them").fill("tarras");
    await shows(page, "Showing 1 of");
    await page.getByLabel("Paste a stat block").fill(PLAIN);
    await press(page, "Add as a monster: Marsh Heron-Hound");
    await field(page, "More: Wizard").click();
    await page.getByLabel("Find a monster").fill("red dragon");
    await settled(page);
    await look(page, "build");
  });

  await t.step("takes a hero's choices, and builds it for either edition", async () => {
    await field(page, "Choices: Cleric").click();
    await field(page, "More classes of Cleric").fill("wizard 2");
    await field(page, "CON of Cleric").fill("10");
    await field(page, "Armour of Cleric").fill("plate, shield");
    // 8 + 4 x 5, and 2 x 4.
    assertEquals(await field(page, "HP of Cleric").inputValue(), "36");
    assertEquals(await field(page, "AC of Cleric").inputValue(), "20");
    await field(page, "Edition").selectOption("2024");
    await shows(page, "Wizard 5 (2024 rules)");
    await settled(page);
    await look(page, "choices");
    await field(page, "Edition").selectOption("2014");
  });

  await t.step("shows the library's figures for the file that it writes", async () => {
    await page.reload();
    const party = await download();
    assertEquals(party.map(({ name }) => name).slice(2, 5), [MARKUP, "Wizard", "Troll"]);
    await page.getByRole("tab", { name: "Keep" }).focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await settled(page);
    assertEquals(
      await page.locator(".outcomes b").allInnerTexts(),
      outcomeRows(simulate(party, options)).map(({ chance }) => chance),
    );
    await page.getByText("A typical loss").click();
    await shows(page, "Battle was won by the monsters");
    assertEquals(await page.locator("img").count(), 0);
    await look(page, "see");
  });

  await t.step("plays a day, suggests and balances", async () => {
    const party = await download();
    await openTab(page, "Night");
    await page.getByLabel("Or type steps").fill("long rest; 2 wolfs; owlbare");
    await page.keyboard.press("Enter");
    await shows(page, /did you mean .*Owlbear/);
    await page.getByLabel("Or type steps").fill("owlbear");
    await page.keyboard.press("Enter");
    await press(page, "Move Owlbear earlier");
    await press(page, "Remove 2 Ogres from the night");
    const plan = parsePlan(
      "6 goblins, bugbear; short rest; owlbear; troll, 4 orcs",
      readBestiary(Deno.readFileSync(BESTIARY)).value,
    );
    await shows(page, dayHeadline(simulateDay(party.slice(0, 4), plan, options)));

    await openTab(page, "Tune");
    await press(page, "Suggest fights");
    await press(page, "Stop");
    await press(page, "Suggest fights");
    await page.getByRole("button", { name: /^Use / }).first().waitFor({ timeout: 60_000 });
    await field(page, "Aim for").selectOption("medium");
    await field(page, "By changing").selectOption("damage");
    await press(page, /^Balance$/);
    const found = balance(party, { ...options, difficulty: "medium", adjust: "damage" });
    await shows(page, verdictLine(found.difficulty!, found.best));
    await look(page, "tune");
    await press(page, "Use these monsters");
    await press(page, /^Use /);
    await shows(page, "The party now faces");
  });

  await t.step("keeps a fight by name and in a link, and survives a broken one", async () => {
    await openTab(page, "Keep");
    await page.getByLabel("Save as").fill(MARKUP);
    await page.keyboard.press("Enter");
    await press(page, "Save the party");
    const link = await page.getByLabel("Link to this fight").inputValue();
    await press(page, "Clear the bench");
    await shows(page, "The fight has no players");
    await press(page, "Open My party");
    await shows(page, "The fight has no monsters");

    await openTab(page, "Build");
    await press(page, "Add hero");
    await openTab(page, "Keep");

    await page.goto(link.slice(0, -20));
    await shows(page, "This link is damaged or cut short");
    await look(page, "keep");
    await page.goto(link);
    await shows(page, "Your own is under Keep");
    await page.reload();
    await shows(page, "Before the link");
    await settled(page);

    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler ${key++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await press(page, "Save the fight");
    await shows(page, "storage is full");
  });

  await t.step("an export works under a path on a plain server, with storage blocked", async () => {
    const folder = Deno.makeTempDirSync();
    assert((await workbenchCommand("--export", join(folder, "games/bench")).output()).success);
    const types: Record<string, string> = {
      js: "text/javascript",
      css: "text/css",
      svg: "image/svg+xml",
    };
    await using host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const path = new URL(url).pathname.replace(/\/$/, "/index.html");
      const headers = { "Content-Type": types[path.split(".").at(-1)!] ?? "text/html" };
      return new Response(Deno.readFileSync(join(folder, path)), { headers });
    });
    const guest = await bench.blank(LAPTOP);
    await guest.addInitScript(
      `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
    );
    await guest.goto(`http://127.0.0.1:${host.addr.port}/games/bench/`);
    await sees(guest, /The players win .*% of the time/);
    assertStringIncludes(await guest.getByRole("alert").innerText(), "blocks storage");
    await inspectStrictly(guest, "workbench_export");
    await guest.close();
    Deno.removeSync(folder, { recursive: true });
  });
});
