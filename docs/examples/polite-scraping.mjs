import { Fetcher } from '@netweir/scheduler';
import { extractLinks, fetchHtml } from '@netweir/utility-fetch';
import robotsParser from 'robots-parser';

const start = new URL(process.argv[2]);
const userAgent = 'my-scraper/1.0';
const robotsUrl = `${start.origin}/robots.txt`;

const fetcher = new Fetcher(
  { userAgent, h1PerOrigin: 2, h2PerOrigin: 2, originIntervalMs: 250 },
  // Asked on every hop, so a redirect cannot lead past the rules or off the site.
  {
    isUrlAllowed: (url, { request }) =>
      request.url === robotsUrl || robots.isAllowed(url, userAgent) === true,
  },
);
const rules = await fetcher.fetch(robotsUrl);
if (rules.status >= 500) throw new Error('robots.txt is unavailable, which allows nothing');
const robots = robotsParser(robotsUrl, rules.ok ? rules.text() : '');

const { html, url } = await fetchHtml(start, { fetcher });
const links = extractLinks(html, url).links.filter(({ kind }) => kind === 'navigation');
await Promise.all(
  [...new Set(links.map((link) => link.url.split('#')[0]))].map(async (link) => {
    try {
      const { document } = await fetchHtml(link, { fetcher });
      console.log(JSON.stringify({ link, heading: document('h1').first().text() }));
    } catch (error) {
      console.log(JSON.stringify({ link, error: error.code }));
    }
  }),
);
