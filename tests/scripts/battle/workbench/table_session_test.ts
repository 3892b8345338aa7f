import { assert, assertEquals } from "@std/assert";
import { nextFight } from "../../../../lib/battle/table/next_fight.ts";
import { move, setTable } from "../../../../lib/battle/table/table.ts";
import { Random } from "../../../../mod.ts";
import { Session } from "../../../../scripts/battle/workbench/table/session.ts";

const BEGUN = move(
  setTable([{ name: "Ann", side: "player", hitPoints: 9 }, {
    name: "Orc",
    side: "monster",
    hitPoints: 9,
  }], {}),
  { type: "begin" },
  new Random(1),
);

function memory() {
  const items = new Map<string, string>();
  const refused = new Set<string>();
  const storage = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (refused.has(key)) throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  });
  return { items, refused, storage };
}

Deno.test("clearing the table twice loses no fight, even across a reload", () => {
  const { storage } = memory();
  const session = new Session(storage);
  session.goOn(BEGUN);
  session.replace(null);
  session.replace(null);
  const reloaded = new Session(storage);
  reloaded.bringBack(reloaded.earlier[0]!);
  assertEquals([reloaded.table!.steps, reloaded.earlier], [BEGUN.steps, []]);
});

Deno.test("with storage blocked, the fight goes on and says how to keep it", () => {
  const session = new Session(() => {
    throw new DOMException("", "SecurityError");
  });
  session.goOn(BEGUN);
  session.undo();
  assertEquals(session.table, null);
  session.redo();
  assertEquals(session.table, BEGUN);
  assert(/blocks storage.*Download it below/.test(session.problem!));
});

Deno.test("an undo waits for the move that was made before it", async () => {
  const session = new Session(() => ({ getItem: () => null, setItem() {} }));
  const worker = Promise.withResolvers<void>();
  session.inTurn(() => worker.promise.then(() => session.goOn(BEGUN)));
  const undone = session.inTurn(() => session.undo());
  assert(session.isBusy);
  worker.resolve();
  await undone;
  assertEquals([session.table, session.canRedo, session.isBusy], [null, true, false]);
});

Deno.test("whose dice they are, and who takes legendary actions, outlast a reload", () => {
  const { storage } = memory();
  new Session(storage).setHabits({ realDice: ["player"], legendsAct: false });
  assertEquals(new Session(storage).habits, { realDice: ["player"], legendsAct: false });
});

Deno.test("the fight that version 1 had put away is among the earlier ones", () => {
  const { items, storage } = memory();
  items.set(
    "last-standing.table",
    JSON.stringify({ version: 1, data: { table: null, former: BEGUN } }),
  );
  new Session(storage).goOn(BEGUN);
  assertEquals(new Session(storage).earlier.map(({ steps }) => steps), [BEGUN.steps]);
});

Deno.test("with no room to put a fight away, it stays stored where it was", () => {
  const { refused, storage } = memory();
  const session = new Session(storage);
  session.goOn(BEGUN);
  refused.add("last-standing.earlier");
  session.replace(null);
  assert(/storage is full/.test(session.problem!));
  assertEquals(new Session(storage).table!.steps, BEGUN.steps);
});

Deno.test("undo goes back from a next fight to the last, and redo goes on again", () => {
  const session = new Session(memory().storage);
  const next = nextFight(BEGUN, BEGUN.party, {});
  session.goOn(BEGUN);
  session.goOnTo(next);
  session.undo();
  assertEquals([session.table!.steps, session.earlier], [BEGUN.steps, []]);
  session.redo();
  assertEquals([session.table, session.earlier], [next, [BEGUN]]);
  // Brought back later, it has no fight to go back to.
  session.replace(null);
  session.bringBack(next);
  assert(!session.canUndo);
});

Deno.test("a file's fight takes the table, and this browser's own is kept once", () => {
  const session = new Session(memory().storage);
  const other = move(BEGUN, { type: "next" }, new Random(1));
  session.goOn(BEGUN);
  for (const _ of [1, 2]) {
    session.takeOver({ table: other, earlier: [BEGUN], habits: session.habits });
  }
  assertEquals([session.table, session.earlier], [other, [BEGUN]]);
});
