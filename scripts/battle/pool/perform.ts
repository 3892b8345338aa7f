import { type Days, liveDays } from "../../../lib/battle/odds/days.ts";
import { type Sample, takeSample } from "../../../lib/battle/odds/sample.ts";

export type Task = Days | Sample;

export function perform(task: Task): unknown {
  return task.kind === "days" ? liveDays(task) : takeSample(task);
}
