import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { certificates, loopbackLookup, startHttpProxy } from '@netweir/test-server';
import { codeOf, filesIn, FRESH, owned, setUp, STORES } from './harness.js';

const as = (token) => ({ headers: { authorization: token } });

describe.each(STORES)('in %s', (store) => {
  test('an entry serves only the same credentials', async () => {
    const { resource, ask } = await setUp(store, { sensitiveHeaders: ['x-realm'] });
    resource({ 'cache-control': 'max-age=60, public, private' });
    const { client } = await certificates();
    const tenants = [
      ...[as('a'), as('b'), {}, { tls: client }],
      ...`cookie x-api-key x-tenant x-realm x-authorization authentication x-username x-client-id x-client-secret
        x-goog-iap-jwt-assertion ocp-apim-subscription-key x-rapidapi-key api_key apikey x-accesstoken x-org-id`
        .split(/\s+/)
        .map((name) => ({ headers: { [name]: 'a' } })),
    ];
    for (const status of ['miss', 'hit'])
      for (const [index, options] of tenants.entries())
        expect(await ask('/', options)).toBe(`${status} ${index + 1}`);
  });

  test('headers that only trace a request, or describe its sender, share an entry', async () => {
    const { resource, ask } = await setUp(store);
    resource(FRESH);
    await ask();
    for (const name of ['x-request-id', 'traceparent', 'user-agent', 'idempotency-key', 'origin'])
      expect(await ask('/', { headers: { [name]: 'a' } })).toBe('hit 1');
  });

  test('a public entry serves everybody, until a 304 takes that back', async () => {
    const { resource, ask } = await setUp(store);
    const page = resource({ 'cache-control': 'public, max-age=60', etag: '"a"' });
    expect([await ask('/', as('a')), await ask('/', as('b')), await ask()]).toEqual([
      'miss 1',
      'hit 1',
      'hit 1',
    ]);
    page.headers = { ...FRESH, etag: '"a"' };
    expect(await ask('/', { ...as('a'), cache: 'no-cache' })).toBe('revalidated 1');
    expect([await ask('/', as('b')), await ask()]).toEqual(['miss 3', 'miss 4']);
  });
});

test.each([
  [401, 'hit 1'],
  [404, 'hit 1'],
  [429, 'miss 3'],
])('a public %i serves no other tenant', async (status, again) => {
  const { resource, ask } = await setUp();
  const page = Object.assign(resource({ 'cache-control': 'public, max-age=60' }), { status });
  await ask('/', as('a'));
  Object.assign(page, { status: 200, headers: {} });
  expect([await ask('/', as('b')), await ask('/', as('a'))]).toEqual(['miss 2', again]);
});

test("a page that begins one jar's session serves no other jar", async () => {
  const { server, ask } = await setUp();
  server.route('/', ({ headers: { cookie = `id=${server.hits()}` } }, response) =>
    response.writeHead(200, { ...FRESH, 'set-cookie': `${cookie}; Path=/` }).end(cookie),
  );
  const withJar = (cookie = '') => ({
    cookieJar: { getCookieString: () => cookie, setCookie: (line) => void ([cookie] = line.split(';')) },
  });
  const [ann, bob] = [withJar(), withJar()];
  const answers = [];
  for (const options of [ann, bob, ann, ann]) answers.push(await ask('/', options));
  expect(answers).toEqual(['miss id=1', 'miss id=2', 'miss id=1', 'hit id=1']);
});

test("what a hook adds never lets one tenant's answer serve another", async () => {
  const { resource, ask } = await setUp();
  resource(FRESH);
  let token;
  const authorize = { coalesce: true, beforeSend: (hop) => hop.headers.set('authorization', token) };
  const sign = () => ({ coalesce: true, beforeSend: (hop) => hop.headers.set('x-signature', 's') });
  const answers = [];
  for (token of ['a', 'b']) answers.push(await ask('/', authorize));
  const signed = sign();
  for (const options of [signed, signed, sign(), {}, { beforeSend: signed.beforeSend }])
    answers.push(await ask('/', options));
  expect(answers).toEqual(['miss 1', 'miss 2', 'miss 3', 'hit 3', 'miss 4', 'miss 5', 'miss 6']);
});

test('an answer serves only requests that go the same way', async () => {
  const { resource, statusOf } = await setUp();
  resource({ 'cache-control': 'public, max-age=60' });
  const mock = () => ({ network: () => new Response('mock', { headers: FRESH }) });
  const ways = [
    ...[mock(), mock(), { lookup: loopbackLookup }, { headers: { host: 'other.netweir.test' } }],
    ...[{ proxy: owned(await startHttpProxy()).origin }, {}],
  ];
  for (const status of ['miss', 'hit']) for (const way of ways) expect(await statusOf('/', way)).toBe(status);
});

test('what laxer TLS fetched serves no stricter request', async () => {
  const { resource, get, statusOf } = await setUp('memory', { protocol: 'https', tls: undefined });
  resource({ 'cache-control': 'public, max-age=60' });
  const lax = { tls: { rejectUnauthorized: false } };
  expect([await statusOf('/', lax), await statusOf('/', lax)]).toEqual(['miss', 'hit']);
  expect(await codeOf(get())).toBe('TLS');
});

test('an entry keeps its address for the guard', async () => {
  const { resource, get, server } = await setUp('disk');
  resource(FRESH);
  await get();
  expect(await get()).toMatchObject({ cacheStatus: 'hit', remoteAddress: '127.0.0.1' });
  expect(await codeOf(get('/', { privateAddresses: 'deny' }))).toBe('BLOCKED');
  expect(server.hits()).toBe(1);
});

test('no credential, cookie or URL is stored in clear or replayed', async () => {
  const { resource, get, httpCache, dir } = await setUp('disk', { sensitiveHeaders: ['x-token'] });
  resource({
    ...FRESH,
    vary: 'x-other',
    'set-cookie': 'id=secret',
    'x-token': 'secret',
    authorization: 'secret',
  });
  const headers = { authorization: 'secret', cookie: 'secret', 'x-token': 'secret', 'x-other': 'secret' };
  await get('/?key=secret', { headers });
  const hit = await get('/?key=secret', { headers });
  await httpCache.flush();
  expect(hit.cacheStatus).toBe('hit');
  const stored = filesIn(dir).map((file) => file + readFileSync(file, 'latin1'));
  expect(JSON.stringify([hit.headers, stored])).not.toContain('secret');
});

test('a redirect that sets a cookie is not replayed without it', async () => {
  const { server, ask } = await setUp('memory', { redirectCookies: true });
  server.route('/', ({ headers }, response) => {
    if (headers.cookie) response.end('in');
    else response.writeHead(302, { ...FRESH, location: '/', 'set-cookie': 'seen=1' }).end();
  });
  expect([await ask(), await ask()]).toEqual(['miss in', 'miss in']);
});
