import { assertEquals } from "@std/assert";
import { PostOffice } from "../../../../scripts/assassin/post/post.ts";
import { testSite } from "../../../support/site.ts";

Deno.test("a start without the variables starts no thread, and says once that mail is off", async () => {
  const { store } = testSite(["Ann", "Bo"]);
  store.record([["told up to", "mail", 1]]);
  const order = { file: "game.db", base: "https://x", chat: null };
  using office = new PostOffice(null);
  const logged: string[] = [];
  for (let start = 0; start < 2; start++) {
    assertEquals(await office.open(store, order, (line) => logged.push(line)), undefined);
  }
  assertEquals(logged, ["mail was on, and is now off, since it is no longer set up"]);
});

Deno.test("/health answers 200 while the game can be read, and then 503", async () => {
  const { store, get } = testSite(["Ann", "Bo"]);
  assertEquals((await get("/health")).status, 200);
  store[Symbol.dispose]();
  assertEquals((await get("/health")).status, 503);
});
