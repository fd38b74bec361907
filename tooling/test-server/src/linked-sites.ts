import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { listen } from './listener.js';
import { seededRandom } from './pattern.js';

const CHILDREN = 4;
const RANDOM_LINKS = 3;

export interface LinkedSitesOptions {
  readonly sites: number;
  readonly pagesEach: number;
  /** Default 1. */
  readonly seed?: number;
  /** How long each answer takes. Default 0. */
  readonly latencyMs?: number;
  /** A page's title is this and its number. Default `Page`. */
  readonly title?: string;
  /** May answer a request itself, and then gives true. */
  readonly intercept?: (site: number, request: IncomingMessage, response: ServerResponse) => boolean;
  /** Asked as a request arrives. By default every request is logged. */
  readonly isLogged?: (site: number, request: IncomingMessage) => boolean;
}

/** What one site's own log shows. */
export interface SiteLog {
  /** When each request arrived, by `performance.now()`. */
  readonly arrivalsMs: number[];
  mostAtOnce: number;
}

export interface LinkedSites extends AsyncDisposable {
  /** The first page of each site. */
  readonly starts: readonly string[];
  /** Every page. */
  readonly urls: readonly string[];
  readonly logs: readonly SiteLog[];
  close(this: void): Promise<void>;
}

/**
 * Serves many sites of small pages, on a port each. Half the pages are first linked from a neighbouring site, and each
 * page also has a few seeded links to any site.
 */
export async function startLinkedSites(options: LinkedSitesOptions): Promise<LinkedSites> {
  const { sites, pagesEach, seed = 1, latencyMs = 0, title = 'Page', intercept, isLogged } = options;
  const logs = Array.from({ length: sites }, (): SiteLog => ({ arrivalsMs: [], mostAtOnce: 0 }));
  const listeners = await Promise.all(logs.map((log, site) => listen(serve(site, log), 'http')));
  const urlOf = (site: number, page: number): string => listeners[site % sites]!.url(`/pages/${page}.html`);

  function html(site: number, page: number): string {
    const random = seededRandom((seed * sites + site) * pagesEach + page);
    const pick = (limit: number): number => Math.floor(random() * limit);
    const links = [urlOf(site, 0)];
    for (let child = page * CHILDREN + 1; child <= (page + 1) * CHILDREN && child < pagesEach; child++) {
      links.push(urlOf(site + (child % 2), child));
    }
    for (let count = 0; count < RANDOM_LINKS; count++) links.push(urlOf(pick(sites), pick(page + 1)));
    return `<title>${title} ${page}</title>${links.map((url) => `<a href="${url}">link</a>`).join('')}`;
  }

  function serve(site: number, log: SiteLog): ReturnType<typeof createServer> {
    let atOnce = 0;
    return createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
      if (isLogged?.(site, request) ?? true) {
        log.arrivalsMs.push(performance.now());
        log.mostAtOnce = Math.max(log.mostAtOnce, ++atOnce);
        response.on('close', () => atOnce--);
      }
      const answer = (): void => {
        if (intercept?.(site, request, response)) return;
        const page = Number(/^\/pages\/(\d+)\.html$/.exec(request.url!)?.[1]);
        if (page < pagesEach) response.setHeader('content-type', 'text/html').end(html(site, page));
        else response.writeHead(404).end();
      };
      if (latencyMs > 0) setTimeout(answer, latencyMs);
      else answer();
    });
  }

  const close = async (): Promise<void> => void (await Promise.all(listeners.map(({ close }) => close())));
  return {
    starts: logs.map((_, site) => urlOf(site, 0)),
    urls: logs.flatMap((_, site) => Array.from({ length: pagesEach }, (_, page) => urlOf(site, page))),
    logs,
    close,
    [Symbol.asyncDispose]: close,
  };
}
