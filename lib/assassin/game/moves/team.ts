import { checkName } from "../../../core/name.ts";
import { didYouMean } from "../../../core/nearest.ts";
import { quote } from "../../../core/text.ts";
import { Refusal } from "../state/checks.ts";
import { isNoAnswer } from "../state/entrant.ts";
import type { Game, Team } from "../state/game.ts";
import { concernedWith } from "../state/places.ts";
import { nameTeam, teamCalled } from "../state/team_names.ts";
import { nameOf } from "../state/teams.ts";
import { assign, onUndo } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

/** Renames a team, which keeps its players, its place and its kills. */
export const team: GameMove<
  { type: "team"; name: string; newName: string },
  { team: number; group: string }
> = {
  check(game, { name, newName }) {
    const team = requireTeam(game, name);
    if (isNoAnswer(newName.slice(0, 100))) {
      throw new Refusal("missing-value", "give the team's new name");
    }
    const wanted = checkName(newName);
    if (wanted === nameOf(team)) throw new Refusal("missing-value", "that is its name already");
    if ((teamCalled(game, wanted) ?? team) === team) return;
    throw new Refusal("name-taken", `another team is called ${quote(wanted)}`);
  },
  decide: (game, { name, newName }) => (
    { type: "team", team: requireTeam(game, name).id, group: checkName(newName) }
  ),
  event: {
    format: 3,
    apply(game, event) {
      const team = game.teams[event.team]!;
      const [before, was] = [team.name, nameOf(team)];
      onUndo(game, () => rename(game, team, before));
      for (const member of team.members) assign(game, member, "group", event.group);
      rename(game, team, event.group);
      const is = nameOf(team);
      return {
        text: () => `${was} is now called ${is}`,
        touched: [
          ...new Set([...team.members, ...team.alive > 0 ? concernedWith(game, team) : []]),
        ],
        // News is shown openly on the page, so it must not tell which team is their target.
        tell: (reader) =>
          reader.team === team ? `Your team is now called ${is}` : "The umpire renamed a team",
        nameless: "the renaming of a team",
        isPublicNews: true,
        undoneBy: "retract",
      };
    },
  },
  offer: {
    about: "rename a team, which keeps its kills",
    subject: "team",
    changes: "target's name",
    fields: { newName: { kind: "text", label: "New name", help: "the new name", flag: "name" } },
    label: () => "Rename",
    ask(game, { name }) {
      const team = requireTeam(game, name);
      return {
        question: `Rename ${nameOf(team)}`,
        effects: ["It keeps its players, its place and its kills."],
        values: { newName: nameOf(team) },
        omits: ["show"],
        basis: [team.id],
        changed: "another team has taken that name",
      };
    },
  },
};

function requireTeam(game: Game, name: string): Team {
  if (!game.hasTeams) throw new Refusal("not-now", "only a game that has started in teams has any");
  const team = teamCalled(game, name);
  if (team) return team;
  const names = new Set(Array.from(game.byName.values(), (member) => nameOf(member.team)));
  throw new Refusal("unknown-name", `no team is called ${quote(name)}${didYouMean(name, names)}`);
}

function rename(game: Game, team: Team, name: string | null): void {
  nameTeam(game, team, name);
  team.changedAt = game.revision;
}
