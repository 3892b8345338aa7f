import { assertEquals } from "@std/assert";
import { OpenGames } from "../../../../scripts/assassin/server/open_games.ts";
import type { ServedGame } from "../../../../scripts/assassin/server/served_game.ts";

Deno.test("of too many open games, one that is sending mail is closed last", async () => {
  const closed: string[] = [];
  const open = new OpenGames(
    (id) => Promise.resolve({ hasMessages: id === "0", isSending: id === "0" } as ServedGame),
    (id) => Promise.resolve(void closed.push(id)),
  );
  for (let id = 0; id <= 120; id++) await open.use(String(id), 60_000 * id, () => {});
  open.closeIdle();
  await open.close("none");
  assertEquals(closed, ["1"]);
});
