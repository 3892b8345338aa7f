/** The hosting manual's own Caddyfiles in a real Caddy, and the printed unit in systemd's parser. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { awaitOutput, startServer } from "../support/server.ts";
import { filesIn } from "../support/shell.ts";
import { runDeno, spawnDeno, systemTest, task } from "../support/system.ts";
import { launch, phone, press, sees } from "./browser.ts";
import { awaitCertificate, caddyfiles, startCaddy } from "./caddy.ts";
import { findProgram, freePort } from "./programs.ts";

for (const [index, prefix] of ["", "/assassin"].entries()) {
  systemTest(`a game is played over HTTPS behind Caddy, at ${prefix}/`, async (inTemp) => {
    const port = freePort();
    const base = `https://127.0.0.1:${port}${prefix}`;
    await using server = await startServer(inTemp("game.db"), "--url", base);
    const upstream = new URL(server.origin).host;
    await using caddy = await startCaddy(caddyfiles()[index]!, port, upstream, inTemp());
    const home = /^From elsewhere: (.*)$/m.exec(server.stdout)![1]!;
    assertStringIncludes(await awaitCertificate(home, inTemp()), `${base}/join/`);

    await using browser = await launch();
    const faults: string[] = [];
    async function open(link: string) {
      const page = await phone(browser, faults, { ignoreHTTPSErrors: true });
      page.on("response", (response) => {
        // A browser asks the root of the site for this by itself.
        if (response.url().endsWith("/favicon.ico")) return;
        const isRight = response.url().startsWith(`${base}/`) && response.status() !== 404;
        if (!isRight) faults.push(`${response.status()} ${response.url()}`);
      });
      await page.goto(link);
      return page;
    }
    const umpire = await open(home);
    const invite = await umpire.locator("#invite").inputValue();
    async function signUp(name: string) {
      const page = await open(invite);
      await page.getByLabel("Your name").fill(name);
      await press(page, "Join the game");
      await sees(page, "You are in.");
      return page;
    }
    const [ann, bob] = [await signUp("Ann"), await signUp("Bob"), await signUp("Cat")];
    await sees(umpire, "The lobby: 3 players");
    await press(umpire, "Start the game…");
    await umpire.getByLabel("Shuffle").uncheck();
    await press(umpire, "Start the game");
    await sees(bob, "The game has started.");

    const anns = ann.url();
    await ann.goto(invite);
    await press(ann, "Continue as Ann");
    await ann.waitForURL(anns);
    const cookies = await ann.context().cookies(invite);
    assertEquals(cookies.map(({ path, secure, httpOnly }) => ({ path, secure, httpOnly })), [
      { path: `${prefix}/join`, secure: true, httpOnly: true },
    ]);

    const board = await open(anns);
    await press(board, "See the board");
    const code = await bob.locator("#own-code").textContent();
    await ann.getByLabel("Enter their code").fill(code!.trim());
    await press(ann, "Report kill");
    await sees(ann, "You got Bob.");
    await sees(bob, "Ann got you.");
    await sees(board, "Bob was killed by Ann");

    // Caddy's open connections do not hold the server up, and its 502s log no link.
    assertEquals((await server.stop("SIGTERM")).code, 0);
    await sees(ann, "You are offline");
    assertEquals(faults, []);
    await browser.close();
    const logged = await caddy.stop();
    assertEquals(/\/(p|u|board|join)\/\w+/.exec(logged)?.[0], undefined);
  });
}

/** Has systemd load a unit. It says what it dislikes, and at the debug level what it read. */
async function verify(unit: string, level: string) {
  const { code, stdout, stderr } = await new Deno.Command(findProgram("systemd-analyze"), {
    args: ["verify", unit],
    env: { SYSTEMD_LOG_LEVEL: level },
  }).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** The words of a line of that dump, as they are when systemd runs them with no variable set. */
function wordsOf(line: string) {
  return line.match(/"(?:\\.|[^"\\])*"|\S+/g)!.map((word) =>
    word.replace(/^"|"$/g, "").replace(/\\(.)/g, "$1")
      .replace(/\$\$|\$\{\w+\}|^\$\w+$/g, (found) => found === "$$" ? "$" : "")
  );
}

for (const name of ["plain", `a b 100% %h $HOME \${USER} "it's" \\n ; [é]*`]) {
  systemTest(`systemd accepts the unit, and its command serves, in ${name}`, async (inTemp) => {
    const folder = inTemp(name);
    Deno.mkdirSync(folder);
    const port = String(freePort());
    const flags = ["--port", port, "--url", "https://example.org/a%20b", "--backups", "copies"];
    const printed = await runDeno(task("serve", ...flags, "--print-service"), { cwd: folder });
    assertEquals(filesIn(folder), []);
    const unit = inTemp("assassin.service");
    Deno.writeTextFileSync(unit, printed.stdout);
    assertEquals(await verify(unit, "info"), { code: 0, stdout: "", stderr: "" });

    const { stdout: dump } = await verify(unit, "debug");
    const read = (key: string) => new RegExp(`^\\s*${key}: (.*)$`, "m").exec(dump)![1]!;
    const environmentFile = read("EnvironmentFile").replace(/\\(.)/g, "$1");
    assertEquals(environmentFile, `-${folder}/assassin.db.env`);
    const [program, ...args] = wordsOf(read("Command Line"));
    assertEquals(program, Deno.execPath());

    const child = spawnDeno(args, "/");
    const stdout = await awaitOutput(child, /every move is saved/);
    try {
      assertStringIncludes(stdout, "Players' address: https://example.org/a%20b\n");
      const link = await runDeno(task("umpire", "link"), { cwd: folder });
      const token = /^https:\/\/example.org\/a%20b\/u\/(\w+)\n$/.exec(link.stdout)![1]!;
      assert(!stdout.includes(token));
      const page = await fetch(`http://127.0.0.1:${port}/u/${token}`);
      assertStringIncludes(await page.text(), "The lobby");
    } finally {
      child.kill(read("KillSignal") as Deno.Signal);
      await child.stdin.close();
    }
    const { code, stderr } = await child.output();
    assertEquals([code, new TextDecoder().decode(stderr)], [0, ""]);
    assertEquals(filesIn(folder), ["assassin.db", "copies"]);
    assertEquals(filesIn(join(folder, "copies")).length, 1);
  });
}
