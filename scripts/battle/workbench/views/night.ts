import { useState } from "preact/hooks";
import type { Day } from "../../../../lib/battle/odds/day.ts";
import { describeEncounter, RESTS } from "../../../../lib/battle/sheet/plan.ts";
import { DEFAULT_GROUND } from "../../../../lib/battle/sheet/terms.ts";
import { compact } from "../../../../lib/core/compact.ts";
import { checkName } from "../../../../lib/core/name.ts";
import { capitalized, tidy } from "../../../../lib/core/text.ts";
import { dayHeadline } from "../../reports/day_figures.ts";
import { dayView } from "../../reports/day_view.ts";
import {
  button,
  card,
  columns,
  Field,
  Fold,
  hint,
  list,
  removeButton,
  textBox,
} from "../kit/controls.ts";
import { Alert, html, messageOf, singleClick, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import { reading } from "../kit/workers.ts";
import { commonOptionsOf, entriesOf, type PlanEntry, type Prepared } from "../state/fight.ts";
import {
  facing,
  fightAfter,
  numberOf,
  planOf,
  preparedOf,
  rearranged,
  titleOf,
  withPrepared,
  withSteps,
} from "../state/night.ts";
import { startNight } from "../table/seating.ts";
import type { Bench } from "../work/bench.ts";
import { runSearch } from "../work/search.ts";

interface Props {
  bench: Bench;
  open(tab: "Build" | "Table"): void;
}

export function NightView({ bench, open }: Props): View {
  const { plan, monster, editing } = bench.fight;
  const addOwn = (): boolean =>
    bench.edit((now) => ({ ...withPrepared(now, [preparedOf(now)]), editing: now.plan.length }));
  const addNew = (): void => {
    const empty = { rows: [] };
    if (bench.edit((now) => facing(withPrepared(now, [empty]), empty, now.plan.length))) {
      open("Build");
    }
  };
  const adders = [
    button("+ a new fight", addNew),
    editing === undefined && monster.length > 0 && button("+ the fight on the bench", addOwn),
    RESTS.map((rest) => button(`+ ${rest}`, () => bench.edit((now) => withPrepared(now, [rest])))),
  ];
  const run = (): unknown => startNight(bench.fight).then(() => open("Table"), bench.refuse);
  const clear = (): boolean => bench.edit((now) => rearranged(now, []), "Emptied the night.");
  const steps = plan.map((step, at) => stepView({ bench, open }, step, at));
  const night = card(
    "The game night",
    hint("Fights and rests in order, for the party under Build. Each fight has its own ground."),
    steps.length > 0 && html`<ol class="items plan">${steps}</ol>`,
    html`<div class="row">${adders}</div>`,
    html`<${TypedSteps} bench=${bench} />`,
    html`
      <div class="row">
        ${button("Run it at the table", run, { class: "primary", disabled: fightAfter(plan) < 0 })}
        ${steps.length > 0 && removeButton("Empty the night", "Empty the night", clear)}
      </div>
    `,
  );
  return columns(night, html`<${NightOdds} bench=${bench} />`);
}

function stepView({ bench, open }: Props, step: PlanEntry, at: number): View {
  const { plan, editing } = bench.fight;
  const [title, places] = [titleOf(step), [...plan.keys()]];
  const arrange = (order: number[], said?: string): boolean =>
    bench.edit((now) => rearranged(now, order), said);
  const earlier = (): boolean => arrange(places.toSpliced(at - 1, 2, at, at - 1));
  const buttons = [
    button("↑", earlier, {
      class: "quiet",
      "aria-label": `Move ${title} earlier`,
      disabled: at === 0,
    }),
    removeButton(
      "✕",
      `Remove ${title} from the night`,
      () => arrange(places.toSpliced(at, 1), `Removed ${title}.`),
    ),
  ];
  if (typeof step === "string") {
    return html`<li class="split rest"><span>${capitalized(step)}</span>${buttons}</li>`;
  }
  const edit = (): void => {
    bench.edit((now) => facing(now, step, at));
    open("Build");
  };
  const rename = (text: string): void => {
    const named = compact({ ...step, name: tidy(text) === "" ? undefined : checkName(text) });
    bench.edit((now) => ({ ...now, plan: now.plan.with(at, named) }), undefined, `step ${at}`);
  };
  const label = `Fight ${numberOf(plan, at)}`;
  const placeholder = titleOf({ rows: step.rows });
  return html`
    <li class="stack tight" aria-current=${at === editing}>
      <div class="split ends">
        <${Field} label=${label} value=${step.name} placeholder=${placeholder} onText=${rename} />
        ${button("Edit", edit, { "aria-label": `Edit ${title}` })}${buttons}
      </div>
      ${hint(about(step))}
    </li>
  `;
}

function about(fight: Prepared): string {
  const { rows, map, ground = DEFAULT_GROUND, distance, light, surprise, ambush, lair, morale } =
    fight;
  return [
    describeEncounter(entriesOf(rows)),
    map === undefined ? ground : "its own map",
    distance && `${distance} feet apart`,
    light,
    surprise && `${surprise} surprised`,
    ambush && `${ambush} in ambush`,
    lair && "in the lair",
    morale && "may run",
  ].filter(Boolean).join(" · ");
}

function TypedSteps({ bench }: { bench: Bench }): View {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (text === "") return;
    // The text goes at once, so that a second Enter has nothing to add.
    setText("");
    try {
      const { monster, edition = 2014 } = bench.fight;
      const steps = await reading().stepsOf(text, entriesOf(monster), `${edition}`);
      if (!bench.edit((now) => withSteps(now, steps))) setText(text);
      setProblem("");
    } catch (error) {
      setText(text);
      setProblem(messageOf(error).replaceAll("the bestiary command", "the search under Build"));
    }
  };
  const box = { look: "wide", placeholder: "4 orcs --ground forest; short rest" };
  return html`
    <form class="fields" onSubmit=${submit}>
      ${textBox("Or type steps", text, setText, box)}
      <button onClick=${singleClick()}>Add steps</button>
    </form>
    <${Alert} text=${problem} />
  `;
}

function NightOdds({ bench: { fight } }: { bench: Bench }): View {
  const { player, edition, seed, trials } = fight;
  const [heroes, plan] = [entriesOf(player, edition), planOf(fight)];
  const options = { ...commonOptionsOf(fight), seed, trials };
  const { value, error, isRunning } = useJob<{ day?: Day; share?: number }>(
    (signal, show) =>
      runSearch("day", [heroes, plan, options], signal, (_, share) => show({ share }))
        .then((day) => ({ day })),
    [JSON.stringify([heroes, plan, options])],
  );
  const status = isRunning
    ? html`<label>Playing the night…<progress value=${value?.share ?? 0}></progress></label>`
    : error
    ? html`<p class="note">${error}</p>`
    : report(value!.day!);
  return card(
    "Will they last?",
    hint("Wounds, deaths and spent slots carry from fight to fight."),
    html`<div class="stack night-odds" aria-busy=${isRunning}>${status}</div>`,
  );
}

function report(day: Day): View {
  const caveats = (): View => list([...day.warnings, ...day.assumptions]);
  return [
    html`<h3>${dayHeadline(day)}</h3>`,
    dayView(day),
    html`<${Fold} title="What the day leaves out and assumes" content=${caveats} />`,
  ];
}
