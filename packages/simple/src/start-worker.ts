import { Worker } from 'node:worker_threads';
import { CELL, type WorkerData } from './protocol.js';

/**
 * Loads the worker's module and reports its end. It is text, so that it runs even when that module is missing or
 * broken, which a blocked thread could not otherwise tell.
 */
const BOOTSTRAP = `
  import('node:worker_threads').then(({ workerData: { entry, port, cells } }) => {
    process.on('uncaughtExceptionMonitor', (crash) => port.postMessage({ crash }));
    process.on('exit', () => {
      Atomics.store(cells, ${CELL.ended}, 1);
      Atomics.add(cells, ${CELL.replies}, 1);
      Atomics.notify(cells, ${CELL.replies});
    });
    return import(entry);
  });`;

/** Starts a worker that never keeps the process alive. */
export function startWorker({ port, cells }: Omit<WorkerData, 'entry'>): Worker {
  // Through `dist`, so that it is found from the sources too.
  const entry = new URL('../dist/worker.js', import.meta.url).href;
  // The program's flags are not for this thread: `--input-type` fails it, and a preload that makes a blocking
  // call would start workers without end. Only Plug'n'Play needs its own, to find packages.
  const env = { ...process.env };
  if (!process.versions.pnp) delete env.NODE_OPTIONS;
  const worker = new Worker(BOOTSTRAP, {
    eval: true,
    name: 'netweir',
    execArgv: [],
    env,
    workerData: { entry, port, cells } satisfies WorkerData,
    transferList: [port],
  });
  // A crash is thrown from the call that it ended, and must not be thrown again as an event.
  worker.on('error', () => {});
  worker.unref();
  return worker;
}
