/** Makes a game's first move of format 2, and is killed just before or after a statement of it. */
import { DatabaseSync } from "node:sqlite";
import { openGame } from "../../scripts/assassin/store/files.ts";

const [file, when, statement] = Deno.args as [string, "before" | "after", string];
const store = openGame(file);
const { exec } = DatabaseSync.prototype;
DatabaseSync.prototype.exec = function (sql) {
  const dieIf = (now: string) =>
    now === when && sql.startsWith(statement) && Deno.kill(Deno.pid, "SIGKILL");
  dieIf("before");
  exec.call(this, sql);
  dieIf("after");
};
store.move({ type: "rekey", page: "invite" });
