/** What a browser sees after the wrong turns that people take. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { entrant, numbered } from "../../../support/game.ts";
import { AS_BROWSER, JSON_PLEASE, testSite } from "../../../support/site.ts";

const UNCOVERED = /class="dossier"\s+open/;

Deno.test("a wrong code leaves the player on their page, typing kept, and the right one then works", async () => {
  const { visit, pageOf, member } = testSite(numbered(4));
  const refused = await (await visit(pageOf("P0"))).submit("/kill", { code: "TYPO<" });
  for (const tab of [refused, await refused.poll()]) {
    assertEquals(tab.path, pageOf("P0"));
    assertStringIncludes(tab.words, "That is not your target's code.");
    assertStringIncludes(tab.html, 'value="TYPO&lt;"');
  }
  const done = await (await refused.poll()).submit("/kill", { code: member("P1").code! });
  assertStringIncludes(done.words, "You got P1.");
  assertMatch(done.html, UNCOVERED);
});

Deno.test("after an undo, the page of the kill has no stale notice and is covered again", async () => {
  const { visit, pageOf, member, store } = testSite(numbered(5));
  store.move({ type: "kill", name: "P1" });
  const done = await (await visit(pageOf("P0"))).submit("/kill", { code: member("P2").code! });
  store.move({ type: "undo" });
  for (const tab of [await done.poll(), await visit(`${pageOf("P0")}?done=kill`)]) {
    assert(!tab.words.includes("You got") && !UNCOVERED.test(tab.html));
    assertStringIncludes(tab.words, "The umpire undid your last kill.");
  }
});

Deno.test("the old target's right code says that the target changed, and costs no try", async () => {
  const { post, pageOf, member, store } = testSite(numbered(5));
  const old = { code: member("P1").code! };
  store.move({ type: "reshuffle" });
  for (let tries = 0; tries < 7; tries++) {
    const { status, text } = await post(`${pageOf("P0")}/kill`, old, JSON_PLEASE);
    assertEquals(status, 400);
    assertStringIncludes(text, "your target has changed");
  }
});

Deno.test("a kill resent after later moves is said to have counted", async () => {
  const { visit, pageOf, member, store } = testSite(numbered(5));
  const [tab, form] = [await visit(pageOf("P0")), { code: member("P1").code! }];
  await tab.submit("/kill", form);
  store.move({ type: "kill", name: "P2" });
  store.move({ type: "revive", name: "P1", isVoid: false });
  const again = await tab.submit("/kill", form);
  assertStringIncludes(again.words, "Your kill of P1 is already counted.");
  assert(!again.html.includes("notice error"));
});

Deno.test("a surrender is asked again only if someone else would get the kill", async () => {
  const { visit, pageOf, member, store } = testSite(numbered(6));
  const [early, unaffected] = [
    await visit(`${pageOf("P2")}/surrender`),
    await visit(`${pageOf("P4")}/surrender`),
  ];
  store.move({ type: "kill", name: "P1" });
  assertStringIncludes((await unaffected.submit("/surrender")).words, "P3 got you.");
  const again = await early.submit("/surrender");
  assertEquals([again.path, member("P2").death], [`${pageOf("P2")}/surrender`, null]);
  assertStringIncludes(again.words, "someone else may now get the kill");
  for (let tap = 0; tap < 2; tap++) {
    const { words, html } = await again.submit("/surrender");
    assert(words.includes("P0 got you.") && !html.includes("notice error"));
  }
});

Deno.test("a different request is never shown the result of an earlier one", async () => {
  const { visit, umpire, member, store } = testSite(numbered(4));
  const desk = await visit(umpire);
  const sam = { name: "Sam", email: "one@example.org", show: "on" };
  for (let tap = 0; tap < 2; tap++) {
    assertStringIncludes((await desk.submit("/join", sam)).html, `/p/${member("Sam").token}`);
  }
  const other = await desk.submit("/join", { ...sam, email: "two@example.org" });
  assertMatch(other.html, /is taken[^]*value="two@example.org"/);
  assert(!other.html.includes(member("Sam").token) && !other.words.includes("New target"));

  store.move({ type: "kill", name: "P1" });
  const question = await visit(`${umpire}/move/revive?name=P1`);
  await question.submit("/revive");
  const second = await question.submit("/revive", { void: "on" });
  assertEquals(second.path, umpire);
  assert(second.words.includes("P1 is alive already.") && !second.html.includes("notice good"));
});

Deno.test("a player's kill cancels only the confirmations that depend on it", async () => {
  const { visit, umpire, store, game } = testSite(numbered(9));
  store.move({ type: "kill", name: "P8" });
  const ask = async (type: string, name = "") => ({
    type,
    tab: await visit(`${umpire}/move/${type}?name=${name}`),
  });
  const cancelled = [await ask("kill", "P2"), await ask("undo"), await ask("end")];
  const standing = [
    await ask("kill", "P4"),
    await ask("leave", "P2"),
    await ask("relink", "P0"),
    await ask("revive", "P8"),
    await ask("reshuffle"),
  ];
  store.move({ type: "kill", name: "P1" });
  const { revision } = game;
  for (const { type, tab } of cancelled) {
    // A page that followed the assassin would tell an umpire who plays who that is.
    assertEquals((await tab.poll()).form(type) === null, type !== "kill");
    const again = await tab.submit(type);
    assertEquals([again.path, game.revision], [`${umpire}/move/${type}`, revision]);
    assertStringIncludes(again.words, "Nothing was done: since you were asked,");
  }
  for (const { type, tab } of standing) assertEquals((await tab.submit(type)).path, umpire);
  assertEquals(game.revision, revision + standing.length);
});

Deno.test("a stale Remove spares a later player of that name, and a stale Start is asked again", async () => {
  const { visit, umpire, store, game } = testSite();
  store.move({ type: "signUp", entrants: ["Ann", "Bo", "Sam"].map((name) => entrant(name)) });
  const [remove, start] = [
    await visit(`${umpire}/move/leave?name=Sam`),
    await visit(`${umpire}/move/start`),
  ];
  store.move({ type: "leave", name: "Sam" });
  store.move({ type: "join", entrant: entrant("Sam") });
  assertStringIncludes((await remove.submit("/leave")).words, "Sam has signed up anew");
  const again = await start.submit("/start", { words: "on" });
  assertMatch(
    again.html,
    /list of players has changed[^]*name="shuffle"\s*>[^]*name="words" checked/,
  );
  assertEquals([game.byName.size, game.ring.size], [3, 0]);
});

Deno.test("the umpire's notice goes once an undo or a new link makes it untrue", async () => {
  const { visit, umpire, store, member } = testSite(numbered(4));
  const relinked = await (await visit(`${umpire}/move/relink?name=P1`)).submit("/relink");
  const { token } = member("P1");
  store.move({ type: "kill", name: "P3" });
  assertStringIncludes((await relinked.poll()).html, token);
  store.move({ type: "relink", name: "P1" });
  assert(!(await relinked.poll()).html.includes(token));
});

Deno.test("words are off unless ticked, and a word file does not overrule the box", async () => {
  const { visit, post, umpire, store, game } = testSite();
  store.move({ type: "signUp", entrants: numbered(2).map((name) => entrant(name)) });
  assertMatch((await visit(`${umpire}/move/start`)).html, /name="words"\s*>/);
  const form = new FormData();
  form.set("file", new File(["otter\nheron"], "words.txt"));
  const refused = await visit((await post(`${umpire}/move/start`, form, AS_BROWSER)).location!);
  assertMatch(refused.words, /did not tick.*Choose the file again/);
  form.set("words", "on");
  await post(`${umpire}/move/start`, form);
  assertEquals([...game.wordUses.keys()], ["otter", "heron"]);
});

Deno.test("a body that is cut off, or too large, makes no move and uses no try", async () => {
  const { send, post, visit, pageOf, game, member, logged } = testSite(numbered(3));
  const { revision } = game;
  const form = { "Content-Type": "application/x-www-form-urlencoded" };
  for (const path of ["/surrender", ...Array(6).fill("/kill")]) {
    const broken = new ReadableStream({ pull: (stream) => stream.error(new Error("reset")) });
    for (
      const init of [
        { headers: form, body: broken },
        { headers: { ...form, "Content-Length": "40" }, body: "co" },
        { headers: { "Content-Type": "multipart/form-data; boundary=b" }, body: "--b\r\n" },
      ]
    ) assertEquals((await send(pageOf("P0") + path, { method: "POST", ...init })).status, 400);
  }
  const large = await post(`${pageOf("P0")}/surrender`, { life: "A".repeat(9000) }, AS_BROWSER);
  assertStringIncludes(
    (await visit(large.location!)).words,
    "too much to send; the limit is 8 KiB",
  );
  assertEquals([game.revision, logged], [revision, []]);
  assertEquals((await post(`${pageOf("P0")}/kill`, { code: member("P1").code! })).status, 303);
});

Deno.test("a former code is no way round the limit on guesses", async () => {
  const { post, pageOf, member, store } = testSite(numbered(5));
  const old = member("P1").code!;
  store.move({ type: "reshuffle" });
  const status = async (code: string) => (await post(`${pageOf("P0")}/kill`, { code })).status;
  for (let tries = 0; tries < 5; tries++) await status("OOOOOO");
  assertEquals(await status(old), 429);
});

Deno.test("in the lobby, a program needs no current revision to remove or start, but does to relink", async () => {
  const { post, umpire, store, game } = testSite();
  store.move({ type: "signUp", entrants: numbered(3).map((name) => entrant(name)) });
  const seen = String(game.revision);
  store.move({ type: "join", entrant: entrant("Late") });
  const statuses = [];
  for (
    const [type, name] of [["relink", "P0"], ["leave", "Late"], ["leave", "P0"], ["start", ""]]
  ) {
    statuses.push((await post(`${umpire}/move/${type}`, { name: name!, seen })).status);
  }
  assertEquals(statuses, [409, 409, 303, 303]);
});
