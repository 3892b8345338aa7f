/**
 * `deno task test`. Deno gives each test file an isolate of its own, which loads the library and
 * warms the engine up again: that takes longer than most files' tests. So, unless files are named,
 * they are gathered into a few suites, of one isolate each. Flags go on to `deno test`.
 */
import { existsSync, walkSync } from "@std/fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };

const FLAGS = [
  ...["--doc", "--parallel"],
  ...["read", "write", "run", "env", "net=127.0.0.1"].map((it) => `--allow-${it}`),
];
/** A file is in the first suite that fits it. The long ones start first, so that no core ends idle. */
const SUITES = Object.entries({
  commands: /^tests\/(scripts\/(?!assassin)|docs_test)/,
  battle: /^tests\/lib\/battle\//,
  others: /^/,
});
/** Their pages and comments have examples to run. */
const DOCUMENTED = ["README.md", "docs", "lib", "mod.ts", "scripts"];

function filesIn(folder: string) {
  return Array.from(
    walkSync(folder, { includeDirs: false }),
    ({ path }) => path.replaceAll("\\", "/"),
  ).sort();
}

function writeSuites(folder: string) {
  const files = filesIn("tests").filter((file) =>
    file.endsWith("_test.ts") && !config.test.exclude.some((it) => file.startsWith(`${it}/`))
  );
  const bySuite = Map.groupBy(files, (file) => SUITES.findIndex(([, rule]) => rule.test(file)));
  return SUITES.map(([name], at) => {
    const path = join(folder, `${at + 1}_${name}.ts`);
    const imports = bySuite.get(at)!.map((it) => `import "${pathToFileURL(it)}";\n`);
    Deno.writeTextFileSync(path, imports.join(""));
    return path;
  });
}

async function test(args: string[]) {
  const command = new Deno.Command(Deno.execPath(), { args: ["test", ...FLAGS, ...args] });
  return (await command.spawn().status).code;
}

const namesFiles = Deno.args.some((it, at) =>
  existsSync(it) && !["--filter", "--junit-path"].includes(Deno.args[at - 1]!)
);
if (namesFiles) Deno.exitCode = await test(Deno.args);
else {
  Deno.mkdirSync(".suites", { recursive: true });
  Deno.exitCode = await test([...writeSuites(".suites"), ...DOCUMENTED, ...Deno.args]);
}
