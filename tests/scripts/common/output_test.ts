import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { join } from "node:path";
import { InputError } from "../../../mod.ts";
import { writeOutput } from "../../../scripts/common/output.ts";
import { main as umpire } from "../../../scripts/umpire.ts";
import { numbered } from "../../support/game.ts";
import { filesIn, runInShell, umpireOnSmallDisk } from "../../support/shell.ts";
import { ROOT, systemTest, task } from "../../support/system.ts";
import { run } from "../../support/terminal.ts";

const modeOf = (path: string) => Deno.statSync(path).mode! & 0o777;

async function newGame(inTemp: (file: string) => string) {
  Deno.writeTextFileSync(inTemp("names.txt"), numbered(100).join("\n"));
  await run(umpire, ["new", inTemp("names.txt"), "--game", inTemp("assassin.db")]);
}

systemTest("output that cannot be written gets one line and exit 1", async (inTemp) => {
  if (Deno.build.os !== "linux") return;
  await newGame(inTemp);
  for (
    const line of ["assassin", "battle", "bestiary", "odds -h", "umpire ring", "serve --port 0"]
  ) {
    const [name, ...args] = line.split(" ");
    const { code, stderr } = await runInShell('"$@" >/dev/full', task(name!, ...args), inTemp());
    assertMatch(
      stderr,
      /^(?:(?:Using|warning|Seed).*\n)*error: cannot write the output: the disk is full\n$/,
    );
    assertEquals(code, 1);
  }
  assertEquals((await runInShell('"$@" >/dev/full 2>&1', task("battle"), inTemp())).code, 1);
});

systemTest("cards that cannot be written leave the earlier file whole", async (inTemp) => {
  await newGame(inTemp);
  Deno.writeTextFileSync(inTemp("cards.html"), "<!doctype html>earlier");
  const { code, stderr } = await umpireOnSmallDisk(["cards", "--out", "cards.html"], inTemp());
  assertMatch(stderr, /error: cannot write cards.html: file too large\n$/);
  assertEquals([code, Deno.readTextFileSync(inTemp("cards.html"))], [1, "<!doctype html>earlier"]);
  assertEquals(filesIn(inTemp()), ["assassin.db", "cards.html", "names.txt"]);
});

systemTest("a file keeps its mode, unless it now holds secrets", (inTemp) => {
  const file = inTemp("x".repeat(255));
  Deno.writeTextFileSync(file, "earlier", { mode: 0o666 });
  writeOutput(file, "open", {});
  assertEquals([modeOf(file), Deno.readTextFileSync(file)], [0o666, "open"]);
  writeOutput(file, "secret", { isPrivate: true });
  assertEquals([modeOf(file), Deno.readTextFileSync(file)], [0o600, "secret"]);
});

systemTest("a link is written through, whether or not its file exists", (inTemp) => {
  Deno.mkdirSync(inTemp("links"));
  Deno.symlinkSync("../file", inTemp("links/link"));
  for (const text of ["first", "second"]) {
    writeOutput(inTemp("links/link"), text, {});
    assertEquals(Deno.readTextFileSync(inTemp("file")), text);
    assert(Deno.lstatSync(inTemp("links/link")).isSymlink);
  }
  Deno.symlinkSync("loop", inTemp("loop"));
  assertThrows(() => writeOutput(inTemp("loop"), "", {}), InputError, "cannot write");
});

systemTest("a pipe and standard output are written in place", async (inTemp) => {
  await newGame(inTemp);
  const script = ["run", "--allow-all", join(ROOT, "scripts/umpire.ts"), "cards", "--out"];
  const piped = 'mkfifo -m 644 pipe; "$@" pipe >/dev/null & cat pipe; wait';
  assertStringIncludes((await runInShell(piped, script, inTemp())).stdout, "</html>");
  assertEquals([Deno.statSync(inTemp("pipe")).isFifo, modeOf(inTemp("pipe"))], [true, 0o644]);

  await runInShell('{ "$@" /dev/stdout; echo after; } >>log', script, inTemp());
  assertMatch(Deno.readTextFileSync(inTemp("log")), /<\/html>[^]*after\n$/);
});
