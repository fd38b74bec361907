import type { BullmqFrontier } from '@netweir/crawler-bullmq';
import { counted, formatCount } from '../terminal/text.js';

/** The rate is that of the last few seconds, so it shows a worker's coming or going. */
const WINDOW_MS = 5000;

/** Gives a function that describes the whole crawl in one line. Call that often. */
export function liveProgress(frontier: Pick<BullmqFrontier, 'status'>): () => string {
  const samples: { atMs: number; pages: number }[] = [];
  return () => {
    if (frontier.status === undefined) return 'Joining the crawl';
    const { pages, pending, workers } = frontier.status;
    const atMs = performance.now();
    samples.push({ atMs, pages });
    while (atMs - samples[0]!.atMs > WINDOW_MS) samples.shift();
    const oldest = samples[0]!;
    const rate = (1000 * (pages - oldest.pages)) / Math.max(atMs - oldest.atMs, 1);
    const shownRate = rate < 10 ? rate.toFixed(1) : formatCount(Math.round(rate));
    return `${shownRate} pages/s; ${formatCount(pending)} pending; ${counted(workers, 'worker')}`;
  };
}
