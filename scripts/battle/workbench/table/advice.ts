/** What a monster had best do, and how to bring back a fight that has turned worse than was planned. */
import type { AdvisedOption } from "../../../../lib/battle/odds/advice.ts";
import { describeEasing } from "../../../../lib/battle/table/easing.ts";
import type { Seat } from "../../../../lib/battle/table/glance.ts";
import { asPlanned, WORSE } from "../../../../lib/battle/table/remedies.ts";
import { situationOf, type Table } from "../../../../lib/battle/table/table.ts";
import { listed } from "../../../../lib/core/text.ts";
import { percent } from "../../reports/figures.ts";
import { button, hint, vanishingButton } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import type { Intent } from "./acting.ts";
import { jobs } from "./odds.ts";
import { latestOf } from "./refereeing.ts";
import type { Moves } from "./use_moves.ts";

interface Props {
  table: Table;
  /** The players' chance, once it is settled and the workers are free. */
  players?: number;
}

const SHOWN = 3;
/** A change that gains less is not worth making. */
const LEAST_GAIN = 0.03;

export function Advice(
  { table, players, seat, intend }: Props & { seat: Seat; intend(intent: Intent): void },
): View {
  const isSettled = players !== undefined;
  const { value, error, isRunning } = useJob(
    (signal) => isSettled ? jobs(signal).advise(situationOf(table)) : undefined,
    [table.steps.at(-1), isSettled],
  );
  const advice = isRunning ? undefined : value;
  const line = ({ action, spell = -1, targets, players }: AdvisedOption): View => {
    const form = seat.actions.find((it) =>
      it.name === action && Math.max(0, it.spell) === Math.max(0, spell) && !it.bar
    );
    const others = targets.filter((it) => it !== seat.name);
    const text = `${action}${spell > 0 ? ` (level ${spell})` : ""}${
      others.length > 0 ? ` on ${listed(others)}` : ""
    }`;
    const use = form &&
      button("Use", () => intend({ actor: seat.name, label: form.label, targets }), {
        class: "quiet",
        "aria-label": `Use ${text}`,
      });
    return html`<li class="split"><span>${text}</span>${use}<b>${
      percent(players.probability, 0)
    }</b></li>`;
  };
  return html`
    <section class="card advice" aria-busy=${!advice && !error}>
      <h2>${`Best for ${seat.name}`}</h2>
      <${Alert} text=${error} />
      ${advice && html`<ol class="items">${advice.options.slice(0, SHOWN).map(line)}</ol>`}
      ${hint(
        !advice
          ? "Trying its options…"
          : advice.reason ?? "With the players' chance to win after each.",
      )}
    </section>
  `;
}

export function Remedies({ table, players, moves }: Props & { moves: Moves }): View {
  const { value, isRunning } = useJob(async (signal) => {
    if (players === undefined) return undefined;
    const planned = await jobs(signal).chanceAsPlanned(asPlanned(table));
    if (players > planned - WORSE) return undefined;
    const { pending: _, ...now } = latestOf(table);
    const ways = await jobs(signal).waysOf(now);
    const remedies = await Promise.all(
      ways.map((way) => jobs(signal).remedyAmong(now, way, planned)),
    );
    return { planned, remedies: remedies.filter((it) => it.players >= players + LEAST_GAIN) };
  }, [table.steps.at(-1), players]);
  if (isRunning || !value?.remedies.length) return null;
  const lines = value.remedies.map(({ easing, players }) => {
    const text = describeEasing(easing);
    const make = (): unknown => moves.make({ type: "ease", ...easing });
    const press = vanishingButton("Do it", make, {
      class: "quiet",
      "aria-label": `Do it: ${text}`,
    });
    return html`<li class="split"><span>${text}</span>${press}<b>${percent(players, 0)}</b></li>`;
  });
  return html`
    <section class="card remedies">
      <h2>Worse than you planned</h2>
      ${hint(
        `The players' chance was ${
          percent(value.planned, 0)
        } as it began. Each of these raises it again.`,
      )}
      <ul class="items">${lines}</ul>
    </section>
  `;
}
