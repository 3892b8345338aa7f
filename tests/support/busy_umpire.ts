/** Moves as fast as it can until it is killed, and prints each revision once it is committed. */
import { openGame } from "../../scripts/assassin/store/files.ts";

const store = openGame(Deno.args[0]!);
for (let moves = 0; moves < 20_000; moves++) {
  console.log(store.move({ type: "reshuffle" }).revision);
}
