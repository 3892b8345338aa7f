import { assertEquals } from "@std/assert";
import { OpenGames } from "../../../../scripts/assassin/server/open_games.ts";
import type { ServedGame } from "../../../../scripts/assassin/server/served_game.ts";

Deno.test("of too many open games, the idle are closed first, and then those that only send mail", async () => {
  const closed: string[] = [];
  const open = new OpenGames(
    (id) => Promise.resolve({ hasMessages: true, isSending: id === "sending" } as ServedGame),
    (id) => Promise.resolve(void closed.push(id)),
  );
  for (let id = 0; id < 119; id++) await open.use(String(id), 60_000, () => {});
  for (const id of ["sending", "idle"]) await open.use(id, 0, () => {});
  await open.use("new", 60_000, () => {});
  open.closeIdle();
  await open.close("none");
  assertEquals(closed, ["idle", "sending"]);
});
