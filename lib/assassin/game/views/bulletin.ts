/** What every page says of the game just now: its settings, the round and the rulings in force. */
import { type Game, phaseOf, type TermKind } from "../state/game.ts";
import { closingWords } from "../moves/round.ts";
import { moneyIn, potOf } from "../state/fees.ts";
import { closesItself, isOverdue } from "../state/rounds.ts";
import { endOf, isInForce, zoneOf } from "../state/rulings.ts";
import { sortedNames } from "../state/sorting.ts";
import { describeTime } from "../state/time.ts";

export type Bulletin = ReturnType<typeof compose>;

/** Every poll asks for the bulletin, so it is cached until the next move or deadline. */
const kept = new WeakMap<
  Game,
  { revision: number; from: number; to: number; bulletin: Bulletin }
>();

export function bulletinOf(game: Game, now: number): Bulletin {
  const last = kept.get(game);
  if (last?.revision === game.revision && last.from <= now && now < last.to) return last.bulletin;
  const { revision, rulings: { round, terms } } = game;
  const to = [round?.endsAt, ...Object.values(terms).flatMap((it) => [...it.values()])]
    .map((until) => Date.parse(until ?? ""))
    .reduce((soonest, time) => time > now && time < soonest ? time : soonest, Infinity);
  const bulletin = compose(game, now, `${revision}-${to}`);
  kept.set(game, { revision, from: now, to, bulletin });
  return bulletin;
}

function compose(game: Game, now: number, edition: string) {
  const { round, terms, notice } = game.rulings;
  const isOn = phaseOf(game) === "playing";
  const termOf = (kind: TermKind): { until: string; endsAt: string | null } | null =>
    isOn && isInForce(game, kind, null, now)
      ? { until: endOf(game, kind, null), endsAt: terms[kind].get(null)! }
      : null;
  const { fee, approval } = game.setup;
  const under = (kind: TermKind): string[] =>
    sortedNames(
      [...terms[kind].keys()].flatMap((it) =>
        isOn && it && !it.death && !it.isGone && isInForce(game, kind, it, now) ? it : []
      ),
    );
  return {
    ...game.settings,
    /** A cache key, which changes with each move and whenever a deadline passes. */
    edition,
    approval,
    money: fee ? { fee: moneyIn(game, fee), pot: moneyIn(game, potOf(game)) } : null,
    round: isOn && round
      ? {
        number: round.number,
        endsAt: round.endsAt,
        ends: describeTime(round.endsAt, zoneOf(game)),
        isOverdue: isOverdue(round, now),
        /** How it closes itself, as the end of a sentence; `null` if the umpire closes it. */
        closing: closesItself(round) ? closingWords(round.closing!) : null,
      }
      : null,
    pause: termOf("pause"),
    purge: termOf("purge"),
    safe: under("safe"),
    bounties: under("bounty"),
    notice,
  };
}
