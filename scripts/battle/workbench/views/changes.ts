/** The figures of a row that are not its class's or its sheet's own, and the ways to reset them. */
import { signed } from "../../../../lib/battle/sheet/describe/tests.ts";
import type { Edition } from "../../../../lib/battle/sheet/terms.ts";
import { html, type View } from "../kit/html.ts";
import { partsOf } from "../state/parts.ts";
import {
  alwaysTypedIn,
  entryIn,
  type Figure,
  type Row,
  withOwnFigures,
  withTuning,
} from "../state/row.ts";
import { vanishingButton } from "../kit/controls.ts";

export const LABELS: Record<Figure, string> = {
  name: "Name",
  count: "Count",
  arrives: "Arrives in round",
  hitPoints: "HP",
  armorClass: "AC",
  initiativeModifier: "Initiative",
  toHit: "To hit",
  attacks: "Attacks",
  damage: "Damage dice",
  saveDc: "Spell DC",
  spells: "Spells",
  classes: "Classes",
  moreClasses: "More classes",
  subclass: "Subclass",
  species: "Species",
  background: "Background",
  str: "STR",
  dex: "DEX",
  con: "CON",
  int: "INT",
  wis: "WIS",
  cha: "CHA",
  feats: "Feats",
  armor: "Armour",
  weapons: "Weapons",
  items: "Items",
};

export function originOf(row: Row, figure: Figure): "balanced" | "typed" | undefined {
  const { edits, tuning = {} } = row;
  if (figure in tuning) return "balanced";
  return figure in edits && !alwaysTypedIn(row).includes(figure) ? "typed" : undefined;
}

export function changeNotes(
  row: Row,
  edition: Edition | undefined,
  onChange: (make: () => Row) => void,
): View {
  const entry = entryIn(edition, row);
  const note = (origin: "balanced" | "typed", reset: (row: Row) => Row, more: string[]): View => {
    const figures = (Object.keys(LABELS) as Figure[]).filter((it) => originOf(row, it) === origin);
    if (figures.length + more.length === 0) return null;
    const own: Partial<Record<Figure, unknown>> = { count: 1, ...entryIn(edition, reset(row)) };
    const now = { ...row.edits, ...row.tuning };
    const changes = figures.map((it) => {
      const value = it === "spells" ? "" : ` ${now[it]}`;
      const isNews = typeof own[it] === "number" && own[it] !== now[it];
      return LABELS[it] + value + (isNews ? ` in place of ${own[it]}` : "");
    });
    const press = (): void => onChange(() => reset(row));
    const text = `${origin === "typed" ? "Typed" : "Balanced"}: ${
      [...changes, ...more].join(", ")
    }`;
    const label = `Reset the ${origin} figures of ${entry.name}`;
    const undo = vanishingButton("Reset", press, { class: "quiet", "aria-label": label });
    return html`<p class=${`change split ${origin}`}><span>${text}</span>${undo}</p>`;
  };
  const typedParts = row.kind === "sheet" && row.parts
    ? partsOf(row.sheet).filter(({ path }) => path in row.parts!)
    : [];
  const bonus = row.tuning?.damageBonus;
  return [
    note(
      "typed",
      withOwnFigures,
      typedParts.map(({ label, path }) => `${label} ${row.parts![path]}`),
    ),
    note("balanced", withTuning, bonus ? [`${signed(bonus)} damage`] : []),
  ];
}
