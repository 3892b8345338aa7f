/** The ways out of the ring. When a team's last member goes, its hunters inherit its target. */
import { describeDeath } from "../../classic/log_lines.ts";
import type { Place } from "../../classic/ring.ts";
import type { Death, Effect, Game, Member, Team } from "./game.ts";
import { enterRing, leaveRing } from "./places.ts";
import { huntersOf, killerOf, livingOf } from "./teams.ts";

type Exit = Pick<Death, "victim" | "cause" | "reason" | "killer" | "team">;

const FATES = { eliminated: "was eliminated by the umpire", culled: "was culled" };

export function describeExit(death: Death): string {
  const { victim: { name }, cause } = death;
  return cause === "caught" || cause === "left"
    ? describeDeath(name, killerOf(death))
    : `${name} ${FATES[cause]}`;
}

/** With no `killer`, the hunting team alone gets the kill. */
export function catchPlayer(game: Game, victim: Member, killer: Member | null): Effect {
  const team = killer?.team ?? huntersOf(game, victim.team);
  // Catching a team-mate is no score for the team.
  const exit = {
    victim,
    cause: "caught",
    killer,
    team: team === victim.team ? null : team,
  } as const;
  return exitAlone(game, exit, () => `${victim.name} was killed`);
}

export function dropOut(game: Game, victim: Member): Effect {
  return exitAlone(game, { victim, cause: "left", killer: null, team: null });
}

/** Takes several out, with no credit. Someone must be left. */
export function removeAll(
  game: Game,
  victims: readonly Member[],
  cause: "eliminated" | "culled",
  reason?: string,
): Required<Pick<Effect, "touched" | "removed" | "revert">> {
  const exits = victims.map((victim) => ({ victim, cause, reason, killer: null, team: null }));
  return { ...takeOut(game, exits), removed: victims };
}

function exitAlone(game: Game, exit: Exit, undoneText?: () => string): Effect {
  const { touched, revert } = takeOut(game, [exit]);
  const death = exit.victim.death!;
  const { victim, killer } = death;
  const tell = (reader: Member): string | null => {
    if (reader === victim) return null;
    if (reader === killer) return `You got ${victim.name}`;
    // News is not covered, so it must not show which team is their target.
    return reader.news!.after.target === victim.team
      ? "One of your targets is out"
      : describeExit(death);
  };
  return {
    text: () => describeExit(death),
    touched: killer && !touched.includes(killer) ? [...touched, killer] : touched,
    tell,
    undoneText,
    isPublicNews: true,
    death,
    revert,
  };
}

function takeOut(game: Game, exits: readonly Exit[]): { touched: Member[]; revert(): void } {
  const concerned = new Set<Team>();
  const places = exits.map((exit) => {
    concerned.add(exit.victim.team).add(huntersOf(game, exit.victim.team));
    return bury(game, exit);
  });
  return {
    touched: exits.map(({ victim }) => victim).concat(livingOf(concerned)),
    revert: raising(game, places),
  };
}

function bury(game: Game, { victim, cause, reason, killer, team }: Exit): Place | null {
  const { revision } = game;
  const death = {
    victim,
    cause,
    reason,
    killer,
    team,
    revision,
    code: victim.code!,
    isVoid: false,
  };
  victim.death = death;
  game.deaths.push(death);
  killer?.credits.push(death);
  team?.credits.push(death);
  return leaveRing(game, victim);
}

/** The inverse of the last burials. It is kept for good, so it holds on to nothing else. */
function raising(game: Game, places: readonly (Place | null)[]): () => void {
  return () => {
    for (const place of places.toReversed()) {
      const { victim, killer, team } = game.deaths.pop()!;
      victim.death = null;
      killer?.credits.pop();
      team?.credits.pop();
      enterRing(game, victim, place);
    }
  };
}
