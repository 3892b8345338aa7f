import { counted, listed } from "../../../core/text.ts";
import { Refusal, requirePlaying } from "../state/checks.ts";
import { openClaims } from "../state/claims.ts";
import { removeAll } from "../state/deaths.ts";
import type { Game, Member } from "../state/game.ts";
import { drawRing, reorder } from "../state/places.ts";
import { sortedNames } from "../state/roll.ts";
import { holds } from "../state/rulings.ts";
import { killsOf, links, livingIn } from "../state/teams.ts";
import type { Move } from "./move.ts";

/** Ends the round. The event's `ring` is `null` unless those who are left were reshuffled. */
export const close: Move<
  { type: "close"; culls?: boolean; reshuffles?: boolean },
  { culled: number[]; ring: number[] | null }
> = {
  check(game, { culls }, now) {
    requirePlaying(game);
    if (!game.rulings.round) throw new Refusal("not-now", "no round is running");
    if (!culls || idle(game, now).length < game.alive) return;
    throw new Refusal(
      "bad-value",
      "nobody who is in made a kill this round, so a cull would take everyone",
    );
  },
  decide(game, { culls, reshuffles }, random, now) {
    const culled = new Set(culls ? idle(game, now) : []);
    const left = links(game).filter((team) => livingIn(team).some((it) => !culled.has(it)));
    return {
      type: "close",
      culled: Array.from(culled, ({ id }) => id),
      ring: reshuffles && left.length > 1 ? drawRing(game, left, random) : null,
    };
  },
  event: {
    format: 2,
    apply(game, { culled, ring }) {
      const { rulings } = game;
      const round = rulings.round!;
      const victims = culled.map((id) => game.members[id]!);
      const cull = removeAll(game, victims, "culled");
      const shuffle = ring && reorder(game, ring);
      rulings.round = null;
      const over = `Round ${round.number} is over`;
      const shuffled = ring ? ", and the ring was reshuffled" : "";
      const names = (): string => listed(sortedNames(victims), "and", 10);
      const were = victims.length === 1 ? "was" : "were";
      return {
        text: () => `${over}${victims.length > 0 ? `: ${names()} ${were} culled` : ""}${shuffled}`,
        touched: shuffle ? [...victims, ...shuffle.touched] : cull.touched,
        tell: (reader) => reader.death ? null : `${over}${shuffled}`,
        removed: victims,
        isPublicNews: true,
        revert(): void {
          shuffle?.revert();
          cull.revert();
          if (rulings.rounds === round.number) rulings.round = round;
        },
      };
    },
  },
  offer: {
    about: "end the round",
    place: "rulings",
    hasDryRun: true,
    fields: {
      cull: {
        kind: "tick",
        label: "Cull those with no kill",
        help: "take out those with no kill in it",
      },
      reshuffle: { kind: "tick", label: "Reshuffle the ring", help: "then make a new ring" },
    },
    command: (answer) => ({
      type: "close",
      culls: answer("cull") !== "",
      reshuffles: answer("reshuffle") !== "",
    }),
    label: () => "Close the round",
    ask(game, { culls }, now) {
      const { number } = game.rulings.round!;
      const names = sortedNames(idle(game, now));
      const claims = openClaims(game).length;
      return {
        question: `Close round ${number}?`,
        effects: [
          names.length === 0
            ? "A cull would take nobody."
            : `A cull would take ${
              counted(names.length, "player")
            } of ${game.alive}, for making no kill.`,
        ],
        names,
        warnings: claims > 0
          ? [`Rule on ${counted(claims, "open claim")} first, or a kill may be missed.`]
          : [],
        figures: { culled: culls ? names : [] },
        button: "Close the round",
        basis: [number, names],
        changed: "who would be culled has changed",
      };
    },
  },
};

/** The living of each team that has made no kill in this round, except the safe. */
function idle(game: Game, now: number): Member[] {
  const { since } = game.rulings.round!;
  return links(game)
    .filter((team) => !killsOf(team).some(({ revision }) => revision > since))
    .flatMap(livingIn)
    .filter((member) => !holds(game, "safe", member, now));
}
