/** The rules of a saved game: a command becomes an event, and events fold into the state. */
import { fault, InputError } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import type { Uniform } from "../../../dice/chance.ts";
import { Refusal, requireMember } from "../state/checks.ts";
import { withLapses } from "../state/claims.ts";
import { findDeputiesPlayers, requireRight } from "../state/deputies.ts";
import { type Deputy, type Game, type HistoryEntry, type Maker, phaseOf } from "../state/game.ts";
import { addNews } from "../state/news.ts";
import { watchRound } from "../state/rounds.ts";
import { endRound } from "./close.ts";
import { regroup } from "./edit.ts";
import { crown } from "./end.ts";
import * as INTERNAL_MOVES from "./internal.ts";
import { credit, score } from "./kill.ts";
import { type EventRule, type GameEvent, type GameMove, linesOf, type Offer } from "./move.ts";
import { withdraw } from "./remove.ts";
import { schedule } from "./round.ts";
import { configure } from "./set.ts";
import { startPaid, startTeams } from "./start.ts";
import * as MOVES from "./table.ts";
import { retract } from "./undo.ts";
import { reject } from "./verdict.ts";

/** The events that have no command of their own type. */
export const OTHER_EVENTS = {
  configure,
  credit,
  crown,
  endRound,
  regroup,
  reject,
  retract,
  schedule,
  score,
  startPaid,
  startTeams,
  withdraw,
};

/** The order in which the terminal and the umpire's page offer moves. Any other comes last. */
const ORDER = `remove start kill leave eliminate join revive strike edit team relink reword undo
  reshuffle end round close announce safe bounty purge pause resume uphold dismiss paid set deputy
  invite rekey`.split(/\s+/);

/** @internal */
export type Moves = typeof MOVES;

/** @internal */
export type CommandOf<Table> = Table[keyof Table] extends infer Row
  ? Row extends { decide(game: never, command: infer Command, random: never, now: never): unknown }
    ? Command
  : never
  : never;

/**
 * A move in a long game of Assassin, told by its `type`.
 *
 * - In the lobby: `signUp` with `entrants`, and `start` with `shuffles`, `words` and `hasTeams`.
 * - By a player: `report` with their `name` and their target's `code` and perhaps a `note`, `surrender` with `name` and
 *   perhaps `by`, `claim` with `name`, `target` and `note`, and its victim's `confirm` or `deny`.
 * - By the umpire: `kill`, `leave` and `relink` with a `name`; `revive` with `name` and `isVoid`;
 *   `join` with an `entrant`; `reshuffle`, `end` and `undo`. In the lobby, `join` signs one player
 *   up and `leave` takes a sign-up back.
 * - To mend: `edit` with a `name` and `changes`, `reword` with a `name` and, in the lobby, `remove`
 *   with `names` and `enlist` with the `entrants` of a later sheet.
 * - In a long game: `kill` with `by`; `eliminate` with `names` and `reason`; `safe` and `bounty` with
 *   a `name`, and `purge` and `pause`, each with `until` or `isOff`; `resume`; `uphold` and `dismiss`
 *   with the victim's `name` and a `reason`; `strike` with a `name`; `team` with `name` and `newName`;
 *   `announce` with `text`; `set` with `changes`; `paid` with `names` and `isOff`; `deputy` with
 *   `name`, `plays` and `isOff`; `start` with `isPaidOnly`; and `end` with `winners`.
 * - For rounds: `round` with `ends`, and with `culls`, `reshuffles` or `every` if it is to close
 *   itself; `close` with `culls`, `reshuffles` and `next`; and `expire`, which is that own closing.
 *
 * `ends`, `next` and `until` are an ISO 8601 time, with or without an offset, or a span such as `1d 12h`.
 */
export type GameCommand = CommandOf<Moves>;

export type Command = GameCommand | CommandOf<typeof INTERNAL_MOVES>;

const BY_TYPE = new Map(Object.entries({ ...MOVES, ...INTERNAL_MOVES })) as ReadonlyMap<
  string,
  GameMove<Command, unknown>
>;

const FEW = 8;
const EVENTS = new Map<string, EventRule<unknown> | undefined>([
  ...Array.from(BY_TYPE, ([type, { event }]) => [type, event] as const),
  ...Object.entries(OTHER_EVENTS),
]);

export type FullOffer = Offer<Command> & Required<Pick<Offer<Command>, "command">>;

/** The moves that the umpire is offered, by type. */
export const OFFERS: ReadonlyMap<string, FullOffer> = new Map(
  [...new Set([...ORDER, ...BY_TYPE.keys()])].flatMap((type) => {
    const { offer } = BY_TYPE.get(type)!;
    return offer ? [[type, { command: commandFromFields(type, offer), ...offer }]] : [];
  }),
);

/** The newest saved-game format that these moves can replay. */
export const NEWEST_FORMAT: number = Math.max(
  ...Array.from(EVENTS.values(), (event) => event?.format ?? 0),
);

/** The first saved-game format that has `event`, which {@linkcode decide} made. */
export function formatOf({ type }: GameEvent): number {
  return EVENTS.get(type)!.format;
}

/** Who gives a command that is no player's: the umpire as `null`, a deputy, the invite or the host. */
export type Sender = Deputy | "invite" | "host" | null;

/** The event that `command` leads to, with every draw made. It leaves `game` as it is. */
export function decide(
  game: Game,
  command: Command,
  random: Uniform,
  now: number,
  sender: Sender = null,
): GameEvent {
  const move = moveFor(command);
  if (typeof sender !== "string") requireRight(game, sender, command);
  move.check(game, command, now);
  return { ...move.decide(game, command, random, now), maker: makerOf(game, command, sender) };
}

/** Why `command` is not possible now, or `null` if it is. */
export function refusalOf(
  game: Game,
  command: Command,
  now: number,
  deputy: Deputy | null = null,
): Refusal | null {
  try {
    requireRight(game, deputy, command);
    moveFor(command).check(game, command, now);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    if (!(error instanceof InputError) || error.problems[0]!.code !== "missing-value") throw error;
    return new Refusal("missing-value", error.message);
  }
}

/** What the umpire should know of `command`, which has just been made. */
export function warningOf(game: Game, command: Command): string | null {
  return moveFor(command).warn?.(game, command) ?? null;
}

/** Changes `game` by the next event of its log, which happened at the ISO time `at`. */
export function applyEvent(game: Game, event: GameEvent, at: string): void {
  const entry = applyWithoutNews(game, event, at);
  for (const member of entry?.effect.touched ?? []) addNews(game, member, entry!);
}

/** As {@linkcode applyEvent}, but with no news for the players, which replays a log far faster. */
export function applyWithoutNews(game: Game, event: GameEvent, at: string): HistoryEntry | null {
  const { type } = event;
  const rule = EVENTS.get(type);
  if (!rule) throw fault("unsupported", `the log has an unknown event, ${quote(String(type))}`);
  game.revision++;
  game.at = at;
  game.counts[type] = (game.counts[type] ?? 0) + 1;
  const phase = phaseOf(game);
  if (rule.isForLobby && phase !== "lobby") return null;
  watchRound(game);
  const made = rule.apply(game, event, at);
  watchRound(game);
  findDeputiesPlayers(game);
  const undoSteps = game.undoSteps.splice(0);
  if (!made) return null;
  // A text may list thousands, and go to each of them.
  if (made.touched && made.touched.length > FEW) made.text = onceARevision(game, made.text);

  const move = made.move ?? type;
  const effect = withLapses(game, made, move === "undo" || move === "edit");
  const entry = {
    type: move,
    at,
    revision: game.revision,
    effect,
    maker: event.maker,
    endsGame: phase !== "over" && phaseOf(game) === "over",
    undoSteps: effect.undoneBy ? undoSteps : [],
    isUndone: false,
  };
  game.history.push(entry);
  if (effect.undoneBy) game.undoable.push(entry);
  if (effect.isPublicNews || move === "undo") game.ringMovedAt = game.revision;
  return entry;
}

/** After {@linkcode applyWithoutNews}, notes everyone's orders, so that the next move's news is right. */
export function resumeNews(game: Game): void {
  const last = game.history.at(-1);
  if (!last) return;
  const cause = { ...last, effect: { text: () => "" } };
  for (const member of game.members) addNews(game, member, cause);
}

function makerOf(game: Game, command: Command, sender: Sender): Maker {
  const { madeBy } = moveFor(command);
  if (madeBy === "player") {
    return { player: requireMember(game, (command as { name: string }).name).id };
  }
  return madeBy ??
    (typeof sender === "string" ? sender : sender ? { deputy: sender.id } : "umpire");
}

/** A later move may rename someone, so it is worded again after each. */
function onceARevision(game: Game, word: () => string): () => string {
  let kept = { revision: -1, text: "" };
  return () => {
    if (kept.revision !== game.revision) kept = { revision: game.revision, text: word() };
    return kept.text;
  };
}

function moveFor({ type }: Command): GameMove<Command, unknown> {
  const move = BY_TYPE.get(type);
  if (move) return move;
  throw new Refusal("unknown-name", `${quote(String(type))} is not a move`);
}

function commandFromFields(type: string, offer: Offer<Command>): FullOffer["command"] {
  const { subject, fields = {}, keys = {} } = offer;
  return (answer) => {
    const command: Record<string, unknown> = { type, name: answer("name") };
    if (subject === "players") command.names = linesOf(answer("name"));
    for (const [field, { kind }] of Object.entries(fields)) {
      const isSwitch = kind === "tick" || kind === "hidden";
      command[keys[field] ?? field] = isSwitch ? answer(field) !== "" : answer(field);
      if (kind === "time") command.zone = answer("zone");
    }
    return command as Command;
  };
}
