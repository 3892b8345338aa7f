import { checkName, nameKey } from "../../../core/name.ts";
import { quote } from "../../../core/text.ts";
import { Refusal, requireMember } from "../state/checks.ts";
import { findDeputy } from "../state/deputies.ts";
import { isNoAnswer } from "../state/entrant.ts";
import { findMember, type Game, type Member } from "../state/game.ts";
import { drawToken } from "../state/secrets.ts";
import { sortedMembers } from "../state/sorting.ts";
import type { GameMove } from "./move.ts";

interface DeputyCommand {
  type: "deputy";
  name: string;
  /** The player whom they play as, or `none`. Left out, it stays, or is the player of their name. */
  plays?: string;
  isOff?: boolean;
}

const MOST_DEPUTIES = 50;
/** What the history calls those who are no deputy. */
const RESERVED = /^(?:the |a )?(?:umpire|clock|host|player)$/;

/** Gives a deputy a link of their own, in place of any earlier one. `isOff` revokes it. */
export const deputy: GameMove<
  DeputyCommand,
  { deputy: number; name: string; token: string | null; plays: number | null }
> = {
  check(game, command) {
    const name = checkName(command.name);
    playerOf(game, command);
    if (RESERVED.test(nameKey(name))) throw new Refusal("name-taken", "give the deputy's own name");
    if (findDeputy(game, name)) return;
    if (command.isOff) throw new Refusal("unknown-name", `no deputy is called ${quote(name)}`);
    if (game.deputies.filter(({ token }) => token).length < MOST_DEPUTIES) return;
    throw new Refusal("over-limit", `a game can have ${MOST_DEPUTIES} deputies at most`);
  },
  decide: (game, command, random) => ({
    type: "deputy",
    deputy: findDeputy(game, command.name)?.id ?? game.deputies.length,
    name: checkName(command.name),
    token: command.isOff ? null : drawToken(random),
    plays: playerOf(game, command)?.id ?? null,
  }),
  event: {
    format: 3,
    apply(game, event) {
      const { name, token } = event;
      const plays = event.plays === null ? null : game.members[event.plays]!;
      const namesake = plays ? null : findMember(game, name) ?? null;
      const terms = { token, plays, chose: plays, namesake };
      game.deputies[event.deputy] ??= { id: event.deputy, name, ...terms };
      const deputy = Object.assign(game.deputies[event.deputy]!, terms);
      if (token === null) return { text: () => `${deputy.name} is no longer a deputy` };
      return {
        text: () => `${deputy.name} is a deputy${plays ? `, and plays as ${plays.name}` : ""}`,
        newLink: {
          page: "umpire",
          token,
          label: `Send ${deputy.name} this link, which is shown only now`,
        },
      };
    },
  },
  offer: {
    about: "give another umpire a link of their own, in place of any earlier one",
    place: "more",
    fields: {
      deputy: { kind: "text", label: "Their name", help: "", operand: "NAME" },
      plays: {
        kind: "choice",
        label: "If they play too, as whom?",
        help: "the player whom they play as, which limits what they may do",
        value: "PLAYER",
      },
      off: { kind: "tick", label: "Revoke their link instead", help: "revoke their link" },
    },
    command: (answer, isGiven) => ({
      type: "deputy",
      name: answer("name") || answer("deputy"),
      plays: isGiven("plays") ? answer("plays") : undefined,
      isOff: answer("off") !== "",
    }),
    label: () => "Add a deputy",
    ask(game, { name }) {
      const known = findDeputy(game, name);
      return {
        question: known ? `A new link for ${known.name}?` : "Add a deputy",
        effects: [
          "A deputy has a link of their own, and the history names them.",
          "One who plays can only announce, mark who has paid, and rule on claims far from their team.",
        ],
        options: { plays: sortedMembers(game).map((it) => it.name) },
        blanks: { plays: "They do not play" },
        values: { plays: known?.plays?.name ?? "" },
        button: known ? "Save" : "Make their link",
        omits: known ? ["deputy", "show"] : ["off", "show"],
        basis: [],
      };
    },
  },
};

function playerOf(game: Game, { name, plays }: DeputyCommand): Member | null {
  if (plays !== undefined) return isNoAnswer(plays) ? null : requireMember(game, plays);
  const known = findDeputy(game, name);
  return known ? known.plays : findMember(game, name) ?? null;
}
