/** Which round a kill counts for, and when a round closes itself. */
import {
  type Claim,
  type Game,
  phaseOf,
  type Round,
  type RoundStanding,
  type Team,
} from "./game.ts";
import { isInForce } from "./rulings.ts";
import { livingIn, teamsInRing } from "./teams.ts";
import { assign } from "./undo_steps.ts";

export function isOverdue({ endsAt }: Round, now: number): boolean {
  return now >= Date.parse(endsAt);
}

export function closesItself({ closing, isHeld }: Round): boolean {
  return closing !== null && !isHeld;
}

/** Whether it would close itself, if no claim or pause held it up. */
export function isDueToClose(round: Round, now: number): boolean {
  return closesItself(round) && isOverdue(round, now);
}

/** After the deadline a catch is late, unless the round closes itself and so leaves it for the next. */
export function timingIn(round: Round, time: number): Pick<Claim, "round" | "isLate"> {
  return isDueToClose(round, time)
    ? { round: round.number + 1, isLate: false }
    : { round: round.number, isLate: isOverdue(round, time) };
}

/** The round that a kill made at `now` counts for. Between two rounds, that is the next. */
export function roundAt({ rulings: { round, rounds } }: Game, now: number): number {
  return round ? timingIn(round, now).round : rounds + 1;
}

/** Whether it has a kill in the running round. */
export function hasScored({ rulings: { round } }: Game, team: Team): boolean {
  return round !== null &&
    team.credits.some((it) => !it.isVoid && it.round === round.number && it.revision > round.since);
}

/** When the running round closes itself; `Infinity` unless time alone will bring that about. */
export function closingTime(game: Game): number {
  const { round, terms } = game.rulings;
  if (!round || !closesItself(round) || phaseOf(game) !== "playing") return Infinity;
  const pause = terms.pause.get(null);
  if (pause === null || game.openClaims.some((it) => it.round <= round.number)) return Infinity;
  return Math.max(Date.parse(round.endsAt), pause ? Date.parse(pause) : 0);
}

/** Starts the next round, in which no kill up to the revision `since` counts. */
export function startRound(
  game: Game,
  terms: Pick<Round, "endsAt" | "firstEndsAt" | "closing" | "since">,
): Round {
  const { rulings, at } = game;
  const blocked = rulings.terms.safe.size > 0
    ? blockedOf(game, teamsInRing(game), Date.parse(at))
    : [];
  const number = rulings.rounds + 1;
  const round = { ...terms, number, setAt: at, isHeld: false, blocked, atDeadline: null };
  assign(game, rulings, "round", round);
  assign(game, rulings, "rounds", number);
  return round;
}

/** Call it as an undo brings `round` back: the claims made after the revision `since` are timed by it. */
export function retimeClaims(game: Game, round: Round, since: number): void {
  for (const claim of game.claims.filter(({ caught }) => caught.revision > since)) {
    Object.assign(claim, timingIn(round, Date.parse(claim.caught.at)));
  }
}

/** How things stood at the deadline, or how they stand if that is still to come. */
export function standingAtDeadline(
  game: Game,
  round: Round,
  now: number,
): RoundStanding {
  if (round.atDeadline) return round.atDeadline;
  // Someone who is safe until the deadline is safe in the round's last moment.
  const time = Math.min(now, Date.parse(round.endsAt) - 1);
  const safe = [...game.rulings.terms.safe.keys()]
    .flatMap((member) => member && isInForce(game, "safe", member, time) ? member : []);
  return { revision: Infinity, safe, blocked: blockedOf(game, round.blocked, time) };
}

/** Keeps what a cull will need to know. Call it before and after each event changes the game. */
export function watchRound(game: Game): void {
  const { round } = game.rulings;
  if (!round || round.atDeadline) return;
  const now = Date.parse(game.at);
  if (round.blocked.length === 0 && !isOverdue(round, now)) return;
  const { safe, blocked } = standingAtDeadline(game, round, now);
  if (blocked.length < round.blocked.length) assign(game, round, "blocked", blocked);
  if (isOverdue(round, now)) round.atDeadline = { revision: game.revision, safe, blocked };
}

/** Those of `teams` whose targets are all safe. */
function blockedOf(game: Game, teams: readonly Team[], time: number): Team[] {
  return teams.filter(({ id }) =>
    game.ring.has(id) &&
    livingIn(game.teams[game.ring.targetOf(id)]!).every((it) => isInForce(game, "safe", it, time))
  );
}
