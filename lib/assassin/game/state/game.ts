import { nameKey } from "../../../core/name.ts";
import { Ring } from "../../classic/ring.ts";
import type { Entrant } from "./entrant.ts";
import type { Announcement, Settings, Setup } from "./settings.ts";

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
  /** Their last answers, before the umpire's edits. A later sheet changes only what differs. */
  answered: Entrant;
  formerNames: readonly string[];
  /** Taken off the list, or their joining was undone. */
  isGone: boolean;
  isForgotten: boolean;
  hasPaid: boolean;
  /** The revision at which they joined or were last revived. */
  enteredAt: number;
  team: Team;
  code: string | null;
  word: string | null;
  /** `null` while in the ring or the lobby. */
  death: Death | null;
  readonly credits: Death[];
  /** The last move that concerned them. */
  news: News | null;
  formerTargets: FormerTarget | null;
  /** The revision at which they last entered or left the ring. */
  standingSince: number;
  /**
   * `claim` is the last one against them, unless it was dismissed. `claims` are those they made.
   */
  claim: Claim | null;
  claims: readonly Claim[];
}

/** One link of the ring. In a game without teams each player has one, with the player's number. */
export interface Team {
  readonly id: number;
  /** `null` if it goes by its one member's name. */
  name: string | null;
  members: readonly Member[];
  /** How many of them are in the ring. */
  alive: number;
  readonly credits: Death[];
  /** The team that was last told to stalk it. */
  hunters: Team | null;
  /** The revisions at which `hunters` last changed, and a member, name or word last did. */
  huntedSince: number;
  changedAt: number;
}

/** A linked list, newest first, so that a reshuffle can cheaply add to everyone's. */
export interface FormerTarget {
  readonly team: Team;
  readonly earlier: FormerTarget | null;
}

/** What backs a claim: the victim's code, their answer to it, or their own report. */
export type Proof = "code" | "answer" | "surrender";

export interface Moment {
  readonly at: string;
  readonly revision: number;
}

export interface Claim {
  /** `null` if the victim reported it, and only `team` is to get the kill. */
  readonly killer: Member | null;
  readonly team: Team;
  readonly victim: Member;
  /** The victim opened it, and must not learn from it who hunts them. */
  readonly isOwn: boolean;
  readonly at: string;
  /** When the catch is taken to have been made: as it was claimed, or as proof of its own came. */
  caught: Moment;
  /** The word that the victim had then. */
  readonly word: string | null;
  note: string;
  proof: Proof | null;
  /** The round that the kill would count for, and whether it came after that round's deadline. */
  round: number;
  isLate: boolean;
  isDenied: boolean;
}

/** One of several umpires, with a link of their own. */
export interface Deputy {
  readonly id: number;
  readonly name: string;
  /** `null` once it is revoked. */
  token: string | null;
  /** Whom they play as: the player that the umpire `chose`, or else one who has their name. */
  plays: Member | null;
  chose: Member | null;
  /** The player of their name who the umpire said is someone else. */
  namesake: Member | null;
}

/** Who made a move. An event of an earlier release does not say. */
export type Maker = "umpire" | "clock" | "invite" | "host" | { player: number; deputy?: never } | {
  deputy: number;
  player?: never;
};

export interface Death {
  readonly victim: Member;
  readonly cause: "caught" | "left" | "eliminated" | "culled";
  /** The umpire's, for an elimination. */
  readonly reason?: string;
  /** The killer's, such as a link to the proof. */
  readonly note?: string;
  /** Who gets the kill. A team may get one that none of its members does. */
  readonly killer: Member | null;
  readonly team: Team | null;
  /** The team that stalked the victim then. */
  readonly hunters: Team;
  readonly at: string;
  readonly revision: number;
  /** When they were caught, if the kill had to wait for an umpire. */
  readonly caught?: Moment;
  /** The round that it counts for. */
  round: number;
  /** The code that the victim had then. */
  readonly code: string;
  /** Struck from the scores. */
  isVoid: boolean;
}

/** Where a player stands and what they are to do. */
export interface Orders {
  readonly isInRing: boolean;
  readonly code: string | null;
  readonly target: Team | null;
  /** Set only if the target is a team of one. */
  readonly word: string | null;
  readonly changedAt: number;
}

export interface News {
  /** It counts only this player's news, so that it gives away nothing about the others. */
  readonly serial: number;
  readonly cause: HistoryEntry;
  readonly before: Orders;
  readonly after: Orders;
  /** The move that last gave them another target, if it was not this one. */
  readonly retargetedBy: HistoryEntry | null;
  /** The text at the time. It is stored since it depends on state that later moves change. */
  told: string | null;
  readonly earlier: News | null;
}

/** What an event did, and the words for it. */
export interface Effect {
  /** The public text, with the players' present names. It gives away no secret and no target. */
  text(): string;
  /** What the history calls the move, if not by its event's type. */
  readonly move?: string;
  /** Replaces `text` for whoever made the move. */
  readonly receipt?: string;
  /** Everyone whose orders or score it may have changed, and so who is told of it. */
  readonly touched?: readonly Member[];
  /** Replaces `text` for a `touched` player; `null` if their page shows the change anyway. */
  readonly tell?: (reader: Member) => string | null;
  /** Replaces `text` once the move is undone, if `text` would then name someone's target. */
  readonly undoneText?: () => string;
  /** What the news of its undo calls it, for the living, whose target `text` may name. */
  readonly nameless?: string;
  /** The board's feed shows it. */
  readonly isPublicNews?: boolean;
  /** What to post after an undo, in a chat where the first line cannot be struck out. */
  readonly retraction?: () => string;
  /** It changes the rules for everyone alive, though not their orders. */
  readonly concernsAll?: boolean;
  /** The game was over, and is on again. */
  readonly reopens?: boolean;
  /** The player who made the move, and so need not be sent word of it. */
  readonly actor?: Member;
  /** The umpire's, for a ruling on a claim. */
  readonly reason?: string;
  /** The claim that it made or added to. */
  readonly claim?: Claim;
  /** The one who was caught or left, and may have handed over their code. */
  readonly death?: Death;
  /** Those whom the umpire took out. */
  readonly removed?: readonly Member[];
  /** Whose link is new, and has to be sent to them. */
  readonly linked?: Member;
  /** A new link that is no player's, and what to call it. */
  readonly newLink?: { page: keyof Access; token: string; label: string };
  /** A sentence on what else an undo would change, to show before it is confirmed. */
  readonly undoing?: (now: number) => string | null;
  /**
   * The event that takes it back, by running the undo steps that it recorded. An `undo` event passes
   * over the moves that need a `retract`, as it did in the releases that had no other.
   */
  readonly undoneBy?: "undo" | "retract";
}

/** An event in the game's history. */
export interface HistoryEntry {
  readonly type: string;
  readonly at: string;
  readonly revision: number;
  readonly effect: Effect;
  readonly maker: Maker | undefined;
  readonly endsGame: boolean;
  /** The steps that reverse its changes, oldest first. */
  readonly undoSteps: readonly (() => void)[];
  isUndone: boolean;
}

/** How a round closes itself. */
export interface Closing {
  readonly culls: boolean;
  readonly reshuffles: boolean;
  /** The span from one deadline to the next, if a new round follows by itself. */
  readonly every: string | null;
}

export interface Round {
  readonly number: number;
  /** When its deadline was set, and that deadline. */
  readonly setAt: string;
  readonly endsAt: string;
  /** No kill up to this revision counts for it. */
  readonly since: number;
  /** `null` if the umpire closes it. */
  readonly closing: Closing | null;
  /** The deadline from which `every` counts, so that a change of the clocks shifts no later one. */
  readonly firstEndsAt: string;
  /** An undo left it past its deadline, so it waits for the umpire. */
  isHeld: boolean;
  /** The teams whose every target has been safe since it began. */
  blocked: readonly Team[];
  /** Noted as the first event after the deadline arrives, which has that revision. */
  atDeadline: RoundStanding | null;
}

export interface RoundStanding {
  revision: number;
  safe: readonly Member[];
  blocked: readonly Team[];
}

export type TermKind = "safe" | "bounty" | "purge" | "pause";

export interface Rulings {
  round: Round | null;
  rounds: number;
  /** The last round, if it closed itself and left out a cull that would have taken everyone. */
  unculled: number | null;
  /** Maps a player, or `null` for everyone, to when the ruling ends, or `null` for never. */
  readonly terms: Record<TermKind, Map<Member | null, string | null>>;
  readonly announcements: Announcement[];
  /** The one that every page shows. */
  notice: Announcement | null;
}

/** A game's state, which starts blank and is changed only by the events of its log. */
export class Game {
  /** How many events it has seen, in all and of each type. */
  revision = 0;
  readonly counts: Record<string, number> = {};
  /** The ISO time of the last event, or of the one that is being applied. */
  at = "";
  /** The revision of the last move that could have changed the ring. */
  ringMovedAt = 0;
  /** It never changes, and every player may know it. */
  id = "";
  access: Access = { umpire: "", board: "", invite: "" };
  readonly deputies: Deputy[] = [];
  isInviteOpen = true;
  /** The address that the umpire chose for players, and the one at which the server last was. */
  url: string | null = null;
  servedAt: string | null = null;
  /** Everyone who ever enrolled, by number. `byName` has those who still take part. */
  readonly members: Member[] = [];
  readonly byName: Map<string, Member> = new Map();
  readonly byToken: Map<string, Member> = new Map();
  readonly teams: Team[] = [];
  /** The last team to take each name. `findTeam` knows whether it still has it. */
  readonly byTeamName: Map<string, Team> = new Map();
  /** Whether groups play as teams. */
  hasTeams = false;
  /** It holds the teams' numbers, and is empty in the lobby. */
  ring: Ring = new Ring([]);
  /** How many players are in it. */
  alive = 0;
  /** Who shared the win when the umpire ended the game; `null` unless they did. */
  declaredWinners: ReadonlySet<Member> | null = null;
  readonly deaths: Death[] = [];
  /** Every claim, and those that are open, oldest first. */
  readonly claims: Claim[] = [];
  openClaims: readonly Claim[] = [];
  readonly history: HistoryEntry[] = [];
  /** The moves that still stand and can be undone. */
  readonly undoable: HistoryEntry[] = [];
  /** The undo steps of the event that is being applied. */
  readonly undoSteps: (() => void)[] = [];
  /** How often each word of the list has been dealt; empty in a game without words. */
  readonly wordUses: Map<string, number> = new Map();
  /** Every code ever dealt, so that a dead one never comes back, and whose it was. */
  readonly codes: Map<string, Member> = new Map();
  settings: Settings = { title: null, rules: null, contact: null, timeZone: null };
  setup: Setup = { approval: false, fee: null, currency: null, questions: [], umpireEmail: null };
  readonly rulings: Rulings = {
    round: null,
    rounds: 0,
    unculled: null,
    terms: { safe: new Map(), bounty: new Map(), purge: new Map(), pause: new Map() },
    announcements: [],
    notice: null,
  };
}

export type Phase = "lobby" | "playing" | "over";

export function phaseOf({ ring, declaredWinners }: Game): Phase {
  if (ring.size === 0) return "lobby";
  return ring.size === 1 || declaredWinners ? "over" : "playing";
}

export function findMember(game: Game, name: string): Member | undefined {
  return game.byName.get(nameKey(name));
}

export function secretsDealt(game: Game): "code" | "code and word" {
  return game.wordUses.size > 0 ? "code and word" : "code";
}
