/** Two organisers with only their phones, on one host behind a real Caddy, with mail to Mailpit. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { startHost, until } from "../support/server.ts";
import { systemTest } from "../support/system.ts";
import { inspect, launch, phone, press, sees } from "./browser.ts";
import { awaitCertificate, caddyfiles, startCaddy } from "./caddy.ts";
import { freePort, inbox, startMailpit, textOf } from "./programs.ts";

for (const [index, prefix] of ["", "/assassin"].entries()) {
  systemTest(`two hosted games stay apart behind Caddy, at ${prefix}/`, async (inTemp) => {
    const port = freePort();
    const base = `https://127.0.0.1:${port}${prefix}`;
    await using mailpit = await startMailpit();
    const env = { LAST_STANDING_SMTP: mailpit.smtpUrl, LAST_STANDING_FROM: "host@example.org" };
    await using server = await startHost(inTemp("games"), ["--url", base, "--max-mails", "5"], env);
    await using _caddy = await startCaddy(
      caddyfiles()[index]!,
      port,
      new URL(server.origin).host,
      inTemp(),
    );
    const home = /^From elsewhere: (.*)$/m.exec(server.stdout)![1]!;
    await awaitCertificate(home, inTemp());

    await using browser = await launch();
    const faults: string[] = [];
    const look = (page: Page, name: string) => index === 0 && inspect(page, name);
    async function open(link: string) {
      const page = await phone(browser, faults, { ignoreHTTPSErrors: true });
      page.on("response", (response) => {
        const url = response.url();
        if (!url.endsWith("/favicon.ico") && !url.startsWith(`${base}/`)) faults.push(url);
      });
      await page.goto(link);
      return page;
    }
    const host = await open(home);
    /** One phone signs up for both games, and for friends too. */
    const shared = await open(home);

    async function organise(title: string, kind: string, names: string[]) {
      const page = await open(await host.locator("#new").inputValue());
      await page.getByLabel("What is your game called?").fill(title);
      await page.getByLabel("Your e-mail").fill(`umpire@${title}.example`);
      await look(page, "new_game");
      await press(page, "Make the game");
      await sees(page, "What kind of game is it?");
      await look(page, "guide");
      await press(page, kind);
      await page.getByText("The last one standing wins.").first().waitFor();
      await look(page, "guide_chosen");
      const invite = await page.locator("#invite").inputValue();
      for (const name of names) {
        await shared.goto(invite);
        if (name !== names[0]) {
          await press(shared, /^Not /);
          await press(shared, "Yes, forget them");
        }
        await shared.getByLabel("Your name").fill(name);
        await shared.getByLabel("E-mail (optional)").fill(`${name}@${title}.example`);
        await press(shared, "Join the game");
        await sees(shared, "You are in.");
      }
      await page.getByText(`The lobby: ${names.length} players`).waitFor();
      await press(page, "Start the game…");
      await press(page, "Start the game");
      await sees(page, `The game started with ${names.length} players`);
      return { page, invite, base: invite.replace(/\/join.*/, ""), own: shared.url() };
    }
    const chess = await organise("chess", "Words from home", ["Ann", "Bo", "Cy", "Di", "Ed"]);
    const choir = await organise("choir", "An evening", ["Flo", "Gus", "Hal"]);

    for (const [game, name] of [[chess, "Ed"], [choir, "Hal"]] as const) {
      await shared.goto(game.invite);
      await press(shared, `Continue as ${name}`);
      await shared.getByText("Tap to see your target").click();
      assertEquals(
        await shared.getByText("Get them to say", { exact: true }).count(),
        game === chess ? 1 : 0,
      );
      const cookies = await shared.context().cookies(game.own);
      assertEquals(cookies.map(({ path, value }) => `https://127.0.0.1:${port}${path}/${value}`), [
        game.own,
      ]);
    }
    assertEquals((await shared.goto(chess.own.replace(chess.base, choir.base)))!.status(), 404);

    // Chess has six mails to send, one past its cap, and the choir's four are not held up by that.
    await chess.page.getByText("has sent its 5 mails for today").waitFor();
    const mails = await until(() => inbox(mailpit.api), ({ length }) => length === 9);
    for (const mail of mails) {
      const [title, text] = [
        /@(\w+)/.exec(mail.To[0]!.Address)![1]!,
        await textOf(mailpit.api, mail),
      ];
      const [own, other] = title === "chess" ? [chess, choir] : [choir, chess];
      assert(mail.Subject.startsWith(`${title}: `) && !text.includes(other.base));
      assertStringIncludes(
        text,
        mail.To[0]!.Address.startsWith("umpire") ? own.page.url().split("?")[0]! : `${own.base}/p/`,
      );
    }
    for (
      const [{ invite }, answer] of [[chess, "all the mail that it may today"], [
        choir,
        "on its way",
      ]] as const
    ) {
      const lost = await open(invite);
      await lost.getByLabel("Lost your link?").fill("nobody@example.org");
      await press(lost, "Mail me my link");
      await sees(lost, answer);
    }

    await host.getByText("You host 2 games").waitFor();
    await look(host, "host");
    await press(host, "chess");
    await look(host, "host_game");
    await press(host, "Back to the games");
    await choir.page.locator("#more summary").click();
    await press(choir.page, "Delete the game…");
    await look(choir.page, "delete");
    const [download] = await Promise.all([
      choir.page.waitForEvent("download"),
      press(choir.page, "Download the game"),
    ]);
    assert(download.suggestedFilename().endsWith(".db"));
    await press(choir.page, "Delete it…");
    await press(choir.page, "Yes, delete it for good");
    await sees(choir.page, "The game is deleted");
    await host.getByText("You host 1 game").waitFor();

    assertEquals(faults, []);
    assertEquals((await server.stop("SIGINT")).code, 0);
  });
}
