import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { startServer } from "../support/server.ts";
import { inspect, launch, phone } from "./browser.ts";

const NAMES = ["Athos", "Porthos", "Aramis", "Milady de Winter", "Constance Bonacieux"];

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const textOf = async (page: Page, id: string) => (await page.locator(id).textContent())!.trim();

Deno.test("a whole game in Chromium, from the invite to the winner", async () => {
  const folder = Deno.makeTempDirSync();
  await using server = await startServer(join(folder, "game.db"));
  await using browser = await launch();
  const faults: string[] = [];

  const umpire = await phone(browser, faults, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await umpire.goto(server.link);
  await press(umpire, "Copy");
  await sees(umpire, "Copied");
  const invite = await umpire.evaluate<string>("navigator.clipboard.readText()");

  // Porthos's browser runs no scripts.
  const phones = new Map<string, Page>();
  for (const name of NAMES) {
    const page = await phone(browser, faults, { javaScriptEnabled: name !== "Porthos" });
    await page.goto(invite);
    await page.getByLabel("Your name").fill(name);
    if (name === "Athos") await inspect(page, "invite");
    await press(page, "Join the game");
    await sees(page, "You are in.");
    phones.set(name, page);
  }
  const athos = phones.get("Athos")!;
  await inspect(athos, "waiting");
  await sees(umpire, "The lobby: 5 players");

  const sheet = new TextEncoder().encode(
    `Name;Team\nRochefort;Red\nrochefort;Red\n${"W".repeat(200)};Red`,
  );
  await umpire.getByLabel("Or upload").setInputFiles({
    name: "list.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(sheet),
  });
  await press(umpire, "Add them");
  await sees(umpire, "are the same name");
  await inspect(umpire, "lobby");
  await press(umpire, /^WWW/);
  await inspect(umpire, "long_name");
  await press(umpire, "Remove…");
  await press(umpire, "Take them out");
  await press(umpire, "Start the game…");
  await umpire.getByLabel("Shuffle").uncheck();
  await inspect(umpire, "start");
  await press(umpire, "Start the game");

  await sees(athos, "You have new orders.");
  assert(!await athos.locator("#target").isVisible());
  await inspect(athos, "covered");
  await athos.getByText("Tap to see your target").click();
  assert(await athos.locator("#target").isVisible());

  await umpire.getByLabel("Find a player").fill("roche");
  assertEquals(await umpire.locator("#players li:visible").count(), 1);
  await press(umpire, "Rochefort");
  await inspect(umpire, "member");
  await press(umpire, "Dropped out…");
  await inspect(umpire, "confirm");
  await press(umpire, "Take them out");
  await inspect(umpire, "umpire");

  const board = await phone(browser, faults);
  await board.goto(athos.url());
  await press(board, "See the board");

  async function kill(assassin: string, victim: string) {
    const [hunter, hunted] = [phones.get(assassin)!, phones.get(victim)!];
    await Promise.all([hunter.reload(), hunted.reload()]);
    assertEquals(await textOf(hunter, "#target"), victim);
    await hunter.getByLabel("Enter their code").fill(
      (await textOf(hunted, "#own-code")).toLowerCase(),
    );
    await press(hunter, "Report kill");
    await sees(hunter, `You got ${victim}.`);
  }

  await kill("Porthos", "Aramis");
  assert(await phones.get("Porthos")!.locator("#target").isVisible());
  await sees(phones.get("Aramis")!, "Porthos got you.");
  await inspect(phones.get("Aramis")!, "dead");
  await sees(board, "Aramis was killed by Porthos");
  await inspect(board, "board");

  await athos.getByLabel("Enter their code").fill("OOOOOO");
  await press(athos, "Report kill");
  await sees(athos, "not your target's code");
  await inspect(athos, "wrong_code");
  await athos.goto(athos.url().replace("/kill", ""));
  await kill("Athos", "Porthos");
  await inspect(athos, "new_target");

  const constance = phones.get("Constance Bonacieux")!;
  await constance.getByText("Been caught?").click();
  await press(constance, "I was caught");
  await inspect(constance, "surrender");
  await press(constance, "Yes, I was caught");
  await sees(constance, "Milady de Winter got you.");

  await kill("Athos", "Milady de Winter");
  await sees(athos, "You won.");
  await inspect(athos, "winner");
  await sees(board, "Athos wins");
  assertEquals(await board.locator(".tree text").count(), 6);
  await inspect(board, "tree");
  for (const path of ["history", "ring?reveal=yes"]) {
    await umpire.goto(`${server.link}/${path}`);
    await inspect(umpire, path.split("?")[0]!);
  }

  assertEquals(faults, []);
  assertEquals((await server.stop("SIGINT")).code, 0);
  Deno.removeSync(folder, { recursive: true });
});
