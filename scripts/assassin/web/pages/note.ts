/** What a page is to say of the form that led to it. */
export interface Note {
  /** Whole sentences. */
  good?: string[];
  warning?: string[];
  error?: string[];
  /** A new link, for the umpire to keep or send on. */
  link?: { label: string; url: string };
  /** The fields of a refused form and, on a page with several, which it was. */
  typed?: Record<string, string>;
  form?: string;
  /** The player has just made a kill, and wants their next target at once. */
  uncovers?: boolean;
}
