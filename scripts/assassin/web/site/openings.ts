/** Who has opened their link. It is kept by token, so that a new link starts unopened. */
import type { Context } from "hono";
import { StoreError } from "../../store/faults.ts";
import { OPENED } from "../../store/ledger.ts";
import { isBrowser, type Site } from "./site.ts";

/** Chat apps fetch a link to preview it, and most of them pose as a browser that also names them. */
const PREVIEWER =
  /(?<!cu)bot\b|preview|crawl|spider|externalhit|whatsapp|embed|slack|discord|skype|mattermost|snippet/i;

export class Openings {
  #tokens: Set<string> | undefined;
  #unsaved: string[] = [];

  constructor(readonly site: Site) {}

  get tokens(): ReadonlySet<string> {
    this.#tokens ??= new Set(this.site.store.ledger(OPENED).keys());
    return this.#tokens;
  }

  /** Counts the request, if a person made it. The page never waits for the disk, or fails with it. */
  async note(c: Context, token: string): Promise<void> {
    if (this.#tokens?.has(token) || !isPerson(c)) return;
    const { store } = this.site;
    try {
      if (this.tokens.has(token)) return;
      this.#tokens!.add(token);
      if (this.#unsaved.push(token) > 1) return;
      await new Promise((resolve) => setImmediate(resolve));
      const entries = this.#unsaved.splice(0).map((it) => [OPENED, it, true] as const);
      await store.whenFree(() => store.record(entries));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
    }
  }
}

function isPerson(c: Context): boolean {
  const agent = c.req.header("User-Agent") ?? "";
  const isEarly = (c.req.header("Sec-Purpose") ?? c.req.header("Purpose")) !== undefined;
  return agent.startsWith("Mozilla/") && c.req.method === "GET" && isBrowser(c) && !isEarly &&
    !PREVIEWER.test(agent);
}
