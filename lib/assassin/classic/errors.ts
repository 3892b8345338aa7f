/** An argument that can never be right, such as a name that is not in the ring. */
export class IllegalArgumentException extends Error {
  /** The class's name. */
  override name: string = "IllegalArgumentException";
}

/** A call at the wrong time, such as a kill once the game is over. */
export class IllegalStateException extends Error {
  /** The class's name. */
  override name: string = "IllegalStateException";
}
