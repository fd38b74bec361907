import type { SharedFlags } from '../shared-flags.js';

/** As commander gives them. They are checked later, because commander would repeat a bad URL, password and all. */
export interface RedisFlags {
  readonly redis?: string;
  readonly name?: string;
  readonly lease?: number;
}

export interface WorkerFlags extends RedisFlags, SharedFlags {
  readonly wait?: number;
}
