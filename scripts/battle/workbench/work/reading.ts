import type * as Reading from "../jobs/reading.ts";
import { desk } from "../kit/pool.ts";

export const reading = desk.jobsOf<typeof Reading>(new URL("../jobs/reading.ts", import.meta.url));
