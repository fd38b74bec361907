import type { Priority } from '@netweir/core';

/** Each priority has a lane of the queue. A lane is an index into this list. */
export const PRIORITIES: readonly Priority[] = ['high', 'normal', 'low', 'idle'];

/**
 * How a hop waits. A `borrower` was made by a `beforeSend`, which may be waiting for it, so it may also start on a
 * slot that a hook has lent. Nobody waits for a `background` hop, so it never keeps the process alive.
 */
export type TicketKind = 'normal' | 'borrower' | 'background';
