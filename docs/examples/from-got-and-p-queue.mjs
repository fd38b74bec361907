import { Fetcher } from '@netweir/scheduler';

// In place of new PQueue({ concurrency: 20 }) around got.extend({ timeout, retry, headers }).
const fetcher = new Fetcher({
  globalSlots: 20,
  totalTimeoutMs: 30_000,
  retries: 2,
  headers: { accept: 'application/json' },
});

async function getJson(url, priority) {
  const response = await fetcher.fetch(url, { priority });
  if (!response.ok) throw new Error(`HTTP ${response.status}`); // got throws here by itself
  return response.json();
}

const results = await Promise.allSettled(
  process.argv.slice(2).map((url, i) => getJson(url, i === 0 ? 'high' : 'low')),
);
for (const result of results)
  console.log(result.status === 'fulfilled' ? result.value : result.reason.message);
