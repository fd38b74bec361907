export interface AbortWatcher {
  onAbort(reason: unknown): void;
}

/** Most signals belong to one request, and get no set. */
const watchersOf = new WeakMap<AbortSignal, AbortWatcher | Set<AbortWatcher>>();

function notify(this: AbortSignal): void {
  const watchers = watchersOf.get(this)!;
  for (const watcher of watchers instanceof Set ? watchers : [watchers]) {
    unwatchAbort(this, watcher);
    watcher.onAbort(this.reason);
  }
}

/** Watches a signal that has not aborted yet. All its watchers share one listener, so Node never warns. */
export function watchAbort(signal: AbortSignal, watcher: AbortWatcher): void {
  const watchers = watchersOf.get(signal);
  if (watchers instanceof Set) return void watchers.add(watcher);
  watchersOf.set(signal, watchers ? new Set([watchers, watcher]) : watcher);
  if (watchers === undefined) signal.addEventListener('abort', notify);
}

/** The listener goes with the last watcher. */
export function unwatchAbort(signal: AbortSignal, watcher: AbortWatcher): void {
  const watchers = watchersOf.get(signal);
  const wasLast =
    watchers instanceof Set ? watchers.delete(watcher) && watchers.size === 0 : watchers === watcher;
  if (!wasLast) return;
  watchersOf.delete(signal);
  signal.removeEventListener('abort', notify);
}
