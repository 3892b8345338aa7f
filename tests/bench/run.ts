/** Runs the benchmark suites named as arguments, or all. Exits 1 if a target is missed. */
import { cpus } from "node:os";
import { advice, full } from "./full.ts";
import { ground, plainFight } from "./ground.ts";
import { heroes } from "./heroes.ts";
import { host } from "./host.ts";
import { longGames, stakes } from "./long_games.ts";
import { mail } from "./mail.ts";
import { missedTargets } from "./measure.ts";
import { answers, simulation, tactics } from "./odds.ts";
import { options } from "./options.ts";
import { prep, suggestions } from "./prep.ts";
import { readers } from "./readers.ts";
import { regret } from "./regret.ts";
import { ring } from "./ring.ts";
import { selfPlay } from "./self_play.ts";
import { server } from "./server.ts";
import { startUp } from "./start.ts";
import { styles } from "./styles.ts";
import { umpire } from "./umpire.ts";
import { workbench } from "./workbench.ts";

const SUITES: Record<string, (folder: string) => unknown> = {
  start: startUp,
  ring,
  readers,
  umpire,
  server,
  mail,
  long_games: longGames,
  stakes,
  host,
  simulation,
  tactics,
  answers,
  full,
  ground,
  plain_fight: plainFight,
  heroes,
  options,
  regret,
  advice,
  styles,
  self_play: selfPlay,
  prep,
  suggestions,
  workbench,
};

const unknown = Deno.args.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`error: no suite "${unknown}"; there are ${Object.keys(SUITES).join(", ")}`);
  Deno.exit(2);
}

console.log(`Deno ${Deno.version.deno}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(SUITES)) {
  console.log(`\n${name}`);
  const folder = Deno.makeTempDirSync();
  try {
    await SUITES[name]!(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
Deno.exit(missedTargets() > 0 ? 1 : 0);
