import type { AsyncResource } from 'node:async_hooks';
import type { Applicant, Slot } from '@netweir/transport/internal';
import type { TicketKind } from '../lanes.js';

/** All that sharing knows of admission. */
export interface Queue {
  /** How many hops are queued that a caller waits for, and how many may be. */
  readonly foregroundWaiting: number;
  readonly maxQueued: number;
  /** For a request that is being made just now: `borrower` if the running code descends from a `beforeSend`. */
  kindOfNewRequest(): TicketKind;
  slotFor(applicant: Applicant, holder: SlotHolder): QueueSlot;
}

export interface QueueSlot extends Slot {
  /** Whether its hop is in the queue. */
  readonly isWaiting: boolean;
  /** Hands the slot over to another applicant, whose `request` is then granted at once. False unless `from` has it. */
  passTo(applicant: Applicant, from: Applicant): boolean;
  setLane(lane: number): void;
  /** Whether another hop waits for this slot. `streamLimit` is that of the response that holds it. */
  isWanted(streamLimit: number): boolean;
}

/** The fetch that a slot is for. */
export interface SlotHolder {
  /** Its first place in the queue, which all its hops keep. */
  readonly seq: number;
  readonly lane: number;
  readonly kind: TicketKind;
  readonly context: AsyncResource;
  /** Its hop could not start at once. */
  onQueued(): void;
  onStarted(nowMs: number): void;
}
