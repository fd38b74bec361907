import type { Page } from './page.js';
import { Condition } from './waiting.js';

/** How many bytes of pages may wait for slower pages ahead of them, or for the caller's loop. */
const MAX_HELD_BYTES = 8_000_000;

export interface Offer {
  readonly page: Page;
  /** Called with true when the loop asks for the next page, and with false if it never will. */
  readonly settle: (isDone: boolean) => void;
}

/** Passes pages from all origins to the caller's loop, one at a time. */
export class Handover {
  /** Notified whenever there may be room for more work. */
  readonly room = new Condition();
  readonly #offered = new Condition();
  readonly #offers: Offer[] = [];
  #heldBytes = 0;
  #isClosed = false;

  get isFull(): boolean {
    return this.#heldBytes > MAX_HELD_BYTES;
  }

  hold(bytes: number): void {
    this.#heldBytes += bytes;
    if (bytes < 0) this.room.notify();
  }

  /** Whether the loop has dealt with the page. */
  offer(page: Page): Promise<boolean> {
    if (this.#isClosed) return Promise.resolve(false);
    this.#offered.notify();
    return new Promise((settle) => this.#offers.push({ page, settle }));
  }

  /** `undefined` once closed. */
  async next(): Promise<Offer | undefined> {
    while (this.#offers.length === 0 && !this.#isClosed) await this.#offered.wait();
    return this.#offers.shift();
  }

  close(): void {
    this.#isClosed = true;
    for (const { settle } of this.#offers.splice(0)) settle(false);
    this.#offered.notify();
    this.room.notify();
  }
}
