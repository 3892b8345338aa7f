/** The question that a move waits on. It stands where the buttons of the turn do, always in view. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer } from "../../../../lib/battle/table/interview.ts";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { button } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { numberField, submits } from "./forms.ts";
import type { Moves } from "./use_moves.ts";

const ABOUT = "the prompt";

export function Prompt(
  { pending, moves, cancel }: {
    pending: NonNullable<Table["pending"]>;
    moves: Moves;
    cancel(): void;
  },
): View {
  const { question: { who, text, notes, field, taps, trigger }, answers } = pending;
  const form = useRef<HTMLFormElement>(null);
  // On a phone, the keyboard would cover the taps.
  const isTyped = field && (taps.length === 0 || matchMedia("(pointer: fine)").matches);
  useLayoutEffect(() => {
    form.current!.querySelector<HTMLElement>(isTyped ? "input" : "button[type=button]")!.focus();
  }, [pending]);
  const give = (answer: Answer | null): unknown => moves.make({ type: "answer", answer }, ABOUT);
  const submit = submits(
    (change) => moves.make(change, ABOUT),
    ({ total }) => ({ type: "answer", answer: { type: "number", value: Number(total) } }),
  );
  const quiet = { class: "quiet" };
  return html`
    <form class="stack tight prompt" ref=${form} aria-labelledby="question" onSubmit=${submit}>
      <p id="question"
        aria-live="assertive"><b>${`${who}: `}</b>${text} <small>${notes.join(" · ")}</small></p>
      <div class="row">
        ${field && [
          numberField("total", [field.least, field.most], {
            "aria-label": field.label,
            placeholder: field.label,
            required: true,
          }),
          html`<button class="primary">Enter</button>`,
        ]}
        ${taps.map((label) => button(label, () => give({ type: "tap", label })))}
      </div>
      <div class="row others">
        ${field && button("Roll it", () => give({ type: "roll" }), quiet)}
        ${field && button("Roll the rest", () => give({ type: "roll all" }), quiet)}
        ${trigger &&
          button("Doesn't apply", () => give({ type: "skip", trigger: trigger.number }), quiet)}
        ${button("Back", () => answers.length > 0 ? give(null) : cancel(), quiet)}
      </div>
      <${Alert} text=${moves.refused(ABOUT)} />
    </form>
  `;
}
