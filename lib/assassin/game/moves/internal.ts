/** The moves that need a saved game's store, and so are no part of the library. */

export { address, create, served } from "./address.ts";
export { forget, forgetAll } from "./forget.ts";
