/** Writes a game with the given numbers of players and events, half of them kills. */
import { DatabaseSync } from "node:sqlite";
import { readWords } from "../../../lib/assassin/read/roster.ts";
import { GameStore } from "../../../scripts/assassin/store/store.ts";
import { readShipped } from "../../../scripts/common/input.ts";

const [file = "", players, events] = Deno.args;
const database = new DatabaseSync(":memory:");
const store = GameStore.begin(database, { label: file });
const entrants = Array.from({ length: Number(players) }, (_, at) => (
  { name: `Player ${at}`, email: `player${at}@example.org`, group: `Team ${at % 8}` }
));
store.move({ type: "signUp", entrants });
store.move({ type: "start", shuffles: true, words: readShipped("words.txt", readWords) });
for (let at = 0; store.read().revision < Number(events); at++) {
  const name = `Player ${at}`;
  store.move({ type: "kill", name });
  store.move(at % 2 === 0 ? { type: "undo" } : { type: "relink", name });
}
await store.copyTo(file);
