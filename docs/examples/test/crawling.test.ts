import { expect, test } from '@jest/globals';
import { startServer } from '@netweir/test-server';
import { run } from './run-example.js';

test('the crawling example prints headings and broken links', async () => {
  const server = await startServer();
  server.route('/', (_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end('<h1>Home</h1><a href=a.PDF></a><a href="b?status=404"></a>'),
  );
  const { stdout } = await run('crawl-headings', server.origin).finally(() => server.close());
  expect(stdout.replaceAll(server.origin, '')).toBe(
    '/: Home\n/b?status=404, linked from /: HTTP_STATUS: The server answered 404\n2 pages\n',
  );
});
