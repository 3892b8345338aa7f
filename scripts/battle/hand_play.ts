import type { Chooser, Glance, Option } from "../../lib/battle/sheet/rule_set.ts";
import { nameKey } from "../../lib/core/name.ts";
import { askUntil } from "../common/ask.ts";
import { printLines, type Terminal } from "../common/terminal.ts";

interface HandPlay extends Chooser {
  /** Tells it that something has happened since its last question. */
  noteEvent(): void;
}

/** Lets the person at `terminal` decide for the players. `picture` gives lines to show before a menu. */
export function handPlay(terminal: Terminal, picture: () => string[] = () => []): HandPlay {
  /** Who has chosen something that nothing has come of yet. */
  let waiting: string | null = null;

  function choose(question: string, menu: readonly Option[]): number {
    if (menu.length === 1) return 0;
    printLines(terminal, menu.map((option, at) => `      ${at + 1}. ${describe(option)}`));
    const hint =
      `    Please answer with a name from the list, or a number from 1 to ${menu.length}.`;
    return askUntil(terminal, `    ${question}`, hint, (answer) => placeOf(answer, menu));
  }

  return {
    noteEvent(): void {
      waiting = null;
    },
    chooseOption(actor: Glance, options: readonly Option[]): number | undefined {
      const { name, side } = actor;
      if (side !== "player") return undefined;
      const isPlace = options[0]?.isPlace;
      if (!isPlace) {
        printLines(terminal, [
          ...waiting === name ? [`    ${name} finds no way to do that, or no better place.`] : [],
          ...picture(),
          `    ${name}'s turn (${health(actor).join(", ")}):`,
          ...distanceLines(actor),
        ]);
      }
      const place = choose(isPlace ? `Where does ${name} go?` : `What does ${name} do?`, options);
      // The last place is to stay.
      waiting = isPlace && place === options.length - 1 ? null : name;
      return place;
    },
    chooseTarget(actor: Glance, candidates: readonly Glance[]): number | undefined {
      if (actor.side !== "player") return undefined;
      return choose(
        "Which target?",
        candidates.map((it) => ({
          label: it.name,
          notes: [
            ...health(it),
            ...it.feet ? [`${it.feet} feet away`] : [],
            ...it.drawsAttack ? ["draws an opportunity attack"] : [],
          ],
        })),
      );
    },
  };
}

/** An answer is a number, a label or the start of only one label. */
function placeOf(answer: string, menu: readonly Option[]): number | undefined {
  const typed = nameKey(answer);
  if (/^\d+$/.test(typed)) return menu[Number(typed) - 1] && Number(typed) - 1;
  const labels = menu.map(({ label }) => nameKey(label));
  const begun = [...labels.keys()].filter((at) => labels[at]!.startsWith(typed));
  return begun.length === 1 ? begun[0] : begun.find((at) => labels[at] === typed);
}

function describe({ label, notes }: Option): string {
  const news = notes.filter((note) => note !== label);
  return news.length === 0 ? label : `${label} (${news.join(", ")})`;
}

function health({ hitPoints, startingHitPoints, effects }: Glance): string[] {
  return [`${hitPoints}/${startingHitPoints} HP`, ...effects];
}

function distanceLines({ enemies = [] }: Glance): string[] {
  const distances = enemies.map(({ name, feet }) => `${name} at ${feet} feet`);
  return distances.length > 0 ? [`    Enemies: ${distances.join(", ")}.`] : [];
}
