import { useRef, useState } from "preact/hooks";
import { CLASS_NAMES } from "../../../../lib/battle/sheet/hero.ts";
import { isHero } from "../../../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import type { Side } from "../../../../lib/battle/sheet/terms.ts";
import { html, type View } from "../kit/html.ts";
import { MonsterSearch } from "../kit/monster_search.ts";
import type { Bench } from "../work/bench.ts";
import { withEntries, withRows } from "../state/fight.ts";
import { facing, numberOf, preparedOf, withPrepared } from "../state/night.ts";
import { entryOf, heroRow, type Row } from "../state/row.ts";
import { resetBalance } from "./balance.ts";
import { button, card, choice, columns, Fold, hint, vanishingButton } from "../kit/controls.ts";
import { Paste } from "./paste.ts";
import { ALL_LEVELS, RowEditor } from "./row.ts";
import { Settings } from "./settings.ts";

export function BuildView({ bench }: { bench: Bench }): View {
  const { edition } = bench.fight;
  const addMonster = (monster: PartyEntry): boolean =>
    bench.edit((fight) => withEntries(fight, [monster]));
  const addAlly = (monster: PartyEntry): boolean =>
    addMonster({ ...monster, side: "player", isAlly: true });
  const allySearch = (): View => html`<${MonsterSearch} rules=${edition} onAdd=${addAlly} />`;
  const heroes = card(
    "Heroes",
    html`<${Rows} bench=${bench} side="player" />`,
    html`<${AddHero} bench=${bench} />`,
    html`<${Fold} title="Add an ally" content=${allySearch} />`,
  );
  const monsters = card(
    "Monsters",
    nightNote(bench),
    html`<${Rows} bench=${bench} side="monster" />`,
    resetBalance(bench),
    html`<${MonsterSearch} rules=${edition} onAdd=${addMonster} />`,
  );
  return columns(heroes, [
    monsters,
    html`<${Settings} bench=${bench} />`,
    html`<${Paste} bench=${bench} />`,
  ]);
}

/** Says which fight of the night is on the bench, if one is. */
function nightNote(bench: Bench): View {
  const { plan, editing } = bench.fight;
  if (editing === undefined) return null;
  const leave = (): boolean =>
    bench.edit((fight) => facing(fight, preparedOf(fight)), "Changes no longer go into the night.");
  const next = (): boolean =>
    bench.edit((fight) =>
      facing(withPrepared(fight, [{ rows: [] }]), { rows: [] }, fight.plan.length)
    );
  return html`
    <div class="note row">
      <span class="grows">This is <b>${`fight ${
        numberOf(plan, editing)
      } of the night`}</b>, which changes with it.</span>
      ${button("Add the next fight", next, { class: "quiet" })}
      ${vanishingButton("Leave the night", leave, { class: "quiet" })}
    </div>
  `;
}

function Rows({ bench, side }: { bench: Bench; side: Side }): View {
  // An edited row keeps its key, and so its focus and what is half typed in it.
  const keys = useRef({ of: new WeakMap<Row, number>(), last: 0 }).current;
  const { [side]: rows, edition } = bench.fight;
  if (rows.length === 0) return hint(`No ${side === "player" ? "heroes" : "monsters"} yet.`);
  const editors = rows.map((row, at) => {
    if (!keys.of.has(row)) {
      keys.last++;
      keys.of.set(row, keys.last);
    }
    const key = keys.of.get(row)!;
    const onChange = (make: () => Row, figure?: string): boolean =>
      bench.edit(
        (fight) => {
          const next = make();
          keys.of.set(next, key);
          return withRows(fight, side, fight[side].with(at, next));
        },
        undefined,
        figure && `${side} ${key} ${figure}`,
      );
    const onRemove = (): boolean =>
      bench.edit(
        (fight) => withRows(fight, side, fight[side].toSpliced(at, 1)),
        `Removed ${entryOf(row).name}.`,
      );
    return html`<${RowEditor} key=${key} ...${{ row, edition, onChange, onRemove }} />`;
  });
  return html`<ul class=${`stack tight ${side}`}>${editors}</ul>`;
}

function AddHero({ bench }: { bench: Bench }): View {
  const [heroClass, setClass] = useState("paladin");
  const [picked, setLevel] = useState<string>();
  const level = Number(picked ?? bench.fight.player.map(entryOf).findLast(isHero)?.level ?? 1);
  const add = (): boolean =>
    bench.edit((fight) => withRows(fight, "player", [...fight.player, heroRow(heroClass, level)]));
  return html`
    <div class="fields">
      ${choice("Class", heroClass, CLASS_NAMES, setClass, { of: "the new hero" })}
      ${choice("Level", level, ALL_LEVELS, setLevel, { of: "the new hero", look: "tiny" })}
      ${button("Add hero", add, { class: "primary" })}
    </div>
  `;
}
