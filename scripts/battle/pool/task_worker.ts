import { perform, type Task } from "./perform.ts";

declare const self: {
  onmessage: (event: MessageEvent<Task>) => void;
  postMessage(message: unknown): void;
};

self.onmessage = ({ data: task }) => self.postMessage(perform(task));
