import { Deadline } from '@netweir/core/internal';
import { LaneTurns, PRIORITIES } from './lanes.js';
import { OriginSlots } from './origin-slots.js';
import { SeqHeap } from './seq-heap.js';
import { type Ticket, TicketQueue } from './ticket-queue.js';

/**
 * Decides what starts. Each lane has a heap of the origins that wait in it and have a free slot, by their oldest
 * ticket, so neither a long queue nor a blocked origin is ever looked at. Only `admit` starts anything.
 */
export class Admission {
  queued = 0;
  active = 0;
  #globalSlots: number;
  readonly #firstLimit: (origin: string) => number;
  readonly #origins = new Map<string, OriginSlots>();
  readonly #ready = PRIORITIES.map(() => new SeqHeap<TicketQueue>());
  /** The lanes whose heap is not empty. */
  #readyLanes = 0;
  readonly #turns = new LaneTurns();
  #admitting = false;
  #admitIsDue = false;

  constructor(globalSlots: number, firstLimit: (origin: string) => number) {
    this.#globalSlots = globalSlots;
    this.#firstLimit = firstLimit;
  }

  get origins(): number {
    return this.#origins.size;
  }

  /** An origin's state, kept until `letGo`. */
  hold(origin: string): OriginSlots {
    let slots = this.#origins.get(origin);
    if (slots === undefined)
      this.#origins.set(origin, (slots = new OriginSlots(origin, this.#firstLimit(origin))));
    slots.holders++;
    return slots;
  }

  letGo(slots: OriginSlots): void {
    if (--slots.holders === 0 && slots.pause === undefined) this.#origins.delete(slots.origin);
  }

  enqueue(ticket: Ticket): void {
    const { slots, lane } = ticket;
    (slots.queues[lane] ??= new TicketQueue(slots)).add(ticket);
    this.queued++;
    this.#refreshLane(slots, lane);
  }

  withdraw(ticket: Ticket): void {
    ticket.slots.queues[ticket.lane]!.remove(ticket);
    this.queued--;
    this.#refreshLane(ticket.slots, ticket.lane);
  }

  /** Gives back a global and an origin slot. */
  release(slots: OriginSlots): void {
    this.active--;
    slots.active--;
    this.#refresh(slots);
  }

  setLimit(slots: OriginSlots, limit: number): void {
    if (slots.limit === limit) return;
    slots.limit = limit;
    this.#refresh(slots);
    this.admitSoon();
  }

  /** Lets nothing start at an origin before `untilMs`. A running pause is never shortened. */
  pause(slots: OriginSlots, untilMs: number): void {
    if (slots.pause && slots.pause.untilMs >= untilMs) return;
    const deadline =
      slots.pause?.deadline ?? new Deadline({ onDeadline: () => this.#endPause(slots) }, slots.waiting !== 0);
    slots.pause = { untilMs, deadline };
    deadline.start(Math.max(0, untilMs - performance.now()));
    this.#refresh(slots);
  }

  /** Whether a ticket waits for a slot that a request at this origin holds, and not just for a pause to end. */
  isWanted(slots: OriginSlots): boolean {
    if (slots.waiting !== 0 && slots.active >= slots.limit) return true;
    return this.active >= this.#globalSlots && this.#readyLanes !== 0;
  }

  /** Starts all that can start. A call from inside a start only lets the running one go on. */
  admit(): void {
    if (this.#admitting) return;
    this.#admitting = true;
    try {
      while (this.#readyLanes !== 0 && this.active < this.#globalSlots) this.#take().start(performance.now());
    } finally {
      this.#admitting = false;
    }
  }

  /** After the present run of calls, so that cancelling many does not start those about to be cancelled. */
  admitSoon(): void {
    if (this.#admitIsDue) return;
    this.#admitIsDue = true;
    queueMicrotask(() => {
      this.#admitIsDue = false;
      this.admit();
    });
  }

  /** Starts nothing more. */
  halt(): void {
    this.#globalSlots = 0;
  }

  /** Ends every pause, and gives the waiting tickets. Each must be withdrawn before the next is asked for. */
  *drain(): Generator<Ticket, void> {
    for (const slots of this.#origins.values()) {
      for (const queue of slots.queues) while (queue?.first) yield queue.first;
      slots.pause?.deadline.stop();
      slots.pause = undefined;
      if (slots.holders === 0) this.#origins.delete(slots.origin);
    }
  }

  #take(): Ticket {
    const offered = this.#turns.next(this.#readyLanes);
    const { slots } = this.#ready[offered]!.first!;
    // The origin keeps turns too. Its low lanes would starve if other origins always took the global low turns.
    const lane = Math.max(offered, slots.turns.next(slots.waiting));
    const ticket = slots.queues[lane]!.first!;
    this.#turns.spend(lane, this.#readyLanes);
    slots.turns.spend(lane, slots.waiting);
    this.active++;
    slots.active++;
    this.withdraw(ticket);
    if (!slots.open) this.#refresh(slots);
    return ticket;
  }

  #endPause(slots: OriginSlots): void {
    const { untilMs, deadline } = slots.pause!;
    // A timer can fire a little early.
    const leftMs = untilMs - performance.now();
    if (leftMs > 0) return deadline.start(leftMs);
    slots.pause = undefined;
    if (slots.holders === 0) this.#origins.delete(slots.origin);
    this.#refresh(slots);
    this.admit();
  }

  #refresh(slots: OriginSlots): void {
    for (let lane = 0; slots.waiting >> lane !== 0; lane++) {
      if (slots.waiting & (1 << lane)) this.#refreshLane(slots, lane);
    }
  }

  /** Brings the masks and one lane's heap in line with an origin's queue and slots. */
  #refreshLane(slots: OriginSlots, lane: number): void {
    const queue = slots.queues[lane]!;
    const heap = this.#ready[lane]!;
    const bit = 1 << lane;
    const { first } = queue;
    slots.waiting = first ? slots.waiting | bit : slots.waiting & ~bit;
    slots.pause?.deadline.setKeepsAlive(slots.waiting !== 0);
    if (first && slots.open) {
      queue.seq = first.seq;
      heap.place(queue);
    } else {
      heap.remove(queue);
    }
    this.#readyLanes = heap.first ? this.#readyLanes | bit : this.#readyLanes & ~bit;
  }
}
