/** What the invite, the pages and the cards say of a game. */
export interface Settings {
  /** The game's name. */
  title: string | null;
  /** Plain text, with line breaks. */
  rules: string | null;
  /** How to reach the umpire. */
  contact: string | null;
  /** An IANA name, such as `Europe/Berlin`. */
  timeZone: string | null;
}

/** How the umpire runs a game. */
export interface Setup {
  /** Whether every kill that a player reports waits for an umpire. */
  approval: boolean;
  /** What each player pays to enter. */
  fee: number | null;
  /** An ISO 4217 code, such as `GBP`. */
  currency: string | null;
  /** What the invite asks for a player's dossier, such as `Year`. */
  questions: readonly string[];
  /** Where the umpire is mailed when the game needs them. */
  umpireEmail: string | null;
}

/** Something that the umpire told everyone. */
export interface Announcement {
  /** An ISO 8601 time. */
  at: string;
  /** Plain text. */
  text: string;
}
