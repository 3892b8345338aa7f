/** What decides the fight: who does the harm, and which spell or ability swings it most. */
import type { Odds } from "../../../../lib/battle/odds/odds.ts";
import { headcount } from "../../../../lib/battle/sheet/party.ts";
import { SIDES } from "../../../../lib/battle/sheet/terms.ts";
import { counted, listed } from "../../../../lib/core/text.ts";
import { percent } from "../../reports/figures.ts";
import type { Question } from "../jobs/simulating.ts";
import { card, hint, list } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import { findSwings, type Swing } from "../work/swings.ts";

/** In a larger fight, it would take too long to try each power. */
const MOST_COMBATANTS = 40;
const MOST_NAMED = 3;

interface Props {
  odds: Odds;
  question: Question;
  /** The odds are those of `question`, and leave the workers free. */
  isSettled: boolean;
}

export function Deciders({ odds, question, isSettled }: Props): View {
  const isSmall = headcount(question.party) <= MOST_COMBATANTS;
  const { value, error, isRunning } = useJob(
    (signal) => isSettled && isSmall ? findSwings(question, signal) : undefined,
    [question, isSettled],
  );
  const swings = isRunning ? undefined : value;
  const status = !isSmall
    ? `Spells and abilities are tried only in fights of up to ${MOST_COMBATANTS}.`
    : !swings
    ? "Trying the fight without each spell and ability…"
    : swings.length === 0 && "No one spell or ability changes it by more than chance does.";
  return card(
    "What decides it",
    list([
      ...isSettled ? harmLines(odds, question) : [],
      ...swings?.map((it) => swingLine(it, question)) ?? [],
    ]),
    error ? html`<${Alert} text=${error} />` : status && hint(status),
  );
}

/** Copies count together. */
function harmLines({ characters }: Odds, { party }: Question): string[] {
  const damages = characters.map(({ meanDamage }) => meanDamage);
  const rows = party.map(({ name, side, count = 1 }) => ({
    name: count === 1 ? name : `${count} × ${name}`,
    side,
    damage: damages.splice(0, count).reduce((sum, it) => sum + it, 0),
  }));
  return SIDES.flatMap((side) => {
    const own = rows.filter((it) => it.side === side && it.damage > 0).sort((a, b) =>
      b.damage - a.damage
    );
    const all = own.reduce((sum, { damage }) => sum + damage, 0);
    const named = own.slice(0, MOST_NAMED).map(({ name, damage }) =>
      `${name} (${percent(damage / all, 0)})`
    );
    return own.length < 2 ? [] : `The ${side}s' damage comes most from ${listed(named)}.`;
  });
}

function swingLine({ row, name, chance, usual, without }: Swing, { party }: Question): View {
  const what = chance === "players"
    ? "the players' chance to win"
    : "the chance that someone falls";
  const points = counted(Math.round(100 * Math.abs(without - usual)), "point");
  const figures = `${what} is ${points} ${without > usual ? "higher" : "lower"}.`;
  return html`Without <b>${`${party[row]!.name}'s ${name}`}</b>, ${figures}`;
}
