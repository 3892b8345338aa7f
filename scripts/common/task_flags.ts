import config from "../../deno.json" with { type: "json" };

/** The flags with which Deno runs a task's script, for running it in some other way. */
export function denoFlagsOf(task: keyof typeof config.tasks): string[] {
  return config.tasks[task].command.split(" ")
    // Only a task needs to be told which folder it was typed in.
    .map((word) => word.replace(/^--allow-env=INIT_CWD(,|$)/, (_, more) => more && "--allow-env="))
    .filter((word) => /^--(allow|unstable)-/.test(word));
}
