import { counted, listed } from "../../../core/text.ts";
import type { Uniform } from "../../../dice/chance.ts";
import { Refusal, requirePlaying } from "../state/checks.ts";
import { claimWarnings, isBetweenRivals } from "../state/claims.ts";
import { type Cull, cullAt, EXCUSES } from "../state/cull.ts";
import { removeAll } from "../state/deaths.ts";
import type { Effect, Game, Member, Round, Team } from "../state/game.ts";
import { drawRing, reorder } from "../state/places.ts";
import { closingTime, retimeClaims, startRound } from "../state/rounds.ts";
import { type Deadline, deadlineOf, type Timed, zoneOf } from "../state/rulings.ts";
import { sortedNames } from "../state/sorting.ts";
import { living, livingIn, teamsInRing } from "../state/teams.ts";
import { describeTime, nextDeadline } from "../state/time.ts";
import { assign, onUndo } from "../state/undo_steps.ts";
import type { EventRule, GameMove } from "./move.ts";
import { closingValues, closingWords } from "./round.ts";

interface Closed {
  culled: number[];
  /** `null` unless those who are left were reshuffled. */
  ring: number[] | null;
  /** The end of the round that starts with it. */
  next?: Deadline | null;
  /** Only if the round closed itself: whether it left out a cull that would have taken everyone. */
  own?: { isUnculled: boolean };
}

const NO_CULL = "nobody who is in made a kill this round, so a cull would take everyone";

/** Ends the round. With `next`, another starts at once, and closes in the way that this was to. */
export const close: GameMove<
  { type: "close"; culls?: boolean; reshuffles?: boolean; next?: string } & Timed,
  Closed
> = {
  check(game, command, now) {
    requirePlaying(game);
    if (!game.rulings.round) throw new Refusal("not-now", "no round is running");
    if (command.next) deadlineOf(game, command.next, command, now);
    if (command.culls && cullAt(game, now).culled.length === game.alive) {
      throw new Refusal("bad-value", NO_CULL);
    }
  },
  decide(game, command, random, now) {
    const { culls, reshuffles, next } = command;
    const closed = draw(game, culls ? cullAt(game, now).culled : [], reshuffles, random);
    return next
      ? { type: "endRound", ...closed, next: deadlineOf(game, next, command, now) }
      : { type: "close", ...closed };
  },
  event: { format: 2, apply: closeRound },
  warn(game) {
    const culled = new Set<Member | null>(game.history.at(-1)!.effect.removed);
    const isTouched = ({ claim }: Member): boolean =>
      claim !== null && isBetweenRivals(claim) &&
      (culled.has(claim.victim) || (culled.has(claim.killer) && !claim.victim.death));
    return game.members.some(isTouched)
      ? "someone who was culled is in an open claim; undo this, if you would rule on that first"
      : null;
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
      next: {
        kind: "time",
        label: "Start the next round, which ends (optional)",
        help: "start the next round, which ends then",
      },
    },
    keys: { cull: "culls", reshuffle: "reshuffles" },
    label: () => "Close the round",
    ask(game, { culls }, now) {
      const round = game.rulings.round!;
      const { culled, spared } = cullAt(game, now);
      const names = culled.map(({ name }) => name);
      const who = game.hasTeams ? "whose teams" : "who";
      return {
        question: `Close round ${round.number}?`,
        effects: [
          names.length === 0
            ? "A cull would take nobody."
            : `A cull would take ${
              counted(names.length, "player")
            } of ${game.alive}, ${who} made no kill.`,
          ...sparedLines(spared),
          ...round.closing?.every
            ? ["Unless you start the next round here, none follows by itself."]
            : [],
          ...names.length > 0 && (spared.length > 0 || round.closing?.every)
            ? ["The cull would take:"]
            : [],
        ],
        names: culled.map(({ name, team }) => team.name === null ? name : `${name} (${team.name})`),
        warnings: warningsOn(game, culled),
        values: closingValues(round),
        reveals: spared.some(({ excuse }) => excuse === "blocked")
          ? "who hunts the safe"
          : undefined,
        figures: {
          culled: culls ? names : [],
          spared: spared.map(({ member, excuse }) => ({ name: member.name, why: EXCUSES[excuse] })),
        },
        basis: [round.number, names],
        changed: "who would be culled has changed",
      };
    },
  },
};

/** The round's own closing, once it is due. */
export const expire: GameMove<{ type: "expire" }> = {
  madeBy: "clock",
  check(game, _command, now) {
    if (now < closingTime(game)) throw new Refusal("not-now", "no round is due to close itself");
  },
  decide(game, _command, random, now) {
    const { closing, firstEndsAt } = game.rulings.round!;
    const { culls, reshuffles, every } = closing!;
    const culled = culls ? cullAt(game, now).culled : [];
    const [isUnculled, zone] = [culled.length === game.alive, zoneOf(game)];
    return {
      type: "endRound",
      ...draw(game, isUnculled ? [] : culled, reshuffles, random),
      next: every && { until: nextDeadline(firstEndsAt, every, zone, now), zone },
      own: { isUnculled },
    };
  },
};

export const endRound: EventRule<Closed> = {
  format: 3,
  apply: (game, event) => ({ ...closeRound(game, event), move: "close" }),
};

function draw(
  game: Game,
  culled: Member[],
  reshuffles: boolean | undefined,
  random: Uniform,
): Closed {
  const left = survivors(game, culled);
  const ring = reshuffles && left.length > 1 ? drawRing(game, left, random) : null;
  return { culled: culled.map(({ id }) => id), ring };
}

function closeRound(game: Game, { culled, ring, next, own }: Closed): Effect {
  const { rulings, revision } = game;
  const round = rulings.round!;
  const { touched, removed } = removeAll(game, culled.map((id) => game.members[id]!), "culled");
  if (ring) reorder(game, ring);
  assign(game, rulings, "round", null);
  assign(game, rulings, "unculled", own?.isUnculled ? round.number : null);
  onUndo(game, () => reopen(game, round, revision, own !== undefined));

  const over = `Round ${round.number} is over` +
    (own?.isUnculled ? ", with no cull, since it would have taken everyone" : "");
  const sequel = (ring ? ", and the ring was reshuffled" : "") +
    (next && game.ring.size > 1 ? startNext(game, round, next, own !== undefined) : "");
  const names = (): string =>
    `: ${listed(sortedNames(removed), "and", 10)} ${removed.length === 1 ? "was" : "were"} culled`;
  return {
    text: () => `${over}${removed.length > 0 ? names() : ""}${sequel}`,
    touched: ring ? [...removed, ...living(game)] : touched,
    tell: (reader) => reader.death ? null : over + sequel,
    removed,
    isPublicNews: true,
    concernsAll: true,
    undoing: () =>
      [
        rulings.rounds > round.number &&
        `Round ${round.number} runs again, and round ${rulings.rounds} is taken back.`,
        own && `Round ${round.number} then waits for you to close it.`,
      ].filter(Boolean).join(" ") || null,
    undoneBy: "undo",
  };
}

/** Gives the sentence that tells of it, after a full stop. */
function startNext(game: Game, last: Round, { until, zone }: Deadline, keepsBeat: boolean): string {
  const { closing } = last;
  const firstEndsAt = keepsBeat ? last.firstEndsAt : until;
  const { number } = startRound(game, { endsAt: until, firstEndsAt, closing, since: 0 });
  const how = closing ? closingWords(closing) : "";
  return `. Round ${number} has started, and ends ${describeTime(until, zone)}${how}`;
}

/** In an older log, the undo of a closing may pass over rounds that began since, which go with it. */
function reopen(game: Game, round: Round, closedAt: number, isHeld: boolean): void {
  const { undoable, rulings } = game;
  for (
    const later of undoable.filter(({ type, revision }) => type === "round" && revision > closedAt)
  ) {
    later.isUndone = true;
    undoable.splice(undoable.indexOf(later), 1);
  }
  rulings.rounds = round.number;
  retimeClaims(game, round, closedAt);
  round.isHeld ||= isHeld;
}

function sparedLines(spared: Cull["spared"]): string[] {
  return Object.entries(EXCUSES).flatMap(([excuse, why]) => {
    const names = spared.filter((it) => it.excuse === excuse).map(({ member }) => member.name);
    return names.length > 0 ? `Spared (${why}): ${listed(names, "and", 20)}.` : [];
  });
}

function warningsOn(game: Game, culled: readonly Member[]): string[] {
  const left = survivors(game, culled).length;
  return [
    ...claimWarnings(game),
    left === 0 && "A cull would take everyone, and so is refused.",
    left === 1 && "A cull would end the game.",
  ].flatMap((warning) => warning || []);
}

function survivors(game: Game, culled: readonly Member[]): Team[] {
  const gone = new Set(culled);
  return teamsInRing(game).filter((team) => livingIn(team).some((it) => !gone.has(it)));
}
