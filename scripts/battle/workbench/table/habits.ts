/** Whose dice are rolled. */
import { type Side, SIDES } from "../../../../lib/battle/sheet/terms.ts";
import { checkbox, choice } from "../kit/controls.ts";
import { html, type View } from "../kit/html.ts";
import type { Session } from "./session.ts";

const ROLLERS = [["table", "we roll"], ["engine", "the engine rolls"]] as const;
const LABELS: Record<Side, string> = { player: "Heroes' dice", monster: "Monsters' dice" };

export function HabitFields(
  { session, hasLegends }: { session: Session; hasLegends: boolean },
): View {
  const { realDice, legendsAct } = session.habits;
  const set: Session["setHabits"] = (habits) => session.inTurn(() => session.setHabits(habits));
  const fields = SIDES.map((side) => {
    const pick = (roller: string): void =>
      set({
        realDice: SIDES.filter((it) => it === side ? roller === "table" : realDice.includes(it)),
      });
    return choice(LABELS[side], realDice.includes(side) ? "table" : "engine", ROLLERS, pick);
  });
  return html`
    <div class="fields pairs">${fields}</div>
    ${hasLegends && !realDice.includes("monster") &&
      checkbox(
        "The engine takes legendary actions",
        legendsAct,
        (legendsAct) => set({ legendsAct }),
      )}
  `;
}
