/** The state of a saved game, and what follows from it. */
import { nameKey } from "../read/name.ts";
import type { Access, Enrolment, GameEvent } from "./game_events.ts";
import { Ring } from "./ring.ts";

export interface Member extends Enrolment {
  readonly id: number;
  code: string | null;
  word: string | null;
  /** `null` while in the ring or the lobby. */
  death: Death | null;
  readonly credits: Death[];
}

export interface Death {
  readonly victim: Member;
  /** `null` for a drop-out. */
  readonly killer: Member | null;
  /** Struck from the scores. */
  isVoid: boolean;
}

/** An event as everyone may know it. */
export interface Chronicle {
  readonly type: Exclude<GameEvent["type"], "create" | "address" | "served">;
  readonly at: string;
  readonly name?: string;
  readonly killer?: string;
  readonly count?: number;
  readonly isVoid?: boolean;
  readonly undoes?: Chronicle;
  isUndone?: boolean;
}

/** A move that still stands. */
export interface Undoable {
  readonly chronicle: Chronicle;
  /** Whom undoing it brings back to life. */
  readonly returning: Member | null;
  revert(): void;
}

export interface Game {
  /** How many events it has seen. */
  revision: number;
  access: Access;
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
  readonly undoable: Undoable[];
  readonly history: Chronicle[];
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
    access: { umpire: "", board: "", invite: "" },
    url: null,
    servedAt: null,
    members: [],
    byName: new Map(),
    byToken: new Map(),
    ring: new Ring([]),
    declaredWinners: null,
    deaths: [],
    undoable: [],
    history: [],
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
