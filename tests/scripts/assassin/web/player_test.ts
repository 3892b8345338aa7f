import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { numbered } from "../../../support/game.ts";
import { JSON_PLEASE, testSite } from "../../../support/site.ts";

Deno.test("the target's code, in any case, records the kill and gives the next target", async () => {
  const { post, pageOf, member } = testSite(numbered(3));
  const code = ` ${member("P1").code!.toLowerCase()} `;
  const { status, text } = await post(`${pageOf("P0")}/kill`, { code }, JSON_PLEASE);
  assertEquals([status, JSON.parse(text)], [200, {
    name: "P0",
    status: "alive",
    target: "P2",
    word: member("P2").word,
    code: member("P0").code,
    kills: 1,
  }]);
});

Deno.test("the target is covered, except just after a kill, and the dead see who got them", async () => {
  const { get, post, pageOf, member } = testSite(numbered(3));
  const uncovered = /<details class="dossier"\s+open/;
  assert(!uncovered.test((await get(pageOf("P0"))).text));
  const { status, location } = await post(`${pageOf("P0")}/kill`, { code: member("P1").code! });
  assertEquals(status, 303);
  assertMatch((await get(location!)).text, uncovered);
  assertStringIncludes((await get(pageOf("P1"))).text, "P0 got you.");
  assertEquals(JSON.parse((await get(pageOf("P1"), JSON_PLEASE)).text), {
    name: "P1",
    status: "dead",
    target: null,
    word: null,
    code: null,
    kills: 0,
  });
});

Deno.test("a double tap kills one player, and a code is dead after an undo", async () => {
  const { post, pageOf, member, game, store } = testSite(numbered(5));
  const form = { code: member("P1").code! };
  const taps = await Promise.all([1, 2].map(() => post(`${pageOf("P0")}/kill`, form, JSON_PLEASE)));
  assertEquals([taps.map(({ status }) => status).sort(), game.ring.size], [[200, 409], 4]);
  store.move({ type: "undo" });
  assertEquals([(await post(`${pageOf("P0")}/kill`, form)).status, game.ring.size], [400, 5]);
});

Deno.test("a surrender counts once, and not from a page of an earlier life", async () => {
  const { post, pageOf, member, game, store } = testSite(numbered(4));
  const form = { life: member("P1").code! };
  const surrender = async (fields = {}) =>
    (await post(`${pageOf("P1")}/surrender`, fields, JSON_PLEASE)).status;
  assertEquals([await surrender(form), await surrender(form), game.ring.size], [200, 409, 3]);
  assertEquals(member("P1").death?.killer?.name, "P0");
  store.move({ type: "undo" });
  assertEquals([await surrender(form), await surrender()], [409, 200]);
});

Deno.test("over five wrong codes a minute stop that player, even with the right one", async () => {
  const { post, pageOf, member, clock } = testSite(numbered(5));
  const attempt = async (name: string, code: string) =>
    (await post(`${pageOf(name)}/kill`, { code }, JSON_PLEASE)).status;
  for (const wrong of ["", "OOOOOO", member("P0").code!, member("P2").code!, "%s"]) {
    assertEquals(await attempt("P0", wrong), 400);
  }
  assertEquals([await attempt("P0", "OOOOOO"), await attempt("P0", member("P1").code!)], [
    429,
    429,
  ]);
  assertEquals(await attempt("P2", member("P3").code!), 200);
  clock.ms += 60_000;
  assertEquals(await attempt("P0", member("P1").code!), 200);
});

Deno.test("the dead cannot kill, and a large body is refused", async () => {
  const { post, pageOf, member, store } = testSite(numbered(4));
  store.move({ type: "kill", name: "P0" });
  const dead = await post(`${pageOf("P0")}/kill`, { code: member("P1").code! }, JSON_PLEASE);
  assertEquals([dead.status, JSON.parse(dead.text)], [409, {
    error: "P0 is already dead, killed by P3.",
  }]);
  assertEquals((await post(`${pageOf("P1")}/kill`, { code: "A".repeat(9000) })).status, 413);
});

Deno.test("the board draws the kill tree only once the game is over", async () => {
  const { get, board, store } = testSite(["<b>", "$&", "__proto__"]);
  store.move({ type: "kill", name: "$&" });
  const during = (await get(board)).text;
  assertStringIncludes(during, "$&amp; was killed by &lt;b&gt;");
  assert(!during.includes("<svg"));
  store.move({ type: "kill", name: "<b>" });
  const nodes = [...(await get(board)).text.matchAll(/<text x="(\d+)"[^>]*>([^<]*)/g)];
  assertEquals(nodes.map(([, x, name]) => [x, name]), [["24", "__proto__ (winner)"], [
    "44",
    "&lt;b&gt;",
  ], [
    "64",
    "$&amp;",
  ]]);
});

Deno.test("a second tap reads as the success that it was, and stray addresses lead home", async () => {
  const { get, post, pageOf, member } = testSite(numbered(4));
  const tap = () => post(`${pageOf("P0")}/kill`, { code: member("P1").code! });
  await tap();
  const { text } = await tap();
  assert(text.includes("You got P1.") && !text.includes("notice error"));
  for (const rest of ["/kill", "/"]) {
    assertEquals((await get(pageOf("P0") + rest)).location, pageOf("P0"));
  }
});
