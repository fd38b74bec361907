import { Fetcher } from '@netweir/scheduler';

const site = process.argv[2] ?? 'https://example.com';
const fetcher = new Fetcher();
const pages = await Promise.all([
  fetcher.fetch(`${site}/logo.png`, { priority: 'low' }),
  fetcher.fetch(`${site}/`, { priority: 'high', totalTimeoutMs: 5000 }),
  fetcher.fetch(`${site}/`), // shares the request above
]);
for (const page of pages) console.log(page.status, page.url, page.body.length);
