import { Refusal, requireAlive, requireMember } from "../state/checks.ts";
import { claimOn } from "../state/claims.ts";
import { catchPlayer } from "../state/deaths.ts";
import type { Game, Member } from "../state/game.ts";
import { withReason } from "../state/prose.ts";
import { roundAt } from "../state/rounds.ts";
import { sortedMembers } from "../state/sorting.ts";
import { huntersOf, livingIn } from "../state/teams.ts";
import type { EventRule, GameEvent, GameMove } from "./move.ts";

/** The umpire records a kill. It goes to the victim's one hunter, or to anyone named `by`. */
export const kill: GameMove<{ type: "kill"; name: string; by?: string }, { player: number }> = {
  check(game, { name, by }) {
    const victim = requireMember(game, name);
    if (victim.death?.cause === "culled") {
      throw new Refusal(
        "not-now",
        `${victim.name} was culled; for a late report, undo the close first`,
      );
    }
    requireAlive(game, victim);
    if (by && requireMember(game, by) === victim) {
      throw new Refusal("bad-value", `${victim.name} cannot be their own killer`);
    }
    if (by || huntersOf(game, victim.team).alive === 1) return;
    throw new Refusal("missing-value", `say by whom ${victim.name} was caught, with "by"`);
  },
  decide(game, { name, by }, _random, now) {
    const victim = requireMember(game, name);
    const [claim, killer] = [
      claimOn(game, victim),
      by ? requireMember(game, by) : loneHunterOf(game, victim),
    ];
    return killEvent(game, victim, killer, now, claim?.killer === killer ? claim : undefined);
  },
  event: {
    format: 1,
    apply(game, { player }) {
      const victim = game.members[player]!;
      return catchPlayer(game, victim, loneHunterOf(game, victim));
    },
  },
  offer: {
    about: "record a kill",
    subject: "player",
    fields: {
      by: { kind: "choice", label: "Caught by", help: "who gets the kill, living or not" },
    },
    label: () => "Was killed",
    ask(game, command) {
      const victim = requireMember(game, command.name);
      const { id, name, standingSince, team } = victim;
      return {
        question: `Was ${name} killed?`,
        effects: [
          game.hasTeams
            ? "If they are the last of their team, its hunters inherit its target."
            : "Their assassin inherits their target, and gets the kill unless you name another.",
        ],
        options: { by: sortedMembers(game).filter((it) => it !== victim).map((it) => it.name) },
        blanks: game.hasTeams ? undefined : { by: "Their assassin" },
        button: "Record the kill",
        basis: [id, standingSince],
        quietBasis: [team.huntedSince],
        changed: "the ring has moved, and someone else may get the kill",
      };
    },
  },
};

/** A kill by anyone but the victim's only hunter. If `by` is `null`, the hunting team gets it. */
export const credit: EventRule<{ player: number; by: number | null }> = {
  format: 2,
  apply: (game, { player, by }) => ({
    ...catchPlayer(game, game.members[player]!, by === null ? null : game.members[by]!),
    move: "kill",
  }),
};

interface Scored {
  player: number;
  by: number | null;
  note: string;
  round: number;
  /** Only for an upheld claim. `team` gets the kill if `by` is `null`. */
  ruling?: { team: number; reason: string };
}

/** A kill with a note, a ruling or a round of its own. */
export const score: EventRule<Scored> = {
  format: 3,
  apply(game, { player, by, note, round, ruling }) {
    const [victim, killer] = [game.members[player]!, by === null ? null : game.members[by]!];
    const [team, caught] = ruling ? [game.teams[ruling.team], victim.claim!.caught] : [];
    const effect = catchPlayer(game, victim, killer, { note, round, team, caught });
    if (!ruling) return { ...effect, move: "kill" };
    const tell = (reader: Member): string | null => {
      if (reader === victim) return withReason("The umpire upheld the claim on you", ruling.reason);
      const news = effect.tell!(reader);
      return reader === killer
        ? `${news}. ${withReason("The umpire upheld your claim", ruling.reason)}`
        : news;
    };
    return { ...effect, move: "uphold", tell, reason: ruling.reason };
  },
};

/** The oldest kind of event that says it all, so that a plain game keeps its format. */
export function killEvent(
  game: Game,
  victim: Member,
  killer: Member | null,
  now: number,
  { note, round } = { note: "", round: roundAt(game, now) },
): GameEvent {
  if (note !== "" || round !== roundAt(game, now)) {
    return { type: "score", player: victim.id, by: killer?.id ?? null, note, round };
  }
  return killer && killer === loneHunterOf(game, victim)
    ? { type: "kill", player: victim.id }
    : { type: "credit", player: victim.id, by: killer?.id ?? null };
}

function loneHunterOf(game: Game, { team }: Member): Member | null {
  const hunters = huntersOf(game, team);
  return hunters.alive === 1 ? livingIn(hunters)[0]! : null;
}
