/** Calls user code that only watches: neither its throw nor its rejection reaches the work that it watches. */
export function notify(listener, value) {
  try {
    const result = listener(value);
    void result?.catch?.(() => {});
  } catch {
    // Watchers never steer.
  }
}
