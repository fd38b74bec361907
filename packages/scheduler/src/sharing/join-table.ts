import { Roster, type RosterMember } from '@netweir/core/internal';
import { type Hop, originOf } from '@netweir/transport/internal';

export interface Joinable extends RosterMember {
  /** Unset once nobody may join it. */
  key: string | undefined;
  /** Its present hop. */
  readonly hop: Hop;
}

/** The fetches that a newcomer may join, by key. */
export class JoinTable<Fetch extends Joinable> {
  readonly #byKey = new Map<string, Fetch>();
  /** Those whose answer may have been decided already, so that a write can make it stale. */
  readonly #begun = new Roster<Fetch>();

  find(key: string): Fetch | undefined {
    return this.#byKey.get(key);
  }

  add(fetch: Fetch): void {
    if (fetch.key !== undefined) this.#byKey.set(fetch.key, fetch);
  }

  remove(fetch: Fetch): void {
    if (fetch.key === undefined) return;
    if (this.#byKey.get(fetch.key) === fetch) this.#byKey.delete(fetch.key);
    this.#begun.delete(fetch);
    fetch.key = undefined;
  }

  setBegun(fetch: Fetch, begun: boolean): void {
    if (!begun) this.#begun.delete(fetch);
    else if (fetch.key !== undefined && fetch.rosterIndex < 0) this.#begun.add(fetch);
  }

  /** A write has settled: nobody may join a fetch that began before, at any origin that the write has been to. */
  onWrite(write: Hop): void {
    if (this.#begun.size === 0) return;
    const written = originsOf(write);
    for (const fetch of this.#begun.list()) {
      if (originsOf(fetch.hop).some((origin) => written.includes(origin))) this.remove(fetch);
    }
  }
}

function originsOf({ origin, redirects }: Hop): string[] {
  return [origin, ...redirects.map(({ url }) => originOf(url))];
}
