/** Reads a roster or a party, and prints the milliseconds. */
import { readParty, readRoster } from "../../../mod.ts";

const bytes = Deno.readFileSync(Deno.args[1]!);
const began = performance.now();
(Deno.args[0] === "roster" ? readRoster : readParty)(bytes);
console.log(performance.now() - began);
