import { assertEquals } from "@std/assert";
import { startJob } from "../../../../scripts/battle/workbench/kit/use_job.ts";

for (const ending of ["fails", "is cancelled"]) {
  Deno.test(`a job that ${ending} is stopped, and shows nothing more`, async () => {
    const { promise, reject } = Promise.withResolvers<number>();
    const reports: unknown[] = [];
    let late = (): boolean => false;
    const cancel = startJob<number>((signal, show) => {
      late = () => (show(1), signal.aborted);
      return promise;
    }, (progress) => reports.push(progress));
    if (ending === "is cancelled") cancel();
    reject(new Error("a worker was lost"));
    await promise.catch(() => {});
    assertEquals(late(), true);
    const failure = { error: "A worker was lost.", isRunning: false };
    assertEquals(reports, ending === "fails" ? [failure] : []);
  });
}
