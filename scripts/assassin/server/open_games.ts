/** The games that are open. Each is opened when it is needed, and closed when it has been idle. */
import type { ServedGame } from "./served_game.ts";

interface Open {
  opening: Promise<ServedGame>;
  /** Set once it is open. */
  game?: ServedGame;
  users: number;
  /** The time of its last request. */
  usedAt: number;
  /** When it may be closed, unless it has messages to send. */
  keptUntil: number;
}

/** Beyond this many, those that were used longest ago are closed at once. */
const MOST_OPEN = 120;
/** A game that is sending counts as used this long ago: after the idle, and before the busy. */
const SENDING_MS = 300_000;

export class OpenGames {
  readonly #open = new Map<string, Open>();
  /** While a game is being closed, moved or deleted, nothing may open it. */
  readonly #closing = new Map<string, Promise<unknown>>();

  constructor(
    readonly opener: (id: string) => Promise<ServedGame>,
    readonly closer: (id: string, game: ServedGame, backsUp: boolean) => Promise<void>,
  ) {}

  has(id: string): boolean {
    return this.#open.has(id) || this.#closing.has(id);
  }

  peek(id: string): ServedGame | undefined {
    return this.#open.get(id)?.game;
  }

  /** Runs `work` on the game, which then stays open for `keepsMs`. */
  async use<T>(
    id: string,
    keepsMs: number,
    work: (game: ServedGame) => T | Promise<T>,
  ): Promise<T> {
    while (this.#closing.has(id)) await this.#closing.get(id);
    const open = this.#open.get(id) ?? this.#begin(id);
    open.keptUntil = Math.max(open.keptUntil, Date.now() + keepsMs);
    if (keepsMs > 0) open.usedAt = Date.now();
    open.users++;
    try {
      return await work(open.game ?? await open.opening);
    } finally {
      open.users--;
    }
  }

  /** Closes the game if it is open, and runs `afterwards` before anything can open it again. */
  close(
    id: string,
    { backsUp = false, afterwards }: { backsUp?: boolean; afterwards?(): unknown } = {},
  ): Promise<void> {
    const [open, earlier] = [this.#open.get(id), this.#closing.get(id)];
    this.#open.delete(id);
    const closing = (async () => {
      await earlier;
      const game = await open?.opening.catch(() => undefined);
      if (game) await this.closer(id, game, backsUp);
      await afterwards?.();
    })();
    const settled = closing.catch(() => {}).then(() => {
      if (this.#closing.get(id) === settled) this.#closing.delete(id);
    });
    this.#closing.set(id, settled);
    return closing;
  }

  /** Starts to close those that are idle, are too many, or have lost their file. */
  closeIdle(): void {
    const unused = [...this.#open].filter(([, { game, users }]) => game && users === 0)
      .sort(([, a], [, b]) => lastUseOf(a) - lastUseOf(b));
    for (const [id, { game, keptUntil }] of unused) {
      const isIdle = Date.now() >= keptUntil && !game!.hasMessages;
      if (isIdle || game!.fault || this.#open.size > MOST_OPEN) {
        this.close(id, { backsUp: !game!.fault });
      }
    }
  }

  async closeAll(): Promise<void> {
    for (const id of [...this.#open.keys()]) this.close(id);
    await Promise.all(this.#closing.values());
  }

  #begin(id: string): Open {
    if (this.#open.size > MOST_OPEN) this.closeIdle();
    const open: Open = { opening: this.opener(id), users: 0, usedAt: 0, keptUntil: 0 };
    this.#open.set(id, open);
    open.opening.then((game) => {
      open.game = game;
    }, () => {
      if (this.#open.get(id) === open) this.#open.delete(id);
    });
    return open;
  }
}

function lastUseOf({ game, usedAt }: Open): number {
  return game!.isSending ? Math.max(usedAt, Date.now() - SENDING_MS) : usedAt;
}
