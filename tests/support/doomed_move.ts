/** Makes a move, and is killed just before or after the `count`th statement that starts with some words. */
import { DatabaseSync, StatementSync } from "node:sqlite";
import { openGame } from "../../scripts/assassin/store/files.ts";

const [file, command, when, words, count = "1"] = Deno.args as [
  string,
  string,
  string,
  string,
  string?,
];
const store = openGame(file);
let left = Number(count);

function doomed<T>(sql: string, run: () => T) {
  if (sql.trim().startsWith(words)) left--;
  if (left === 0 && when === "before") Deno.kill(Deno.pid, "SIGKILL");
  const result = run();
  if (left === 0) Deno.kill(Deno.pid, "SIGKILL");
  return result;
}

const [{ exec }, { run }] = [DatabaseSync.prototype, StatementSync.prototype];
DatabaseSync.prototype.exec = function (sql) {
  // With so small a cache, a transaction reaches the file long before its commit.
  exec.call(this, "PRAGMA cache_size = 1");
  doomed(sql, () => exec.call(this, sql));
};
StatementSync.prototype.run = function (this: StatementSync, ...values: never[]) {
  return doomed(this.sourceSQL, () => run.apply(this, values as never));
} as typeof run;
store.move(JSON.parse(command));
