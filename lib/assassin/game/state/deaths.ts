/** How players leave the ring. When a team's last member is out, its hunters get its target. */
import { describeDeath } from "../../classic/log_lines.ts";
import type { Death, Effect, Game, Member, Team } from "./game.ts";
import { leaveRing } from "./places.ts";
import { roundAt } from "./rounds.ts";
import { huntersOf, isInRing, killerOf, livingOf } from "./teams.ts";
import { onUndo } from "./undo_steps.ts";

/** What a kill may have besides its two players. */
export type Particulars = Partial<Pick<Death, "team" | "note" | "reason" | "round" | "caught">>;

type Exit = Pick<Death, "victim" | "cause" | "killer" | "team"> & Particulars;

const FATES = { eliminated: "was eliminated by the umpire", culled: "was culled" };

export function describeExit(death: Death): string {
  const { victim: { name }, cause } = death;
  return cause === "caught" || cause === "left"
    ? describeDeath(name, killerOf(death))
    : `${name} ${FATES[cause]}`;
}

/** If nobody is `named`, the kill goes to the hunting team and to none of its members. */
export function catchPlayer(
  game: Game,
  victim: Member,
  named: Member | null,
  particulars: Particulars = {},
): Effect {
  const killer = named?.isGone ? null : named;
  const team = killer?.team ?? particulars.team ?? huntersOf(game, victim.team);
  // Catching a team-mate is no score for the team.
  const scorer = team === victim.team ? null : team;
  const exit = { ...particulars, victim, cause: "caught", killer, team: scorer } as const;
  return exitAlone(game, exit, () => `${victim.name} was killed`);
}

export function dropOut(game: Game, victim: Member): Effect {
  return exitAlone(game, { victim, cause: "left", killer: null, team: null });
}

/** Takes several players out, and gives nobody a kill. At least one player must remain. */
export function removeAll(
  game: Game,
  victims: readonly Member[],
  cause: "eliminated" | "culled",
  reason?: string,
): Required<Pick<Effect, "touched" | "removed">> {
  const exits = victims.map((victim) => ({ victim, cause, reason, killer: null, team: null }));
  return takeOut(game, exits);
}

function exitAlone(game: Game, exit: Exit, undoneText?: () => string): Effect {
  const { victim, killer } = exit;
  const { touched, removed } = takeOut(game, [exit]);
  if (removed.length === 0) {
    return { text: () => `An exit of ${victim.name} was passed over`, undoneBy: "undo" };
  }
  const death = victim.death!;
  const tell = (reader: Member): string | null => {
    if (reader === victim) return null;
    if (reader === killer) return `You got ${victim.name}`;
    // News is shown openly on the page, so it must not tell which team is their target.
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
    undoneBy: "undo",
  };
}

/** Skips a victim who is out or is the last player, as a log with a ghost may name one. */
function takeOut(game: Game, exits: readonly Exit[]): { touched: Member[]; removed: Member[] } {
  const victims: Member[] = [];
  const concerned = new Set<Team>();
  for (const exit of exits) {
    const { victim } = exit;
    if (!isInRing(game, victim) || game.alive === 1) continue;
    victims.push(victim);
    concerned.add(victim.team).add(huntersOf(game, victim.team));
    recordDeath(game, exit);
  }
  return { touched: victims.concat(livingOf(concerned)), removed: victims };
}

export function deathOf(game: Game, exit: Exit): Death {
  const { at, revision } = game;
  const { victim, cause, reason, note, killer, team, caught } = exit;
  const round = exit.round ?? roundAt(game, Date.parse(at));
  const [hunters, code] = [huntersOf(game, victim.team), victim.code ?? ""];
  return {
    victim,
    cause,
    reason,
    note,
    killer,
    team,
    hunters,
    at,
    revision,
    caught,
    round,
    code,
    isVoid: false,
  };
}

function recordDeath(game: Game, exit: Exit): void {
  const { victim, killer, team } = exit;
  const death = deathOf(game, exit);
  victim.death = death;
  game.deaths.push(death);
  killer?.credits.push(death);
  team?.credits.push(death);
  onUndo(game, () => {
    victim.death = null;
    game.deaths.pop();
    killer?.credits.pop();
    team?.credits.pop();
  });
  leaveRing(game, victim.team);
}
