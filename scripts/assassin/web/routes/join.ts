import { type Context, Hono } from "hono";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { figure } from "../../../../lib/core/text.ts";
import type { Courier, Destination } from "../forms/courier.ts";
import { Rejection } from "../forms/failure.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import { Recent } from "../forms/recent.ts";
import { joinPage } from "../pages/join.ts";
import { RateLimit } from "../site/rate_limit.ts";
import { requireToken, rootOf, type Site } from "../site/site.ts";

// Counted for the whole game: behind a tunnel, everyone has the same address.
const SIGN_UPS_A_MINUTE = 200;
const MOST_SIGN_UPS = 2_000;
/** A repeat leads to a private page, so only a ticket that cannot be guessed makes one. */
const TICKET = /^\w{22}$/;
const IS_THAT_YOU = "If you have signed up before, you are in already, so do not sign up again: " +
  "go back to your page, or ask the umpire for your link. If not:";

export function joinRoutes(site: Site, courier: Courier): Hono {
  const { store } = site;
  const signUps = new RateLimit<"all">(SIGN_UPS_A_MINUTE, site.now);
  const tokensByForm = new Recent<string>(2 * MOST_SIGN_UPS);

  function inviteOf(c: Context): Destination {
    const [root, phase] = [rootOf(c), phaseOf(store.read())];
    return {
      address: `${root}join/${c.req.param("token")}`,
      epoch: phase,
      render: (note, self) => joinPage({ root, self, note }, phase),
    };
  }

  /** Gives the new player's token, also to a second tap. */
  function signUp({ text, identity }: Form): string {
    const earlier = tokensByForm.get(identity);
    if (earlier && store.read().byToken.has(earlier)) return earlier;
    if (earlier) {
      throw new Refusal("out-of-date", "the umpire has removed or replaced that sign-up");
    }
    const game = store.move(({ byName }) => {
      if (byName.size >= MOST_SIGN_UPS) {
        throw new Refusal("over-limit", `the game is full, at ${figure(MOST_SIGN_UPS)} players`);
      }
      if (signUps.isSpent("all")) throw new Rejection(429, "too many sign-ups; wait a minute");
      const entrant = { name: text("name"), email: null, group: text("group") };
      return { type: "signUp", entrants: [entrant] };
    });
    signUps.spend("all");
    const { token } = game.members.at(-1)!;
    if (TICKET.test(text("ticket"))) tokensByForm.add(identity, token);
    return token;
  }

  return new Hono()
    .use(requireToken(site, "invite"))
    .get("/", (c) => courier.show(c, inviteOf(c)))
    .post("/", async (c) => {
      const attempt = await courier.attempt(c, SMALL_FORM_BYTES, (form) => () => signUp(form));
      if (!attempt.failure) return c.redirect(`${rootOf(c)}p/${attempt.result}`, 303);
      const { failure: { code, lines }, typed } = attempt;
      const error = code === "name-taken" ? [IS_THAT_YOU, ...lines] : lines;
      return courier.refuse(c, inviteOf(c), attempt, { error, typed });
    });
}
