/** Calls user code that only watches: neither its throw nor its rejection reaches the work that it watches. */
export function notify<T>(listener: (value: T) => unknown, value: T): void {
  try {
    const result = listener(value) as Partial<Promise<unknown>> | undefined;
    void result?.catch?.(() => {});
  } catch {
    // Watchers never steer.
  }
}

/** For what a callback returned that is refused or ignored. It may be a promise, whose rejection nobody would catch. */
export function ignoreRejection(result: unknown): void {
  Promise.resolve(result).catch(() => {});
}
