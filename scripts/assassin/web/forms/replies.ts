/**
 * After a form, a browser is redirected to a page that is safe to reload and poll. The message for
 * that page is kept here as a note, whose id is in the query as `done`.
 */
import type { Context } from "hono";
import { drawToken } from "../../../../lib/assassin/game/state/secrets.ts";
import { secureRandom } from "../../../common/entropy.ts";
import type { Markup } from "../../../common/markup.ts";
import type { Note } from "../pages/fields.ts";
import { isBrowser, type Site, wantsJson, withQuery } from "../site/site.ts";
import { type Failure, failureOf } from "./failure.ts";
import { type Form, readForm } from "./form.ts";
import { RecentCache } from "./recent_cache.ts";

/** In characters. A note counts for at least `NOTE_SIZE`, so some 16,000 are kept. */
const NOTES_BUDGET = 16 * 2 ** 20;
const NOTE_SIZE = 1024;

/** A page that a form can lead to. */
export interface Destination {
  /** Relative to the request. */
  address: string;
  /** A note is shown only while this is the same as when the note was made. */
  noteKey: string;
  /** `self` is the address with the note, for polling. */
  render(note: Note, self: string): Markup;
}

type Action<T> = () => T | Promise<T>;

export type Attempt<T> =
  | { result: T; failure: null }
  | { failure: Failure; note: Note };

export class FormReplies {
  readonly #notes = new RecentCache<{ note: Note; noteKey: string; until: number }>(NOTES_BUDGET);

  constructor(readonly site: Pick<Site, "now" | "log"> & Partial<Site>) {}

  /**
   * Reads the form and passes it to `prepare`, which returns the action. The action is tried again
   * while the game's file is locked.
   */
  async attempt<T>(
    c: Context,
    mostBytes: number,
    prepare: (form: Form) => Action<T> | Promise<Action<T>>,
  ): Promise<Attempt<T>> {
    let form: Form | undefined;
    try {
      form = await readForm(c, mostBytes);
      const action = await prepare(form);
      return { result: await (this.site.store?.whenFree(action) ?? action()), failure: null };
    } catch (error) {
      const failure = failureOf(error, this.site.log);
      if (form?.file && isBrowser(c)) failure.lines.push("Choose the file again.");
      return { failure, note: { error: failure.lines, typed: form?.fields } };
    }
  }

  /** Answers a GET of the page, with its note for as long as that holds. */
  show(c: Context, page: Destination): Response | Promise<Response> {
    const id = c.req.query("done");
    const kept = this.#notes.get(id);
    if (!kept) return c.html(page.render({}, page.address));
    const holds = kept.noteKey === page.noteKey && this.site.now() < kept.until;
    const note = holds ? kept.note : { typed: kept.note.typed, form: kept.note.form };
    return c.html(page.render(note, withQuery(page.address, "done", id!)));
  }

  /** Sends the sender of a form to the page, with `note`. */
  deliver(c: Context, { address, noteKey }: Destination, note: Note, lastsMs = Infinity): Response {
    const id = drawToken(secureRandom);
    const until = this.site.now() + lastsMs;
    this.#notes.add(id, { note, noteKey, until }, Math.max(NOTE_SIZE, JSON.stringify(note).length));
    return c.redirect(withQuery(address, "done", id), 303);
  }

  /** As `deliver` for a browser. A program gets the status, with the page or with JSON. */
  refuse(
    c: Context,
    page: Destination,
    failure: Failure,
    note: Note,
  ): Response | Promise<Response> {
    if (isBrowser(c)) return this.deliver(c, page, note, failure.waitMs);
    if (wantsJson(c)) return c.json({ error: failure.lines.join(" ") }, failure.status);
    return c.html(page.render(note, page.address), failure.status);
  }
}
