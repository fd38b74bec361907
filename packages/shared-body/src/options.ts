import { checkOptions, type Flow, is, NetError, type OptionRules } from '@netweir/core/internal';
import { BODY_STORE_RULES, BodyStore, type BodyStoreOptions } from './body-store.js';
import type { ReaderOwner } from './cursors.js';

export interface SharedBodyOptions extends Omit<BodyStoreOptions, 'maxHeldBytes'> {
  /** How far the source may run ahead of the fastest reader. Default 1 MiB. */
  readonly readAheadBytes?: number | undefined;
  /** What the body may hold in memory for slower readers before it spills. Default 8 MiB. */
  readonly maxMemoryBytes?: number | undefined;
  /** A budget and a spill file shared with other bodies, in place of `maxSpillBytes` and `spillDir`. */
  readonly store?: BodyStore | undefined;
  /** For a body that is pushed to: how to resume and cancel its producer. */
  readonly upstream?: Flow | undefined;
}

export interface SubscribeOptions {
  /** Fail with `LAGGED` on falling further than this behind the fastest reader. Default: no bound. */
  readonly maxLagBytes?: number | undefined;
  /** Is told when this reader leaves, and can fail it through its seat. */
  readonly owner?: ReaderOwner | undefined;
}

export const SUBSCRIBE_RULES: OptionRules<SubscribeOptions> = { maxLagBytes: is.count, owner: is.object };

const RULES: OptionRules<SharedBodyOptions> = {
  maxSpillBytes: BODY_STORE_RULES.maxSpillBytes,
  spillDir: BODY_STORE_RULES.spillDir,
  readAheadBytes: is.count,
  maxMemoryBytes: is.count,
  store: is.object,
  upstream: is.object,
};

/** Checks the options, and gives the store that they name or describe. */
export function storeFor(options: SharedBodyOptions): BodyStore {
  checkOptions(options, RULES);
  const { store, maxSpillBytes, spillDir } = options;
  if (store === undefined) return new BodyStore({ maxHeldBytes: Infinity, maxSpillBytes, spillDir });
  if (maxSpillBytes === undefined && spillDir === undefined) return store;
  throw new NetError('INVALID_REQUEST', 'With a `store`, set `maxSpillBytes` and `spillDir` on that store');
}
