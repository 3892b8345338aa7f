/** Mail through Nodemailer to a real Mailpit. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { Random } from "../../lib/dice/random.ts";
import { startChat } from "../support/chat_stand_in.ts";
import { awaitUmpireLink, until } from "../support/server.ts";
import { ROOT } from "../support/system.ts";
import { inspect, launch, phone, press, sees } from "./browser.ts";
import { freePort, inbox, startMailpit, type Summary } from "./programs.ts";

const VARIABLES = "LAST_STANDING_SMTP,LAST_STANDING_FROM,LAST_STANDING_WEBHOOK";

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The scripts on one game, with mail set up. */
function mailedGame(env: Record<string, string>) {
  const folder = Deno.makeTempDirSync();
  const game = join(folder, "game.db");
  const spawn = (script: string, ...args: string[]) =>
    new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "--allow-read",
        "--allow-write",
        "--allow-net=127.0.0.1",
        `--allow-env=${VARIABLES}`,
      ]
        .concat("--allow-sys=networkInterfaces", `scripts/${script}.ts`, "--game", game, args),
      cwd: ROOT,
      env: { NO_COLOR: "1", LAST_STANDING_FROM: "The Umpire <umpire@example.org>", ...env },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  const said = async (child: Deno.ChildProcess) => {
    const { code, stdout, stderr } = await child.output();
    return { code, text: [stdout, stderr].map((it) => new TextDecoder().decode(it)).join("") };
  };
  const umpire = (...args: string[]) => said(spawn("umpire", ...args));
  return {
    game,
    umpire,
    async begin(rows: string[]) {
      Deno.writeTextFileSync(join(folder, "list.csv"), ["Name,Email", ...rows].join("\n"));
      assertEquals(
        (await umpire("new", join(folder, "list.csv"), "--no-shuffle", "--words")).code,
        0,
      );
    },
    serve(port = 0) {
      const child = spawn("serve", "--port", `${port}`);
      let ending: ReturnType<typeof said> | undefined;
      const stop = (signal: Deno.Signal) => ending ??= (child.kill(signal), said(child));
      return { child, stop, [Symbol.asyncDispose]: async () => void await stop("SIGKILL") };
    },
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

Deno.test("players are mailed, a refusal shows, and no name or password goes where it must not", async () => {
  await using mailpit = await startMailpit({
    flags: [
      "--smtp-allowed-recipients",
      "@example\\.org$",
      "--smtp-auth-accept-any",
      "--smtp-auth-allow-insecure",
    ],
  });
  await using chat = startChat(Date.now);
  using scripts = mailedGame({
    LAST_STANDING_SMTP: mailpit.smtpUrl.replace("//", "//umpire:hunter2@"),
    LAST_STANDING_WEBHOOK: chat.hooks.discord,
  });
  const odd = "<b>Zoë</b> @everyone Bcc: spy@example.org";
  await scripts.begin([
    "Typo,typo@example.com",
    "Ann,ann@example.org",
    "Bo,bo@example.org",
    "Cy,cy@example.org",
  ]);
  assertEquals(
    (await scripts.umpire("edit", "Bo", "--name", odd.replace(" Bcc", "\r\nBcc"))).code,
    0,
  );
  await scripts.umpire("set", "--title", "Spring\r\nX-Spy: yes");
  assertStringIncludes((await scripts.umpire("mail", "--test", "me@example.com")).text, "550");
  assertEquals((await scripts.umpire("mail", "--test", "me@example.org")).code, 0);

  await using server = scripts.serve();
  const { link } = await awaitUmpireLink(server.child);
  const mails = await until(() => inbox(mailpit.api), ({ length }) => length === 4);
  const bos = mails.find(({ To }) => To[0]!.Address === "bo@example.org")!;
  const read = async (path: string) =>
    (await fetch(`${mailpit.api}/api/v1/message/${path}`)).json();
  const [{ Text, HTML, Bcc }, headers] = [await read(bos.ID), await read(`${bos.ID}/headers`)];
  assertEquals([bos.To, Bcc ?? [], bos.Subject, headers["X-Spy"]], [
    [{ Name: odd, Address: "bo@example.org" }],
    [],
    "Spring X-Spy: yes: your link",
    undefined,
  ]);
  assert(Text.includes(`Hello ${odd},`) && HTML.includes("Hello &lt;b&gt;Zoë"));

  await using browser = await launch();
  const faults: string[] = [];
  const [umpire, bo, lost] = [
    await phone(browser, faults),
    await phone(browser, faults),
    await phone(browser, faults),
  ];
  await umpire.goto(link);
  await umpire.getByText(/Mail to Typo .*failed.*550/).waitFor();
  await inspect(umpire, "mail_failed");
  await bo.goto(/http\S+/.exec(Text)![0]);
  await press(bo, "Stop mailing me news");
  await sees(bo, "Mail is turned off.");
  await inspect(bo, "mail_off");
  await scripts.umpire("kill", odd);
  await until(
    () => inbox(mailpit.api),
    (all) => all.some(({ Snippet }) => Snippet.includes("You got")),
  );
  await until(() => Promise.resolve(chat.shown), ({ length }) => length === 1);

  await lost.goto(
    JSON.parse((await scripts.umpire("rekey", "invite", "--json")).text.split("warning")[0]!).link,
  );
  await lost.getByLabel("Lost your link?").fill("cy@example.org");
  await press(lost, "Mail me my link");
  await sees(lost, "on its way");
  await inspect(lost, "mail_asked");
  const all = await until(() => inbox(mailpit.api), ({ length }) => length === 6);
  assertEquals(all.slice(0, 2).map(({ To }) => To[0]!.Name), ["Cy", "Ann"]);

  const [download] = await Promise.all([
    umpire.waitForEvent("download"),
    press(umpire, "Download the game"),
  ]);
  const { code, text } = await server.stop("SIGTERM");
  const files = [scripts.game, await download.path()].map((it) => Deno.readTextFileSync(it));
  assert(files.every((it) => it.includes("rekey")));
  assertEquals([...files, text, await umpire.content()].filter((it) => it.includes("hunter2")), []);
  assertEquals([code, faults, chat.breaches], [0, [], []]);
});

Deno.test("a name or title that looks encoded is shown as it was typed", async () => {
  await using mailpit = await startMailpit();
  using scripts = mailedGame({ LAST_STANDING_SMTP: mailpit.smtpUrl });
  const fake = "=?utf-8?Q?Fake?=";
  await scripts.begin([`${fake},fake@example.org`, "Ann,", "Bo,"]);
  await scripts.umpire("set", "--title", `${fake} Cup`);
  await using server = scripts.serve();
  await awaitUmpireLink(server.child);
  const [mail] = await until(() => inbox(mailpit.api), ({ length }) => length === 1);
  const shown = [mail!.To[0]!.Name, mail!.Subject].map((it) => it.replaceAll("\u2060", ""));
  assertEquals(shown, [fake, `${fake} Cup: your link`]);
});

Deno.test("100 kills of the server, with the mail server often down, lose no mail", async () => {
  const [KILLS, PLAYERS] = [100, 20];
  const random = new Random(20);
  const [smtpPort, port] = [freePort(), freePort()];
  using scripts = mailedGame({ LAST_STANDING_SMTP: `smtp://127.0.0.1:${smtpPort}` });
  const options = { smtpPort, database: `${scripts.game}.mail` };
  await scripts.begin(
    Array.from({ length: PLAYERS }, (_, at) => `Player ${at},p${at}@example.org`),
  );
  let mailpit: Awaited<ReturnType<typeof startMailpit>> | null = await startMailpit(options);
  try {
    {
      await using first = scripts.serve(port);
      await awaitUmpireLink(first.child);
    }
    const announced = [];
    for (let kill = 1; kill < KILLS; kill++) {
      if (kill % 10 === 4) mailpit = await mailpit!.stop().then(() => null);
      if (kill % 10 === 7) mailpit = await startMailpit(options);
      await using server = scripts.serve(port);
      const announcing = kill % 3 === 0 && scripts.umpire("announce", `Notice ${kill}!`);
      // Some die as they start, and most in the thick of sending.
      if (random.below(5) > 0) await awaitUmpireLink(server.child);
      await pause(random.below(250));
      await server.stop("SIGKILL");
      if (announcing) announced.push([kill, (await announcing).code]);
    }
    assert(announced.every(([, code]) => code === 0));

    await using last = scripts.serve(port);
    await awaitUmpireLink(last.child);
    const keyOf = ({ To, Snippet }: Summary) =>
      `${To[0]!.Address} ${/Notice \d+/.exec(Snippet)?.[0]}`;
    const owed = PLAYERS * (1 + announced.length);
    const mails = await until(
      () => inbox(mailpit!.api),
      (all) => new Set(all.map(keyOf)).size === owed,
    );
    console.log(`${owed} owed, ${mails.length - owed} repeated`);
    // One is in flight at each kill, and at each of the mail server's ten stops.
    assert(mails.length - owed <= KILLS + 10);
    assertEquals(new Set(mails.map(({ MessageID }) => MessageID)).size, owed);
  } finally {
    await mailpit?.stop();
  }
});
