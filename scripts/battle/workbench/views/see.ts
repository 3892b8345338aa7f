import type { Odds } from "../../../../lib/battle/odds/odds.ts";
import type { TypicalSeeds } from "../../../../lib/battle/odds/typical.ts";
import { oddsView } from "../../reports/odds_view.ts";
import type { Question } from "../jobs/simulating.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { type JobState, useJob } from "../kit/use_job.ts";
import { simulating } from "../work/odds.ts";
import { card, Fold, hint, list } from "../kit/controls.ts";
import { Deciders } from "./deciders.ts";
import { ReplayView } from "./replay.ts";

const MOST_CHARACTERS = 60;

export function SeeView(
  { job, question }: { job: JobState<Odds | undefined>; question: Question },
): View {
  const { value: odds, isRunning } = job;
  if (!odds) return card("Nothing to see yet", hint("The figures follow the fight under Build."));
  const battles = (["win", "loss"] as const).map((ending) => {
    const content = (): View => html`<${Typical} question=${question} ending=${ending} />`;
    return html`<${Fold} title=${`A typical ${ending}`} content=${content} />`;
  });
  const assumed = (): View => list(odds.assumptions);
  const more = [
    html`<${Deciders} odds=${odds} question=${question} isSettled=${!isRunning} />`,
    card(
      "What is left out",
      odds.warnings.length > 0 ? list(odds.warnings) : hint("Nothing on these sheets is left out."),
      html`<${Fold} title="What the figures assume" content=${assumed} />`,
    ),
  ];
  return html`<div class="stack">${oddsView(odds, more, MOST_CHARACTERS)}${
    card("Watch a battle", battles)
  }</div>`;
}

function Typical({ question, ending }: { question: Question; ending: keyof TypicalSeeds }): View {
  const { value, error, isRunning } = useJob(
    (signal) => simulating(signal).typicalBattle(question.party, question.options, ending),
    [question],
  );
  if (isRunning) return hint("Looking for one…");
  if (error) return html`<${Alert} text=${error} />`;
  if (!value) return hint(`No ${ending} turned up in the battles that were tried.`);
  return html`<${ReplayView} label=${`a typical ${ending}`} replay=${value} />`;
}
