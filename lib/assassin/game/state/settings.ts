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

/** Something that the umpire told everyone. */
export interface Announcement {
  /** An ISO 8601 time. */
  at: string;
  /** Plain text. */
  text: string;
}
