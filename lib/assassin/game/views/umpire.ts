/** The umpire's main pages. The umpire may be playing, so nothing here is a secret. */
import { nameKey } from "../../../core/name.ts";
import type { Field, Question } from "../moves/move.ts";
import { type Command, type FullOffer, OFFERS, refusalOf } from "../moves/play.ts";
import type { Refusal } from "../state/checks.ts";
import { describeExit } from "../state/deaths.ts";
import { stateOf } from "../state/claims.ts";
import { claimsFor, mayDo } from "../state/deputies.ts";
import { owesFee } from "../state/fees.ts";
import {
  type Deputy,
  findMember,
  type Game,
  type Member,
  phaseOf,
  type Team,
} from "../state/game.ts";
import { doubtsAbout } from "../state/list_merge.ts";
import { sortedByName, sortedMembers, sortedNames, sortedTeamNames } from "../state/sorting.ts";
import { killsOf, nameOf } from "../state/teams.ts";
import { headlineOf, scoreOf } from "./public.ts";

/** A move that the umpire could make now. */
export interface OfferedMove {
  type: string;
  label: string;
  /** What to give as its `name`. */
  name: string;
  fields: Record<string, Field>;
  place: FullOffer["place"];
}

export type UmpireView = ReturnType<typeof umpireView>;
export type MemberView = ReturnType<typeof memberView>;
export type TeamView = ReturnType<typeof teamView>;

/** Who looks at the game, and when. The umpire is no deputy. */
export interface Viewer {
  game: Game;
  deputy: Deputy | null;
  now: number;
}

/** `opened` has the tokens of the links that have been opened. */
export function umpireView(
  viewer: Viewer,
  search: string,
  opened: Pick<ReadonlySet<string>, "has">,
  ticked: ReadonlySet<string>,
) {
  const { game, deputy } = viewer;
  const isPlaying = Boolean(deputy?.plays);
  const wanted = search.split(/\s+/).map(searchKey);
  const isFound = ({ name, group }: Member): boolean => {
    const known = `${searchKey(name)} ${searchKey(group ?? "")}`;
    return ticked.has(name) || wanted.every((word) => known.includes(word));
  };
  const [everyone, claims] = [sortedMembers(game), claimsFor(game, deputy)];
  return {
    ...headlineOf(game),
    /** The deputy whose page it is; `null` on the umpire's own. */
    deputy: deputy && { name: deputy.name, isPlaying },
    deputies: game.deputies.filter(({ token }) => token).map(({ name, plays }) => ({
      name,
      plays: plays?.name,
    })),
    lastMove: mayDo(deputy, "undo") ? game.undoable.at(-1)?.effect.text() ?? null : null,
    unculled: game.rulings.unculled,
    wantsMail: game.setup.umpireEmail !== null,
    /** Who was taken off the list, and can still be forgotten. */
    takenOff: isPlaying ? [] : [
      ...new Set(
        sortedNames(
          game.members.filter((it) => it.isGone && !it.isForgotten && !findMember(game, it.name)),
        ),
      ),
    ],
    moves: choices(viewer, undefined, ""),
    /** Moves that add a player. Each has a form on the page, and no confirmation. */
    forms: phaseOf(game) === "playing" ? choices(viewer, "newcomer", null) : [],
    /** Moves on whomever the umpire ticks. */
    bulkMoves: choices(viewer, "players", ""),
    isInviteOpen: game.isInviteOpen,
    hasRounds: game.rulings.rounds > 0,
    teams: teamNames(game),
    /** Those whom the search finds, and those who are ticked. */
    found: (search === "" ? everyone : everyone.filter(isFound)).map((member) => (
      {
        ...scoreOf(game, member),
        group: member.group,
        hasOpened: opened.has(member.token),
        hasEmail: member.email !== null,
        owesFee: owesFee(game, member),
      }
    )),
    /** How many have opened their link. */
    opened: everyone.filter(({ token }) => opened.has(token)).length,
    paid: everyone.filter(({ hasPaid }) => hasPaid).length,
    doubts: phaseOf(game) === "lobby" && !isPlaying ? doubtsAbout(everyone) : [],
    claims: claims.length,
    denials: claims.filter((it) => stateOf(it) === "denied").length,
    unanswered: claims.filter((it) => stateOf(it) === "unanswered").length,
  };
}

/** The named teams, in or out. There are none unless groups play as teams. */
export function teamNames(game: Game): string[] {
  if (!game.hasTeams) return [];
  const teams = new Set(Array.from(game.byName.values(), ({ team }) => team));
  return sortedTeamNames([...teams].filter(({ name }) => name !== null));
}

export function memberView(viewer: Viewer, member: Member) {
  const { game } = viewer;
  const { name, group, email, death, token, team } = member;
  return {
    ...scoreOf(game, member),
    group,
    email,
    /** How they were caught or taken out, if they were. */
    exit: death && death.cause !== "left"
      ? [describeExit(death), death.reason].filter(Boolean).join(": ")
      : null,
    token,
    team: game.hasTeams ? nameOf(team) : null,
    // In the lobby, leaving is the same as being removed.
    moves: [...choices(viewer, "player", name), ...choices(viewer, "players", name)]
      .filter(({ type }) => type !== "remove"),
  };
}

export function teamView(viewer: Viewer, team: Team) {
  const name = nameOf(team);
  const whole = team.name === null ? name : `team ${name}`;
  return {
    name,
    kills: killsOf(team).length,
    members: sortedByName(team.members).map((member) => scoreOf(viewer.game, member)),
    moves: [
      ...choices(viewer, "team", name),
      ...[...choices(viewer, "player", whole), ...choices(viewer, "players", whole)]
        .filter(({ type }) => OFFERS.get(type)!.takesTeam),
    ],
  };
}

/** What to ask before `command`, if anything. Throws a `Refusal` if it is not possible now. */
export function questionFor(viewer: Viewer, command: Command): Question | null {
  const { game, now } = viewer;
  const refusal = obstacleTo(viewer, command);
  if (refusal) throw refusal;
  return OFFERS.get(command.type)?.ask?.(game, command, now) ?? null;
}

export function blankCommand({ command }: FullOffer, name: string): Command {
  return command((field) => field === "name" ? name : "", (field) => field === "name");
}

/** Why `command` is refused, unless filling in its form could mend that. */
export function obstacleTo({ game, deputy, now }: Viewer, command: Command): Refusal | null {
  const refusal = refusalOf(game, command, now, deputy);
  return refusal?.code === "missing-value" ? null : refusal;
}

/** The offers with that subject that are possible for `name`; all of them if it is `null`. */
function choices(
  viewer: Viewer,
  subject: FullOffer["subject"],
  name: string | null,
): OfferedMove[] {
  const { game, deputy } = viewer;
  const isPossible = (offer: FullOffer): boolean =>
    name === null || !obstacleTo(viewer, blankCommand(offer, name));
  return [...OFFERS]
    .filter(([type, offer]) =>
      offer.subject === subject && offer.place !== "secret" && mayDo(deputy, type) &&
      offer.isShown?.(game) !== false && isPossible(offer)
    )
    .map(([type, { label, fields = {}, place }]) => ({
      type,
      label: label(game),
      name: name ?? "",
      fields,
      place,
    }));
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
