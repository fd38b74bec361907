import { type HeapNode, SeqHeap } from './seq-heap.js';

export interface QueueNode<Self> extends HeapNode {
  before: Self | undefined;
  after: Self | undefined;
}

/**
 * The tickets of one origin and lane, oldest first. New ones go on a list at constant cost; the few that come
 * back with an old place (a hop, a retry, a changed priority) go in a heap beside it.
 */
export class TicketQueue<Ticket extends QueueNode<Ticket>> implements HeapNode {
  heapIndex = -1;
  /** That of the first ticket. */
  seq = 0;
  #head: Ticket | undefined;
  #tail: Ticket | undefined;
  #returned: SeqHeap<Ticket> | undefined;

  get first(): Ticket | undefined {
    const returned = this.#returned?.first;
    return returned && (!this.#head || returned.seq < this.#head.seq) ? returned : this.#head;
  }

  add(ticket: Ticket): void {
    const tail = this.#tail;
    if (tail && tail.seq > ticket.seq) return (this.#returned ??= new SeqHeap()).place(ticket);
    if (tail) tail.after = ticket;
    else this.#head = ticket;
    ticket.before = tail;
    this.#tail = ticket;
  }

  remove(ticket: Ticket): void {
    if (ticket.heapIndex >= 0) return this.#returned?.remove(ticket);
    const { before, after } = ticket;
    if (before) before.after = after;
    else this.#head = after;
    if (after) after.before = before;
    else this.#tail = before;
    ticket.before = ticket.after = undefined;
  }
}
