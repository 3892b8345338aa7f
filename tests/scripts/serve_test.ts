import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "@std/fs";
import { DatabaseSync } from "node:sqlite";
import { addressesOf } from "../../scripts/common/listen.ts";
import { main as umpire } from "../../scripts/umpire.ts";
import { startServer } from "../support/server.ts";
import { JSON_PLEASE } from "../support/site.ts";
import { runDeno, systemTest, task } from "../support/system.ts";
import { run } from "../support/terminal.ts";

systemTest("a command-line move shows at once, and links outlive a crash", async (inTemp) => {
  const game = inTemp("game.db");
  const command = async (...args: string[]) =>
    JSON.parse((await run(umpire, [...args, "--game", game, "--json"])).stdout);
  await command("new", "names3.txt", "--no-shuffle");
  await using first = await startServer(game, "--url", "https://game.example.org/");
  const { link } = (await command("links"))[1];
  assertMatch(link, /^https:\/\/game.example.org\/p\/\w+$/);
  const targetAt = async (origin: string) =>
    (await (await fetch(origin + new URL(link).pathname, { headers: JSON_PLEASE })).json()).target;

  assertEquals(await targetAt(first.origin), "Porthos");
  await command("kill", "Porthos");
  assertEquals(await targetAt(first.origin), "Aramis");
  await first.stop("SIGKILL");

  await using second = await startServer(game);
  assertStringIncludes(
    second.stdout,
    `Game: ${game} (saved earlier)\nPlayers' address: https://game.example.org\n`,
  );
  assertEquals(new URL(second.link).pathname, new URL(first.link).pathname);
  assertEquals(await targetAt(second.origin), "Aramis");
  assertEquals(await second.stop("SIGINT"), { code: 0, stderr: "" });
});

systemTest(
  "it makes a game on loopback, and a busy port is one line that makes none",
  async (inTemp) => {
    await using server = await startServer(inTemp("game.db"));
    assertMatch(
      server.stdout,
      /game.db \(new\)\n[^]*Umpire page: http:\/\/127.0.0.1:\d+\/u\/\w{22}\n/,
    );
    await run(umpire, ["join", "Ann", "--game", inTemp("game.db")]);
    assertStringIncludes(
      (await run(umpire, ["links", "--game", inTemp("game.db")])).stdout,
      `,${server.origin}/p/`,
    );
    const { port } = new URL(server.link);
    assertEquals(await runDeno(task("serve", "--port", port), { cwd: inTemp() }), {
      code: 1,
      stdout: "",
      stderr:
        `error: port ${port} is in use; stop the other program, or choose another with --port\n`,
    });
    assertEquals(existsSync(inTemp("assassin.db")), false);
    assertStringIncludes((await server.stop("SIGINT")).stderr, "work only on this computer");
  },
);

Deno.test("on every interface, the address for phones is the home network's", () => {
  const interfaces = Object.entries({ lo: "127.0.0.1", docker0: "172.17.0.1", wlan0: "10.0.0.5" })
    .map(([name, address]) => ({ name, address, family: "IPv4" }) as Deno.NetworkInterfaceInfo);
  const addresses = (hostname: string) =>
    addressesOf({ transport: "tcp", hostname, port: 80 }, () => interfaces);
  assertEquals(addresses("0.0.0.0"), {
    local: "http://127.0.0.1:80",
    shared: "http://10.0.0.5:80",
  });
  assertEquals(addresses("::1").shared, "http://[::1]:80");
});

systemTest("a remembered address can be forgotten", async (inTemp) => {
  for (const url of ["https://game.example.org", "none"]) {
    await using server = await startServer(inTemp("game.db"), "--url", url);
    assertStringIncludes(server.stdout, `address: ${url === "none" ? server.origin : url}\n`);
  }
});

systemTest("a request cut off on a real socket makes no move and logs nothing", async (inTemp) => {
  const command = async (...args: string[]) =>
    JSON.parse((await run(umpire, [...args, "--game", inTemp("game.db"), "--json"])).stdout);
  await command("new", "names.txt");
  await using server = await startServer(inTemp("game.db"), "--url", "https://game.example.org");
  const page = new URL((await command("links"))[0].link).pathname;
  for (
    const ending of ["Content-Length: 20\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n2\r\na=\r\n"]
  ) {
    using socket = await Deno.connect({
      hostname: "127.0.0.1",
      port: Number(new URL(server.link).port),
    });
    await socket.write(
      new TextEncoder().encode(`POST ${page}/surrender HTTP/1.1\r\nHost: game\r\n${ending}`),
    );
    await socket.closeWrite();
    await socket.read(new Uint8Array(1024));
  }
  const { status } = await (await fetch(server.origin + page, { headers: JSON_PLEASE })).json();
  assertEquals([status, await server.stop("SIGINT")], ["alive", { code: 0, stderr: "" }]);
});

systemTest("pages are served while a move waits for another program's lock", async (inTemp) => {
  const game = inTemp("game.db");
  await run(umpire, ["new", "names.txt", "--game", game]);
  const [{ link }] = JSON.parse((await run(umpire, ["links", "--game", game, "--json"])).stdout);
  await using server = await startServer(game);
  const page = server.origin + new URL(link).pathname;
  const statusAfter = async (path: string, method: string) =>
    (await (await fetch(page + path, { method, headers: JSON_PLEASE })).json()).status;
  const rival = new DatabaseSync(game);
  rival.exec("BEGIN EXCLUSIVE");
  const move = statusAfter("/surrender", "POST");
  for (let poll = 0; poll < 20; poll++) assertEquals(await statusAfter("", "GET"), "alive");
  rival.close();
  assertEquals(await move, "dead");
});

systemTest("a link that was made just before a lock waits for it, and is found", async (inTemp) => {
  const game = inTemp("game.db");
  await run(umpire, ["new", "names.txt", "--game", game]);
  await using server = await startServer(game);
  const { link } = JSON.parse(
    (await run(umpire, ["rekey", "board", "--game", game, "--json"])).stdout,
  );
  const rival = new DatabaseSync(game);
  rival.exec("BEGIN EXCLUSIVE");
  const board = fetch(server.origin + new URL(link).pathname);
  await (await fetch(`${server.origin}/health`)).text();
  await new Promise((resolve) => setTimeout(resolve, 50));
  rival.close();
  assertStringIncludes(await (await board).text(), "still alive");
});
