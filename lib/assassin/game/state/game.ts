/** The state of a saved game, and what follows from it. */
import { nameKey } from "../../../core/name.ts";
import { Ring } from "../../classic/ring.ts";
import type { Entrant } from "./entrant.ts";

/** The tokens of the pages that belong to no one player. */
export interface Access {
  umpire: string;
  board: string;
  invite: string;
}

export interface Secrets {
  code: string;
  word: string | null;
}

export interface Enrolment extends Entrant {
  token: string;
}

export interface Member extends Enrolment {
  /** Players are numbered from 0 in the order in which they appear in the log. */
  readonly id: number;
  /** What they or a sheet last said. A later sheet changes only what differs from that. */
  answered: Entrant;
  /** Taken off the list, or their joining was undone. */
  isGone: boolean;
  code: string | null;
  word: string | null;
  /** `null` while in the ring or the lobby. */
  death: Death | null;
  readonly credits: Death[];
  /** The last move that concerned them. */
  news: News | null;
  /** The last few codes that their targets no longer answer to. */
  formerCodes: readonly string[];
  /** The revisions at which they last entered or left the ring, and last got another assassin. */
  standingSince: number;
  huntedSince: number;
}

export interface Death {
  readonly victim: Member;
  /** `null` for a drop-out. */
  readonly killer: Member | null;
  /** The code that the victim had then. */
  readonly code: string;
  /** Struck from the scores. */
  isVoid: boolean;
}

/** Where a player stands and what they are to do. */
export interface Orders {
  readonly isInRing: boolean;
  readonly code: string | null;
  readonly target: Member | null;
  readonly targetCode: string | null;
  readonly targetWord: string | null;
}

export interface News {
  /** Counts this player's news alone, so it tells nothing of the others'. */
  readonly serial: number;
  readonly cause: Chronicle;
  readonly before: Orders;
  readonly after: Orders;
  /** The move that last gave them another target, if it was not this one. */
  readonly retargetedBy: Chronicle | null;
}

/** What an event did, and the words for it. */
export interface Effect {
  /** For everyone, by their present names. It gives away no secret and nothing of the ring's order. */
  text(): string;
  /** What the history calls the move, if not by its event's type. */
  readonly move?: string;
  /** For whoever made the move, if they may be told more. */
  readonly receipt?: string;
  /** Everyone whose orders or score it may have changed, and so who is told of it. */
  readonly touched?: readonly Member[];
  /** For one of those, in place of `text`; `null` if their page says it anyway. */
  readonly tell?: (reader: Member) => string | null;
  /** What to call it once undone, where `text` would then name someone's target. */
  readonly undoneText?: () => string;
  /** The board's feed shows it. */
  readonly isPublicNews?: boolean;
  readonly death?: Death;
  /** Whose link is new, and has to be sent to them. */
  readonly linked?: Member;
  readonly rekeyed?: keyof Access;
  /** The inverse, if it can be undone. Undo is last in, first out, so it finds things as left. */
  readonly revert?: () => void;
}

/** An event in the game's history. */
export interface Chronicle {
  readonly type: string;
  readonly at: string;
  readonly revision: number;
  readonly effect: Effect;
  isUndone: boolean;
}

export interface Game {
  /** How many events it has seen, in all and of each type. */
  revision: number;
  readonly counts: Record<string, number>;
  /** The revision of the last move that could have changed the ring. */
  ringMovedAt: number;
  /** It never changes, and every player may know it. */
  id: string;
  access: Access;
  isInviteOpen: boolean;
  /** The address that the umpire chose for players, and the one at which the server last was. */
  url: string | null;
  servedAt: string | null;
  /** Everyone who ever enrolled, by number. `byName` has those who still take part. */
  readonly members: Member[];
  readonly byName: Map<string, Member>;
  readonly byToken: Map<string, Member>;
  /** Empty in the lobby. */
  ring: Ring;
  /** Who shared the win when the umpire ended the game; `null` unless they did. */
  declaredWinners: ReadonlySet<Member> | null;
  readonly deaths: Death[];
  readonly history: Chronicle[];
  /** The moves that still stand and can be undone. */
  readonly undoable: Chronicle[];
  /** How often each word of the list has been dealt; empty in a game without words. */
  readonly wordUses: Map<string, number>;
  /** Every code ever dealt, so that a dead one never comes back. */
  readonly codes: Set<string>;
}

export type Phase = "lobby" | "playing" | "over";

/** The state before the first event. */
export function blankGame(): Game {
  return {
    revision: 0,
    counts: {},
    ringMovedAt: 0,
    id: "",
    access: { umpire: "", board: "", invite: "" },
    isInviteOpen: true,
    url: null,
    servedAt: null,
    members: [],
    byName: new Map(),
    byToken: new Map(),
    ring: new Ring([]),
    declaredWinners: null,
    deaths: [],
    history: [],
    undoable: [],
    wordUses: new Map(),
    codes: new Set(),
  };
}

export function phaseOf({ ring, declaredWinners }: Game): Phase {
  if (ring.size === 0) return "lobby";
  return ring.size === 1 || declaredWinners ? "over" : "playing";
}

export function findMember(game: Game, name: string): Member | undefined {
  return game.byName.get(nameKey(name));
}

/** In ring order, which is a secret. */
export function living(game: Game): Member[] {
  return Array.from(game.ring, (id) => game.members[id]!);
}

/** `null` unless the game is on and `member` is in it. */
export function targetOf(game: Game, member: Member): Member | null {
  const isHunting = phaseOf(game) === "playing" && game.ring.has(member.id);
  return isHunting ? game.members[game.ring.targetOf(member.id)]! : null;
}

/** Who stalks `member`, who must be in the ring. */
export function assassinOf(game: Game, member: Member): Member {
  return game.members[game.ring.assassinOf(member.id)]!;
}

/** The kills that count for `member`, oldest first. */
export function killsOf(member: Member): Death[] {
  return member.credits.filter(({ isVoid }) => !isVoid);
}

/** The living with the most kills. */
export function leadersOf(game: Game): Set<Member> {
  const survivors = living(game);
  const most = survivors.reduce((best, member) => Math.max(best, killsOf(member).length), 0);
  return new Set(survivors.filter((member) => killsOf(member).length === most));
}

/** Nobody, until the game is over. */
export function winnersOf(game: Game): ReadonlySet<Member> {
  return game.declaredWinners ?? new Set(game.ring.size === 1 ? living(game) : []);
}

/** What is dealt to a player in this game, in words. */
export function secretsDealt(game: Game): "code" | "code and word" {
  return game.wordUses.size > 0 ? "code and word" : "code";
}
