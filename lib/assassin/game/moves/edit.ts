import { checkName, nameKey } from "../../../core/name.ts";
import { Refusal, requireMember, requirePlaying } from "../state/checks.ts";
import {
  checkDetails,
  checkEmail,
  dossierLines,
  type Entrant,
  withAnswers,
} from "../state/entrant.ts";
import { type Effect, findMember, type Game, type Member, phaseOf } from "../state/game.ts";
import { amend, type Amendment, requireFreeNames, sharingWarning } from "../state/members.ts";
import { findTeam, isSameGroup, nameTeam, requireOwnTeamName } from "../state/team_names.ts";
import { huntersOf, livingIn, markChanged, targetOf } from "../state/teams.ts";
import { changeGroup, drawTransfer, type Transfer } from "../state/transfer.ts";
import { onUndo } from "../state/undo_steps.ts";
import type { EventRule, GameMove } from "./move.ts";

interface Edit {
  type: "edit";
  name: string;
  /** What is left out stays, and `null` clears. */
  changes: Partial<Entrant>;
  /** Lines such as `Year: 12`, for the dossier. */
  answers?: string;
}

type Edited = Amendment & { transfer?: Transfer };

const DETAILS = ["name", "email", "dossier"] as const;

/** Mends a player's name, group, e-mail or dossier. Their link and code stay. */
export const edit: GameMove<Edit, Edited> = {
  check(game, command) {
    const member = requireMember(game, command.name);
    const entrant = editedBy(game, command);
    if (nameKey(entrant.name) !== nameKey(member.name)) requireFreeNames(game, [entrant]);
    if (entrant.email !== member.email) checkEmail(entrant.email);
    if (changesTeam(game, member, entrant)) {
      requirePlaying(game);
      const isLast = !member.death && member.team.alive === 1;
      if (isLast && game.ring.size <= 2 && findTeam(game, entrant.group)?.alive) {
        throw new Refusal("bad-value", "that would leave one team, and so end the game");
      }
    }
    requireOwnTeamName(game, entrant, member);
    if (
      JSON.stringify(entrant) !==
        JSON.stringify(editedBy(game, { ...command, changes: {}, answers: undefined }))
    ) {
      return;
    }
    throw new Refusal(
      "missing-value",
      "nothing would change; give a new name, group, e-mail or answer",
    );
  },
  decide(game, command, random) {
    const [member, entrant] = [requireMember(game, command.name), editedBy(game, command)];
    const event = { type: "edit", player: member.id, entrant };
    if (!changesTeam(game, member, entrant)) return event;
    const transfer = drawTransfer(game, member, entrant.group, random);
    const isTransferAlone = transfer && DETAILS.every((part) => agree(member, entrant, part));
    return { ...event, ...!isTransferAlone && { type: "regroup" }, ...transfer && { transfer } };
  },
  event: {
    format: 2,
    apply(game, event) {
      if (event.transfer) return changeTeam(game, event);
      const member = game.members[event.player]!;
      const [{ name: was, group: oldGroup, team }, { name, group }] = [member, event.entrant];
      const [before, teamName] = [{ ...member }, team.name];
      // In the lobby it mends a sign-up, which an undo passes over.
      const undoneBy = phaseOf(game) === "lobby" ? undefined : "retract";
      amend(game, [event]);
      onUndo(game, () => {
        // In an older log, their joining or their change of team may have been undone meanwhile.
        if (member.isGone) return;
        restoreDetails(game, member, before, event.entrant);
        if (member.team === team) member.group = oldGroup;
        nameTeam(game, member.team, member.team === team ? teamName : member.team.name);
        if (name !== was) markChanged(game, member);
      });
      const mayRename = team.members.length === 1 || isSameGroup(team.name, group);
      nameTeam(game, team, mayRename && group !== oldGroup ? group : team.name);
      if (name === was) {
        return { text: () => `The details of ${member.name} were changed`, undoneBy };
      }
      const hunters = targetOf(game, member) ? livingIn(huntersOf(game, member.team)) : [];
      markChanged(game, member);
      return {
        text: () => `${was} is now called ${name}`,
        touched: [member, ...hunters],
        tell: (reader) =>
          reader === member
            ? `Your name was changed from ${was} to ${name}`
            : "The umpire mended your target's name",
        nameless: "a change of name",
        undoneBy,
      };
    },
  },
  warn: (game, { name, changes }) =>
    changes.email
      ? sharingWarning(game, requireMember(game, changes.name ? checkName(changes.name) : name))
      : null,
  offer: {
    about: "mend a name, group, e-mail or dossier; the link stays",
    subject: "player",
    changes: "target's name",
    fields: {
      newName: { kind: "text", label: "Name", help: "the new name", flag: "name" },
      group: { kind: "text", label: "Group", help: 'the new group, or "none"' },
      email: { kind: "email", label: "E-mail", help: 'the new e-mail, or "none"' },
      answers: {
        kind: "lines",
        label: "What their assassin is told, one answer a line",
        help: 'an answer for the dossier, as in "Year: 12"; a blank one clears',
        flag: "answer",
        value: "TEXT",
      },
    },
    command: (answer, isGiven) => ({
      type: "edit",
      name: answer("name"),
      changes: {
        ...isGiven("newName") && { name: answer("newName") },
        ...isGiven("group") && { group: answer("group") },
        ...isGiven("email") && { email: answer("email") },
      },
      ...isGiven("answers") && { answers: answer("answers") },
    }),
    label: () => "Edit",
    ask(game, command) {
      const { id, name, group, email, dossier } = requireMember(game, command.name);
      const { questions } = game.setup;
      const open = questions.filter((it) => !dossier?.some(({ label }) => label === it));
      const answers = [...dossierLines(dossier), ...open.map((it) => `${it}: `)].join("\r\n");
      return {
        question: `Edit ${name}`,
        effects: [
          "Their link keeps working.",
          ...game.hasTeams ? ["Another group moves them to that team."] : [],
        ],
        values: { newName: name, group: group ?? "", email: email ?? "", answers },
        button: "Save",
        omits: answers === "" ? ["show", "answers"] : ["show"],
        basis: [id],
        changed: `another ${name} has taken their place`,
      };
    },
  },
};

/** A change of team with other edits, or a new name for a team of one. An undo reverses it all. */
export const regroup: EventRule<Edited> = {
  format: 3,
  apply(game, event) {
    const member = game.members[event.player]!;
    const before = { ...member };
    const effect = changeTeam(game, event);
    onUndo(game, () => restoreDetails(game, member, before, event.entrant));
    return { ...effect, move: "edit" };
  },
};

function changesTeam({ hasTeams }: Game, member: Member, { group }: Entrant): boolean {
  return hasTeams && !isSameGroup(member.group, group);
}

function changeTeam(game: Game, { player, entrant, transfer }: Edited): Effect {
  const member = game.members[player]!;
  const [was, { name, group }] = [member.name, entrant];
  amend(game, [{ player, entrant: { ...entrant, group: member.group } }]);
  const touched = changeGroup(game, member, group, transfer);
  const teamName = member.team.name;
  return {
    touched,
    text: () =>
      `${was === name ? member.name : `${was}, now called ${name},`} now plays ${
        group === null ? "alone" : `for ${teamName}`
      }`,
    tell: () => "The umpire changed the teams",
    nameless: "a change of teams",
    isPublicNews: true,
    undoneBy: "undo",
  };
}

/** Reverses an edit, except for details that were edited again and a name that is now taken. */
function restoreDetails(game: Game, member: Member, before: Entrant, edited: Entrant): void {
  const isBack = (part: typeof DETAILS[number]): boolean =>
    agree(member, edited, part) &&
    (part !== "name" || (findMember(game, before.name) ?? member) === member);
  const details = Object.fromEntries(DETAILS.filter(isBack).map((part) => [part, before[part]]));
  amend(game, [{ player: member.id, entrant: { ...member, ...details } }]);
}

function agree(a: Entrant, b: Entrant, part: keyof Entrant): boolean {
  return JSON.stringify(a[part]) === JSON.stringify(b[part]);
}

/** A name is checked only if it is new, since an earlier release let in some that look blank. */
function editedBy(game: Game, command: Edit): Entrant {
  const member = requireMember(game, command.name);
  const { name, email = member.email, group = member.group, dossier = member.dossier } =
    command.changes;
  const { answers } = command;
  return {
    name: name === undefined ? member.name : checkName(name),
    ...checkDetails({
      email,
      group,
      dossier: answers ? withAnswers(dossier, answers, game.setup.questions) : dossier,
    }),
  };
}
