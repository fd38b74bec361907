import { defer, now } from '@netweir/core/internal';
import { Alarm } from './alarm.js';
import { hasRoom, Loans } from './loans.js';
import { type GroupPause, OriginSlots, type Ticket } from './origin-slots.js';
import { ReadyLanes } from './ready-lanes.js';

/**
 * Decides what starts: a ticket takes a global and an origin slot together. A new ticket starts at once if it can.
 * Room that is freed is filled a microtask later, so that cancelling many does not start those about to be cancelled.
 */
export class Admission {
  queued = 0;
  #foregroundWaiting = 0;
  #active = 0;
  #globalSlots: number;
  readonly #firstLimit: (origin: string) => number;
  readonly #origins = new Map<string, OriginSlots>();
  readonly #ready = new ReadyLanes();
  readonly #loans = new Loans();
  #admitting = false;
  #admitIsDue = false;

  /** `firstLimit` gives the slots of an origin that is new. */
  constructor(globalSlots: number, firstLimit: (origin: string) => number) {
    this.#globalSlots = globalSlots;
    this.#firstLimit = firstLimit;
  }

  /** Slots in use. A borrowed one counts once. */
  get active(): number {
    return this.#loans.count === 0 ? this.#active : Math.min(this.#active, this.#globalSlots);
  }

  /** Tickets that wait for a slot, or to get theirs back, and are not in the background. */
  get foregroundWaiting(): number {
    return this.#foregroundWaiting + this.#loans.returning;
  }

  get origins(): number {
    return this.#origins.size;
  }

  /** The ticket may have started when this returns. */
  enqueue(ticket: Ticket): void {
    const { origin } = ticket;
    let slots = this.#origins.get(origin);
    if (!slots) this.#origins.set(origin, (slots = new OriginSlots(origin, this.#firstLimit(origin))));
    ticket.slots = slots;
    this.#countWaiting(ticket, 1);
    this.#queue(ticket);
    this.#admit();
  }

  /** Takes a ticket out of the queue, or takes its slots back. Harmless for an idle one. */
  release(ticket: Ticket): void {
    const { slots } = ticket;
    if (slots === undefined) return;
    if (ticket.state === 'lent') this.#loans.end(ticket);
    if (ticket.state === 'active') {
      this.#active--;
      slots.active--;
    } else {
      this.#unqueue(ticket);
      this.#countWaiting(ticket, -1);
    }
    ticket.state = 'idle';
    ticket.slots = undefined;
    this.#onChange(slots);
  }

  setLane(ticket: Ticket, lane: number): void {
    const queued = ticket.state === 'queued' && ticket.lane !== lane;
    if (queued) this.#ready.remove(ticket);
    ticket.lane = lane;
    if (queued) this.#ready.add(ticket);
  }

  /** Lets borrowers use the slots of a ticket that has started, until `reclaim`. */
  lend(ticket: Ticket): void {
    if (ticket.state !== 'active') return;
    this.#loans.lend(ticket);
    if (this.#loans.isWanted) this.#admitSoon();
  }

  /** Calls `then` when the ticket has its slots back: at once, unless a borrower is still using them. */
  reclaim(ticket: Ticket, then: () => void): void {
    if (ticket.state === 'active') return then();
    if (ticket.state !== 'lent') return;
    if (!this.#hasRoomToLend || !hasRoom(ticket.slots!)) return this.#loans.endLater(ticket, then);
    this.#loans.end(ticket);
    then();
  }

  setLimit(slots: OriginSlots, limit: number): void {
    if (slots.limit === limit) return;
    slots.limit = limit;
    this.#onChange(slots);
  }

  /** Lets nothing start at an origin before `untilMs`. A running pause is never shortened. */
  pause(slots: OriginSlots, untilMs: number): void {
    slots.pause ??= new Alarm(() => {
      slots.pause = undefined;
      this.#onChange(slots);
    });
    extend(slots.pause, untilMs);
    slots.pause.setAwaited(slots.foregroundWaiting > 0);
    this.#ready.refresh(slots);
  }

  /** As `pause`, for the tickets of one group only. */
  pauseGroup(slots: OriginSlots, group: string, untilMs: number): void {
    const pauses = (slots.groupPauses ??= new Map<string, GroupPause>());
    if (!pauses.has(group))
      pauses.set(group, { alarm: new Alarm(() => this.#resumeGroup(slots, group)), parked: new Set() });
    extend(pauses.get(group)!.alarm, untilMs);
  }

  /** Whether a ticket waits for a slot that a ticket at this origin holds, and not just for a pause to end. */
  isWanted(slots: OriginSlots): boolean {
    if (this.#loans.isWanted) return true;
    if (slots.foregroundWaiting > 0 && slots.active >= slots.limit) return true;
    return this.foregroundWaiting > 0 && this.#active >= this.#globalSlots && !this.#ready.isEmpty;
  }

  /** Starts nothing more, and ends every pause. */
  halt(): void {
    this.#globalSlots = 0;
    for (const slots of this.#origins.values()) {
      slots.pause?.stop();
      slots.pause = undefined;
      for (const group of slots.groupPauses?.keys() ?? []) this.#resumeGroup(slots, group);
      this.#onChange(slots);
    }
  }

  /** Starts all that can start. A call from inside a start only lets the running one go on. */
  #admit(): void {
    if (this.#admitting) return;
    this.#admitting = true;
    try {
      while (this.#admitOne());
    } finally {
      this.#admitting = false;
    }
  }

  #admitSoon(): void {
    if (this.#admitIsDue || (this.queued === 0 && this.#loans.count === 0)) return;
    this.#admitIsDue = true;
    defer(() => {
      this.#admitIsDue = false;
      this.#admit();
    });
  }

  /** False if nothing could start. Lenders come first, then borrowers, then the queue. */
  #admitOne(): boolean {
    const lends = this.#loans.count > 0 && this.#hasRoomToLend;
    if (lends && this.#loans.returnOne()) return true;
    let ticket = lends ? this.#loans.nextBorrower() : undefined;
    if (!ticket && !this.#ready.isEmpty && this.#active < this.#globalSlots) ticket = this.#ready.peek();
    if (ticket) this.#startOrPark(ticket);
    return ticket !== undefined;
  }

  get #hasRoomToLend(): boolean {
    return this.#active - this.#loans.count < this.#globalSlots;
  }

  #startOrPark(ticket: Ticket): void {
    const slots = ticket.slots!;
    const pause = slots.groupPauses?.get(ticket.group);
    if (pause) {
      this.#unqueue(ticket);
      ticket.state = 'parked';
      pause.parked.add(ticket);
      if (ticket.kind !== 'background') pause.alarm.setAwaited(true);
      return;
    }
    this.#ready.spendTurn(ticket);
    this.#active++;
    slots.active++;
    this.#unqueue(ticket);
    this.#countWaiting(ticket, -1);
    if (!slots.open) this.#ready.refresh(slots);
    ticket.state = 'active';
    ticket.start(now());
  }

  #queue(ticket: Ticket): void {
    ticket.state = 'queued';
    this.#ready.add(ticket);
    if (ticket.kind === 'borrower') this.#loans.borrowers.add(ticket);
  }

  #unqueue(ticket: Ticket): void {
    if (ticket.state === 'queued') {
      this.#ready.remove(ticket);
      if (ticket.kind === 'borrower') this.#loans.borrowers.delete(ticket);
      return;
    }
    const { parked, alarm } = ticket.slots!.groupPauses!.get(ticket.group)!;
    parked.delete(ticket);
    if (parked.size === 0) alarm.setAwaited(false);
  }

  #countWaiting({ slots, kind }: Ticket, change: 1 | -1): void {
    this.queued += change;
    slots!.waiting += change;
    if (kind === 'background') return;
    this.#foregroundWaiting += change;
    slots!.foregroundWaiting += change;
    slots!.pause?.setAwaited(slots!.foregroundWaiting > 0);
  }

  #resumeGroup(slots: OriginSlots, group: string): void {
    const pauses = slots.groupPauses!;
    const { alarm, parked } = pauses.get(group)!;
    alarm.stop();
    pauses.delete(group);
    if (pauses.size === 0) slots.groupPauses = undefined;
    for (const ticket of parked) this.#queue(ticket);
    this.#onChange(slots);
  }

  /** An origin may have more room than before, or be of no more use. */
  #onChange(slots: OriginSlots): void {
    if (slots.unused) this.#origins.delete(slots.origin);
    else this.#ready.refresh(slots);
    this.#admitSoon();
  }
}

function extend(alarm: Alarm, untilMs: number): void {
  if (untilMs > alarm.atMs) alarm.set(untilMs);
}
