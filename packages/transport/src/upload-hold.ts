import type { Socket } from 'node:net';
import { SendQueueWatch } from './connect/send-queue.js';
import { type SilenceOwner, SilenceTimer } from './silence-timer.js';

/**
 * Keeps the process alive for an upload that may go on after the response's head, when nobody need be waiting for the
 * body. It lets go once the upload has not moved for `quietMs`, and fails nothing.
 */
export class UploadHold implements SilenceOwner {
  readonly #socket: Socket;
  readonly #quietMs: number;
  readonly #timer = new SilenceTimer(this);
  #sendQueue: SendQueueWatch | undefined;

  constructor(socket: Socket, quietMs: number) {
    this.#socket = socket;
    this.#quietMs = quietMs;
    this.#timer.start(quietMs);
  }

  onUploaded(): void {
    this.#sendQueue = undefined;
    this.#timer.start(this.#quietMs);
  }

  onQuiet(): void {
    (this.#sendQueue ??= new SendQueueWatch(this.#socket)).check(() => this.#timer.extend());
  }

  onTimeout(): void {
    this.stop();
  }

  stop(): void {
    this.#timer.stop();
  }
}
