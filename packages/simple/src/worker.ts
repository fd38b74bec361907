import { workerData } from 'node:worker_threads';
import { aborted } from '@netweir/core/internal';
import { fetchResponseComplete } from '@netweir/transport';
import { packError } from './packed-error.js';
import { unpackBody } from './packed-request.js';
import { packResponse } from './packed-response.js';
import { BEAT_MS, type Call, CELL, type Reply, type ToWorker, type WorkerData } from './protocol.js';
import { adoptSurroundings } from './surroundings.js';

const { port, cells } = workerData as WorkerData;

let control = new AbortController();
let running = 0;
/** Stops by itself once no call runs, so that an idle worker sleeps. */
let heart: NodeJS.Timeout | undefined;

function beat(): void {
  Atomics.add(cells, CELL.beats, 1);
  if (running > 0) {
    heart ??= setInterval(beat, BEAT_MS);
  } else {
    clearInterval(heart);
    heart = undefined;
  }
}

function reply(message: Reply, transfer?: ArrayBuffer[]): void {
  port.postMessage(message, transfer);
  Atomics.add(cells, CELL.replies, 1);
  Atomics.notify(cells, CELL.replies);
}

async function serve({ id, url, options, body, bodyOnly, surroundings }: Call): Promise<void> {
  running++;
  // Before `wanted` is read: a caller that gives up and sees no beat then knows that nothing will be sent.
  beat();
  try {
    if (surroundings) adoptSurroundings(surroundings);
    if (Atomics.load(cells, CELL.wanted) !== id) throw aborted(undefined, { url });
    // The caller keeps the total, as it also covers the start of this thread.
    const response = await fetchResponseComplete(url, {
      ...options,
      body: unpackBody(body),
      totalTimeoutMs: Infinity,
      signal: control.signal,
    });
    const packed = packResponse(response, bodyOnly);
    reply({ id, ...packed }, [packed.body]);
  } catch (error) {
    reply({ id, error: packError(error) });
  } finally {
    running--;
  }
}

port.on('message', (message: ToWorker) => {
  if (running > 0) {
    control.abort();
    control = new AbortController();
  }
  if (message !== 'stop') void serve(message);
});
