import { setTimeout as sleep } from 'node:timers/promises';
import { CookieJar } from 'tough-cookie';
import { withReferer } from '../src/request/referrer.js';
import { echo, failure, get, never, ok, serve, serveRaw, to } from './harness.js';

describe('the referrer policy', () => {
  const PAGE = 'https://site.test/page?q=1';
  const ORIGIN = 'https://site.test/';

  test.each([
    [undefined, [PAGE, ORIGIN, undefined]],
    ['no-referrer', [undefined, undefined, undefined]],
    ['no-referrer-when-downgrade', [PAGE, PAGE, undefined]],
    ['same-origin', [PAGE, undefined, undefined]],
    ['origin', [ORIGIN, ORIGIN, ORIGIN]],
    ['strict-origin', [ORIGIN, ORIGIN, undefined]],
    ['origin-when-cross-origin', [PAGE, ORIGIN, ORIGIN]],
    ['unsafe-url', [PAGE, PAGE, PAGE]],
  ])('%s, to the same origin, another, and plain http', (policy, expected) => {
    const referrer = 'https://me:secret@site.test/page?q=1#part';
    const targets = ['https://site.test', 'https://other.test', 'http://site.test'];
    expect(targets.map((target) => withReferer([], referrer, policy, target)[1])).toEqual(expected);
  });

  test('is applied on every hop, and a redirect may replace it', async () => {
    const [home, away] = [await serve(), await serve()];
    const referrer = home.url('/page?q=1');
    const lastReferer = async (path, referrerPolicy) =>
      (await echo(home.url(path), { referrer, referrerPolicy })).headers.referer;
    const leaving = to(away.url('/?echo'));
    expect([
      await lastReferer(to('/?echo')),
      await lastReferer(leaving),
      await lastReferer(leaving, 'same-origin'),
      await lastReferer(leaving, 'unsafe-url'),
      await lastReferer(`${leaving}&header=Referrer-Policy:no-referrer,unknown`, 'unsafe-url'),
    ]).toEqual([referrer, home.url('/'), undefined, referrer, undefined]);
  });
});

describe('cookies', () => {
  test("the jar's value replaces a hand-set one of the same name", async () => {
    const server = await serve();
    const options = { cookieJar: new CookieJar(), headers: { cookie: 'id=old; theme=dark' } };
    const { headers } = await echo(server.url(`${to('/?echo')}&header=Set-Cookie:id=new`), options);
    expect(headers.cookie).toBe('theme=dark; id=new');
  });

  test('Max-Age counts from when the cookie was set, however often it is used, and wins over Expires', async () => {
    const server = await serve();
    const options = { cookieJar: new CookieJar() };
    const set = (cookie) => get(server.url(`/?header=Set-Cookie:${encodeURIComponent(cookie)}`), options);
    const sent = async () => (await echo(server.url('/?echo'), options)).headers.cookie;
    await set('gone=1');
    await set('gone=1; Max-Age=0');
    await set('kept=1; max-age=99999999999999; Expires=Thu, 01 Jan 1970 00:00:01 GMT');
    await set('brief=1; Max-Age=1');
    for (let i = 0; i < 4; i++) await sleep(260).then(sent);
    expect(await sent()).toBe('kept=1');
  });

  test.each(['/my%20files', '/caf%C3%A9', '/a%2Fb', '/100%'])('a Path of %s matches', async (path) => {
    const server = await serve();
    const options = { cookieJar: new CookieJar() };
    await get(server.url(`/?header=Set-Cookie:${encodeURIComponent(`id=1; Path=${path}`)}`), options);
    const sentTo = async (target) => (await echo(server.url(`${target}?echo`), options)).headers.cookie;
    expect([await sentTo(`${path}/x`), await sentTo('/other')]).toEqual(['id=1', undefined]);
  });

  test('a jar that hangs ends in a timeout that names it', async () => {
    const server = await serve();
    const cookieJar = { getCookieString: never, setCookie: never };
    const error = await failure(get(server.url('/'), { cookieJar, headersTimeoutMs: 20 }), 'HEADERS_TIMEOUT');
    expect(error.message).toContain('`cookieJar`');
  });
});

test('over HTTP/1.1 a header name goes out as it was written', async () => {
  const heads = [];
  const server = await serveRaw((socket, head) => {
    heads.push(head);
    socket.write(ok(''));
  });
  for (const name of ['SOAPAction', 'soapaction', 'SoapAction'])
    await get(server.url('/'), { headers: { [name]: 'x' } });
  expect(heads.map((head) => /soapaction/i.exec(head)[0])).toEqual([
    'SOAPAction',
    'soapaction',
    'SoapAction',
  ]);
});

test('a 421 is sent once more, on a new connection', async () => {
  const server = await serve();
  await get(server.url('/'));
  expect((await get(server.url('/a?status=421&times=1'), { method: 'POST', body: 'x' })).status).toBe(200);
  expect((await get(server.url('/b?status=421'))).status).toBe(421);
  expect([server.hits('/a'), server.hits('/b'), server.connections]).toEqual([2, 2, 3]);
});

test('the stack of an error leads to the caller', async () => {
  const server = await serve();
  async function loadPage() {
    await get(server.url('/?reset'), { method: 'DELETE' });
  }
  const error = await failure(loadPage(), 'RESET');
  expect([error.method, error.stack]).toEqual(['DELETE', expect.stringContaining('loadPage')]);
});
