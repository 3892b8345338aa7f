import { assert, assertEquals } from "@std/assert";
import { existsSync } from "@std/fs";
import axe from "axe-core";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

/** Set SCREENSHOTS to a folder to keep a picture of every page that is inspected. */
const SCREENSHOTS = Deno.env.get("SCREENSHOTS");

function findChromium() {
  const candidates = Deno.env.get("PATH")!.split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name))
    );
  const found = Deno.env.get("CHROMIUM") ?? candidates.find(existsSync);
  if (!found) throw new Error("Cannot find chromium: put it on PATH, or set CHROMIUM to its path");
  return found;
}

export async function launch() {
  // Playwright looks for WSL in /proc as it loads, which Deno allows only with every permission.
  const exists = fs.existsSync;
  fs.existsSync = (path) => !String(path).startsWith("/proc/") && exists(path);
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Someone's own phone. Script errors and breaches of the content policy go into `faults`. */
export async function phone(
  browser: Browser,
  faults: string[],
  options: BrowserContextOptions = {},
) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 720 },
    deviceScaleFactor: 2,
    ...options,
  });
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  return page;
}

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();

/** Waits for the text, and checks that it is on the screen without scrolling. */
export async function sees(page: Page, text: string | RegExp) {
  const found = page.getByText(text).first();
  await found.waitFor();
  const { y, height } = (await found.boundingBox())!;
  assert(
    y >= 0 && y + Math.min(height, 20) <= page.viewportSize()!.height,
    `${text} is off screen`,
  );
}

/** Has the page poll now, as it does when the network returns, and waits for the update. */
export async function poll(page: Page) {
  await page.waitForLoadState();
  const answer = page.waitForResponse((response) => response.request().resourceType() === "fetch");
  await page.evaluate(`dispatchEvent(new Event("online"))`);
  await answer;
  await page.waitForTimeout(100);
}

const isSerious = ({ impact }: axe.Result) => impact === "serious" || impact === "critical";

/** In light and in dark: no finding of axe-core that `counts`, and nothing wider than the screen. */
export async function inspect(page: Page, name: string, counts = isSerious) {
  await page.waitForLoadState();
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    const findings = violations.filter(counts).map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    assertEquals(findings, [], `${name}, ${colorScheme}`);
    assertEquals(
      await page.evaluate("document.documentElement.scrollWidth <= innerWidth"),
      true,
      name,
    );
    if (SCREENSHOTS) {
      await page.screenshot({
        path: join(SCREENSHOTS, `${name}_${colorScheme}.png`),
        fullPage: true,
        caret: "initial",
      });
    }
  }
}
