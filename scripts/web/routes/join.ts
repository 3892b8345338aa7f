import { Hono } from "hono";
import { findMember, phaseOf } from "../../../lib/assassin/game.ts";
import { drawToken } from "../../../lib/assassin/secrets.ts";
import { nameKey } from "../../../lib/read/name.ts";
import { figure } from "../../../lib/read/text.ts";
import { secureRandom } from "../../cli/entropy.ts";
import { closedPage, joinPage } from "../pages/join.ts";
import { RateLimit } from "../rate_limit.ts";
import {
  failureOf,
  FORM_KIBIBYTES,
  limitBody,
  readForm,
  Rejection,
  requireToken,
  rootOf,
  type Site,
  wantsJson,
} from "../site.ts";

// Counted for the whole game: behind a tunnel, everyone has the same address.
const SIGN_UPS_A_MINUTE = 200;
const MOST_SIGN_UPS = 2_000;
const TICKET = /^\w{22}$/;

export function joinRoutes(site: Site): Hono {
  const { store } = site;
  const signUps = new RateLimit<"all">(SIGN_UPS_A_MINUTE, site.now);
  /**
   * Each form carries a secret ticket. A double tap sends it twice with one name, and so gets to
   * the page that the first tap made, where a stranger with that name is refused.
   */
  const tokensByTicket = new Map<string, string>();

  return new Hono()
    .use(requireToken(site, "invite"))
    .get("/", (c) =>
      c.html(
        phaseOf(store.read()) === "lobby"
          ? joinPage({ root: rootOf(c), ticket: drawToken(secureRandom) })
          : closedPage(rootOf(c)),
      ))
    .post("/", limitBody(FORM_KIBIBYTES), async (c) => {
      const form = await readForm(c);
      const [name, group, ticket] = [form.text("name"), form.text("group"), form.text("ticket")];
      const root = rootOf(c);
      const claim = `${ticket} ${nameKey(name)}`;
      const earlier = tokensByTicket.get(claim);
      if (earlier && store.read().byToken.has(earlier)) {
        return c.redirect(`${root}p/${earlier}`, 303);
      }

      const failure = failureOf(() =>
        store.move((game) => {
          if (game.byName.size >= MOST_SIGN_UPS) {
            throw new Rejection(409, `the game is full, at ${figure(MOST_SIGN_UPS)} players`);
          }
          if (signUps.isSpent("all")) throw new Rejection(429, "too many sign-ups; wait a minute");
          return { type: "signUp", entrants: [{ name, email: null, group }] };
        })
      );
      const game = store.read();
      if (failure && wantsJson(c)) {
        return c.json({ error: failure.lines.join(" ") }, failure.status);
      }
      if (failure) {
        const page = phaseOf(game) === "lobby"
          ? joinPage({ root, ticket, name, group, errors: failure.lines })
          : closedPage(root);
        return c.html(page, failure.status);
      }
      signUps.spend("all");
      const { token } = findMember(game, name)!;
      if (TICKET.test(ticket)) tokensByTicket.set(claim, token);
      return c.redirect(`${root}p/${token}`, 303);
    });
}
