import { counted, listed } from "../../../core/text.ts";
import { Refusal, requireNamed } from "../state/checks.ts";
import type { Game, Member } from "../state/game.ts";
import { sortedNames } from "../state/sorting.ts";
import { assign } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

/** Marks players, or whole teams, as having paid the fee. `isOff` takes the mark off. */
export const paid: GameMove<
  { type: "paid"; names: readonly string[]; isOff?: boolean },
  { players: number[]; isOff: boolean }
> = {
  check(game, { names, isOff = false }) {
    if (payersOf(game, names).some(({ hasPaid }) => hasPaid === isOff)) return;
    throw new Refusal(
      "missing-value",
      `they are ${isOff ? "not marked as paid" : "marked as paid already"}`,
    );
  },
  decide: (game, { names, isOff = false }) => ({
    type: "paid",
    players: payersOf(game, names).filter(({ hasPaid }) => hasPaid === isOff).map(({ id }) => id),
    isOff,
  }),
  event: {
    format: 3,
    apply(game, { players, isOff }) {
      const members = players.map((id) => game.members[id]!);
      for (const member of members) assign(game, member, "hasPaid", !isOff);
      const verb = `${members.length === 1 ? "has" : "have"} ${isOff ? "not paid" : "paid"}`;
      return {
        text: () => `${listed(sortedNames(members), "and", 10)} ${verb}`,
        undoneBy: "retract",
      };
    },
  },
  offer: {
    about: "mark who has paid the fee; quote a name of two words",
    subject: "players",
    takesTeam: true,
    isShown: ({ setup }) => Boolean(setup.fee),
    fields: { off: { kind: "tick", label: "They have not paid after all", help: "they have not" } },
    keys: { off: "isOff" },
    label: () => "Mark as paid",
    ask(game, { names }) {
      const members = payersOf(game, names);
      return {
        question: `Mark ${counted(members.length, "player")} as paid?`,
        effects: ["The game only keeps the list. No money passes through it."],
        names: sortedNames(
          members.map(({ name, hasPaid }) => ({ name: hasPaid ? `${name} (paid)` : name })),
        ),
        button: "Mark them",
        omits: members.some(({ hasPaid }) => hasPaid) ? ["show"] : ["show", "off"],
        basis: members.map(({ id }) => id),
        changed: "one of them has signed up anew",
      };
    },
  },
};

function payersOf(game: Game, names: readonly string[]): Member[] {
  if (names.length === 0) throw new Refusal("missing-value", "name at least one player");
  return [...new Set(names.flatMap((name) => requireNamed(game, name)))];
}
