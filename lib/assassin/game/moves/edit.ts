import { checkName, nameKey } from "../../../core/name.ts";
import { Refusal, requireMember } from "../state/checks.ts";
import { checkDetails, checkEmail, type Entrant } from "../state/entrant.ts";
import type { Game } from "../state/game.ts";
import { amend, type Amendment, requireFreeNames, sharingWarning } from "../state/members.ts";
import { huntersOf, livingIn, targetOf } from "../state/teams.ts";
import {
  checkTransfer,
  drawTransfer,
  isTransfer,
  type Transfer,
  transfer,
} from "../state/transfer.ts";
import type { Move } from "./move.ts";

interface Edit {
  type: "edit";
  name: string;
  /** What is left out stays, and `null` clears. */
  changes: Partial<Entrant>;
}

/** Mends a player's name, group or e-mail. Their link and code stay. A change of team can be undone. */
export const edit: Move<Edit, Amendment & { transfer?: Transfer }> = {
  check(game, command) {
    const member = requireMember(game, command.name);
    const entrant = editedBy(game, command);
    if (nameKey(entrant.name) !== nameKey(member.name)) requireFreeNames(game, [entrant]);
    if (entrant.email !== member.email) checkEmail(entrant.email);
    if (isTransfer(game, member, entrant.group)) checkTransfer(game, member, entrant.group);
    if (JSON.stringify(entrant) !== JSON.stringify(editedBy(game, { ...command, changes: {} }))) {
      return;
    }
    throw new Refusal("missing-value", "nothing would change; give a new name, group or e-mail");
  },
  decide(game, command, random) {
    const [member, entrant] = [requireMember(game, command.name), editedBy(game, command)];
    const move = isTransfer(game, member, entrant.group) &&
      drawTransfer(game, member, entrant.group, random);
    return { type: "edit", player: member.id, entrant, ...move && { transfer: move } };
  },
  event: {
    format: 2,
    apply(game, event) {
      const member = game.members[event.player]!;
      const [{ name: was, group: oldGroup }, { name, group }] = [member, event.entrant];
      amend(game, [event]);
      if (event.transfer) {
        return {
          ...transfer(game, member, event.transfer, oldGroup),
          text: () =>
            `${was === name ? member.name : `${was}, now called ${name},`} now plays ${
              group === null ? "alone" : `for ${group}`
            }`,
          tell: () => "The umpire changed the teams",
          isPublicNews: true,
        };
      }
      if (game.hasTeams && group !== oldGroup) member.team.name = group;
      if (name === was) return { text: () => `The details of ${member.name} were changed` };
      const hunters = targetOf(game, member) ? livingIn(huntersOf(game, member.team)) : [];
      member.team.renewedAt = game.revision;
      return {
        text: () => `${was} is now called ${name}`,
        touched: [member, ...hunters],
        tell: (reader) =>
          reader === member
            ? `Your name was changed from ${was} to ${name}`
            : "The umpire mended your target's name",
      };
    },
  },
  warn: (game, { name, changes }) =>
    changes.email
      ? sharingWarning(game, requireMember(game, changes.name ? checkName(changes.name) : name))
      : null,
  offer: {
    about: "mend a name, group or e-mail; the link stays",
    subject: "player",
    changes: "target's name",
    fields: {
      newName: { kind: "text", label: "Name", help: "the new name", flag: "name" },
      group: { kind: "text", label: "Group", help: 'the new group, or "none"' },
      email: { kind: "email", label: "E-mail", help: 'the new e-mail, or "none"' },
    },
    command: (answer, isGiven) => ({
      type: "edit",
      name: answer("name"),
      changes: {
        ...isGiven("newName") && { name: answer("newName") },
        ...isGiven("group") && { group: answer("group") },
        ...isGiven("email") && { email: answer("email") },
      },
    }),
    label: () => "Edit",
    ask(game, command) {
      const { id, name, group, email } = requireMember(game, command.name);
      return {
        question: `Edit ${name}`,
        effects: [
          "Their link keeps working.",
          ...game.hasTeams ? ["Another group moves them to that team."] : [],
        ],
        values: { newName: name, group: group ?? "", email: email ?? "" },
        button: "Save",
        omits: ["show"],
        basis: [id],
        changed: `another ${name} has taken their place`,
      };
    },
  },
};

/** A name is checked only if it is new, since an earlier release let in some that look blank. */
function editedBy(game: Game, command: Edit): Entrant {
  const member = requireMember(game, command.name);
  const { name, email = member.email, group = member.group, dossier = member.dossier } =
    command.changes;
  return {
    name: name === undefined ? member.name : checkName(name),
    ...checkDetails({ email, group, dossier }),
  };
}
