import { groupBy } from "../../../core/group_by.ts";
import { counted, listed } from "../../../core/text.ts";
import { shuffle } from "../../../dice/shuffle.ts";
import { Ring } from "../../classic/ring.ts";
import { Refusal, requireLobby } from "../state/checks.ts";
import { unpaidOf } from "../state/fees.ts";
import type { Effect, Game, Member, Secrets, Team } from "../state/game.ts";
import { arrange, groupKey } from "../state/groups.ts";
import { doubtsAbout } from "../state/list_merge.ts";
import { enrolled, giveSecrets } from "../state/members.ts";
import { ringWarning } from "../state/places.ts";
import { dealSecrets } from "../state/secrets.ts";
import { sortedMembers, sortedNames } from "../state/sorting.ts";
import { nameTeam } from "../state/team_names.ts";
import { livingOf } from "../state/teams.ts";
import type { EventRule, GameMove } from "./move.ts";
import { takeOffList } from "./remove.ts";

/** `secrets` are in the order of the ring's players. */
interface Deal {
  secrets: Secrets[];
  words: string[] | null;
}

interface Start {
  type: "start";
  shuffles: boolean;
  words: readonly string[] | null;
  /** Each group is one link of the ring. */
  hasTeams?: boolean;
  /** Whoever owes the fee is taken off the list. */
  isPaidOnly?: boolean;
}

type Dealt = Deal & ({ ring: number[]; teams?: undefined } | { teams: number[][] });

/** Closes the lobby and deals the ring. */
export const start: GameMove<Start, Deal & { ring: number[] }> = {
  check(game, command) {
    requireLobby(game);
    const players = startersOf(game, command);
    if (players.length < 2) {
      throw players.length < game.byName.size
        ? new Refusal("bad-value", "a game needs at least two players who have paid")
        : new Refusal("not-now", "a game needs at least two players");
    }
    if (!command.hasTeams || teamsOf(players).length > 1) return;
    throw new Refusal("bad-value", "a game needs at least two teams, and everyone is in one group");
  },
  decide(game, command, random) {
    const { shuffles, words, hasTeams, isPaidOnly } = command;
    const ids = (members: Member[]): number[] => members.map(({ id }) => id);
    const players = startersOf(game, command);
    const order = hasTeams
      ? {
        type: "startTeams",
        teams: (shuffles ? shuffle(teamsOf(players), random) : teamsOf(players)).map(ids),
      }
      : { type: "start", ring: ids(shuffles ? arrange(players, random) : players) };
    const secrets = dealSecrets(players.length, words ?? [], random);
    const dealt = { ...order, secrets, words: words && [...words] };
    const unpaid = isPaidOnly ? ids(unpaidOf(game)) : [];
    return unpaid.length > 0 ? { ...dealt, type: "startPaid", unpaid } : dealt;
  },
  event: { format: 1, isForLobby: true, apply: (game, event) => begin(game, event.ring, event) },
  warn: (game, { shuffles }) => shuffles ? ringWarning(game) : null,
  offer: {
    fields: {
      paidOnly: {
        kind: "tick",
        label: "Leave out those who have not paid",
        help: "leave out those who have not paid",
        flag: "paid-only",
      },
    },
    // The caller reads the word list, and adds it to this command.
    command: (answer) => ({
      type: "start",
      shuffles: answer("shuffle") !== "",
      words: null,
      hasTeams: answer("teams") !== "",
      isPaidOnly: answer("paidOnly") !== "",
    }),
    label: () => "Start the game",
    ask: (game) => ({
      question: `Start with ${counted(game.byName.size, "player")}?`,
      effects: ["Sign-ups close and everyone gets a target. You can still add latecomers."],
      names: sortedMembers(game).map(({ name, group }) =>
        group === null ? name : `${name} (${group})`
      ),
      warnings: [...doubtsAbout(enrolled(game)), ...unpaidLines(game)],
      omits: [
        teamsOf(enrolled(game)).length < game.byName.size ? [] : "teams",
        unpaidOf(game).length > 0 ? [] : "paidOnly",
      ].flat(),
      basis: [],
      quietBasis: enrolled(game).map(({ id, name, group, hasPaid }) => [id, name, group, hasPaid]),
      changed: "the list of players has changed",
    }),
  },
};

export const startTeams: EventRule<Deal & { teams: number[][] }> = {
  format: 2,
  isForLobby: true,
  apply(game, event) {
    game.hasTeams = true;
    const teams = event.teams.map((ids) => unite(game, ids));
    for (const team of teams) nameTeam(game, team, team.name);
    return begin(game, teams.map(({ id }) => id), event);
  },
};

/** A start, with teams or without, that first takes the `unpaid` off the list. */
export const startPaid: EventRule<Dealt & { unpaid: number[] }> = {
  format: 3,
  apply(game, event, at) {
    takeOffList(game, event.unpaid);
    const effect = event.teams
      ? startTeams.apply(game, event, at)!
      : begin(game, event.ring, event);
    const names = sortedNames(event.unpaid.map((id) => game.members[id]!));
    return { ...effect, receipt: `${effect.text()}, and without ${listed(names, "and", 10)}` };
  },
};

/** The sentence that names who has not paid, if anyone has not. */
export function unpaidLines(game: Game): string[] {
  const names = sortedNames(unpaidOf(game));
  return names.length > 0 ? [`Not paid yet: ${listed(names, "and", 20)}.`] : [];
}

function startersOf(game: Game, { isPaidOnly }: Start): Member[] {
  const unpaid = new Set(isPaidOnly ? unpaidOf(game) : []);
  return enrolled(game).filter((member) => !unpaid.has(member));
}

/** Someone with no group is a team of one. */
function teamsOf(players: readonly Member[]): Member[][] {
  return [...groupBy(players, groupKey).values()];
}

/** Puts the players into the team of the first of them. */
function unite(game: Game, ids: readonly number[]): Team {
  const members = ids.map((id) => game.members[id]!);
  const { team, group } = members[0]!;
  for (const member of members) {
    member.team.members = [];
    member.team = team;
  }
  return Object.assign(team, { members, name: group });
}

function begin(game: Game, ring: readonly number[], { secrets, words }: Deal): Effect {
  const teams = ring.map((id) => game.teams[id]!);
  for (const team of teams) team.alive = team.members.length;
  const players = livingOf(teams);
  game.ring = new Ring(ring);
  game.alive = players.length;
  // The game starts on its set-up, so an undo that is tapped too often must not wear that away.
  game.undoable.length = 0;
  for (const word of words ?? []) game.wordUses.set(word, 0);
  players.forEach((member, place) => giveSecrets(game, member, secrets[place]!));
  const inTeams = game.hasTeams ? ` in ${counted(ring.length, "team")}` : "";
  return {
    move: "start",
    text: () => `The game started with ${counted(players.length, "player")}${inTeams}`,
    touched: players,
    tell: () => "The game has started",
    isPublicNews: true,
  };
}
