import { findMember } from "../../lib/assassin/game.ts";
import { createApp } from "../../scripts/web/app.ts";
import { entrant, memoryStore } from "./game.ts";

/** The site over a game in memory. With `names`, the game has started, in that order. */
export function testSite(names: string[] = []) {
  const store = memoryStore();
  if (names.length > 0) {
    store.move({ type: "signUp", entrants: names.map((name) => entrant(name)) });
    store.move({
      type: "start",
      shuffles: false,
      words: [..."abcdefgh"].map((it) => `word-${it}`),
    });
  }
  const clock = { ms: 0 };
  const logged: string[] = [];
  const app = createApp({
    store,
    base: "https://game.example.org",
    now: () => clock.ms,
    log: (line) => logged.push(line),
  });
  const game = store.read();
  const member = (name: string) => findMember(game, name)!;

  async function send(path: string, init: RequestInit) {
    const response = await app.request(path, init);
    const location = response.headers.get("Location");
    return {
      status: response.status,
      headers: response.headers,
      text: await response.text(),
      location: location &&
        new URL(location, `http://host${path}`).href.slice("http://host".length),
    };
  }

  return {
    store,
    game,
    clock,
    logged,
    member,
    umpire: `/u/${game.access.umpire}`,
    board: `/board/${game.access.board}`,
    invite: `/join/${game.access.invite}`,
    pageOf: (name: string) => `/p/${member(name).token}`,
    get: (path: string, headers = {}) => send(path, { headers }),
    post: (path: string, fields: Record<string, string> | FormData = {}, headers = {}) =>
      send(path, {
        method: "POST",
        headers,
        body: fields instanceof FormData ? fields : new URLSearchParams(fields),
      }),
  };
}

export const JSON_PLEASE = { Accept: "application/json" };
