/** What the umpire is shown. They may be playing, so only the last few views give secrets away. */
import { nameKey } from "../../../core/name.ts";
import type { Field, Offer, Question } from "../moves/move.ts";
import { type Command, OFFERS, refusalOf, warningOf } from "../moves/play.ts";
import { type Refusal, requireAlive, requireMember, requireStarted } from "../state/checks.ts";
import {
  type Access,
  type Effect,
  type Game,
  living,
  type Member,
  phaseOf,
  secretsDealt,
} from "../state/game.ts";
import { doubtsAbout } from "../state/intake.ts";
import { roll, sortedNames } from "../state/roll.ts";
import { type PlayerView, playerView } from "./player.ts";
import { type Headline, headlineOf, type Score, scoreOf, winnerNames } from "./public.ts";

/** A move that the umpire could make now. */
export interface Choice {
  type: string;
  label: string;
  fields: Record<string, Field>;
  isRare: boolean;
}

export interface DeskView extends Headline {
  lastMove: string | null;
  moves: Choice[];
  /** Moves that take a new name, and so are made from a form and not from a question. */
  forms: Choice[];
  /** Moves on whomever the umpire ticks. */
  sweeps: Choice[];
  isInviteOpen: boolean;
  /** Those whom the search finds. */
  found: (Score & { group: string | null; hasOpened: boolean })[];
  /** How many have opened their link. */
  opened: number;
  doubts: string[];
}

export interface MemberView extends Score {
  group: string | null;
  email: string | null;
  killer: string | null;
  token: string;
  moves: Choice[];
}

/** What the umpire is told of a move, in the terminal and on the page alike. */
export interface MoveReport {
  move: string;
  text: string;
  winners: readonly string[];
  /** How many are left, while the game is on. */
  alive: number | null;
  /** Who has a new link, which has to be sent to them. */
  linked: { name: string; token: string } | null;
  /** One of the game's own links, which is new. */
  rekeyed: { page: keyof Access; token: string } | null;
  /** Which printed cards no longer hold. */
  cards: string | null;
  warning: string | null;
  /** A secret: whose target or word has changed. */
  changed: string[];
}

/** `opened` has the tokens of the links that have been opened. */
export function deskView(game: Game, search: string, opened: ReadonlySet<string>): DeskView {
  const wanted = search.split(/\s+/).map(searchKey);
  const isFound = ({ name, group }: Member): boolean => {
    const known = `${searchKey(name)} ${searchKey(group ?? "")}`;
    return wanted.every((word) => known.includes(word));
  };
  const everyone = roll(game);
  return {
    ...headlineOf(game),
    lastMove: game.undoable.at(-1)?.effect.text() ?? null,
    moves: choices(game, undefined, ""),
    forms: phaseOf(game) === "playing" ? choices(game, "newcomer", null) : [],
    sweeps: choices(game, "players", ""),
    isInviteOpen: game.isInviteOpen,
    found: (search === "" ? everyone : everyone.filter(isFound)).map((member) => (
      { ...scoreOf(game, member), group: member.group, hasOpened: opened.has(member.token) }
    )),
    opened: everyone.filter(({ token }) => opened.has(token)).length,
    doubts: phaseOf(game) === "lobby" ? doubtsAbout(game) : [],
  };
}

export function memberView(game: Game, member: Member): MemberView {
  return {
    ...scoreOf(game, member),
    group: member.group,
    email: member.email,
    killer: member.death?.killer?.name ?? null,
    token: member.token,
    moves: choices(game, "player", member.name),
  };
}

/** What to ask before `command`, if anything. Throws a `Refusal` if it is not possible now. */
export function questionFor(game: Game, command: Command): Question | null {
  const refusal = obstacleTo(game, command);
  if (refusal) throw refusal;
  return OFFERS.get(command.type)?.ask?.(game, command) ?? null;
}

/** An offer's command before its form is filled in. */
export function blankCommand({ command }: Offer<Command>, name: string): Command {
  return command((field) => field === "name" ? name : "", (field) => field === "name");
}

/** Why `command` is not possible, however its form is filled in. */
export function obstacleTo(game: Game, command: Command): Refusal | null {
  const refusal = refusalOf(game, command);
  return refusal?.code === "missing-value" ? null : refusal;
}

/** The report on `command`, which must be the last move made. */
export function moveReport(game: Game, command: Command): MoveReport {
  const { type, effect } = game.history.at(-1)!;
  const { text, receipt, linked, rekeyed, touched = [] } = effect;
  const hunters = touched.filter(({ news }) => news!.after.target !== null);
  const recoded = hunters.find(({ news }) => ![null, news!.after.code].includes(news!.before.code));
  return {
    move: type,
    text: receipt ?? text(),
    winners: winnerNames(game),
    alive: phaseOf(game) === "playing" ? game.ring.size : null,
    linked: linked ? { name: linked.name, token: linked.token } : null,
    rekeyed: rekeyed ? { page: rekeyed, token: game.access[rekeyed] } : null,
    cards: outdatedCards(game, effect, recoded, hunters),
    warning: warningOf(game, command),
    changed: sortedNames(hunters.filter(hasNewMission)),
  };
}

/** The whole secret. */
export function ringView(game: Game): { name: string; target: string }[] {
  return living(game).map(({ id, name }) => (
    { name, target: game.members[game.ring.targetOf(id)]!.name }
  ));
}

/** Everyone's private token. */
export function linksView(game: Game): { name: string; email: string | null; token: string }[] {
  return roll(game).map(({ name, email, token }) => ({ name, email, token }));
}

/** What goes on the card of each living player, or of the one called `name`. */
export function cardsView(game: Game, name?: string): (PlayerView & { token: string })[] {
  requireStarted(game);
  const one = name === undefined ? undefined : requireMember(game, name);
  if (one?.death) requireAlive(game, one);
  return (one ? [one] : roll(game).filter(({ death }) => !death))
    .map((member) => ({ ...playerView(game, member), token: member.token }));
}

/** The offers with that subject which pass their check; with no `name` to check, all of them. */
function choices(game: Game, subject: Offer<Command>["subject"], name: string | null): Choice[] {
  const isPossible = (offer: Offer<Command>): boolean =>
    name === null || !obstacleTo(game, blankCommand(offer, name));
  return [...OFFERS]
    .filter(([, offer]) => offer.subject === subject && isPossible(offer))
    .map(([type, { label, fields = {}, isRare = false }]) => (
      { type, label: label(game), fields, isRare }
    ));
}

function hasNewMission({ news }: Member): boolean {
  const { before, after } = news!;
  return before.target !== after.target || before.targetWord !== after.targetWord;
}

function outdatedCards(
  game: Game,
  { death }: Effect,
  recoded: Member | undefined,
  hunters: readonly Member[],
): string | null {
  const others = hunters
    .filter((other) => other !== recoded && other.news!.before.target && hasNewMission(other));
  if (recoded) {
    return `${recoded.name} has a new ${secretsDealt(game)}, so their printed card is out of date` +
      (others.length > 0 ? ", and so is their assassin's" : "");
  }
  // After a kill or a drop-out, the assassin takes the victim's card.
  if (death || others.length === 0) return null;
  const isReword = others.every(({ news }) => news!.before.target === news!.after.target);
  return others.length === 1
    ? `One player has a new ${
      isReword ? "word to get" : "target"
    }, so their printed card is out of date`
    : "Targets have changed, so printed cards are out of date";
}

/** People search without accents, apostrophes or hyphens. */
function searchKey(text: string): string {
  return nameKey(text).normalize("NFD").replace(/[\p{M}\p{P}\s´`]/gu, "")
    .replace(/[øłđðıæœþ]/g, (letter) => PLAIN_LETTERS[letter]!);
}

const PLAIN_LETTERS: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  æ: "ae",
  œ: "oe",
  þ: "th",
};
