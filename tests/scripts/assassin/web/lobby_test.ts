import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { sortedMembers } from "../../../../lib/assassin/game/state/sorting.ts";
import { AS_BROWSER, testSite } from "../../../support/site.ts";

const PHONE = { ...AS_BROWSER, "User-Agent": "Mozilla/5.0 (iPhone) Safari/604.1" };
const cookieIn = ({ headers }: { headers: Headers }) => ({
  ...AS_BROWSER,
  Cookie: headers.get("Set-Cookie")!.split(";")[0]!,
});

Deno.test("the invite knows a phone that signed up or opened a link, and no other", async () => {
  const { get, post, invite, pageOf, store, member } = testSite();
  const signedUp = await post(invite, { name: "Bob" });
  assertMatch(
    signedUp.headers.get("Set-Cookie")!,
    /; Path=\/join; HttpOnly; SameSite=Lax; Secure$/,
  );
  await post(invite, { name: "Ann" });
  const [bobs, anns] = [cookieIn(signedUp), cookieIn(await get(pageOf("Ann"), AS_BROWSER))];
  assertEquals((await post(invite, { name: "bob" }, bobs)).location, pageOf("Bob"));

  const stranger = await get((await post(invite, { name: "Bob" }, AS_BROWSER)).location!);
  assertStringIncludes(stranger.text, "Is that you?");
  assert(!stranger.text.includes(member("Bob").token));

  store.move({ type: "start", shuffles: false, words: null });
  assertStringIncludes((await get(invite, anns)).text, "Continue as Ann");
  assertMatch(
    (await post(`${invite}/forget`, {}, anns)).headers.get("Set-Cookie")!,
    /=; Max-Age=0/,
  );
  const poll = await get(pageOf("Ann"), { ...AS_BROWSER, "X-Poll": "yes" });
  assertEquals(poll.headers.get("Set-Cookie"), null);
  store.move({ type: "relink", name: "Ann" });
  assert(!(await get(invite, anns)).text.includes("Continue"));
});

Deno.test("going back to mend a typo mends it", async () => {
  const { visit, invite, game } = testSite();
  const form = await visit(invite);
  const first = await form.submit("", { name: "Bbo", email: "bob@example.org" });
  const mended = await form.submit("", { name: "Bob", email: "bob@example.org" });
  assertEquals([mended.path, game.byName.size], [first.path, 1]);
  assertStringIncludes(mended.words, "changed from Bbo to Bob");
  assertStringIncludes((await (await visit(invite)).submit("", { name: "\u3164" })).words, "blank");
});

Deno.test("a person's visit counts as an opening, a preview does not, and neither is a move", async () => {
  const { get, umpire, pageOf, game, store } = testSite(["Ann", "Bo", "Cy"]);
  const { revision } = game;
  const previews = [
    "Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)",
    "Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0",
    "Slackbot-LinkExpanding 1.0",
    "WhatsApp/2.23.20.0 A",
  ];
  for (const agent of previews) await get(pageOf("Bo"), { ...PHONE, "User-Agent": agent });
  await get(pageOf("Ann"), PHONE);
  assertStringIncludes((await get(umpire)).text, "Links opened: 1 of 3.");
  await new Promise((resolve) => setImmediate(resolve));
  assertEquals([store.readTopic("opened").size, game.revision], [1, revision]);
  store.move({ type: "relink", name: "Ann" });
  assertStringIncludes((await get(umpire)).text, "Links opened: 0 of 3.");
});

Deno.test("a preview saves nothing, takes other columns, and is refused once it is stale", async () => {
  const { visit, umpire, game, post, invite } = testSite();
  const names = "Alias,Name,Form\nAce,Ann,7b\nBee,Bo,7c";
  const guessed = await (await visit(umpire)).submit("/list", { names });
  assertMatch(guessed.words, /New \(2\) Ann .* Save: add 2 players/);
  const chosen = await visit(`${guessed.path}?roles=name&roles=ignored&roles=group`);
  assertEquals(game.byName.size, 0);

  await post(invite, { name: "Ace" });
  const again = await chosen.submit("/add");
  assertMatch(again.words, /the lobby has changed.*Changed \(1\) Ace group: none → 7b/);
  await again.submit("/add");
  assertEquals(sortedMembers(game).map(({ name, group }) => `${name} ${group}`), [
    "Ace 7b",
    "Bee 7c",
  ]);
  assertStringIncludes((await visit(`${umpire}/list/lost`)).words, "upload it again");
});

Deno.test("the umpire closes the invite, removes several, and starts with the names shown", async () => {
  const { visit, umpire, game, post, invite, store } = testSite();
  await post(`${umpire}/move/add`, { names: "Ann\nBo\nCy\nDi" });
  await (await visit(`${umpire}/move/invite`)).submit("/invite");
  assertEquals((await post(invite, { name: "Late" })).status, 409);
  assertStringIncludes((await visit(`${umpire}/move/remove`)).words, "Tick at least one");
  await (await visit(`${umpire}/move/remove?name=Cy&name=Di`)).submit("/remove");

  const start = await visit(`${umpire}/move/start`);
  assertStringIncludes(start.words, "latecomers. Ann Bo ");
  store.move({ type: "edit", name: "Bo", changes: { name: "Bob" } });
  assertMatch((await start.submit("/start")).words, /list of players has changed.* Ann Bob /);
  assertEquals(game.ring.size, 0);
});

Deno.test("a new umpire link is followed, also by a second tap, and the old one is dead", async () => {
  const { visit, get, post, umpire, game } = testSite(["Ann", "Bo"]);
  const question = await visit(`${umpire}/move/rekey`);
  for (let tap = 0; tap < 2; tap++) {
    const { path } = await question.submit("/rekey", { page: "umpire" });
    assertEquals(path, `/u/${game.access.umpire}`);
  }
  assertEquals([game.counts.rekey, (await get(umpire)).status], [1, 404]);
  assertEquals(
    (await post(`${umpire}/move/rekey`, { page: "umpire", ticket: "x".repeat(22) })).status,
    404,
  );
});

Deno.test("on a borrowed phone, no form turns one player into another", async () => {
  const { get, post, visit, invite, game } = testSite();
  const form = await visit(invite);
  const annes = await form.submit("", { name: "Ane" });
  const zeds = await form.submit("", { name: "Zed" });
  const [anne, zed] = [
    cookieIn(await get(annes.path, AS_BROWSER)),
    cookieIn(await get(zeds.path, AS_BROWSER)),
  ];
  const mends = /name="mends" value="(\w+)"/.exec((await get(invite, anne)).text)![1]!;
  await post(invite, { mends, name: "Anne" }, zed);
  assertEquals(sortedMembers(game).map(({ name }) => name), ["Ane", "Zed"]);
  await post(invite, { mends, name: "Anne" }, anne);
  assertEquals(sortedMembers(game).map(({ name }) => name), ["Anne", "Zed"]);
});

Deno.test("a form that is on its way when the umpire's link is replaced makes no move", async () => {
  const { send, umpire, store, game } = testSite();
  const body = ReadableStream.from((async function* () {
    await new Promise((resolve) => setImmediate(resolve));
    store.move({ type: "rekey", page: "umpire" });
    yield new TextEncoder().encode("names=Ann");
  })());
  const headers = { ...AS_BROWSER, "Content-Type": "application/x-www-form-urlencoded" };
  const { status, text } = await send(`${umpire}/move/add`, { method: "POST", headers, body });
  assertEquals([game.byName.size, status], [0, 409]);
  assertStringIncludes(text, "This link has been replaced.");
});

Deno.test("an edit changes only the fields that were touched", async () => {
  const { visit, umpire, store, member } = testSite(["Ann", "Bo"]);
  const form = await visit(`${umpire}/move/edit?name=Bo`);
  store.move({ type: "edit", name: "Bo", changes: { email: "bo@example.org" } });
  await form.submit("/edit", { newName: "Bob", group: "", email: "" });
  assertEquals(member("Bob").email, "bo@example.org");
  assertStringIncludes(
    (await visit(`/p/${member("Ann").token}`)).words,
    "mended your target's name",
  );
});
