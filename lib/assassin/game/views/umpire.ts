/** What the umpire is shown. They may be playing, so only the last few views give secrets away. */
import { nameKey } from "../../../core/name.ts";
import type { Field, Offer, Question } from "../moves/move.ts";
import { type Command, OFFERS, refusalOf, warningOf } from "../moves/play.ts";
import { requireAlive, requireMember, requireStarted } from "../state/checks.ts";
import {
  type Effect,
  type Game,
  living,
  type Member,
  phaseOf,
  secretsDealt,
} from "../state/game.ts";
import { roll, sortedNames } from "../state/roll.ts";
import { type PlayerView, playerView } from "./player.ts";
import { type Headline, headlineOf, type Score, scoreOf, winnerNames } from "./public.ts";

/** A move that the umpire could make now. */
export interface Choice {
  type: string;
  label: string;
  fields: Record<string, Field>;
}

export interface DeskView extends Headline {
  lastMove: string | null;
  moves: Choice[];
  /** Moves that take a new name, and so are made from a form and not from a question. */
  forms: Choice[];
  /** Those whom the search finds. */
  found: (Score & { group: string | null })[];
}

export interface MemberView extends Score {
  group: string | null;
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
  /** Which printed cards no longer hold. */
  cards: string | null;
  warning: string | null;
  /** A secret: whose target or word has changed. */
  changed: string[];
}

export function deskView(game: Game, search: string): DeskView {
  const wanted = search.split(/\s+/).map(searchKey);
  const isFound = ({ name, group }: Member): boolean => {
    const known = `${searchKey(name)} ${searchKey(group ?? "")}`;
    return wanted.every((word) => known.includes(word));
  };
  return {
    ...headlineOf(game),
    lastMove: game.undoable.at(-1)?.effect.text ?? null,
    moves: choices(game, undefined, ""),
    forms: phaseOf(game) === "playing" ? choices(game, "newcomer", null) : [],
    found: (search === "" ? roll(game) : roll(game).filter(isFound))
      .map((member) => ({ ...scoreOf(game, member), group: member.group })),
  };
}

export function memberView(game: Game, member: Member): MemberView {
  return {
    ...scoreOf(game, member),
    group: member.group,
    killer: member.death?.killer?.name ?? null,
    token: member.token,
    moves: choices(game, "player", member.name),
  };
}

/** What to ask before `command`, if anything. Throws a `Refusal` if it is not possible now. */
export function questionFor(game: Game, command: Command): Question | null {
  const refusal = refusalOf(game, command);
  if (refusal) throw refusal;
  return OFFERS.get(command.type)?.ask?.(game, command) ?? null;
}

/** The report on `command`, which must be the last move made. */
export function moveReport(game: Game, command: Command): MoveReport {
  const { type, effect } = game.history.at(-1)!;
  const { text, receipt, linked, touched = [] } = effect;
  const hunters = touched.filter(({ news }) => news!.after.target !== null);
  const recoded = hunters.find(({ news }) => ![null, news!.after.code].includes(news!.before.code));
  return {
    move: type,
    text: receipt ?? text,
    winners: winnerNames(game),
    alive: phaseOf(game) === "playing" ? game.ring.size : null,
    linked: linked ? { name: linked.name, token: linked.token } : null,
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
    name === null || !refusalOf(game, offer.command((field) => field === "name" ? name : ""));
  return [...OFFERS]
    .filter(([, offer]) => offer.subject === subject && isPossible(offer))
    .map(([type, { label, fields = {} }]) => ({ type, label: label(game), fields }));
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
  return others.length === 1
    ? "One player has a new target, so their printed card is out of date"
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
