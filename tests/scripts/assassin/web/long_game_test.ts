import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { numbered } from "../../../support/game.ts";
import { JSON_PLEASE, testSite } from "../../../support/site.ts";

const TEAMS = ["Red: Ann Bo", "Blue: Cy Di", "Green: Eve Flo"];

Deno.test("a program claims, denies and confirms, and gets a status for each refusal", async () => {
  const { post, pageOf, store, member, clock } = testSite(TEAMS);
  const send = async (name: string, path: string, fields = {}) =>
    (await post(`${pageOf(name)}/${path}`, fields, JSON_PLEASE)).status;
  const claim = (fields = {}) => send("Ann", "claim", { target: "Cy", ...fields });
  assertEquals([await send("Cy", "confirm"), await claim({ target: "" })], [409, 400]);
  assertEquals([await claim({ target: "Eve" }), await claim({ note: "x".repeat(501) })], [
    409,
    400,
  ]);
  assertEquals([await claim(), await claim(), await send("Bo", "claim", { target: "Cy" })], [
    200,
    409,
    409,
  ]);
  assertEquals([await send("Cy", "deny"), await send("Cy", "deny")], [200, 409]);

  store.move({ type: "pause", until: "1m" });
  const code = member("Di").code;
  assertEquals([await send("Cy", "confirm"), await send("Bo", "kill", { code })], [409, 409]);
  clock.ms += 60_000;
  assertEquals([await send("Cy", "confirm"), member("Cy").death!.killer!.name], [200, "Ann"]);
  for (let tries = 0; tries < 10; tries++) await claim();
  assertEquals(await claim({ target: "Di" }), 429);
});

Deno.test("a note stays text, and only a web address in it is a link", async () => {
  const { visit, pageOf } = testSite(numbered(3));
  const note = '<img src=x> javascript:alert(1) https://example.org/v?a=1&b="2". ftp://x';
  const form = await visit(`${pageOf("P0")}/claim`);
  const refused = await form.submit("/claim", { note: `${note}\x07` });
  assertMatch(refused.html, /control character[^]*&lt;img src=x&gt;/);
  assertStringIncludes((await refused.submit("/claim", { note })).words, "Your claim on P1");
  const { html } = await visit(pageOf("P1"));
  assertEquals(/<blockquote[^]*<\/blockquote>/.exec(html)![0].match(/<\w+|href="[^"]*"/g), [
    "<blockquote",
    "<a",
    'href="https://example.org/v?a=1&amp;b="',
  ]);
});

Deno.test("the umpire's page leads with claims and a passed deadline, and warns before a claim", async () => {
  const { visit, get, umpire, store, clock, game } = testSite(TEAMS);
  store.move({ type: "round", ends: "2h" });
  store.move({ type: "claim", name: "Ann", target: "Cy", note: "By the gym" });
  const { headers } = await get(umpire);
  clock.ms += 2 * 3_600_000;
  const front = await get(umpire, { "If-None-Match": headers.get("ETag") });
  assertMatch(front.text, /For you to decide[^]*1 claim has no answer[^]*Close round 1/);
  assertEquals(game.alive, 6);
  for (const path of ["", "/claims", "/history", "/player?name=Cy", "/move/close"]) {
    assert(!/gym|Uphold|Ann claims/.test((await visit(umpire + path)).words), path);
  }
  assertMatch((await visit(`${umpire}/claims?reveal=yes`)).words, /Ann claims Cy.*By the gym/);

  const stale = await visit(`${umpire}/move/close`);
  await (await visit(`${umpire}/move/uphold?name=Cy`)).submit("/uphold");
  const again = await stale.submit("/close", { cull: "on" });
  assertMatch(again.words, /who would be culled has changed.* Di \(Blue\) Eve /);
  assertStringIncludes((await again.submit("/close", { cull: "on" })).words, "Red won");
});

Deno.test("a refused ruling comes back with what was typed, and a made one is on every page", async () => {
  const { visit, umpire, pageOf, board, invite, clock } = testSite(numbered(3));
  const form = await visit(`${umpire}/move/purge`);
  const refused = await form.submit("/purge", { until: "friday" });
  assertMatch(refused.html, /is not a time[^]*value="friday"/);
  await refused.submit("/purge", { until: "6pm", zone: "Europe/Berlin" });
  await (await visit(`${umpire}/move/announce`)).submit("/announce", { text: "<b>Spoons</b>" });
  await (await visit(`${umpire}/move/set`)).submit("/set", { title: "Spring", rules: "No cars." });
  const shown =
    /Spring.*&lt;b&gt;Spoons.*Purge until Sunday 1 March 2026, 18:00 \(Europe\/Berlin\).*No cars/;
  for (const path of [umpire, pageOf("P0"), board, invite]) {
    assertMatch((await visit(path)).words, shown);
  }
  clock.ms += 5 * 3_600_000;
  assert(!(await visit(board)).words.includes("anyone may catch"));
  assertMatch((await visit(`${umpire}/cards?reveal=yes`)).words, /Spring.*No cars/);
});

Deno.test("a circle of late reports still makes a tree of everyone", async () => {
  const { get, board, store } = testSite(numbered(3));
  store.move({ type: "kill", name: "P1", by: "P2" });
  store.move({ type: "kill", name: "P2", by: "P1" });
  assertEquals((await get(board)).text.match(/<text /g)!.length, 3);
});

Deno.test("a safe player's code cannot be found by guessing past the limit", async () => {
  const { post, pageOf, store, member } = testSite(numbered(3));
  store.move({ type: "safe", name: "P1" });
  const guess = async (code: string) => (await post(`${pageOf("P0")}/kill`, { code })).status;
  assertEquals(await guess(member("P1").code!), 409);
  for (let tries = 0; tries < 5; tries++) await guess("WRONG");
  assertEquals(await guess(member("P1").code!), 429);
});
