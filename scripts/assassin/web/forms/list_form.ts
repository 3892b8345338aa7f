/** Turns a list of players into a move. A browser sends the id of a list that it has previewed. */
import type { Command } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import type { Entrant } from "../../../../lib/assassin/game/state/entrant.ts";
import { planMerge } from "../../../../lib/assassin/game/state/list_merge.ts";
import { type MergeView, mergeView } from "../../../../lib/assassin/game/views/list_merge.ts";
import type { Viewer } from "../../../../lib/assassin/game/views/umpire.ts";
import {
  previewRoster,
  type PreviewRow,
  withTeamsApart,
} from "../../../../lib/assassin/read/preview.ts";
import { readRoster } from "../../../../lib/assassin/read/roster.ts";
import { fault, InputError } from "../../../../lib/core/problem.ts";
import { listed } from "../../../../lib/core/text.ts";
import { type Drafts, inWords, listOf } from "./drafts.ts";
import { digest, type Form } from "./form.ts";

/** A command for the newest state, and what to warn of. */
export type MovePlan = (viewer: Viewer) => { command: Command; warnings?: string[] };

export async function planSignUps(drafts: Drafts, form: Form): Promise<MovePlan> {
  return form.text("list") === "" ? await planUnseen(form) : planPreviewed(drafts, form);
}

/** What a preview's form says of playing in teams, if its sheet has any. */
export function playsInTeams({ text }: Form): boolean | undefined {
  if (text("has-teams") === "") return undefined;
  return text("shown") === "" || text("teams") !== "";
}

function planPreviewed(drafts: Drafts, form: Form): MovePlan {
  const { text } = form;
  const draft = drafts.read(text("list"), text("roles"));
  if (!draft) throw new Refusal("out-of-date", "the server no longer has that list");
  if (draft.errors.length > 0) throw new InputError(draft.errors.join("\n"));
  const apart = draft.review.sharedTeams.filter((_, at) => text(`team-${at}`) === "apart");
  return ({ game }) => {
    const preview = previewRoster(game, draft.review, text("restores") !== "");
    if (text("seen") !== digest(preview)) {
      const message = "nothing was saved, since the lobby has changed; look again";
      throw new Refusal("out-of-date", message);
    }
    const entrants = withTeamsApart(ticked(preview.rows, form), apart);
    const { added, changed, skipped } = planMerge(game, entrants, true);
    refuseNamesake(skipped.find(({ reason }) => reason === "namesake"));
    if (added.length + changed.length === 0) {
      throw fault("missing-value", "nothing was saved, since nobody new is ticked");
    }
    return { command: { type: "enlist", entrants, restores: true } };
  };
}

/** A browser sends nothing for an unticked box, so `shown` tells which rows had one. */
function ticked(rows: readonly PreviewRow[], { text }: Form): Entrant[] {
  const isTicked = ({ id, fate }: PreviewRow, at: number): boolean =>
    fate === "known" ||
    (at < Number(text("shown")) ? text(`row-${id}`) !== "" : fate !== "left out");
  return rows.filter(isTicked).sort((a, b) => a.id - b.id).map(({ id, fate, entrant, name }) =>
    fate === "left out" ? { ...entrant, name: text(`name-${id}`) || name } : entrant
  );
}

/** A program may send the list itself. Nobody looks it over, so a bad row stops it. */
async function planUnseen(form: Form): Promise<MovePlan> {
  const list = await listOf(form);
  const { value: entrants, warnings } = readRoster(list.value);
  const doubts = inWords([...list.warnings, ...warnings]);
  // Sending one name alone is asking for that person.
  const restores = form.text("restores") !== "" || entrants.length === 1;
  return ({ game }) => ({
    command: { type: "enlist", entrants, restores },
    warnings: [...doubts, ...unseen(mergeView(game, planMerge(game, entrants, restores)))],
  });
}

/** Warnings about the skipped rows, which a preview would have shown. */
function unseen({ changed, skipped }: MergeView): string[] {
  refuseNamesake(
    skipped.find(({ reason }) => reason === "namesake") ??
      changed.find(({ isDoubtful }) => isDoubtful),
  );
  return Object.entries({ known: "already on the list", removed: "taken off the list before" })
    .flatMap(([why, words]) => {
      const names = skipped.filter(({ reason }) => reason === why).map(({ name }) => name);
      return names.length > 0 ? `${words}, so skipped: ${listed(names, "and", 10)}` : [];
    });
}

function refuseNamesake(namesake?: { name: string }): void {
  if (!namesake) return;
  const advice = "if they are two people, add an initial";
  throw new Refusal("name-taken", `another ${namesake.name} is on the list; ${advice}`);
}
