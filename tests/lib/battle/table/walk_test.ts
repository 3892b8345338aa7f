/** Random evenings: every kind of move, with real dice and the engine's, through the stored form. */
import { assert, assertEquals } from "@std/assert";
import { MARKINGS } from "../../../../lib/battle/sheet/fight_state.ts";
import { glance, type TableView } from "../../../../lib/battle/table/glance.ts";
import type { Answer, Question } from "../../../../lib/battle/table/interview.ts";
import { nextFight } from "../../../../lib/battle/table/next_fight.ts";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import {
  answer,
  type Move,
  move,
  sceneOf,
  setTable,
  type Table,
  undo,
} from "../../../../lib/battle/table/table.ts";
import { InputError, Random } from "../../../../mod.ts";
import { copied, fightOf, monsters } from "./support.ts";

const PARTIES = [
  "wizard 7, cleric 7, rogue 7",
  "druid 6, paladin 6, bard 6",
  "monk 9, warlock 9, barbarian 9",
];
const FOES = [
  "troll, 2 ghouls in round 2",
  "unicorn, mage",
  "young red dragon",
  "wight, werewolf, giant spider",
];
const SIDES = [[], ["player"], ["player", "monster"]] as const;
const WALKS = 6, MOVES = 40;

const pickBy = (random: Random) => <T>(list: readonly T[]) => list[random.below(list.length)]!;

function moveIn({ seats, turn }: TableView, random: Random): Move {
  const pick = pickBy(random);
  const { name: target, at = [0, 0] } = pick(seats);
  const actor = seats.find(({ name }) => name === turn) ?? pick(seats);
  const use: Move = {
    type: "use",
    actor: actor.name,
    action: pick(actor.actions)?.label ?? "",
    targets: [{ name: target }],
    amounts: [pick([null, 9])],
  };
  if (turn === null) {
    const hitDice = [{ name: seats[0]!.name, count: 1 }];
    return pick<Move>([{ type: "begin" }, use, {
      type: "rest",
      rest: pick(["short rest", "long rest"] as const),
      hitDice,
    }]);
  }
  return pick<Move>([
    ...Array(3).fill(use),
    ...Array(3).fill({ type: pick(["next", "play"]) }),
    { type: pick(["damage", "damage", "heal"] as const), target, amount: 1 + random.below(60) },
    { type: "condition", target, condition: { name: pick(MARKINGS) } },
    pick<Move>([{ type: "initiative", target, score: actor.initiative }, {
      type: "winTie",
      target,
    }]),
    { type: "place", target, x: at[0]! + 1, y: at[1]! },
    pick<Move>([
      { type: "ease", way: "hold", rounds: 1 },
      { type: "ease", way: "morale" },
      { type: "ease", way: "weaken", percent: 20 },
      { type: "join", row: monsters("wolf")[0]! },
    ]),
  ]);
}

function answerTo({ field, taps, trigger }: Question, random: Random): Answer {
  return pickBy(random)([
    ...taps.map((label) => ({ type: "tap", label })),
    ...field
      ? [{ type: "number", value: Math.min(field.most, 1 + random.below(20)) }, { type: "roll" }, {
        type: "roll all",
      }]
      : [],
    ...trigger ? [{ type: "skip", trigger: trigger.number }] : [],
  ] as Answer[]);
}

Deno.test("a random evening makes whole steps, or refuses and changes nothing", () => {
  const made = new Set<string>();
  for (let seed = 0; seed < WALKS; seed++) {
    const random = new Random(seed);
    const pick = pickBy(random);
    const options = { edition: pick([2014, 2024] as const) };
    const rows = () => fightOf(PARTIES[seed % PARTIES.length]!, pick(FOES));
    let table = setTable(rows(), options);
    for (let count = 1; count <= MOVES; count++) {
      const scene = sceneOf(table, new Random(0));
      const view = glance(scene);
      for (const { hitPoints, maximum, pools } of view.seats) {
        assert(hitPoints >= 0 && hitPoints <= maximum, `seed ${seed}`);
        assert(pools.every(({ left, size }) => left >= 0 && left <= size), `seed ${seed}`);
      }
      if (view.outcome || count === MOVES / 2) {
        table = nextFight(table, rows(), options);
        continue;
      }
      const [before, next] = [copied(table), { ...moveIn(view, random), realDice: pick(SIDES) }];
      let moved: Table;
      try {
        moved = move(table, next, random, scene);
        while (moved.pending) {
          moved = answer(copied(moved), answerTo(moved.pending.question, random), random);
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        assert(!/another question/.test(error.message), `seed ${seed}`);
        assertEquals(copied(table), before);
        continue;
      }
      made.add(next.type);
      assertEquals(copied(undo(moved)), before);
      table = readTable(copied(moved));
      assertEquals(copied(table), copied(moved), `seed ${seed}`);
    }
  }
  for (const type of ["use", "rest", "ease", "place", "condition", "join", "play"]) {
    assert(made.has(type), type);
  }
});
