import { afterEach, beforeEach } from '@jest/globals';
import { startServer } from '@netweir/test-server';

/** A fresh server for each test. */
export function useServer() {
  const holder = { server: undefined };
  beforeEach(async () => {
    holder.server = await startServer();
  });
  afterEach(() => holder.server.close());
  return holder;
}

export function rejectionOf(promise) {
  return promise.then(
    () => Promise.reject(new Error('It did not reject')),
    (error) => error,
  );
}

/** Collects garbage, and lets finalizers run. */
export async function collectGarbage() {
  for (let i = 0; i < 3; i++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
