/** Builds a ring and kills everyone in random order, and prints the milliseconds. */
import { AssassinManager, Random, shuffle } from "../../../mod.ts";

const names = Array.from({ length: Number(Deno.args[1]) }, (_, at) => `Player ${at}`);
const [survivor, ...victims] = shuffle(names, new Random(1));

function withRing() {
  const game = new AssassinManager(names);
  for (const victim of victims) game.kill(victim);
  return game.winner();
}

function withList() {
  const alive = [...names];
  for (const victim of victims) alive.splice(alive.indexOf(victim), 1);
  return alive[0];
}

const began = performance.now();
const winner = Deno.args[0] === "ring" ? withRing() : withList();
console.log(performance.now() - began);
if (winner !== survivor) throw new Error(`${winner} won instead of ${survivor}`);
