export interface SeatServer {
  hold(seat: number): Promise<unknown>;
  release(seat: number): Promise<unknown>;
  /** The request may or may not have been carried out, and repeating it may help. */
  isTransient(error: unknown): boolean;
}

export interface Refusal {
  seat: number;
  error: unknown;
}

export interface Wishes {
  /** Taps that the server has not yet agreed to: true to hold, false to release. */
  pending: ReadonlyMap<number, boolean>;
  /** Released a moment ago. The live map may still say held, but by nobody else. */
  released: ReadonlySet<number>;
  refusal: Refusal | undefined;
}

const RETRY_PAUSES_MS = [500, 1500];
/** Longer than the map can lag behind, even when it polls. */
const RELEASED_FOR_MS = 3000;

/**
 * Carries taps to the server. A seat has one request under way at a time, and when that ends, the
 * last tap is sent if it differs. So however taps and answers interleave, the last tap stands.
 */
export class SeatWishes {
  readonly #server: SeatServer;
  readonly #listeners = new Set<() => void>();
  readonly #releases = new Set<Promise<unknown>>();
  readonly #timers = new Map<number, ReturnType<typeof setTimeout>>();
  #wishes: Wishes = { pending: new Map(), released: new Set(), refusal: undefined };

  constructor(server: SeatServer) {
    this.#server = server;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly current = (): Wishes => this.#wishes;

  wish(seat: number, held: boolean): void {
    const busy = this.#wishes.pending.has(seat);
    this.#update({ pending: new Map(this.#wishes.pending).set(seat, held), refusal: undefined });
    if (!busy) void this.#carry(seat);
  }

  /** Shows a refusal that needs no request, or with none, clears the last. */
  refuse(refusal?: Refusal): void {
    this.#update({ refusal });
  }

  /** The live map has caught up with a release. */
  seenFree(seat: number): void {
    if (!this.#wishes.released.has(seat)) return;
    clearTimeout(this.#timers.get(seat));
    this.#timers.delete(seat);
    this.#update({ released: new Set(this.#timers.keys()) });
  }

  async #carry(seat: number): Promise<void> {
    let sent: boolean | undefined;
    let refusal: Refusal | undefined;
    let wasMine = true;
    while (sent !== this.#wishes.pending.get(seat)) {
      sent = this.#wishes.pending.get(seat);
      refusal = await this.#send(seat, sent === true).then(
        () => undefined,
        (error: unknown) => ({ seat, error }),
      );
      if (sent) wasMine = !refusal;
    }
    clearTimeout(this.#timers.get(seat));
    this.#timers.delete(seat);
    if (wasMine && !sent && !refusal) {
      this.#timers.set(
        seat,
        setTimeout(() => this.seenFree(seat), RELEASED_FOR_MS),
      );
    }
    const pending = new Map(this.#wishes.pending);
    pending.delete(seat);
    this.#update({ pending, released: new Set(this.#timers.keys()), ...(refusal && { refusal }) });
  }

  async #send(seat: number, held: boolean): Promise<void> {
    // Swapping one seat for another in a full basket must not run into the limit.
    if (held && this.#releases.size > 0) await Promise.allSettled(this.#releases);
    const request = this.#withRetries(() => (held ? this.#server.hold(seat) : this.#server.release(seat)));
    if (!held) this.#releases.add(request);
    await request.finally(() => this.#releases.delete(request));
  }

  /** Holding and releasing can both be repeated without harm. */
  async #withRetries(request: () => Promise<unknown>): Promise<unknown> {
    for (const pause of RETRY_PAUSES_MS) {
      try {
        return await request();
      } catch (error) {
        if (!this.#server.isTransient(error)) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return request();
  }

  #update(change: Partial<Wishes>): void {
    this.#wishes = { ...this.#wishes, ...change };
    for (const listener of this.#listeners) listener();
  }
}
