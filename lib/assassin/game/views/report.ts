/** What the umpire is told of a move, in the terminal and on the page alike. */
import { nearest } from "../../../core/nearest.ts";
import { listed } from "../../../core/text.ts";
import { type Command, OFFERS, warningOf } from "../moves/play.ts";
import { type Effect, type Game, type Member, phaseOf, secretsDealt } from "../state/game.ts";
import { sortedNames } from "../state/sorting.ts";
import { winnersView } from "./public.ts";
import { teamNames } from "./umpire.ts";

export type MoveReport = ReturnType<typeof moveReport>;

/** The report on `command`, which must be the last move made. */
export function moveReport(game: Game, command: Command) {
  const { type, effect } = game.history.at(-1)!;
  const { text, receipt, linked, newLink = null, touched = [], removed = [] } = effect;
  const hunters = touched.filter(({ news }) => news!.after.target !== null);
  const recoded = hunters.find(({ news }) => ![null, news!.after.code].includes(news!.before.code));
  return {
    move: type,
    text: receipt ?? text(),
    ...winnersView(game),
    alive: phaseOf(game) === "playing" ? game.alive : null,
    /** Whom a cull or the umpire took out. */
    removed: sortedNames(removed),
    /** Who has a new link, which has to be sent to them. */
    linked: linked ? { id: linked.id, name: linked.name, token: linked.token } : null,
    newLink,
    cards: outdatedCards(game, effect, recoded, hunters),
    warning: [mistypedTeam(game, command), warningOf(game, command)].filter(Boolean).join(". ") ||
      null,
    /**
     * A secret: whose target or word has changed. Few ask for it, and sorting everyone is a tenth
     * of a reshuffle.
     */
    get changed() {
      return sortedNames(hunters.filter(hasNewMission));
    },
    /** What changed for them, such as "target" or "word". */
    change: OFFERS.get(command.type)?.changes ?? "target",
  };
}

/** A warning, if a latecomer has made a team whose name is much like another's. */
function mistypedTeam(game: Game, { type }: Command): string | null {
  if (type !== "join") return null;
  const { name, team } = game.members.at(-1)!;
  if (team.name === null || team.members.length > 1) return null;
  const alike = nearest(team.name, teamNames(game).filter((it) => it !== team.name));
  if (alike.length === 0) return null;
  return `${name} is alone in a new team, ${team.name}; if you meant ${listed(alike, "or")}, ` +
    "undo this and add them again";
}

function hasNewMission({ news }: Member): boolean {
  const { before, after } = news!;
  return before.target !== after.target || before.changedAt !== after.changedAt;
}

/** Which printed cards no longer hold. */
function outdatedCards(
  game: Game,
  { death, move }: Effect,
  recoded: Member | undefined,
  hunters: readonly Member[],
): string | null {
  const others = hunters
    .filter((other) => other !== recoded && other.news!.before.target && hasNewMission(other));
  if (recoded) {
    const theirs = game.hasTeams ? ", and so are their hunters'" : ", and so is their assassin's";
    return `${recoded.name} has a new ${
      move === "dismiss" ? "code" : secretsDealt(game)
    }, so their printed card is out of date` +
      (others.length > 0 ? theirs : "");
  }
  // After a kill or a drop-out, the assassin takes the victim's card.
  if (death || others.length === 0) return null;
  // How many there are would tell which team hunts.
  if (game.hasTeams) return "Some printed cards are out of date";
  if (others.length > 1) return "Targets have changed, so printed cards are out of date";
  const { before, after } = others[0]!.news!;
  return before.target === after.target
    ? "Their assassin's printed card is out of date"
    : "One player has a new target, so their printed card is out of date";
}
