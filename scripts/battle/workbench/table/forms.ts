/** What the tracker's forms share. */
import type { Seat } from "../../../../lib/battle/table/glance.ts";
import type { Range } from "../../../../lib/core/number.ts";
import { options } from "../kit/controls.ts";
import { html, singleClick, type View } from "../kit/html.ts";
import type { Change } from "./referee.ts";

export interface SeatProps {
  seat: Seat;
  seats: readonly Seat[];
  /** Says whether the move was made. */
  make(change: Change): Promise<boolean>;
}

export type Fields = Record<string, string | undefined>;

/** A form is emptied as it is sent, so that a second tap repeats nothing. A refusal fills it again. */
export function submits(make: SeatProps["make"], moveOf: (fields: Fields) => Change) {
  return async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields = Object.fromEntries(new FormData(form, event.submitter)) as Fields;
    form.reset();
    if (await make(moveOf(fields))) return;
    for (const input of form.querySelectorAll<HTMLInputElement>("input, select")) {
      if (input.type === "checkbox") input.checked = input.name in fields;
      else input.value = fields[input.name] ?? "";
    }
  };
}

/** A second tap would find the form empty, and the browser would then complain of it. */
export function ignoreSecondTap(event: Event): void {
  if (event.target instanceof HTMLButtonElement) singleClick()(event);
}

/** A field of a form. It starts on `blank`, which is no choice; "choose" makes one required. */
export function select(
  label: string,
  name: string,
  values: readonly string[],
  blank: string,
  look = "",
): View {
  const choices = options([["", blank], ...values]);
  const attributes = { name, required: blank === "choose" };
  return html`<label class=${look}>${label}<select ...${attributes}>${choices}</select></label>`;
}

/** A phone's keypad has no minus, which a total so seldom needs. */
export function numberField(name: string, [min, max]: Range, more?: object): View {
  return html`<input type="number" inputmode="numeric" autocomplete="off" ...${{
    name,
    min,
    max,
    ...more,
  }} />`;
}

export function numberIn(text?: string): number | undefined {
  return text ? Number(text) : undefined;
}
