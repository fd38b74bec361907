import { HttpCache } from '@netweir/cache';
import { Fetcher } from '@netweir/scheduler';

const [url, dir] = process.argv.slice(2);
const httpCache = new HttpCache({ dir }); // without `dir`, in memory
const fetcher = new Fetcher({ httpCache });

for (const cache of ['default', 'default', 'no-cache']) {
  const response = await fetcher.fetch(url, { cache });
  console.log(response.status, response.cacheStatus, response.body.length);
}
