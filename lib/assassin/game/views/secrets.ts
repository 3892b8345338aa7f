/** What the umpire is shown only on request, since it would spoil the game for one who plays. */
import { requireAlive, requireMember, requireStarted } from "../state/checks.ts";
import { claimsFor } from "../state/deputies.ts";
import type { Claim, Deputy, Game } from "../state/game.ts";
import { sortedMembers, sortedNames } from "../state/sorting.ts";
import { livingIn, nameOf, teamsInRing } from "../state/teams.ts";
import { type ClaimView, claimView, type PlayerView, playerView } from "./player.ts";

/** One link of the ring. */
export interface LinkView {
  /** A player, or in a game of teams a team. */
  name: string;
  /** The link that it stalks. */
  target: string;
  /** Only in a game of teams: those of it who are alive. */
  members?: string[];
}

export function ringView(game: Game): LinkView[] {
  return teamsInRing(game).map((team) => ({
    name: nameOf(team),
    target: nameOf(game.teams[game.ring.targetOf(team.id)]!),
    ...game.hasTeams && { members: sortedNames(livingIn(team)) },
  }));
}

/** Oldest first. */
export function claimsView(game: Game): ClaimView[] {
  return game.openClaims.map(withWord);
}

export type QueuedClaim = ReturnType<typeof claimQueue>[number];

/** The claims that an umpire may rule on, with all that bears on the ruling. */
export function claimQueue(game: Game, deputy: Deputy | null) {
  return claimsFor(game, deputy).map((claim) => {
    const { at, proof, isLate } = claim;
    return { ...withWord(claim), at, proof, isLate };
  });
}

function withWord(claim: Claim): ClaimView {
  return { ...claimView(claim), ...claim.word !== null && { word: claim.word } };
}

/** What goes on the card of each living player, or of the one called `name`. */
export function cardsView(game: Game, name?: string): (PlayerView & { token: string })[] {
  requireStarted(game);
  const one = name === undefined ? undefined : requireMember(game, name);
  if (one?.death) requireAlive(game, one);
  return (one ? [one] : sortedMembers(game).filter(({ death }) => !death))
    .map((member) => ({ ...playerView(game, member), token: member.token }));
}
