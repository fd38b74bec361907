import { pattern } from '@netweir/test-server';
import { codeOf, expectAtRest, MiB, setUp } from './harness.js';

test('true retries what the rules would not, within `retries`', async () => {
  const asked = [];
  const shouldRetry = ({ method, url, attempt, response, error }) =>
    asked.push([method, new URL(url).pathname, attempt, response?.status ?? error.code]) > 0;
  const { server, get } = await setUp({ shouldRetry, retries: 1 });
  const post = { method: 'POST', body: 'x' };
  expect((await get('/a?status=500', post)).status).toBe(500);
  expect((await get('/b?stall=head&times=1', { ...post, headersTimeoutMs: 300 })).status).toBe(200);
  expect([asked, server.hits()]).toEqual([
    [
      ['POST', '/a', 0, 500],
      ['POST', '/b', 0, 'HEADERS_TIMEOUT'],
    ],
    4,
  ]);
});

test('callers of one fetch each decide for themselves', async () => {
  const { server, fetcher, get } = await setUp();
  const choices = [() => false, () => undefined, undefined];
  const statuses = (path) =>
    choices.map((shouldRetry) =>
      get(path, { shouldRetry }).then(
        ({ status }) => status,
        ({ code }) => code,
      ),
    );
  expect(await Promise.all(statuses('/a?status=503&times=1'))).toEqual([503, 200, 200]);
  expect(await Promise.all(statuses('/b?size=500&cut=100&times=1'))).toEqual(['TRUNCATED', 200, 200]);
  expect(server.hits()).toBe(4);
  await expectAtRest(fetcher);
});

test('a stream body that has been read is never sent again', async () => {
  const { server, get } = await setUp({ shouldRetry: () => true });
  await get('/a?status=503', { method: 'PUT', body: new Blob(['x']).stream() });
  expect(server.hits()).toBe(1);
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['is async', async () => true],
  ['gives a delay', () => 1000],
])('one that %s fails its own caller only, by name', async (_, shouldRetry) => {
  const { fetcher, get } = await setUp();
  const [error, page] = await Promise.all([get('/a', { shouldRetry }).catch((thrown) => thrown), get('/a')]);
  expect([error.code, error.message, page.status]).toEqual([
    'INVALID_REQUEST',
    expect.stringContaining('`shouldRetry`'),
    200,
  ]);
  await expectAtRest(fetcher);
});

test.each(['POST', 'PATCH'])('a %s is retried only with an Idempotency-Key', async (method) => {
  const { server, get } = await setUp();
  const keyed = { method, body: 'x', headers: { 'Idempotency-Key': 'k' } };
  const outcomes = [get('/a?reset&times=1', keyed), get('/b?reset&times=1', { method, body: 'x' })].map(
    codeOf,
  );
  expect(await Promise.all(outcomes)).toEqual(['resolved', 'RESET']);
  expect((await get('/c?status=503&times=1', keyed)).status).toBe(200);
  expect(server.hits()).toBe(5);
});

test.each(['http', 'h2'])(
  'over %s, onUploadProgress counts up to the length of any body',
  async (protocol) => {
    const { get } = await setUp({}, { protocol });
    for (const [body, length, totalBytes] of [
      ['small', 5, 5],
      [pattern(MiB), MiB, MiB],
      [new Blob([pattern(MiB)]).stream(), MiB, undefined],
    ]) {
      const reports = [];
      await get('/', { method: 'POST', body, onUploadProgress: (progress) => reports.push(progress) });
      const sent = reports.map(({ sentBytes }) => sentBytes);
      expect([reports.at(-1), sent]).toEqual([
        { sentBytes: length, totalBytes },
        sent.toSorted((a, b) => a - b),
      ]);
      expect(sent.length > 1).toBe(length === MiB);
    }
  },
);
