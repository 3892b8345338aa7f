/**
 * Sixty teams with a fee, from the sign-up sheet to the results, with three umpires, approval, rounds
 * that close themselves and mail to Mailpit. The crowd sends its pages' forms without a browser.
 */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { startMailingServer, until } from "../support/server.ts";
import { JSON_PLEASE } from "../support/site.ts";
import { systemTest } from "../support/system.ts";
import { inspect, launch, phone, press, sees } from "./browser.ts";
import { inbox, startMailpit, textOf } from "./programs.ts";

/** Team 1 is Ada 1 and Ben 1, and stalks Team 2. Team 61 never pays. */
const SHEET = [
  "Name,Email,Team",
  ...Array.from({ length: 61 }, (_, at) => at + 1).flatMap((team) =>
    ["Ada", "Ben"].map((name) => `${name} ${team},${name}${team}@example.org,Team ${team}`)
  ),
].join("\n");

systemTest("three rounds of sixty teams, with three umpires of whom two play", async (inTemp) => {
  await using mailpit = await startMailpit();
  const env = { LAST_STANDING_SMTP: mailpit.smtpUrl, LAST_STANDING_FROM: "game@example.org" };
  await using server = await startMailingServer(
    inTemp("game.db"),
    ["--backups", inTemp("backups")],
    env,
  );
  await using browser = await launch();
  const faults: string[] = [];
  async function open(link: string, timezoneId = "Europe/London") {
    const page = await phone(browser, faults, { timezoneId, locale: "en-GB" });
    await page.goto(link);
    return page;
  }
  const umpire = await open(server.link);
  async function more(link: string) {
    await umpire.goto(server.link);
    await umpire.locator("#more summary").click();
    await press(umpire, link);
  }
  const mailTo = (address: string, subject: string) =>
    until(async () =>
      (await inbox(mailpit.api)).find((it) =>
        it.To[0]!.Address === address && it.Subject.endsWith(subject)
      )
    )
      .then((mail) => textOf(mailpit.api, mail!));

  // The lobby: the sheet, the fee, and two deputies who play.
  Deno.writeTextFileSync(inTemp("sheet.csv"), SHEET);
  await umpire.getByLabel("Or upload a list").setInputFiles(inTemp("sheet.csv"));
  await press(umpire, "Preview the list");
  await press(umpire, "Save: add 122 players");
  await more("Title, rules and settings…");
  await umpire.getByLabel("Title").fill("Seniors");
  await umpire.getByLabel("approval").selectOption("on");
  await umpire.getByLabel("Entry fee").fill("five");
  await umpire.getByLabel("currency").fill("GBP");
  await umpire.getByLabel("Your e-mail").fill("umpire@example.org");
  await press(umpire, "Save");
  await sees(umpire, "is not a fee");
  await umpire.getByLabel("Entry fee").fill("5");
  await inspect(umpire, "settings");
  await press(umpire, "Save");
  async function deputy(name: string, plays: string) {
    await more("Add a deputy…");
    await umpire.getByLabel("Their name").fill(name);
    await umpire.getByLabel("as whom?").selectOption(plays);
    await press(umpire, "Make their link");
    return open(await umpire.locator("#new-link").inputValue());
  }
  const [pat, kim] = [await deputy("Pat", "Ada 1"), await deputy("Kim", "Ada 31")];
  await press(pat, "Show all 122");
  await pat.getByLabel("Tick Ben 61").waitFor();
  await pat.evaluate(
    `document.querySelectorAll("#players input").forEach((box) => box.checked = !box.value.endsWith(" 61"))`,
  );
  await press(pat, "Mark the ticked as paid…");
  await press(pat, "Mark them");
  await sees(pat, "120 of 122 have paid £5, for a pot of £600");
  await umpire.goto(server.link);
  await press(umpire, "Start the game…");
  await sees(umpire, "Not paid yet: Ada 61 and Ben 61");
  await umpire.getByLabel("Leave out those").check();
  await umpire.getByLabel("Shuffle").uncheck();
  await press(umpire, "Start the game");
  await sees(umpire, "120 players in 60 teams");

  const linkOf = async (name: string) =>
    /Your page: (\S+)/.exec(await mailTo(`${name.replace(" ", "")}@example.org`, "your link"))![1]!;
  const view = async (name: string) =>
    await (await fetch(await linkOf(name), { headers: JSON_PLEASE })).json();
  /** Ada of that team catches the first of her targets. */
  async function report(team: number) {
    const { code } = await view((await view(`Ada ${team}`)).targets[0].name);
    const body = new URLSearchParams({ code, note: `https://video.example/${team}` });
    const answer = await fetch(`${await linkOf(`Ada ${team}`)}/kill`, {
      method: "POST",
      headers: JSON_PLEASE,
      body,
    });
    assertEquals([answer.status, (await answer.json()).claims[0].state], [202, "reported"]);
  }
  async function clear(page: Page, claims: number) {
    await page.goto(page.url().replace(/(\/u\/\w+).*/, "$1"));
    await press(page, "Rule on the claims");
    for (let left = claims; left > 0; left--) {
      await page.getByText(`The claims: ${left}`, { exact: true }).waitFor();
      await press(page, "Uphold");
    }
    await page.getByText("No claim waits").waitFor();
    await page.waitForLoadState();
  }
  async function endRoundSoon() {
    await more("Move the deadline…");
    await umpire.getByLabel("It ends").fill(new Date(Date.now() + 3000).toISOString());
    await press(umpire, "Move it");
  }

  // Round 1: eight teams score, and one claim holds the round up past its deadline.
  await more("Start a round…");
  await umpire.getByLabel("from a calendar").fill(`${new Date().getFullYear() + 1}-07-02T18:00`);
  await umpire.getByLabel("Then cull").check();
  await umpire.getByLabel("a round every").fill("1 week");
  await inspect(umpire, "own_round");
  await press(umpire, "Start the round");
  const ada = await open(await linkOf("Ada 5"), "America/New_York");
  await sees(ada, /18:00 \(Europe\/London\), which is \w+ 13:00 your time, with a cull/);
  await ada.getByLabel("Enter their code").fill((await view("Ada 6")).code);
  await ada.getByLabel("Your proof").fill("At the gate: https://video.example/gate");
  await inspect(ada, "proof");
  await press(ada, "Report kill");
  await sees(ada, "Your report waits for the umpire");
  const victim = await open(await linkOf("Ada 6"));
  await sees(victim, "You are still in until the umpire has ruled");
  await inspect(victim, "reported");
  assertStringIncludes(await mailTo("umpire@example.org", "the game needs you"), "for a ruling");
  for (const team of [1, 10, 20, 31, 40, 45, 50, 55]) await report(team);

  await pat.getByText("8 kills wait for a ruling").waitFor();
  await inspect(pat, "playing_deputy");
  await press(pat, "Rule on the claims");
  const doubtful = pat.locator("form", { hasText: "Ada 55 claims" });
  await doubtful.getByText("Give a reason").click();
  await doubtful.getByLabel("The reason").fill("That was in class");
  await inspect(pat, "queue");
  await doubtful.getByRole("button", { name: "Dismiss" }).click();
  assertStringIncludes(await mailTo("Ada55@example.org", "a ruling"), "That was in class");
  await clear(pat, 7);
  await sees(victim, "Ada 5 got you.");
  assertEquals((await pat.goto(pat.url().replace(/claims.*/, "ring?reveal=yes")))!.status(), 403);
  await endRoundSoon();
  await umpire.getByText("Round 1 closes itself once the claims").waitFor();
  await inspect(umpire, "held_up");
  await clear(kim, 1);
  await umpire.getByText("16 of 120 still alive").waitFor();
  await mailTo("Ben55@example.org", "you are out");

  // Round 2: three teams score, and a slip is taken back.
  for (const team of [1, 10, 31]) await report(team);
  await clear(umpire, 3);
  await more("Announce…");
  await umpire.getByLabel("What to say").fill("Oops");
  await press(umpire, "Announce");
  await press(umpire, "Undo…");
  await sees(umpire, "This takes back: Announcement: Oops");
  await press(umpire, "Undo it");
  await umpire.getByLabel("Find a player").fill("Ben 10");
  await press(umpire, "Ben 10");
  await press(umpire, "Their team");
  await inspect(umpire, "team");
  await press(umpire, "Rename…");
  await umpire.getByLabel("New name").fill("=Tens");
  await press(umpire, "Rename");
  await sees(umpire, "Team 10 is now called =Tens");
  await umpire.waitForLoadState();
  await endRoundSoon();
  await umpire.getByText("6 of 120 still alive").waitFor();

  // Round 3: only the Tens score.
  await report(10);
  await clear(umpire, 1);
  await endRoundSoon();
  await umpire.getByRole("heading", { name: "=Tens won" }).waitFor();
  await inspect(umpire, "won");
  await press(umpire, "History");
  await umpire.getByRole("link", { name: "https://video.example/gate" }).waitFor();
  assertEquals(await umpire.getByText("by clock").count(), 3);
  await umpire.goBack();
  await press(umpire, "Results");
  await inspect(umpire, "results");
  const [download] = await Promise.all([
    umpire.waitForEvent("download"),
    press(umpire, "Download them"),
  ]);
  const rows = Deno.readTextFileSync(await download.path()).trim().split("\n");
  assertEquals([rows.length, rows[1], rows[2]], [
    121,
    "1,Ada 10,'=Tens,3,,",
    "1,Ben 10,'=Tens,0,,",
  ]);
  await kim.goto(kim.url().replace(/claims.*/, "audit"));
  await sees(kim, "Pat saw the claims");

  await umpire.goto(server.link);
  await press(umpire, "Play again…");
  await press(umpire, "Make the new game");
  await sees(umpire, "The lobby: 120 players");
  await more("Forget everyone…");
  await inspect(umpire, "forget");
  await press(umpire, "Forget them");
  await sees(umpire, "The game has forgotten everyone");
  assertEquals(faults, []);
  assertEquals(
    await server.stop("SIGINT").then(({ code, stderr }) => [code, stderr.includes("error")]),
    [0, false],
  );
  const copies = [...Deno.readDirSync(inTemp("backups"))].filter(({ isFile }) => isFile).map((
    { name },
  ) => `backups/${name}`);
  for (const file of ["game.db", ...copies]) {
    assert(
      !/Ada \d|example/.test(new TextDecoder("latin1").decode(Deno.readFileSync(inTemp(file)))),
      file,
    );
  }
});
