/** The umpire's front page, and the questions and forms that make moves. */
import { type Context, Hono } from "hono";
import { OFFERS, refusalOf } from "../../../../lib/assassin/game/moves/play.ts";
import { type Game, phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { deskView, questionFor } from "../../../../lib/assassin/game/views/umpire.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { sentence } from "../../../../lib/core/text.ts";
import type { Courier, Destination } from "../forms/courier.ts";
import { digest } from "../forms/form.ts";
import { Recent } from "../forms/recent.ts";
import { isUmpireForm, prepareMove, seenOf } from "../forms/umpire_form.ts";
import { confirmPage, outdatedPage } from "../pages/confirm.ts";
import { deskPage } from "../pages/desk.ts";
import type { Note } from "../pages/note.ts";
import { requireToken, type Site } from "../site/site.ts";
import { deskOf, recordRoutes, whenMoved } from "./records.ts";

const RECEIPTS_KEPT = 1000;
const REPEAT = "That form had been sent already, so nothing more was done.";

export function umpireRoutes(site: Site, courier: Courier): Hono {
  const { store, base } = site;
  /** What each accepted form led to, for when it comes again. */
  const receipts = new Recent<{ note: Note; epoch: string }>(RECEIPTS_KEPT);

  function frontPage(c: Context): Destination {
    const [desk, game] = [deskOf(c), store.read()];
    const search = (c.req.query("q") ?? "").slice(0, LIMITS.nameLength);
    const showsAll = c.req.query("all") === "yes";
    const query = new URLSearchParams({
      ...search && { q: search },
      ...showsAll && { all: "yes" },
    });
    const { invite, board } = game.access;
    return {
      address: query.size > 0 ? `${desk.home}?${query}` : desk.home,
      epoch: epochOf(game),
      render: (note, self) =>
        deskPage(
          { ...desk, self, note, base, invite, board, search, showsAll },
          deskView(game, search),
        ),
    };
  }

  /** The question before a move. While it is open, it polls with what it was asked on. */
  function questionPage(c: Context, type: string, name: string): Destination {
    const [desk, game] = [deskOf(c), store.read()];
    const { command: commandFor, fields = {} } = OFFERS.get(type)!;
    const command = commandFor((field) => field === "name" ? name : "");
    const address = `${desk.home}/move/${type}${name && `?name=${encodeURIComponent(name)}`}`;
    return {
      address,
      epoch: epochOf(game),
      render(note, self) {
        const refusal = refusalOf(game, command);
        if (refusal) return outdatedPage({ ...desk, self }, sentence(refusal.message), null);
        const question = questionFor(game, command)!;
        const seen = seenOf(type, question);
        const basis = digest(question.basis);
        const shown = c.req.query("asked") ?? basis;
        const polls = `${self}${self.includes("?") ? "&" : "?"}asked=${encodeURIComponent(shown)}`;
        const frame = { ...desk, self: polls, note };
        if (shown === basis) return confirmPage(frame, { ...question, type, name, seen, fields });
        return outdatedPage(frame, `Since this page was opened, ${question.changed}.`, address);
      },
    };
  }

  return new Hono()
    .use(requireToken(site, "umpire"))
    .route("/", recordRoutes(site))
    .get("/", (c) => whenMoved(c, store.read(), () => courier.show(c, frontPage(c))))
    .get("/move/:type", (c) => {
      const type = c.req.param("type");
      if (!OFFERS.get(type)?.ask) return c.redirect(deskOf(c).home, 303);
      return courier.show(c, questionPage(c, type, c.req.query("name") ?? ""));
    })
    .post("/move/:type", async (c) => {
      const type = c.req.param("type");
      if (!isUmpireForm(type)) return c.notFound();
      const attempt = await courier.attempt(c, LIMITS.fileBytes, (form) => {
        const makeMove = prepareMove(site, type, form);
        return () => {
          const earlier = receipts.get(form.identity);
          if (earlier) return { ...earlier, isRepeat: true };
          const receipt = { note: makeMove(), epoch: epochOf(store.read()) };
          receipts.add(form.identity, receipt);
          return { ...receipt, isRepeat: false };
        };
      });

      const front = frontPage(c);
      if (attempt.failure) {
        const { failure: { code, lines, fileFault }, typed } = attempt;
        const note = {
          error: fileFault ? ["Nothing was done.", fileFault] : lines,
          typed,
          form: type,
        };
        const isAskedAgain = OFFERS.get(type)?.ask && (code === null || code === "out-of-date");
        if (isAskedAgain && typed) {
          return courier.refuse(c, questionPage(c, type, typed.name ?? ""), attempt, note);
        }
        return courier.refuse(c, front, attempt, note);
      }
      const { note, epoch, isRepeat } = attempt.result;
      if (!isRepeat) return courier.deliver(c, front, note);
      // The browser shows the second of two taps, which must not read as if the first had failed.
      const failure = { status: 409 as const, code: null, lines: [REPEAT] };
      return courier.refuse(
        c,
        front,
        { failure },
        epoch === front.epoch ? note : { warning: [REPEAT] },
      );
    });
}

/** The start, the end, an undo and a new link can each make an earlier notice untrue. */
function epochOf(game: Game): string {
  const { undo, relink, withdraw } = game.counts;
  return [phaseOf(game), undo, relink, withdraw].join();
}
