import { now } from '@netweir/core/internal';

/** A map that forgets an entry when it is too old, or to make room for a newer one. It runs no timer. */
export class RecentMap<Value> {
  readonly #maxEntries: number;
  readonly #maxAgeMs: number;
  /** The oldest comes first. */
  readonly #entries = new Map<string, { value: Value; expiresAtMs: number }>();

  constructor(maxEntries: number, maxAgeMs: number) {
    this.#maxEntries = maxEntries;
    this.#maxAgeMs = maxAgeMs;
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.expiresAtMs > now() ? entry.value : undefined;
  }

  set(key: string, value: Value): void {
    this.#entries.delete(key);
    this.#entries.set(key, { value, expiresAtMs: now() + this.#maxAgeMs });
    if (this.#entries.size > this.#maxEntries) this.#entries.delete(this.#entries.keys().next().value!);
  }

  delete(key: string): void {
    this.#entries.delete(key);
  }
}
