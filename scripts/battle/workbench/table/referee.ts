/** The tracker's rules, for a worker: setting a fight up takes too long for the page's thread. */
import { glance, type TableView } from "../../../../lib/battle/table/glance.ts";
import type { Answer } from "../../../../lib/battle/table/interview.ts";
import type { Scene } from "../../../../lib/battle/table/scene.ts";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import {
  answer,
  type Move,
  move,
  sceneOf,
  setTable,
  type Table,
} from "../../../../lib/battle/table/table.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { InputError } from "../../../../lib/core/problem.ts";
import { Random } from "../../../../lib/dice/random.ts";
import type { Habits } from "../state/habits.ts";

/** A tap may come before the last one is shown, so `spend`, `lift` and `shift` are resolved here. */
export type Change =
  | Move
  | { type: "answer"; answer: Answer | null }
  | { type: "shift"; target: string; by: [number, number] }
  | { type: "spend"; target: string; pool: string; amount: number }
  | { type: "lift"; target: string; effect: string; place: number };

const dice = new Random(crypto.getRandomValues(new Uint32Array(1))[0]!);
/** The scene that was set up to show a table serves for its next move. */
let unused: { key: string; scene: Scene } | undefined;

export { setTable };
export { nextFight, standingOf } from "../../../../lib/battle/table/next_fight.ts";

export function look(table: Table): TableView {
  unused = { key: JSON.stringify(table), scene: sceneOf(table, dice) };
  return glance(unused.scene);
}

export function change(table: Table, made: Change, { realDice, legendsAct }: Habits): Table {
  const scene = unused?.key === JSON.stringify(table) ? unused.scene : sceneOf(table, dice);
  unused = undefined;
  if (made.type === "answer") return answer(table, made.answer, dice, scene);
  return move(table, { ...moveOf(made, scene), ...{ realDice, legendsAct } }, dice, scene);
}

function moveOf(made: Exclude<Change, { type: "answer" }>, scene: Scene): Move {
  if (made.type !== "spend" && made.type !== "lift" && made.type !== "shift") return made;
  const { target } = made;
  const { pools, effects, at: [x = 0, y = 0] = [] } = glance(scene).seats.find(({ name }) =>
    name === target
  )!;
  if (made.type === "shift") return { type: "place", target, x: x + made.by[0], y: y + made.by[1] };
  if (made.type === "spend") {
    const { left } = pools.find(({ name }) => name === made.pool)!;
    return { type: "pool", target, pool: made.pool, left: left - made.amount };
  }
  const alike = effects.filter(({ name }) => name === made.effect);
  const effect = alike.find(({ place }) => place === made.place) ?? alike[0];
  if (!effect) throw new InputError(`${made.effect} has ended already`);
  return { type: "end", target, place: effect.place };
}

export async function open(file: File): Promise<Table> {
  try {
    if (file.size > LIMITS.fileBytes) throw new InputError("it is too large");
    return readTable(JSON.parse(await file.text()));
  } catch (error) {
    const reason = error instanceof InputError
      ? error.message
      : "it is no fight that this table wrote";
    throw new Error(`The file ${file.name} cannot be opened: ${reason}. Nothing has changed.`);
  }
}
