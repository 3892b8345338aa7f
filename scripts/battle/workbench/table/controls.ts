/** What can be done to one combatant by hand. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Marking, MARKINGS } from "../../../../lib/battle/sheet/fight_state.ts";
import {
  ABILITIES,
  type Ability,
  DAMAGE_TYPES,
  type DamageType,
} from "../../../../lib/battle/sheet/terms.ts";
import { AMOUNTS, type DamageSource, SOURCES } from "../../../../lib/battle/table/wounds.ts";
import { html, type View } from "../kit/html.ts";
import { ignoreSecondTap, numberField, type SeatProps, select, submits } from "./forms.ts";

/** `source` is what damage is taken to come from. */
type Props = SeatProps & { source: DamageSource };

export function Controls(props: Props): View {
  const { seat: { name: target, side, fate, isConcentrating, isComing, hasFled }, make } = props;
  const button = (
    type: "stabilize" | "kill" | "flee" | "breakConcentration",
    label: string,
  ): View =>
    html`<button class=${type === "kill" ? "danger" : ""} onClick=${() =>
      make({ type, target })}>${label}</button>`;
  if (hasFled) return null;
  if (isComing) return html`<div class="row controls">${button("flee", "Never comes")}</div>`;
  const more = html`
    <details>
      <summary>Conditions and spells</summary>
      <${Conditions} ...${props} />
      <${Effects} ...${props} />
    </details>
    <details>
      <summary>Slots and uses</summary>
      <${Pools} ...${props} />
    </details>
    <div class="row">
      ${isConcentrating && button("breakConcentration", "Lose concentration")}
      ${fate === "dying" && button("stabilize", "Stabilize")}
      ${side === "monster" && !fate && button("flee", "Runs away")}
      ${button("kill", "Dead or gone")}
    </div>
  `;
  const controls = [html`<${HitPoints} ...${props} />`, fate !== "dead" && more];
  return html`<div class="stack tight controls">${controls}</div>`;
}

function HitPoints({ seat: { name: target, fate }, source, make }: Props): View {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector("input")!.focus(), []);
  const submit = submits(make, (fields) => {
    const amount = Number(fields.amount);
    if (fields.does === "heal" || fields.does === "temporary") {
      return { type: fields.does, target, amount };
    }
    return {
      type: "damage",
      target,
      amount,
      damageType: fields.type as DamageType || undefined,
      from: fields.from as DamageSource || undefined,
      isCritical: fields.critical !== undefined,
    };
  });
  const amount = html`<label class="narrow">Amount${
    numberField("amount", AMOUNTS, { required: true })
  }</label>`;
  // Its own key takes the focus out of it at a death, so that the next number revives nobody.
  if (fate === "dead") {
    return html`
      <form class="fields" key="revive" ref=${form}
        onSubmit=${submit}>${amount}<button name="does" value="heal">Revive</button></form>
    `;
  }
  return html`
    <form class="fields" ref=${form} onSubmit=${submit} onClick=${ignoreSecondTap}>
      ${amount}
      ${select("Type", "type", DAMAGE_TYPES, "none")}
      ${select(
        "From",
        "from",
        SOURCES,
        source === "other" ? "by its type" : `their ${source}`,
        "half",
      )}
      <div class="row">
        <button class="primary" name="does" value="damage">Damage</button>
        <button name="does" value="heal">Heal</button>
        <button name="does" value="temporary">Temp HP</button>
      </div>
      ${fate &&
        html`<label class="row check"><input type="checkbox" name="critical" />Critical hit</label>`}
    </form>
  `;
}

function Conditions({ seat: { name: target }, seats, make }: SeatProps): View {
  const submit = submits(make, ({ condition, source, turns, ability, dc }) => ({
    type: "condition",
    target,
    condition: {
      name: condition as Marking,
      ...source && { source },
      ...turns && { turnsLeft: Number(turns) },
      ...ability && { save: { ability: ability as Ability, dc: Number(dc) } },
    },
  }));
  const others = seats.map(({ name }) => name).filter((name) => name !== target);
  return html`
    <form class="fields" onSubmit=${submit} onClick=${ignoreSecondTap}>
      ${select("Condition", "condition", MARKINGS, "choose", "half")}
      ${select("Caused by", "source", others, "nobody", "half")}
      <label>Its turns<input name="turns" type="number" min="0" max="999" placeholder="all" /></label>
      ${select("Save ends", "ability", ABILITIES, "no")}
      <label>DC<input name="dc" type="number" min="1" max="40" defaultValue="13" required /></label>
      <button>Add condition</button>
    </form>
  `;
}

/** Spells and features that someone at the table has, with all their rules. */
function Effects({ seat, seats, make }: SeatProps): View {
  const submit = submits(
    make,
    ({ effect }) => ({ type: "effect", target: seat.name, ...JSON.parse(effect!) }),
  );
  const groups = seats.flatMap(({ name: source, causes }) => {
    const choices = causes.filter((name) => name !== "Dodge" || source === seat.name)
      .map((name) => html`<option value=${JSON.stringify({ name, source })}>${name}</option>`);
    return choices.length > 0 ? [html`<optgroup label=${source}>${choices}</optgroup>`] : [];
  });
  return html`
    <form class="fields" onSubmit=${submit} onClick=${ignoreSecondTap}>
      <label
        class="half">Spell or feature<select name="effect" required><option value="">choose</option>${groups}</select></label>
      <button>Add effect</button>
    </form>
  `;
}

function Pools({ seat: { name: target, pools }, make }: SeatProps): View {
  const rows = pools.map(({ name: pool, left, size }) => {
    const step = (to: number, verb: string, sign: string): View => {
      const isOut = to < 0 || to > size;
      const click = () => isOut || make({ type: "spend", target, pool, amount: left - to });
      return html`<button aria-label=${`${verb} ${pool}`} aria-disabled=${isOut} onClick=${click}>${sign}</button>`;
    };
    return html`
      <li class="split"
        key=${pool}><span>${pool}</span>${step(
          left - 1,
          "Spend",
          "−",
        )}<b>${`${left}/${size}`}</b>${step(left + 1, "Restore", "+")}</li>
    `;
  });
  return html`<ul class="pools">${rows}</ul>`;
}
