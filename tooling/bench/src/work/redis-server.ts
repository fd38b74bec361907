import type { RedisServer } from '@netweir/test-server';

/** Runs `work` with a new Redis that keeps an append-only file, as one for a real crawl does. */
export async function withRedis<T>(work: (redis: RedisServer) => Promise<T>): Promise<T> {
  const { startRedis } = await import('@netweir/test-server');
  const redis = await startRedis({ config: { appendonly: 'yes' } });
  return work(redis).finally(redis.close);
}

/** By Redis's own count. Its CPU time includes that of rewriting the append-only file. */
export function redisUsage(redis: RedisServer): { cpuUs: number; bytes: number; peakBytes: number } {
  const info = redis.command('info');
  const sum = (name: string): number =>
    [...info.matchAll(new RegExp(`^${name}:(.*)`, 'gm'))].reduce(
      (total, [, value]) => total + Number(value),
      0,
    );
  return {
    cpuUs: 1e6 * sum('used_cpu_(?:sys|user)(?:_children)?'),
    bytes: sum('used_memory'),
    peakBytes: sum('used_memory_peak'),
  };
}
