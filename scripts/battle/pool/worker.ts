import { matchupOf } from "../../../lib/battle/odds/rules.ts";
import { Study } from "../../../lib/battle/odds/study.ts";
import { claimBlock, type Job, workOn } from "./share.ts";

declare const self: {
  onmessage: (event: MessageEvent<Job>) => void;
  postMessage(message: unknown): void;
};

self.onmessage = ({ data: job }) => {
  const { party, options } = job;
  const study = new Study(matchupOf(party, options), options.seed, options.trials);
  for (const tallies of workOn(study, job, claimBlock(job))) self.postMessage(tallies);
};
