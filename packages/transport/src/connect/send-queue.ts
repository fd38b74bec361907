import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { STEPS_PER_TIMEOUT } from '../silence-timer.js';

/** A socket that has written less than this has no queue worth watching. */
const MIN_WRITTEN_BYTES = 16 * 1024;

/** The tables that are being read, so that the sockets that ask together share one read. */
const reading = new Map<string, Promise<string>>();

/**
 * Watches a request leave the kernel. A write counts as done once the kernel has taken it, and the kernel takes
 * megabytes, which a slow link needs minutes to send. Only Linux shows that queue; elsewhere this sees no progress.
 */
export class SendQueueWatch {
  readonly #socket: Socket;
  /** What is written after this belongs to other requests. */
  readonly #writtenBytes: number;
  #queuedBytes: number | undefined;
  #checksToSpare = 0;

  constructor(socket: Socket) {
    this.#socket = socket;
    this.#writtenBytes = socket.bytesWritten;
    if (process.platform !== 'linux' || !(this.#writtenBytes >= MIN_WRITTEN_BYTES)) this.#queuedBytes = 0;
  }

  /**
   * Calls `onProgress` if the peer has acknowledged some of the watched bytes since the last check. A proxy
   * acknowledges bytes before the server has them, so a queue that was slow to empty counts as moving for as long
   * again, up to one timeout.
   */
  check(onProgress: () => void): void {
    if (this.#queuedBytes === 0) {
      if (this.#checksToSpare-- > 0) onProgress();
      return;
    }
    void unacknowledgedBytes(this.#socket).then((total) => {
      const before = this.#queuedBytes;
      this.#queuedBytes = Math.max(0, total - (this.#socket.bytesWritten - this.#writtenBytes));
      if (before === undefined || this.#queuedBytes === before) return;
      this.#checksToSpare = Math.min(this.#checksToSpare + 1, STEPS_PER_TIMEOUT);
      onProgress();
    });
  }
}

/** The socket's `tx_queue`, as proc_net(5) calls it; 0 if it is not to be had. */
async function unacknowledgedBytes({ localPort = 0, remotePort = 0, remoteFamily }: Socket): Promise<number> {
  const table = await readTable(remoteFamily === 'IPv6' ? '/proc/net/tcp6' : '/proc/net/tcp');
  const [local, remote] = [localPort, remotePort].map((port) =>
    port.toString(16).toUpperCase().padStart(4, '0'),
  );
  const established = new RegExp(`:${local} \\w+:${remote} 01 (\\w+):`).exec(table);
  return parseInt(established?.[1] ?? '0', 16);
}

function readTable(path: string): Promise<string> {
  let table = reading.get(path);
  if (table === undefined) {
    table = readFile(path, 'latin1')
      .catch(() => '')
      .finally(() => reading.delete(path));
    reading.set(path, table);
  }
  return table;
}
