import { AsyncResource } from 'node:async_hooks';
import { aborted, type NetError } from '@netweir/core/internal';
import type { PendingRequest } from './pending-requests.js';

/** Stands for a job of several requests, such as a download, so that it can be cancelled between them too. */
export class RefHold extends AsyncResource implements PendingRequest {
  rosterIndex = -1;

  constructor(
    readonly ref: unknown,
    readonly abort: (error: NetError) => void,
  ) {
    super('netweir.job');
  }

  onAbort(reason: unknown): void {
    this.abort(aborted(reason));
  }

  setLane(): void {}
}
