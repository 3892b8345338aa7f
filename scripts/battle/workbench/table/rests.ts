/** The rests that a party takes before its next fight begins. */
import { useState } from "preact/hooks";
import type { Rest } from "../../../../lib/battle/sheet/plan.ts";
import type { Seat } from "../../../../lib/battle/table/glance.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { listed } from "../../../../lib/core/text.ts";
import { button, hint } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { ignoreSecondTap, numberField, numberIn, submits } from "./forms.ts";
import type { Change } from "./referee.ts";
import type { Moves } from "./use_moves.ts";

const ABOUT = "the rests";

/** `due` are those that the night has planned here. */
export function Rests(
  { seats, due, moves }: { seats: readonly Seat[]; due: readonly Rest[]; moves: Moves },
): View {
  const [isOpen, setOpen] = useState(false);
  const make = async (change: Change): Promise<boolean> => {
    const isMade = await moves.make(change, ABOUT);
    if (isMade) setOpen(false);
    return isMade;
  };
  const spenders = seats.filter(({ side, fate, hitDice }) =>
    side === "player" && fate !== "dead" && hitDice.left.length > 0
  );
  const submit = submits(make, (fields) => ({
    type: "rest",
    rest: "short rest",
    hitDice: spenders.map(({ name }) => (
      {
        name,
        count: numberIn(fields[`count ${name}`]) ?? 0,
        total: numberIn(fields[`total ${name}`]),
      }
    )),
  }));
  const rows = spenders.map(({ name, hitPoints, maximum, hitDice: { left, worthwhile } }) =>
    html`
      <li class="fields" key=${name}>
        <p class="grows"><b>${name}</b> <small>${`${hitPoints}/${maximum} HP, ${left.length} left of ${
          left[0]
        }`}</small></p>
        <label class="tiny">Dice${numberField(`count ${name}`, [0, left.length], {
          defaultValue: worthwhile,
          "aria-label": `Dice of ${name}`,
        })}</label>
        <label class="narrow">Healed${numberField(`total ${name}`, [0, LIMITS.hitPoints], {
          placeholder: "total",
          "aria-label": `Healed of ${name}`,
        })}</label>
      </li>
    `
  );
  const look = (rest: Rest): string => due[0] === rest && !isOpen ? "primary" : "";
  return html`
    <div class="stack tight strip rests">
      <div class="row">
        <p class="grows">${due.length > 0
          ? `Planned here: a ${listed([...due])}.`
          : "Before it begins:"}</p>
        ${button("Short rest", () => setOpen(!isOpen), {
          class: look("short rest"),
          "aria-expanded": isOpen,
        })}
        ${button("Long rest", () => make({ type: "rest", rest: "long rest" }), {
          class: look("long rest"),
        })}
      </div>
      ${isOpen && html`
        <form class="stack tight" onSubmit=${submit} onClick=${ignoreSecondTap}>
          ${hint(
            "Type the hit dice that each spends, and all that they healed. A blank is asked for, or rolled.",
          )}
          <ul class="items">${rows}</ul>
          <div class="row"><button class="primary">Take the rest</button></div>
        </form>
      `}
      <${Alert} text=${moves.refused(ABOUT)} />
    </div>
  `;
}
