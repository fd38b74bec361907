import type { Priority } from '@netweir/core';

/** Each priority has a lane of the queue. A lane is an index into this list. */
export const PRIORITIES: readonly Priority[] = ['high', 'normal', 'low', 'idle'];
