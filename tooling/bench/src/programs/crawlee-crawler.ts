// Crawlee at its quickest: nothing on disk, no sessions, no browser disguise, no slow start.
import { Agent } from 'node:http';
import { CheerioCrawler, Configuration, log, LogLevel } from '@crawlee/cheerio';

const CONNECTIONS = 6;
const agent = { http: new Agent({ keepAlive: true, maxSockets: CONNECTIONS }) };

log.setLevel(LogLevel.OFF);
const crawler = new CheerioCrawler(
  {
    minConcurrency: CONNECTIONS,
    maxConcurrency: CONNECTIONS,
    autoscaledPoolOptions: { maybeRunIntervalSecs: 0.02 },
    useSessionPool: false,
    preNavigationHooks: [
      (_, options) => {
        Object.assign(options, { agent, http2: false, useHeaderGenerator: false, followRedirect: false });
      },
    ],
    async requestHandler({ request, $, enqueueLinks }) {
      console.log(JSON.stringify({ url: request.url, title: $('title').first().text() }));
      // Without repeats, because Crawlee sleeps a second after each 1,000 links of a page.
      const urls = [...new Set(Array.from($('a[href]'), ({ attribs }) => attribs.href!))];
      await enqueueLinks({ urls, baseUrl: request.url, strategy: 'same-origin' });
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run([process.argv[2]!]);
// A timer of Crawlee's would keep the process for another second.
process.stdout.write('', () => process.exit());
