import { findMember } from "../../lib/assassin/game/state/game.ts";
import { createApp } from "../../scripts/assassin/web/app.ts";
import type { Site } from "../../scripts/assassin/web/site/site.ts";
import { memoryStore, NOON, teamOf } from "./game.ts";

/** A page as it was when it was loaded. Its forms are named by how their action ends. */
export interface Tab {
  path: string;
  html: string;
  words: string;
  form(action: string): { action: string; fields: Record<string, string> } | null;
  submit(action: string, typed?: Record<string, string>): Promise<Tab>;
  poll(): Promise<Tab>;
}

/** The site over a game in memory. With `names`, the game has started in that order, as by `teamGame`. */
export function testSite(
  names: string[] = [],
  { hasWords = true, post: mailing = undefined as Site["post"] } = {},
) {
  const clock = { ms: Date.parse(NOON) };
  const store = memoryStore(clock);
  if (names.length > 0) {
    store.move({ type: "signUp", entrants: names.flatMap(teamOf) });
    store.move({
      type: "start",
      shuffles: false,
      hasTeams: names.some((name) => name.includes(": ")),
      words: hasWords ? [..."abcdefgh"].map((it) => `word-${it}`) : null,
    });
  }
  const logged: string[] = [];
  const app = createApp({
    store,
    base: "https://game.example.org",
    post: mailing,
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

  const get = (path: string, headers = {}) => send(path, { headers });
  const post = (path: string, fields: Record<string, string> | FormData = {}, headers = {}) =>
    send(path, {
      method: "POST",
      headers,
      body: fields instanceof FormData ? fields : new URLSearchParams(fields),
    });

  /** What a browser shows for `path`, after any redirect. */
  async function visit(path: string): Promise<Tab> {
    const { text: html, location } = await get(path, AS_BROWSER);
    if (location) return visit(location);
    const resolve = (link: string) => {
      const { pathname, search } = new URL(link.replaceAll("&amp;", "&"), `http://host${path}`);
      return pathname + search;
    };
    const form = (action: string) => {
      const [markup = "", target = path.split("?")[0]!] = [
        ...html.matchAll(/<form[^>]*?method="post"(?:\s+action="([^"]*)")?[^]*?<\/form>/g),
      ].find(([, target = ""]) => target.endsWith(action)) ?? [];
      const hidden = [
        ...markup.matchAll(/type="hidden" id="[^"]*" name="([\w-]+)" value="([^"]*)"/g),
      ];
      const fields = Object.fromEntries(hidden.map(([, name, value]) => [name, value]));
      return markup ? { action: resolve(target), fields } : null;
    };
    return {
      path: path.split("?")[0]!,
      html,
      words: html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ").replaceAll("&#39;", "'"),
      form,
      async submit(action, typed = {}) {
        const { action: target, fields } = form(action)!;
        return visit((await post(target, { ...fields, ...typed }, AS_BROWSER)).location!);
      },
      poll: () => visit(resolve(/data-polls="([^"]*)"/.exec(html)![1]!)),
    };
  }

  return {
    store,
    send,
    visit,
    game,
    clock,
    logged,
    member,
    umpire: `/u/${game.access.umpire}`,
    board: `/board/${game.access.board}`,
    invite: `/join/${game.access.invite}`,
    pageOf: (name: string) => `/p/${member(name).token}`,
    get,
    post,
  };
}

export const AS_BROWSER = { Accept: "text/html,*/*" };
export const JSON_PLEASE = { Accept: "application/json" };
