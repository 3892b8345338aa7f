/** The small parts that every tab uses. */
import { useId, useState } from "preact/hooks";
import { html, messageOf, singleClick, valueOf, type View } from "./html.ts";

export { card, columns, hint, list, meter, roughNote, table } from "../../reports/parts.ts";

type Attributes = Record<string, string | boolean>;

interface FieldProps {
  label: string;
  /** Whose it is, for those who cannot see the row. */
  of?: string;
  value?: string | number;
  placeholder?: string;
  look?: string;
  /** Throws for text that cannot be used. */
  onText(text: string): void;
}

/** Takes effect with each key. What cannot be used stays as typed, and is explained on leaving. */
export function Field({ label, of, value, placeholder, look, onText }: FieldProps): View {
  const [draft, setDraft] = useState<{ text: string; error?: string; isLeft?: boolean }>();
  const id = useId();
  const type = (event: Event): void => {
    const text = valueOf(event);
    try {
      onText(text);
      setDraft({ text });
    } catch (error) {
      setDraft({ text, error: messageOf(error) });
    }
  };
  const leave = (): void => setDraft((now) => now?.error ? { ...now, isLeft: true } : undefined);
  const error = draft?.isLeft && `${label}: ${draft.error} It stays at ${value ?? "its own"}.`;
  const attributes = {
    "aria-label": of && `${label} of ${of}`,
    "aria-invalid": !!draft?.error,
    "aria-describedby": error ? id : undefined,
    inputMode: typeof value === "number" && label !== "Initiative" ? "numeric" : undefined,
    value: draft?.text ?? value ?? "",
    placeholder,
    onInput: type,
    onBlur: leave,
    onKeyDown: ({ key }: KeyboardEvent) => key === "Enter" && leave(),
  };
  return html`
    <label class=${look}>${label}<input autocomplete="off" ...${attributes} /></label>
    ${error && html`<p class="alert" role="alert" id=${id}>${error}</p>`}
  `;
}

/** A field whose text the caller keeps. */
export function textBox(
  label: string,
  value: string,
  set: (text: string) => void,
  { look, ...more }: Attributes,
): View {
  const attributes = { ...more, value, onInput: (event: Event) => set(valueOf(event)) };
  return html`<label class=${look}>${label}<input ...${attributes} /></label>`;
}

type Choices = readonly (string | number | readonly [value: string, shown: string])[];

export function choice<T extends string>(
  label: string,
  value: T | number,
  choices: Choices,
  onPick: (value: T) => void,
  { of, look, name = label }: { of?: string; look?: string; name?: string } = {},
): View {
  const attributes = {
    "aria-label": of ? `${name} of ${of}` : name,
    value,
    onInput: (event: Event) => onPick(valueOf(event) as T),
  };
  const select = html`<select ...${attributes}>${options(choices)}</select>`;
  return html`<label class=${look}>${label}${select}</label>`;
}

export function options(choices: Choices): View {
  return choices.map((it) => {
    const [value, shown] = typeof it === "object" ? it : [it, it];
    return html`<option value=${value}>${shown}</option>`;
  });
}

/** A double click presses it once. */
export function button(
  text: string,
  onClick: (event: Event) => unknown,
  more?: Attributes,
): View {
  return html`<button type="button" onClick=${singleClick(onClick)} ...${more}>${text}</button>`;
}

/** A button that removes itself. The focus goes to its card, and not to the page's top. */
export function vanishingButton(text: string, press: () => unknown, more?: Attributes): View {
  return button(text, ({ currentTarget }) => {
    (currentTarget as HTMLElement).closest<HTMLElement>(".card")?.focus({ preventScroll: true });
    press();
  }, more);
}

export function removeButton(text: string, label: string, remove: () => unknown): View {
  return vanishingButton(text, remove, { class: "quiet danger", "aria-label": label });
}

/** The same file can be chosen twice running. */
export function filePicker(
  label: string,
  onFiles: (...files: [File, ...File[]]) => unknown,
  { accept, multiple }: { accept?: string; multiple?: boolean },
): View {
  const pick = ({ currentTarget }: Event): void => {
    const input = currentTarget as HTMLInputElement;
    const [first, ...others] = input.files ?? [];
    if (first) onFiles(first, ...others);
    input.value = "";
  };
  return html`<label>${label}<input type="file" accept=${accept} multiple=${multiple} onChange=${pick} /></label>`;
}

/** Its content is made only once it is opened. */
export function Fold(
  { title, label, content }: { title: View; label?: string; content(): View },
): View {
  const [isOpen, setOpen] = useState(false);
  const toggle = (event: Event): void => setOpen((event.target as HTMLDetailsElement).open);
  return html`
    <details onToggle=${toggle}>
      <summary aria-label=${label}>${title}</summary>
      ${isOpen && html`<div class="stack">${content()}</div>`}
    </details>
  `;
}

export function checkbox(
  label: View,
  isOn: boolean,
  set: (isOn: boolean) => unknown,
  more?: Attributes,
): View {
  const attributes = { type: "checkbox", checked: isOn, onChange: () => set(!isOn), ...more };
  return html`<label class="row check"><input ...${attributes} />${label}</label>`;
}
