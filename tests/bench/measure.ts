import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const FIRST_RELEASE = "bdd5df2";
/** The last one whose full rules had no ground. */
export const RELEASE_WITHOUT_GROUND = "85a643f";
/** The last commit with no waves, summons or changes of shape. */
export const BEFORE_ENCOUNTERS = "c4d2949";
/** The last commit whose games had no approval, deputies or rounds that close themselves. */
export const BEFORE_STAKES = "8d60b26";

let missed = 0;
export const missedTargets = () => missed;

/** Prints a figure and, if it has a target, whether it meets it. */
export function report(
  label: string,
  value: number,
  unit: string,
  { under, atLeast }: { under?: number; atLeast?: number } = {},
) {
  const isMet = value < (under ?? Infinity) && value >= (atLeast ?? -Infinity);
  if (!isMet) missed++;
  const target = under ? `under ${under}` : atLeast ? `at least ${atLeast}` : "";
  const shown = value.toLocaleString("en", { maximumSignificantDigits: 3 }).padStart(10);
  const verdict = target && `${isMet ? "ok" : "MISSED"}: ${target}`;
  console.log(`  ${label.padEnd(58)}${shown} ${unit.padEnd(4)} ${verdict}`.trimEnd());
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Starts a script of the project. It reports its peak memory on stderr as it exits. */
export function start(script: string, args: string[] = [], config = "deno.json", cwd = ROOT) {
  const permissions = ["read", "write", "sys", "env", "net=127.0.0.1"].map((name) =>
    `--allow-${name}`
  );
  const preload = ["--preload", "./tests/bench/jobs/peak.ts"];
  const deno = [Deno.execPath(), "run", "--config", config, ...preload, ...permissions];
  // A direct child would inherit this process's peak memory as its own; a grandchild does not.
  return new Deno.Command("sh", {
    args: ["-c", '"$@"; exit $?', "sh", ...deno, script, ...args],
    cwd,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

export function peakMegabytes(stderr: string) {
  return Number(/peak kB: (\d+)/.exec(stderr)?.[1]) / 1000;
}

/** The median time and the highest peak memory over `runs` fresh processes. */
export async function measure(
  script: string,
  args: string[] | ((run: number) => string[]) = [],
  { runs = 5, input = "", code = 0, config = "deno.json", cwd = ROOT } = {},
) {
  const results = [];
  // Run 0 warms the caches, and does not count.
  for (let run = 0; run <= runs; run++) {
    const began = performance.now();
    const child = start(script, typeof args === "function" ? args(run) : args, config, cwd);
    await new Blob([input]).stream().pipeTo(child.stdin);
    const output = await child.output();
    const ms = performance.now() - began;
    const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    if (output.code !== code) throw new Error(`${script} exited with ${output.code}: ${stderr}`);
    if (run > 0) results.push({ ms, stdout: stdout!, stderr: stderr! });
  }
  return {
    ms: median(results.map(({ ms }) => ms)),
    megabytes: Math.max(...results.map(({ stderr }) => peakMegabytes(stderr))),
    stdouts: results.map(({ stdout }) => stdout),
    stderr: results[0]?.stderr ?? "",
  };
}

/** The median of the milliseconds that a job prints, which leave out start-up. */
export async function measureJob(job: string, args: string[], runs = 5) {
  const { stdouts, megabytes } = await measure(`tests/bench/jobs/${job}.ts`, args, { runs });
  return { ms: median(stdouts.map(parseFloat)), megabytes };
}

export async function emptyScriptMs() {
  return (await measure("tests/bench/jobs/empty.ts", [], { runs: 15 })).ms;
}

export async function unpack(commit: string, folder: string) {
  const args = ["-c", 'git archive "$1" | tar -x -C "$2"', "sh", commit, folder];
  if (!(await new Deno.Command("sh", { args, cwd: ROOT }).output()).success) {
    throw new Error(`This suite needs git and the commit ${commit}`);
  }
}
