import type { Character } from "../../lib/battle/simple/character.ts";
import type { Choice, Controller } from "../../lib/battle/simple/scene.ts";
import { nameKey } from "../../lib/core/name.ts";
import { askUntil } from "../common/ask.ts";
import { printLines, type Terminal } from "../common/terminal.ts";

interface MenuItem<T> {
  value: T;
  /** What may be typed, in whole or its start, instead of the number. */
  label: string;
  note: string;
}

/** Lets the person at `terminal` decide for the players. */
export function handPlay(terminal: Terminal): Controller {
  function choose<T>(question: string, menu: readonly MenuItem<T>[]): T {
    if (menu.length === 1) return menu[0]!.value;
    printLines(terminal, menu.map(({ label, note }, at) => `      ${at + 1}. ${label}${note}`));
    const hint =
      `    Please answer with a name from the list, or a number from 1 to ${menu.length}.`;
    return askUntil(terminal, `    ${question}`, hint, (answer) => findItem(answer, menu)?.value);
  }

  return {
    chooseAction(actor: Character, choices: readonly Choice[]): Choice | undefined {
      if (actor.side !== "player") return undefined;
      printLines(terminal, [`    ${actor.name}'s turn (${health(actor)}):`]);
      return choose(
        `What does ${actor.name} do?`,
        choices.map((value) => ({
          value,
          label: value.name ?? value.kind,
          note: value.usesLeft === null ? "" : ` (${value.usesLeft} left)`,
        })),
      );
    },
    chooseTarget(actor: Character, candidates: readonly Character[]): Character | undefined {
      if (actor.side !== "player") return undefined;
      return choose(
        "Which target?",
        candidates.map((value) => ({ value, label: value.name, note: ` (${health(value)})` })),
      );
    },
  };
}

function findItem<T>(answer: string, menu: readonly MenuItem<T>[]): MenuItem<T> | undefined {
  const typed = nameKey(answer);
  if (/^\d+$/.test(typed)) return menu[Number(typed) - 1];
  const begun = menu.filter(({ label }) => nameKey(label).startsWith(typed));
  return begun.length === 1 ? begun[0] : begun.find(({ label }) => nameKey(label) === typed);
}

function health({ hitPoints, startingHitPoints, isDefending }: Character): string {
  return `${hitPoints}/${startingHitPoints} HP${isDefending ? ", defending" : ""}`;
}
