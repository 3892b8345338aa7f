/** Checks that many moves share. */
import { nameKey } from "../../../core/name.ts";
import { didYouMean } from "../../../core/nearest.ts";
import { InputError, type ProblemCode } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import { findMember, type Game, type Member, phaseOf } from "./game.ts";
import { killerOf } from "./teams.ts";

/** A command that is not possible now. Nothing has changed. */
export class Refusal extends InputError {
  constructor(readonly code: ProblemCode, message: string) {
    super([{ code, message }]);
  }
}

export function requireMember(game: Game, name: string): Member {
  const member = findMember(game, name);
  if (member) return member;
  const hint = didYouMean(name, Array.from(game.byName.values(), (other) => other.name));
  throw new Refusal("unknown-name", `nobody in this game is called ${quote(name)}${hint}`);
}

/** A player who is named twice is returned once. */
export function requireMembers(game: Game, names: readonly string[]): Member[] {
  if (names.length === 0) throw new Refusal("missing-value", "name at least one player");
  return [...new Set(names.map((name) => requireMember(game, name)))];
}

/**
 * The players that a name stands for: one player, or else a team or group. `team Gold` is the team,
 * even where a player is called Gold.
 */
export function requireNamed(game: Game, name: string): readonly Member[] {
  const member = findMember(game, name);
  if (member) return [member];
  for (const key of [nameKey(name), nameKey(name).replace(/^team /, "")]) {
    const group = [...game.byName.values()].filter((it) => it.group && nameKey(it.group) === key);
    if (group.length > 0) return group;
  }
  return [requireMember(game, name)];
}

/** Refuses unless the game is on and `member` is in the ring. */
export function requireAlive(game: Game, { name, death }: Member): void {
  if (!death) return requirePlaying(game);
  throw new Refusal(
    "not-now",
    death.cause === "caught"
      ? `${name} is already dead, killed by ${killerOf(death)}`
      : `${name} has already ${death.cause === "left" ? "left the game" : "been taken out"}`,
  );
}

export function requireStarted(game: Game): void {
  if (phaseOf(game) !== "lobby") return;
  throw new Refusal(
    "not-now",
    "the game has not started; the umpire starts it from the umpire page",
  );
}

export function requirePlaying(game: Game): void {
  requireStarted(game);
  if (phaseOf(game) !== "over") return;
  throw new Refusal("not-now", "the game is over; only an undo reopens it");
}

export function requireLobby(game: Game): void {
  if (phaseOf(game) !== "lobby") throw new Refusal("not-now", "the game has already started");
}
