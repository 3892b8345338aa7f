/** One action, one form: what someone can do, and whom it is done to. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../../../../lib/battle/sheet/terms.ts";
import type { ActionForm } from "../../../../lib/battle/table/action_forms.ts";
import type { Use } from "../../../../lib/battle/table/actions.ts";
import type { Seat } from "../../../../lib/battle/table/glance.ts";
import type { RollOutcome } from "../../../../lib/battle/table/real_dice.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { button, checkbox, choice, hint } from "../kit/controls.ts";
import { html, type View } from "../kit/html.ts";
import { type Fields, ignoreSecondTap, numberField, numberIn, type SeatProps } from "./forms.ts";

/** A form that is open, and whom it starts with. */
export interface Intent {
  actor: string;
  label: string;
  targets?: readonly string[];
}

export interface ActingProps extends SeatProps {
  intent?: Intent;
  realDice: readonly Side[];
  intend(intent?: Intent): void;
}

const MOST_CHIPS = 6;

/** Its attacks and breaths are a tap away, and its spells and the rest are in a list. */
export function Actions({ hasTurn, ...props }: ActingProps & { hasTurn: boolean }): View {
  const { seat: { name: actor, actions }, intent, intend } = props;
  const form = intent?.actor === actor && actions.find(({ label }) => label === intent.label);
  if (form) return html`<${ActionFields} key=${form.label} form=${form} ...${props} />`;
  const isLegendary = ({ cost }: ActionForm): boolean => cost === "legendary" || cost === "lair";
  const chips = actions.filter((it) =>
    hasTurn ? !isLegendary(it) && it.spell <= 0 && (it.test || it.dice.length > 0) : isLegendary(it)
  ).slice(0, MOST_CHIPS);
  const labelOf = ({ label, bar }: ActionForm): string => bar ? `${label}, ${bar}` : label;
  const others = actions.filter((it) => !chips.includes(it))
    .map((it) => [it.label, labelOf(it)] as const);
  const open = (label: string): void => intend({ actor, label });
  return html`
    <div class="row chips">
      ${chips.map((it) => button(labelOf(it), () => open(it.label), { disabled: !!it.bar }))}
      ${others.length > 0 &&
        choice("", "", [["", "Spell or action…"], ...others], open, {
          of: actor,
          name: "Spell or action",
        })}
    </div>
  `;
}

function ActionFields(
  { form, seat, seats, intent, realDice, intend, make }: ActingProps & { form: ActionForm },
): View {
  const { label, aimsAt, takesMany, test, dice } = form;
  const isFriend = (it: Seat): boolean => it.side === seat.side;
  const isLikely = (it: Seat): boolean => isFriend(it) === (aimsAt === "friends");
  const candidates = aimsAt === "itself" ? [] : seats
    .filter((it) =>
      !it.isComing && !it.hasFled && (it.fate !== "dead" || (aimsAt === "friends" && isFriend(it)))
    )
    .filter((it) =>
      isLikely(it) || (takesMany && test?.type === "save" && (it !== seat || form.spell > 0))
    )
    .sort((a, b) => Number(isLikely(b)) - Number(isLikely(a)));
  const only = candidates.length === 1 ? [candidates[0]!.name] : [];
  const [ticked, setTicked] = useState(intent!.targets ?? only);
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => element.current!.querySelector<HTMLElement>("input, button")!.focus(), []);

  const rollsSave = (it: Seat): boolean => test?.type === "save" && realDice.includes(it.side);
  const rows = candidates.map((it) => {
    const { name, armorClass } = it;
    const isTicked = ticked.includes(name);
    const tick = (isOn: boolean): void =>
      setTicked(
        !isOn ? ticked.filter((it) => it !== name) : takesMany ? [...ticked, name] : [name],
      );
    const armor = test?.type === "attack" && armorClass !== null &&
      html`<small>${`AC ${armorClass}`}</small>`;
    const saved = isTicked && rollsSave(it) &&
      html`
        <label
          class="row check"><input type="checkbox" name=${`saved ${name}`} aria-label=${`${name} saved`} />saved</label>
      `;
    return html`<li class="split" key=${name}>${
      checkbox([name, armor], isTicked, tick, { "aria-label": name })
    }${saved}</li>`;
  });
  const isReal = realDice.includes(seat.side);
  const amounts = dice.map((text, at) =>
    html`<label class="half">${text}${
      numberField(`amount ${at}`, [0, LIMITS.hitPoints], {
        placeholder: !isReal ? "rolled" : text.includes("for each") ? "one roll" : "total",
      })
    }</label>`
  );
  const outcomes = test?.type === "attack" && isReal && !takesMany
    ? ["Hit", "Critical", "Miss"]
    : [];
  const isSent = useRef(false);
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (isSent.current) return;
    const fields = Object.fromEntries(new FormData(element.current!, event.submitter)) as Fields;
    const targets: Use["targets"] = candidates.filter(({ name }) => ticked.includes(name)).map((
      it,
    ) => ({
      name: it.name,
      outcome: rollsSave(it)
        ? (`saved ${it.name}` in fields ? "Saved" : "Failed")
        : fields.outcome as RollOutcome,
    }));
    const amounts = dice.map((_, at) => numberIn(fields[`amount ${at}`]) ?? null);
    isSent.current = true;
    if (await make({ type: "use", actor: seat.name, action: label, targets, amounts })) intend();
    else isSent.current = false;
  };
  return html`
    <form class="stack tight action" ref=${element} aria-label=${`${label} of ${seat.name}`} onSubmit=${submit}
      onClick=${ignoreSecondTap}>
      <p><b>${label}</b> <small>${test?.text}</small></p>
      ${rows.length > 0 && html`<ul class="targets">${rows}</ul>`}
      ${amounts.length > 0 && html`<div class="fields">${amounts}</div>`}
      ${outcomes.length > 0 && hint("For a critical hit, type the total with its extra dice.")}
      <div class="row">
        ${outcomes.length > 0
          ? outcomes.map((it, at) =>
            html`<button class=${
              at === 0 ? "primary" : ""
            } name="outcome" value=${it}>${it}</button>`
          )
          : html`<button class="primary">Do it</button>`}
        ${button("Cancel", () => intend(), { class: "quiet" })}
      </div>
    </form>
  `;
}
