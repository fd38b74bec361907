import type { TicketKind } from '../lanes.js';
import type { Alarm } from './alarm.js';
import { LaneTurns } from './lane-turns.js';
import type { QueueNode, TicketQueue } from './ticket-queue.js';

/** Something that wants a slot. Only `Admission` changes it. `seq` is its first place in the queue, which it keeps. */
export interface Ticket extends QueueNode<Ticket> {
  readonly origin: string;
  /** Tickets of one group at one origin can be paused together. It is read only while such a pause runs. */
  readonly group: string;
  readonly kind: TicketKind;
  lane: number;
  /** `parked`: it waits for its group's pause to end. `lent`: it has a slot that it does not use just now. */
  state: 'idle' | 'queued' | 'parked' | 'active' | 'lent';
  /** Set unless it is idle. */
  slots: OriginSlots | undefined;
  /** It has been given a global and an origin slot. */
  start(nowMs: number): void;
}

/** The pause of one group, and the tickets that it holds back. */
export interface GroupPause {
  readonly alarm: Alarm;
  readonly parked: Set<Ticket>;
}

/** What is known of one origin. It exists only while it has a ticket or a pause. */
export class OriginSlots {
  /** Slots that are taken, and how many of them are lent. */
  active = 0;
  lent = 0;
  /** Tickets that are queued or parked, and how many of them are not in the background. */
  waiting = 0;
  foregroundWaiting = 0;
  /** By lane. */
  readonly queues: (TicketQueue<Ticket> | undefined)[] = [undefined, undefined, undefined, undefined];
  /** The lanes whose queue is not empty, as a bit mask. */
  lanes = 0;
  readonly turns = new LaneTurns();
  /** Set while nothing may start. */
  pause: Alarm | undefined;
  /** Set while any group is paused. */
  groupPauses: Map<string, GroupPause> | undefined;

  constructor(
    readonly origin: string,
    public limit: number,
  ) {}

  get open(): boolean {
    return this.active < this.limit && this.pause === undefined;
  }

  get unused(): boolean {
    return this.active + this.waiting === 0 && this.pause === undefined && this.groupPauses === undefined;
  }
}
