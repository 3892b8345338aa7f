import { useState } from "preact/hooks";
import type { Balance } from "../../../../lib/battle/odds/balance.ts";
import { type Verdict, VERDICTS } from "../../../../lib/battle/odds/difficulty.ts";
import type { Adjustment } from "../../../../lib/battle/odds/knobs.ts";
import { changeRows, givenLine, TOO_LONG, wishInWords } from "../../reports/balance_figures.ts";
import { verdictLines } from "../../reports/verdict.ts";
import { html, type View } from "../kit/html.ts";
import type { Bench } from "../work/bench.ts";
import { against, optionsOf, partyOf } from "../state/fight.ts";
import { button, card, choice, hint, keepFocus, roughNote, table } from "./controls.ts";
import { useSearch } from "./use_search.ts";

const AIMS = [
  ...VERDICTS,
  ...[95, 90, 80, 70, 50].map((it) => [`${it}`, `${it}% to win`] as const),
];
const KNOBS = [["count", "their number"], ["hp", "hit points"], ["damage", "damage"]] as const;

export function Balancer({ bench }: { bench: Bench }): View {
  const { fight } = bench;
  const [aim, setAim] = useState("hard");
  const [adjust, setAdjust] = useState<Adjustment>("count");
  const party = partyOf(fight);
  const wish = Number(aim) ? { win: Number(aim) / 100 } : { difficulty: aim as Verdict };
  const { control, status, answer } = useSearch(
    "balance",
    [party, { ...optionsOf(fight), ...wish, adjust, seed: fight.seed, trials: fight.trials }],
    "Balance",
  );
  const result = (found: Balance): View => {
    const apply = (event: Event): void => {
      keepFocus(event);
      bench.edit((now) => {
        const { monster } = against(now, found.party);
        return { ...now, monster: [...monster, ...now.monster.filter(({ isOut }) => isOut)] };
      }, "The monsters are balanced.");
    };
    const missed = `No setting comes near ${
      wishInWords(found.wish)
    }. Try changing something else, or more battles.`;
    return [
      roughNote(found),
      hint(givenLine(found)),
      !found.isNear && html`<p class="note">${missed}</p>`,
      found.isExtreme && html`<p class="note">${TOO_LONG}</p>`,
      table([["Monster", "Now", "Balanced"], ...changeRows(found, party)]),
      html`<p>${verdictLines(found.difficulty, found.best).join(" ")}</p>`,
      html`<div class="row">${button("Use these monsters", apply)}</div>`,
    ];
  };
  const fields = [
    choice("Aim for", aim, AIMS, setAim),
    choice("By changing", adjust, KNOBS, setAdjust),
  ];
  return card(
    "Make this fight fit",
    hint("Turns the monsters up or down until the fight is as hard as you wish."),
    html`
      <div class="fields">${fields}</div>
      <div class="row">${control}</div>
    `,
    status,
    html`<div class="stack" aria-live="polite">${answer && result(answer)}</div>`,
  );
}
