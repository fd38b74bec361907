import { PRIORITIES } from '../lanes.js';
import { LaneTurns } from './lane-turns.js';
import type { OriginSlots, Ticket } from './origin-slots.js';
import { SeqHeap } from './seq-heap.js';
import { TicketQueue } from './ticket-queue.js';

/**
 * The queue: it knows which ticket is next. Each lane has a heap of the origins that wait in it and have a free
 * slot, by their oldest ticket, so neither a long queue nor a blocked origin is ever looked at.
 */
export class ReadyLanes {
  readonly #heaps = PRIORITIES.map(() => new SeqHeap<TicketQueue<Ticket>>());
  /** The lanes whose heap is not empty, as a bit mask. */
  #lanes = 0;
  readonly #turns = new LaneTurns();

  get isEmpty(): boolean {
    return this.#lanes === 0;
  }

  add(ticket: Ticket): void {
    (ticket.slots!.queues[ticket.lane] ??= new TicketQueue()).add(ticket);
    this.#refreshLane(ticket.slots!, ticket.lane);
  }

  remove(ticket: Ticket): void {
    ticket.slots!.queues[ticket.lane]!.remove(ticket);
    this.#refreshLane(ticket.slots!, ticket.lane);
  }

  /** The ticket whose turn it is. There must be one. */
  peek(): Ticket {
    const offered = this.#turns.next(this.#lanes);
    const slots = this.#heaps[offered]!.first!.first!.slots!;
    // The origin keeps turns too. Its low lanes would starve if other origins always took the global low turns.
    return slots.queues[Math.max(offered, slots.turns.next(slots.lanes))]!.first!;
  }

  /** Counts a turn of the lane of a ticket that is about to start. */
  spendTurn({ lane, slots }: Ticket): void {
    this.#turns.spend(lane, this.#lanes);
    slots!.turns.spend(lane, slots!.lanes);
  }

  /** An origin has opened or closed. */
  refresh(slots: OriginSlots): void {
    for (let lane = 0; slots.lanes >> lane !== 0; lane++) {
      if (slots.lanes & (1 << lane)) this.#refreshLane(slots, lane);
    }
  }

  #refreshLane(slots: OriginSlots, lane: number): void {
    const queue = slots.queues[lane]!;
    const heap = this.#heaps[lane]!;
    const bit = 1 << lane;
    const { first } = queue;
    slots.lanes = first ? slots.lanes | bit : slots.lanes & ~bit;
    if (first && slots.open) {
      queue.seq = first.seq;
      heap.place(queue);
    } else {
      heap.remove(queue);
    }
    this.#lanes = heap.first ? this.#lanes | bit : this.#lanes & ~bit;
  }
}
