import type { OriginSlots, Ticket } from './origin-slots.js';

/**
 * Slots that are lent. A ticket lends its slots while it waits for user code, which may itself be waiting for other
 * tickets: the borrowers. They may start on any lent slot, so that wait always ends.
 */
export class Loans {
  /** Slots that are lent, over all origins. */
  count = 0;
  /** The queued tickets that may start on a lent slot. */
  readonly borrowers = new Set<Ticket>();
  /** The lenders that want their slots back while borrowers use them, and what each does then. */
  readonly #returning = new Map<Ticket, () => void>();

  /** Whether anybody waits for a lent slot. */
  get isWanted(): boolean {
    return this.borrowers.size > 0 || this.#returning.size > 0;
  }

  get returning(): number {
    return this.#returning.size;
  }

  lend(ticket: Ticket): void {
    ticket.state = 'lent';
    this.count++;
    ticket.slots!.lent++;
  }

  end(ticket: Ticket): void {
    ticket.state = 'active';
    this.count--;
    ticket.slots!.lent--;
    if (this.#returning.size > 0) this.#returning.delete(ticket);
  }

  endLater(ticket: Ticket, then: () => void): void {
    this.#returning.set(ticket, then);
  }

  /** Gives one lender its slots back, if its origin has room. False if none could be. */
  returnOne(): boolean {
    for (const [ticket, then] of this.#returning) {
      if (!hasRoom(ticket.slots!)) continue;
      this.end(ticket);
      then();
      return true;
    }
    return false;
  }

  nextBorrower(): Ticket | undefined {
    for (const ticket of this.borrowers) if (hasRoom(ticket.slots!) && !ticket.slots!.pause) return ticket;
    return undefined;
  }
}

/** Whether an origin has a slot that is free or lent. */
export function hasRoom({ active, lent, limit }: OriginSlots): boolean {
  return active - lent < limit;
}
