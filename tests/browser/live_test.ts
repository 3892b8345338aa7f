import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { startServer } from "../support/server.ts";
import { runDeno, task } from "../support/system.ts";
import { inspect, launch, phone, poll, sees } from "./browser.ts";
import { startProxy } from "./proxy.ts";

Deno.test("a page says when it is cut off, carries on by itself, and keeps the keyboard's place", async () => {
  const folder = Deno.makeTempDirSync();
  const game = join(folder, "game.db");
  const umpire = (...args: string[]) => runDeno(task("umpire", ...args, "--game", game));
  await umpire("new", "signups.csv");
  await umpire("kill", "Jane Bennet");
  await using proxy = startProxy("");
  await using first = await startServer(game, "--url", "https://game.example.org");
  proxy.origin = first.origin;
  await using browser = await launch();
  const faults: string[] = [];
  const page = await phone(browser, faults);
  const home = proxy.base + new URL(first.link).pathname;
  await page.goto(home);
  const focused = () => page.evaluate("document.activeElement.textContent");
  const isQuiet = () => page.getByText("you are offline").waitFor({ state: "detached" });

  await page.keyboard.press("Tab");
  assertEquals(await focused(), "Undo…");
  await page.getByRole("link", { name: "George Wickham" }).focus();
  await umpire("join", "Aaron");
  await poll(page);
  assertEquals(await focused(), "George Wickham");

  proxy.hangs = true;
  await sees(page, "You are offline");
  await inspect(page, "offline");
  proxy.hangs = false;
  await isQuiet();

  await first.stop("SIGKILL");
  await sees(page, "You are offline");
  await page.getByLabel("Find a player").press("Enter");
  await sees(page, "Not sent");
  await umpire("kill", "Aaron");
  await using second = await startServer(game);
  proxy.origin = second.origin;
  await isQuiet();
  await page.getByText("Last move: Aaron was killed").waitFor();

  // Eleven cards make three sheets, and none has the umpire's token.
  await page.goto(`${home}/cards?reveal=yes`);
  await page.evaluate(
    `addEventListener("beforeprint", () => globalThis.printedAt = location.href)`,
  );
  const pdf = await page.pdf({ displayHeaderFooter: true, format: "Letter" });
  assertEquals(pdf.toString("latin1").match(/\/Type \/Page\b/g)!.length, 3);
  assertEquals(await page.evaluate("printedAt"), `${proxy.base}/cards`);
  assert(page.url().startsWith(home));
  assertEquals(faults, []);
  await second.stop("SIGINT");
  Deno.removeSync(folder, { recursive: true });
});
