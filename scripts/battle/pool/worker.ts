import { type Job, workOn } from "./share.ts";

declare const self: {
  onmessage: (event: MessageEvent<Job>) => void;
  postMessage(message: unknown): void;
};

self.onmessage = ({ data: job }) => {
  for (const tally of workOn(job)) self.postMessage(tally);
};
