import { crawl } from '@netweir/crawler';
import { bullmqFrontier } from '@netweir/crawler-bullmq';

// Run this on as many machines as you like. Each prints the pages that it fetched.
const frontier = bullmqFrontier({ redis: process.env.REDIS_URL, name: 'docs' });
for await (const page of crawl(process.argv.slice(2), { frontier })) {
  console.log(page.status, page.url);
}
