const watchersOf = new WeakMap();
function notify() {
  for (const watcher of watchersOf.get(this) ?? []) {
    unwatchAbort(this, watcher);
    watcher.onAbort(this.reason);
  }
}
/** Watches a signal that has not aborted yet. All its watchers share one listener, so Node never warns. */
export function watchAbort(signal, watcher) {
  let watchers = watchersOf.get(signal);
  if (watchers === undefined) watchersOf.set(signal, (watchers = new Set()));
  if (watchers.size === 0) signal.addEventListener('abort', notify);
  watchers.add(watcher);
}
/** The listener goes with the last watcher. */
export function unwatchAbort(signal, watcher) {
  const watchers = watchersOf.get(signal);
  if (watchers?.delete(watcher) && watchers.size === 0) signal.removeEventListener('abort', notify);
}
