import { AsyncResource } from 'node:async_hooks';
import type { Flow, NetError } from '@netweir/core';
import {
  type ChainPlan,
  failedHop,
  type Hop,
  type HopSource,
  OutboundHop,
  type Receiver,
} from '@netweir/transport/internal';
import { PRIORITIES } from './lanes.js';
import type { Queue, SlotHolder } from './sharing/queue.js';

/** Sends the hops that no caller waits for, such as a cache's refresh: in the idle lane, never keeping the process alive. */
export class BackgroundHops implements HopSource {
  readonly #queue: Queue;
  readonly #plan: ChainPlan;
  readonly #receivers = new Set<Receiver>();
  #count = 0;
  #shutdown: NetError | undefined;

  constructor(queue: Queue, plan: ChainPlan) {
    this.#queue = queue;
    this.#plan = plan;
  }

  start(hop: Hop, to: Receiver): Flow {
    if (this.#shutdown) return failedHop(this.#shutdown, to);
    const context = new AsyncResource('netweir.background');
    const ignore = (): void => {};
    const holder: SlotHolder = {
      seq: ++this.#count,
      lane: PRIORITIES.indexOf('idle'),
      kind: 'background',
      context,
      onQueued: ignore,
      onStarted: ignore,
    };
    const flow = OutboundHop.asSource({
      plan: this.#plan,
      priority: 'idle',
      context,
      slotFor: (applicant) => this.#queue.slotFor(applicant, holder),
      onUploadProgress: ignore,
    }).start(hop, to);
    flow.setAwaited?.(false);
    this.#receivers.add(to);
    return {
      resume: () => flow.resume(),
      cancel: () => {
        this.#receivers.delete(to);
        flow.cancel();
      },
    };
  }

  /** Fails every hop, and those that come later. */
  shutDown(error: NetError): void {
    this.#shutdown = error;
    for (const receiver of this.#receivers) receiver.fail(error);
  }
}
