/** One combatant's line in the order of turns. */
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import type { Seat } from "../../../../lib/battle/table/glance.ts";
import type { DamageSource } from "../../../../lib/battle/table/wounds.ts";
import { counted } from "../../../../lib/core/text.ts";
import { button, meter } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { Sheet } from "../kit/sheet.ts";
import { type ActingProps, Actions } from "./acting.ts";
import { Controls } from "./controls.ts";
import { numberField, type SeatProps, submits } from "./forms.ts";

interface Props extends ActingProps {
  source: DamageSource;
  entry?: PartyEntry;
  /** What not to forget of it just now. */
  reminders: string[];
  hasTurn: boolean;
  isOpen: boolean;
  /** Why its last move was refused. */
  refusal?: string;
  toggle(): void;
}

export function SeatRow(
  { hasTurn, isOpen, refusal, entry, reminders, toggle, ...props }: Props,
): View {
  const { seat, intent, make } = props;
  const { name, side, initiative, hitPoints, maximum, temporary, fate, armorClass } = seat;
  const setInitiative = async ({ currentTarget }: Event): Promise<void> => {
    const input = currentTarget as HTMLInputElement;
    const score = input.value === "" ? undefined : Number(input.value);
    const isMade = await make({ type: "initiative", target: name, score });
    if (!isMade) input.value = String(initiative ?? "");
  };
  const legendary = seat.pools.find((pool) => pool.name === "legendary actions");
  const notes = [
    armorClass !== null && `AC ${armorClass}`,
    seat.role,
    seat.isComing && `arrives in round ${seat.arrives}`,
    seat.hasFled && "fled",
    fate,
    seat.isSurprised && "surprised",
    seat.isConcentrating && "concentrating",
    legendary && !fate && `${legendary.left}/${legendary.size} legendary actions`,
  ].filter(Boolean).join(" · ");
  const effects = seat.effects.map((it) => {
    const end = (): unknown =>
      make({ type: "lift", target: name, effect: it.name, place: it.place });
    const label = { key: `${it.place}`, "aria-label": `End ${labelOf(it)} on ${name}` };
    return button(`${labelOf(it)} ×`, end, label);
  });
  const winTie = (): unknown => make({ type: "winTie", target: name });
  const tie = seat.isTied && !fate &&
    button("Win the tie", winTie, { class: "quiet", "aria-label": `Win the tie: ${name}` });
  const isReady = !fate && !seat.isComing && !seat.hasFled;
  const acts = isReady && (hasTurn || isOpen || reminders.length > 0 || intent?.actor === name);
  return html`
    <li class=${`strip seat ${side}`} data-fate=${seat.isComing || seat.hasFled
      ? "away"
      : fate} aria-current=${hasTurn}>
      <input class="score" type="number" placeholder="roll" aria-label=${`Initiative of ${name}`} ref=${showing(
        String(initiative ?? ""),
      )} onChange=${setInitiative} />
      <button class="who" aria-expanded=${isOpen} onClick=${toggle}>
        <span class="row name"><b>${name}</b><small>${notes}</small></span>
        <span class="points"><b>${hitPoints}</b><small>${`/${maximum}${
          temporary ? ` +${temporary}` : ""
        } HP`}</small></span>
        ${meter(hitPoints / (maximum || 1))}
      </button>
      ${effects.length > 0 && html`<div class="row effects">${effects}</div>`}
      ${tie && html`<div class="row change">${tie}</div>`}
      ${fate === "dying" && html`<${DeathSaves} ...${props} />`}
      ${reminders.length > 0 && html`<p class="reminders">${reminders.join(" · ")}</p>`}
      ${isOpen && html`<${Controls} ...${props} />`}
      ${acts && html`<${Actions} hasTurn=${hasTurn} ...${props} />`}
      <${Alert} text=${refusal} />
      ${hasTurn && side === "monster" && entry && html`<${Sheet} entry=${entry} />`}
    </li>
  `;
}

/** Sets a field only when its value changes, since the odds redraw the page while someone types. */
function showing(value: string) {
  return (input: HTMLInputElement | null): void => {
    if (!input || input.dataset.shown === value) return;
    input.dataset.shown = value;
    input.value = value;
  };
}

function labelOf({ name, conditions, turnsLeft }: Seat["effects"][number]): string {
  const given = conditions.filter((it) => it !== name).join(", ");
  const time = turnsLeft === undefined || turnsLeft > 10
    ? ""
    : turnsLeft === 0
    ? ", this turn"
    : `, ${counted(turnsLeft, "turn")}`;
  return `${name}${given && `: ${given}`}${time}`;
}

function DeathSaves(
  { seat: { name: target, successes = 0, failures = 0, addsToSaves }, make }: SeatProps,
): View {
  const submit = submits(make, ({ die }) => ({ type: "deathSave", target, total: Number(die) }));
  const pips = (count: number, word: string): View =>
    html`<span class=${word} role="img" aria-label=${`${count} ${word}`}>${`${word} ${
      "●".repeat(count)
    }${"○".repeat(3 - count)}`}</span>`;
  return html`
    <form class="fields saves" onSubmit=${submit}>
      <p>${pips(successes, "made")}${pips(failures, "failed")}</p>
      ${numberField("die", [1, 40], {
        required: true,
        placeholder: "total",
        "aria-label": `Death save of ${target}`,
      })}
      <button>Enter</button>
      ${button("Roll", () => make({ type: "deathSave", target }))}
      ${addsToSaves &&
        (["Natural 20", "Natural 1"] as const).map((total) =>
          button(total, () => make({ type: "deathSave", target, total }))
        )}
    </form>
  `;
}
