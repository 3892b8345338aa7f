/** Reads a roster, a party or a bestiary, and prints the milliseconds. */
import { InputError, readBestiary, readParty, readRoster } from "../../../mod.ts";

const bytes = Deno.readFileSync(Deno.args[1]!);
const began = performance.now();
if (Deno.args[0] !== "bestiary") (Deno.args[0] === "roster" ? readRoster : readParty)(bytes);
else {
  try {
    readBestiary(bytes);
  } catch (error) {
    // A refusal must take linear time too.
    if (!(error instanceof InputError)) throw error;
  }
}
console.log(performance.now() - began);
