import type { IncomingMessage, ServerResponse } from 'node:http';
import { type LinkedSites, startLinkedSites } from '@netweir/test-server';

/** The limits that the crawl is given, and that the sites ask for. */
export const SLOTS = 2;
const CRAWL_DELAY_MS = 100;
/** A busy machine may hold a request back this long between the crawler's clock and the wire. */
const JITTER_MS = 10;
const RETRY_AFTER_MS = 1000;
const OUTAGE_MS = 500;
/** How long a process that wakes may take to write the requests that it had begun. */
const WAKING_MS = 1000;
/** Names the process that sent a request. */
export const PROCESS_HEADER = 'x-process';

const hasCrawlDelay = (site: number): boolean => site % 8 === 1;
const asksForPauses = (site: number): boolean => site % 8 === 2;
const hasOutages = (site: number): boolean => site % 8 === 3;

export interface Sites extends LinkedSites {
  /** When each site sent a `Retry-After`. */
  readonly pausesMs: readonly number[][];
  /** When this process was free to read requests. One that came while it was not is logged late. */
  readonly ticksMs: readonly number[];
  /**
   * A process can freeze between checking its lease and writing a request, which then arrives when it wakes. So its
   * first requests to each site, as many as it can have begun, are left out of the logs.
   */
  onWaking(process: string): void;
}

/** Of every eight sites, one has a `Crawl-delay`, one answers 429 now and then, and one has outages. */
export async function startSites(sites: number, pagesEach: number, seed: number): Promise<Sites> {
  const pausesMs = Array.from({ length: sites }, (): number[] => []);
  const downUntilMs = Array<number>(sites).fill(0);
  const answers = Array<number>(sites).fill(0);

  function intercept(site: number, request: IncomingMessage, response: ServerResponse): boolean {
    const isDue = ++answers[site]! % Math.ceil(pagesEach * 0.6) === 0;
    if (hasOutages(site) && isDue) downUntilMs[site] = performance.now() + OUTAGE_MS;
    if (hasCrawlDelay(site) && request.url === '/robots.txt') {
      response.end(`User-agent: *\nCrawl-delay: ${CRAWL_DELAY_MS / 1000}\n`);
    } else if (asksForPauses(site) && isDue) {
      pausesMs[site]!.push(performance.now());
      response.writeHead(429, { 'retry-after': `${RETRY_AFTER_MS / 1000}` }).end();
    } else if (performance.now() < downUntilMs[site]!) {
      response.writeHead(503).end();
    }
    return response.writableEnded;
  }

  const wakings = new Map<unknown, { untilMs: number; begun: number[] }>();
  function onWaking(process: string): void {
    const begun = Array.from({ length: sites }, (_, site) => (hasCrawlDelay(site) ? 1 : SLOTS));
    wakings.set(process, { untilMs: performance.now() + WAKING_MS, begun });
  }
  function isLogged(site: number, request: IncomingMessage): boolean {
    const waking = wakings.get(request.headers[PROCESS_HEADER]);
    return waking === undefined || performance.now() > waking.untilMs || waking.begun[site]!-- <= 0;
  }

  const linked = await startLinkedSites({ sites, pagesEach, seed, latencyMs: 5, intercept, isLogged });
  const ticksMs: number[] = [];
  const ticker = setInterval(() => ticksMs.push(performance.now()), 1);
  const close = (): Promise<void> => linked.close().then(() => clearInterval(ticker));
  return { ...linked, pausesMs, ticksMs, onWaking, close };
}

/** The gaps between requests, each from the earliest time at which its first request can have arrived. */
function widestGapsOf(arrivalsMs: readonly number[], ticksMs: readonly number[]): number[] {
  let tick = 0;
  return gapsOf(arrivalsMs).map((gapMs, index) => {
    // A connection made during one turn of the event loop is accepted in the next, and read in the one after.
    while (ticksMs[tick + 3]! < arrivalsMs[index]!) tick++;
    return gapMs + Math.max(arrivalsMs[index]! - ticksMs[tick]!, 0);
  });
}

/** Reads the sites' own logs. Gives a summary, and each limit that was passed. */
export function judgePoliteness(
  { logs, pausesMs, ticksMs }: Sites,
  interruptionsMs: readonly number[],
): { summary: string; breaches: string[] } {
  const breaches: string[] = [];
  let leastGapMs = Infinity;
  // A process that is stopped just as a 429 reaches it can tell nobody.
  const wasHeard = (pauseMs: number): boolean =>
    interruptionsMs.every((atMs) => Math.abs(atMs - pauseMs) > 200);
  logs.forEach(({ arrivalsMs, mostAtOnce }, site) => {
    if (mostAtOnce > SLOTS) breaches.push(`Site ${site} had ${mostAtOnce} requests at once`);
    // The first request is for robots.txt.
    const gapsMs = hasCrawlDelay(site) ? widestGapsOf(arrivalsMs.slice(1), ticksMs) : [];
    for (const [index, gapMs] of gapsMs.entries()) {
      leastGapMs = Math.min(leastGapMs, gapMs);
      if (gapMs < CRAWL_DELAY_MS - JITTER_MS)
        breaches.push(
          `Site ${site} had requests ${gapMs.toFixed(1)} ms apart, at ${secondOf(arrivalsMs[index + 1]!)}`,
        );
    }
    for (const pauseMs of pausesMs[site]!.filter(wasHeard)) {
      const during = arrivalsMs.filter((atMs) => atMs > pauseMs && atMs < pauseMs + RETRY_AFTER_MS).length;
      // On each other slot, a request may have been on its way, and its answer read just before the 429.
      if (during > 2 * (SLOTS - 1)) breaches.push(`Site ${site} had ${during} requests during a Retry-After`);
    }
  });
  const summary =
    `at most ${Math.max(...logs.map(({ mostAtOnce }) => mostAtOnce))} of ${SLOTS} slots; ` +
    `at least ${leastGapMs.toFixed(1)} ms apart under a Crawl-delay of ${CRAWL_DELAY_MS} ms; ` +
    `${pausesMs.flat().filter(wasHeard).length} pauses checked`;
  return { summary, breaches };
}

export function gapsOf(timesMs: readonly number[]): number[] {
  return timesMs.slice(1).map((atMs, index) => atMs - timesMs[index]!);
}

/** A time of `performance.now()`, for matching a breach with a fault. */
export function secondOf(atMs: number): string {
  return `${(atMs / 1000).toFixed(1)} s`;
}
