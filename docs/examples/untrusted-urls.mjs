import { Fetcher, NetError } from '@netweir/scheduler';

const fetcher = new Fetcher(
  {
    privateAddresses: 'deny', // checked on the address that is dialled, after every redirect too
    proxy: false, // a proxy would resolve names where the check cannot see
    maxBytes: 1_000_000, // after decoding, so it stops a compression bomb
    totalTimeoutMs: 10_000,
    queueTimeoutMs: 5000,
    maxRedirects: 5,
    maxQueued: 1000,
    maxRetryAfterMs: 0, // one user's URL must not pause an origin for the others
    retries: 0,
  },
  // Only the default ports, 8080 and 8443.
  { isUrlAllowed: (url) => ['', '8080', '8443'].includes(new URL(url).port) },
);

for (const url of process.argv.slice(2)) {
  try {
    const page = await fetcher.fetch(url);
    console.log(page.status, page.body.length);
  } catch (error) {
    if (!(error instanceof NetError)) throw error;
    // Show users the code only: the message names the address that a host resolved to.
    console.log(error.code);
  }
}
