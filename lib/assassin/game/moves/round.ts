import { listed } from "../../../core/text.ts";
import { Refusal, requirePlaying } from "../state/checks.ts";
import { isNoAnswer } from "../state/entrant.ts";
import type { Closing, Effect, Game, Round } from "../state/game.ts";
import { isDueToClose, retimeClaims, startRound } from "../state/rounds.ts";
import { adoptZone, type Deadline, deadlineOf, type Timed } from "../state/rulings.ts";
import { checkSpan, describeTime } from "../state/time.ts";
import { assign, onUndo } from "../state/undo_steps.ts";
import type { EventRule, GameMove } from "./move.ts";

interface RoundCommand extends Timed, Partial<Closing> {
  type: "round";
  ends: string;
  isExtension?: boolean;
}

/**
 * Starts a round, or with `isExtension` moves the end of the one that is running. With any part of a
 * `Closing` it closes itself. An extension keeps the parts that it leaves out.
 */
export const round: GameMove<RoundCommand, Deadline> = {
  check(game, command, now) {
    requirePlaying(game);
    deadlineOf(game, command.ends, command, now);
    closingOf(game, command);
    const running = game.rulings.round;
    if (command.isExtension && !running) throw new Refusal("not-now", "no round is running");
    if (command.isExtension || !running) return;
    throw new Refusal("not-now", `round ${running.number} is running; close it, or extend it`);
  },
  decide: (game, command, _random, now) => ({
    type: "schedule",
    ...deadlineOf(game, command.ends, command, now),
    closing: closingOf(game, command),
  }),
  // No release writes this any more. No kill that came before it counts for its round.
  event: { format: 2, apply: (game, deadline) => setRound(game, deadline, null, game.revision) },
  offer: {
    about: "start a round, with a countdown on every page",
    place: "rulings",
    fields: {
      ends: { kind: "time", label: "It ends", help: "when it ends" },
      cull: {
        kind: "tick",
        label: "Then cull those with no kill in it",
        help: "have it close itself with a cull",
      },
      reshuffle: {
        kind: "tick",
        label: "Then reshuffle the ring",
        help: "have it close itself with a new ring",
      },
      every: {
        kind: "text",
        label: "Then go on with a round every (optional), such as 1 week",
        help: "have it close itself, with a new round after each span",
        value: "SPAN",
      },
      extend: { kind: "hidden", label: "", help: "move the end of the running round" },
      off: { kind: "hidden", label: "", help: "with --extend, leave the closing to you" },
    },
    command: (answer, isGiven) => ({
      type: "round",
      ends: answer("ends"),
      zone: answer("zone"),
      isExtension: answer("extend") !== "",
      ...isGiven("cull") && { culls: answer("cull") !== "" },
      ...isGiven("reshuffle") && { reshuffles: answer("reshuffle") !== "" },
      ...isGiven("every") && { every: answer("every") },
      ...answer("off") !== "" && { culls: false, reshuffles: false, every: null },
    }),
    label: ({ rulings }) => rulings.round ? "Move the deadline" : "Start a round",
    ask: ({ rulings: { round, rounds } }) => ({
      question: round ? `Move the end of round ${round.number}?` : `Start round ${rounds + 1}?`,
      effects: [
        "Every page counts down to it.",
        "Choose what happens then, and the round closes itself. Otherwise it waits for you, and so do kills that are reported late.",
      ],
      values: {
        ...closingValues(round),
        every: round?.closing?.every ?? "",
        extend: round ? "yes" : "",
      },
      button: round ? "Move it" : "Start the round",
      omits: ["off", "show"],
      basis: [round?.endsAt, round?.closing, rounds],
      changed: "the round has changed",
    }),
  },
};

export const schedule: EventRule<Deadline & { closing: Closing | null }> = {
  format: 3,
  apply(game, event) {
    // A kill between two rounds counts for the next, and one before the first for none.
    const isFirst = game.rulings.rounds === 0;
    for (const claim of isFirst ? game.openClaims : []) assign(game, claim, "round", 0);
    return { ...setRound(game, event, event.closing, isFirst ? game.revision : 0), move: "round" };
  },
};

/** The ticks that a form for that round starts with. */
export function closingValues(round: Round | null): Record<string, string> {
  const { culls, reshuffles } = round?.closing ?? {};
  return { cull: culls ? "on" : "", reshuffle: reshuffles ? "on" : "" };
}

/** The end of a sentence, such as `with a cull and a reshuffle`, or nothing. */
export function closingWords({ culls, reshuffles }: Closing): string {
  const steps = [culls ? "a cull" : [], reshuffles ? "a reshuffle" : []].flat();
  return steps.length > 0 ? `, with ${listed(steps)}` : "";
}

function closingOf({ rulings }: Game, command: RoundCommand): Closing | null {
  const kept = rulings.round?.closing;
  const { culls = kept?.culls ?? false, reshuffles = kept?.reshuffles ?? false } = command;
  const { every: span = kept?.every } = command;
  const every = span && !isNoAnswer(span.slice(0, 100)) ? checkSpan(span) : null;
  return culls || reshuffles || every ? { culls, reshuffles, every } : null;
}

function setRound(
  game: Game,
  { until, zone }: Deadline,
  closing: Closing | null,
  since: number,
): Effect {
  const running = game.rulings.round;
  const terms = { endsAt: until, firstEndsAt: until, closing };
  if (running) {
    extend(game, running, {
      ...running,
      ...terms,
      setAt: game.at,
      isHeld: false,
      atDeadline: null,
    });
  }
  const { number } = running ?? startRound(game, { ...terms, since });
  assign(game, game.rulings, "unculled", null);
  adoptZone(game, zone);
  const verb = running ? "now ends" : "has started, and ends";
  const text = `Round ${number} ${verb} ${describeTime(until, zone)}${
    closing ? closingWords(closing) : ""
  }`;
  return {
    text: () => text,
    isPublicNews: true,
    concernsAll: true,
    undoing: (now) =>
      running && isDueToClose(running, now)
        ? `Round ${number} is then past its deadline, and waits for you to close it.`
        : null,
    undoneBy: "retract",
  };
}

/** What came after the old deadline is now in time, and counts for this round. */
function extend(game: Game, was: Round, round: Round): void {
  const { revision } = game;
  onUndo(game, () => {
    retimeClaims(game, was, revision);
    was.isHeld ||= isDueToClose(was, Date.parse(game.at));
  });
  assign(game, game.rulings, "round", round);
  for (const kill of [...game.deaths, ...game.openClaims]) {
    if (kill.round > round.number) assign(game, kill, "round", round.number);
  }
  for (const claim of game.openClaims) {
    if (claim.round === round.number) assign(game, claim, "isLate", false);
  }
}
