/** The questions and forms by which an umpire makes moves. */
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { linesOf } from "../../../../lib/assassin/game/moves/move.ts";
import { OFFERS } from "../../../../lib/assassin/game/moves/play.ts";
import {
  blankCommand,
  obstacleTo,
  questionFor,
  teamNames,
} from "../../../../lib/assassin/game/views/umpire.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { sentence } from "../../../../lib/core/text.ts";
import type { Drafts } from "../forms/drafts.ts";
import type { Failure } from "../forms/failure.ts";
import { digest, type Form, readForm, SMALL_FORM_BYTES } from "../forms/form.ts";
import { playsInTeams } from "../forms/list_form.ts";
import { RecentCache } from "../forms/recent_cache.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import { isUmpireForm, type Outcome, prepareMove, seenOf } from "../forms/umpire_form.ts";
import { confirmPage, outdatedPage } from "../pages/confirm.ts";
import type { Note } from "../pages/fields.ts";
import { type Listing, umpireAddress } from "../pages/player_list.ts";
import { isBrowser, type Site, umpireWith, viewerOf, withQuery } from "../site/site.ts";
import type { SiteState } from "../site/site_state.ts";
import { noteKeyOf, umpireFrame } from "./frames.ts";
import { previewOf } from "./lists.ts";
import { queueOf } from "./secrets.ts";

/** What an accepted form led to, for when it comes again. */
interface Receipt extends Outcome {
  noteKey: string;
  token: string;
  isFromQueue: boolean;
}

const RECEIPTS_KEPT = 1000;
/** Refusals after which the form is worth showing again. */
const MENDABLE = [null, "out-of-date", "missing-value", "bad-value", "name-taken", "unknown-name"];
const NOBODY = { message: "tick at least one player first" };
const REPEAT = "That form had been sent already, so nothing more was done.";

export function moveRoutes(
  site: Site,
  replies: FormReplies,
  siteState: SiteState,
  drafts: Drafts,
  frontPage: (c: Context, token?: string, listing?: Listing) => Destination,
): { routes: Hono; repeatedRekey: MiddlewareHandler } {
  const { store } = site;
  const receipts = new RecentCache<Receipt>(RECEIPTS_KEPT);

  /** The confirmation of a move. Its polls carry a hash of its basis, to notice a change. */
  async function questionPage(c: Context, type: string, name: string): Promise<Destination> {
    const [frame, viewer] = [umpireFrame(c), viewerOf(site, c.req.param("token"))];
    const { game, deputy } = viewer;
    const offer = OFFERS.get(type)!;
    const [command, fields] = [blankCommand(offer, name), offer.fields ?? {}];
    const refusal = obstacleTo(viewer, command) ?? (offer.subject && !name ? NOBODY : null);
    const question = refusal ? null : questionFor(viewer, command)!;
    // An umpire who plays must be able to make an everyday move without learning a secret.
    const isAsked = offer.place === "secret" || c.req.query("reveal") !== undefined;
    if (question?.reveals && isAsked) {
      await siteState.noteLook(c, deputy, { secret: question.reveals });
    }
    const address = `${frame.home}/move/${type}${name && `?name=${encodeURIComponent(name)}`}`;
    const back = umpireAddress(frame.home, listingFor(type, name));
    return {
      address,
      noteKey: noteKeyOf(game),
      render(note, self) {
        if (!question) {
          return outdatedPage({ ...frame, self }, sentence(refusal!.message), null, back);
        }
        const basis = digest(question.basis);
        const shown = c.req.query("asked") ?? basis;
        const polling = { ...frame, self: withQuery(self, "asked", shown), note };
        if (shown !== basis) {
          return outdatedPage(
            polling,
            `Since this page was opened, ${question.changed}.`,
            address,
            back,
          );
        }
        return confirmPage(polling, {
          button: offer.label(game),
          ...question,
          ...{ type, name, fields, back },
          ...question.reveals && !isAsked && { previewAt: withQuery(address, "reveal", "yes") },
          seen: seenOf(type, question),
          teams: teamNames(game),
          zone: game.settings.timeZone,
          lobby: siteState.lobby,
        });
      },
    };
  }

  /** Gives the action, which is tried again while the file is locked. */
  async function prepare(
    c: Context,
    type: string,
    form: Form,
  ): Promise<() => Receipt & { isRepeat: boolean }> {
    const token = c.req.param("token")!;
    const makeMove = await prepareMove(site, drafts, { type, token }, form);
    return () => {
      const earlier = receipts.get(form.identity);
      if (earlier) return { ...earlier, isRepeat: true };
      const { game, deputy } = viewerOf(site, token);
      // This comes before the move. If it came after and met a lock, the retry would move again.
      const teams = type === "add" ? playsInTeams(form) : undefined;
      if (teams !== undefined) siteState.choose({ teams });
      const receipt = {
        ...makeMove(),
        noteKey: noteKeyOf(game),
        // The move may have replaced the umpire's own link.
        token: type === "rekey" && !deputy ? game.access.umpire : token,
        isFromQueue: form.text("from") === "queue",
      };
      receipts.add(form.identity, receipt);
      return { ...receipt, isRepeat: false };
    };
  }

  /** The page on which a refused form can be mended, or else the one that it came from. */
  async function wayBack(
    c: Context,
    type: string,
    { code }: Failure,
    typed: Note["typed"],
  ): Promise<Destination> {
    if (typed?.list && type === "add") return previewOf(site, drafts, umpireFrame(c), typed);
    // A browser is redirected to the queue, which records the look.
    if (typed?.from === "queue" && isBrowser(c)) return queueOf(c, site);
    const name = typed?.name ?? "";
    const isAskedAgain = typed && OFFERS.get(type)?.ask && MENDABLE.includes(code);
    return isAskedAgain
      ? await questionPage(c, type, name)
      : frontPage(c, undefined, listingFor(type, name));
  }

  const routes = new Hono()
    .get("/:type", async (c) => {
      const type = c.req.param("type");
      if (!OFFERS.get(type)?.ask) return c.redirect(umpireFrame(c).home, 303);
      const name = c.req.queries("name")?.join("\n") ?? "";
      const listing = listingFor(type, name);
      const refusal = listing.ticked.size > 0 && isBrowser(c) &&
        obstacleTo(viewerOf(site, c.req.param("token")), blankCommand(OFFERS.get(type)!, name));
      if (!refusal) return replies.show(c, await questionPage(c, type, name));
      return replies.deliver(c, frontPage(c, undefined, listing), {
        error: [sentence(refusal.message)],
      });
    })
    .post("/:type", async (c) => {
      const type = c.req.param("type");
      if (!isUmpireForm(type)) return c.notFound();
      const attempt = await replies.attempt(c, LIMITS.fileBytes, (form) => prepare(c, type, form));
      if (attempt.failure) {
        const { failure } = attempt;
        const note = { ...attempt.note, form: type };
        if (failure.fileFault) note.error = ["Nothing was done.", failure.fileFault];
        return replies.refuse(c, await wayBack(c, type, failure, note.typed), failure, note);
      }
      const { note, shown, noteKey, token, isFromQueue, isRepeat } = attempt.result;
      const { deputy } = viewerOf(site, token);
      for (const secret of isRepeat ? [] : shown) await siteState.noteLook(c, deputy, secret);
      const next = isFromQueue && isBrowser(c) ? queueOf(c, site) : frontPage(c, token);
      if (!isRepeat) return replies.deliver(c, next, note);
      // The browser shows the second of two taps, which must not read as if the first had failed.
      const failure = { status: 409 as const, code: null, lines: [REPEAT] };
      return replies.refuse(
        c,
        next,
        failure,
        noteKey === next.noteKey ? note : { warning: [REPEAT] },
      );
    });

  /** A second tap comes with the old token, and must not lock the umpire out. */
  const repeatedRekey: MiddlewareHandler = async (c, next) => {
    const isStale = umpireWith(store.read(), c.req.param("token")) === undefined;
    const form = isStale && await readForm(c, SMALL_FORM_BYTES).catch(() => null);
    const first = form && form.text("ticket").length > 20 && receipts.get(form.identity);
    if (first && first.noteKey === noteKeyOf(store.read())) {
      return replies.deliver(c, frontPage(c, first.token), first.note);
    }
    await next();
  };
  return { routes, repeatedRekey };
}

/** The list to go back to from a move that is not made. `name` is the move's own field. */
function listingFor(type: string, name: string): Listing {
  const showsTicks = OFFERS.get(type)?.subject === "players";
  return {
    search: "",
    showsAll: false,
    showsTicks,
    ticked: new Set(showsTicks ? linesOf(name) : []),
  };
}
