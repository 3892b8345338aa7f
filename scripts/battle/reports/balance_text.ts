import type { Balance, Setting } from "../../../lib/battle/odds/balance.ts";
import { mergeAlike } from "../../../lib/battle/sheet/party.ts";
import { damageRollsOf, type PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import { counted, figure } from "../../../lib/core/text.ts";
import { columns } from "../../common/columns.ts";
import { interval, percent } from "./figures.ts";
import { assumptionLines, roughLines } from "./odds_text.ts";

const HEADINGS = { hp: "Toughest monster's HP", count: "Monsters", damage: "Bonus to damage" };

export function balanceLines(result: Balance, original: readonly PartyEntry[]): string[] {
  const { win, adjust, given, best, neighbours, party } = result;
  const stat = (row: PartyEntry): string =>
    ({
      hp: `${figure(row.hitPoints)} HP`,
      count: figure(row.count ?? 1),
      damage: row.powers ? `${signed(row.extraDamage ?? 0)} damage` : damageRollsOf(row).join(", "),
    })[adjust];
  const rowsOf = (rows: readonly PartyEntry[]): readonly PartyEntry[] =>
    adjust === "count" ? mergeAlike(rows) : rows;
  const before = rowsOf(original);
  const changes = rowsOf(party).flatMap((row, at) =>
    row.side === "monster" ? [["", row.name, stat(before[at]!), "->", stat(row)]] : []
  );
  const settingRow = (setting: Setting): string[] => [
    adjust === "damage" ? signed(setting.value) : figure(setting.value),
    percent(setting.players.probability),
    interval(setting.players),
    setting === best ? "<- nearest" : "",
  ];
  const advice = `No setting comes near ${percent(win)}. Try another --adjust, or other monsters.`;
  return [
    ...roughLines(result),
    `As given, the players win ${percent(given.players.probability)}; the wish is ${percent(win)}.`,
    ...(result.isNear ? [] : [advice]),
    "",
    `With these monsters they win ${percent(best.players.probability)}, ` +
    `${result.isNear ? "confirmed" : "measured"} on ${
      counted(best.trials, "fresh battle")
    } (seed ${result.seed}):`,
    ...columns(changes, "llrlr"),
    ...(best.draw > 0.01 ? [`Beware: ${percent(best.draw)} of those battles are draws.`] : []),
    "",
    ...columns([
      [HEADINGS[adjust], "Players win", "95% interval"],
      ...[best, ...neighbours].sort((a, b) => a.value - b.value).map(settingRow),
    ], "rrrl"),
    ...assumptionLines(result.assumptions),
  ];
}

function signed(value: number): string {
  return value >= 0 ? `+${value}` : figure(value);
}
