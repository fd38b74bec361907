import { describe, expect, test } from '@jest/globals';
import { CookieJar } from 'tough-cookie';
import { echo, failure, get, ok, serve, serveRaw, streamOf, to } from './harness.js';

const setting = (cookie: string) => `&header=Set-Cookie:${encodeURIComponent(cookie)}`;

describe.each(['http', 'h2'] as const)('over %s', (protocol) => {
  test.each([
    [301, 'POST', 'GET'],
    [302, 'POST', 'GET'],
    [302, 'PUT', 'PUT'],
    [303, 'PUT', 'GET'],
    [307, 'POST', 'POST'],
    [308, 'POST', 'POST'],
  ])('a %d turns %s into %s', async (status, method, expected) => {
    const server = await serve({ protocol });
    const sent = await echo(server.url(to('/?echo', status)), {
      method,
      json: 1,
      headers: { 'content-language': 'en' },
    });
    const kept =
      expected === 'GET' ? ['', undefined, undefined, undefined] : ['1', '1', 'application/json', 'en'];
    expect([
      sent.method,
      sent.body,
      ...['length', 'type', 'language'].map((name) => sent.headers[`content-${name}`]),
    ]).toEqual([expected, ...kept]);
  });

  test('a jar is read and written on every hop', async () => {
    const server = await serve({ protocol });
    const cookieJar = new CookieJar();
    const last = `/?echo${setting('c=3')}&coding=gzip`;
    const url = server.url(
      to(to(last) + setting('b=2')) + setting('a=1') + setting('x=0; Domain=other.test') + setting('=;;'),
    );
    expect((await echo(url, { cookieJar, headers: { cookie: 'own=0' } })).headers.cookie).toBe(
      'own=0; a=1; b=2',
    );
    expect(await cookieJar.getCookieString(url)).toBe('a=1; b=2; c=3');
  });

  test('a redirect to the same URL with a new cookie is no loop', async () => {
    const server = await serve({ protocol });
    server.route('/', ({ headers }, response) =>
      headers.cookie
        ? response.end(headers.cookie)
        : response.writeHead(302, { location: '/', 'set-cookie': 'a=1' }).end(),
    );
    expect((await get(server.url(), { cookieJar: new CookieJar() })).text()).toBe('a=1');
    for (let i = 0; i < 2; i++)
      expect((await get(server.url(), { redirectCookies: true })).redirects).toHaveLength(1);
    await failure(get(server.url()), 'REDIRECT_LOOP');
  });
});

test('a chain is recorded, and a 303 keeps HEAD', async () => {
  const server = await serve();
  const first = server.url(to('/end#part', 303));
  expect(await get(first, { method: 'HEAD' })).toMatchObject({
    url: server.url('/end'),
    redirects: [{ url: first, status: 303, location: server.url('/end') }],
  });
  expect(server.requests[1].method).toBe('HEAD');
});

test('`redirect` and `maxRedirects` end a chain', async () => {
  const server = await serve();
  const url = server.url(to(to('/end')));
  expect((await get(url, { redirect: 'manual' })).status).toBe(302);
  expect((await failure(get(url, { redirect: 'error' }), 'UNEXPECTED_REDIRECT')).status).toBe(302);
  expect((await failure(get(url, { maxRedirects: 1 }), 'TOO_MANY_REDIRECTS')).message).toContain(
    'maxRedirects',
  );
  expect(server.hits('/end')).toBe(0);
  expect((await get(url, { maxRedirects: 2 })).text()).toBe('/end');
  for (const status of [300, 304, 305])
    expect((await get(server.url(to('/end', status)))).status).toBe(status);
});

test('a stream body follows a 303 only', async () => {
  const server = await serve();
  await failure(
    get(server.url(to('/end', 307)), { method: 'POST', body: streamOf('a') }),
    'UNEXPECTED_REDIRECT',
  );
  expect((await get(server.url(to('/end', 303)), { method: 'POST', body: streamOf('a') })).text()).toBe(
    '/end',
  );
});

test.each(['file:///none', 'data:,a', 'ftp://127.0.0.1/', 'http://['])(
  'a redirect to %s is INVALID_URL',
  async (location) => {
    expect((await failure(get((await serve()).url(to(location))), 'INVALID_URL')).status).toBe(302);
  },
);

test.each([
  ['/caf\xc3\xa9?\xe9=\xa0', '/caf%C3%A9?%E9=%A0'],
  ['/a b%2f?c d', '/a%20b%2f?c%20d'],
  ['../x/./y', '/x/y'],
  ['/same\r\nLocation: /same', '/same'],
])('the Location %j leads to %s', async (location, path) => {
  const server = await serveRaw((socket, head) =>
    socket.write(
      head.startsWith('GET /start')
        ? `HTTP/1.1 302 Found\r\nLocation: ${location}\r\nContent-Length: 0\r\n\r\n`
        : ok(head.split(' ')[1]),
      'latin1',
    ),
  );
  expect((await get(server.url('/start'))).text()).toBe(path);
});

test('two different Locations are a PROTOCOL error', async () => {
  await failure(get((await serve()).url('/?status=302&header=Location:/a&header=Location:/b')), 'PROTOCOL');
});

test('credentials stay within their origin, and do not come back with the chain', async () => {
  const [home, away] = [await serve(), await serve()];
  const headers = { Cookie: 'secret', 'X-Api-Key': 'secret', 'Api-Key': 'secret', 'X-Plain': 'kept' };
  const url = home.url(to(to(away.url(to(home.url('/?echo')))))).replace('//', '//us%40er:p%C3%A4ss@');
  const response = await get(url, { headers });
  const authorization = `Basic ${Buffer.from('us@er:päss').toString('base64')}`;
  expect(home.requests[1].headers).toMatchObject({ authorization, cookie: 'secret', 'x-api-key': 'secret' });
  for (const request of [away.requests[0], home.requests[2]]) {
    expect(JSON.stringify(request.headers)).not.toMatch(/secret|Basic/);
    expect(request.headers['x-plain']).toBe('kept');
  }
  expect(JSON.stringify(response.redirects)).not.toContain('us%40er');
  const own = await echo(home.url(to(away.url('/?echo'))), {
    headers: { 'x-token': 'secret', authorization: 'secret', 'api-key': 'secret' },
    sensitiveHeaders: ['X-Token'],
  });
  expect(JSON.stringify(own.headers)).not.toContain('secret');
});

test('a Referer leaves its own origin without its path, and not at all for plain HTTP', async () => {
  const [home, away, secure] = [await serve(), await serve(), await serve({ protocol: 'https' })];
  const seen = async (from, target, referer) =>
    (await echo(from.url(to(target.url('/?echo'))), { headers: { referer }, tls: secure.tls })).headers
      .referer;
  const page = home.url('/page?token=1');
  expect(await seen(home, home, page)).toBe(page);
  expect(await seen(home, away, page)).toBe(home.url('/'));
  expect(await seen(away, secure, page)).toBe(page);
  expect(await seen(secure, away, secure.url('/page'))).toBeUndefined();
});

test("a jar's cookies stay with their host, byte for byte", async () => {
  const server = await serve();
  const at = (name: string, path: string) => `http://${name}.netweir.test:${server.port}${path}`;
  const cookieJar = new CookieJar();
  await get(at('a', to(at('b', to(at('a', '/')))) + setting('n=\xc3\xa9')), { cookieJar });
  expect(server.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined, 'n=\xc3\xa9']);
});

test('a jar that fails or hangs fails the request', async () => {
  const server = await serve();
  const url = server.url(`/?a${setting('a=1')}`);
  const broken = () => Promise.reject(new Error('disk'));
  const fine = () => Promise.resolve('');
  await failure(get(url, { cookieJar: { getCookieString: broken, setCookie: fine } }), 'INVALID_REQUEST');
  await failure(get(url, { cookieJar: { getCookieString: fine, setCookie: broken } }), 'INVALID_REQUEST');
  await failure(
    get(url, {
      cookieJar: { getCookieString: fine, setCookie: () => new Promise(() => {}) },
      headersTimeoutMs: 50,
    }),
    'HEADERS_TIMEOUT',
  );
});

test('the policy is asked for every hop, and a refusal or a throw blocks it', async () => {
  const server = await serve();
  const url = server.url(to('/end'));
  const asked: unknown[] = [];
  await get(url, { isUrlAllowed: async (target, { hop }) => asked.push([target, hop]) > 0 });
  expect(asked).toEqual([
    [url, 0],
    [server.url('/end'), 1],
  ]);
  expect((await failure(get(url, { isUrlAllowed: (_, { hop }) => hop === 0 }), 'BLOCKED')).url).toBe(
    server.url('/end'),
  );
  await failure(get(url, { isUrlAllowed: () => Promise.reject(new Error('no')) }), 'BLOCKED');
  expect([server.hits('/hop'), server.hits('/end')]).toEqual([2, 1]);
});
