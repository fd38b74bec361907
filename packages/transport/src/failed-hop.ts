import { defer, type Flow, type NetError } from '@netweir/core/internal';
import type { Receiver } from './hop.js';

/** What a `HopSource` gives for a hop that it cannot answer at all. */
export function failedHop(error: NetError, to: Receiver): Flow {
  defer(() => to.fail(error));
  return { resume() {}, cancel() {} };
}
