import { beforeEach, describe, expect, test } from '@jest/globals';
import { startServer } from '@netweir/test-server';
import { Fetcher, fetchText, HttpClient, UtilityFetcher } from '../src/index.js';
import { closing, failure } from './servers.js';

let server, other;
beforeEach(async () => {
  server = closing(await startServer());
  other = closing(await startServer());
});

const clientAt = (path, options?) => closing(new HttpClient({ baseUrl: server.url(path), ...options }));
const lastUrl = () => server.requests.at(-1).url;

test('each verb sends its method, with params and JSON', async () => {
  const api = clientAt('/v1/');
  for (const verb of ['get', 'head', 'post', 'put', 'patch', 'delete']) {
    await api[verb]('users', { params: { page: 2 } });
    expect(server.requests.at(-1)).toMatchObject({ method: verb.toUpperCase(), url: '/v1/users?page=2' });
  }
  expect((await api.post('users?echo', { json: { a: 1 } })).json()).toMatchObject({ body: '{"a":1}' });
  expect((await failure(api.get('users?status=404'))).code).toBe('HTTP_STATUS');
});

test('a verb refuses a method, a URL or a baseUrl among its options', async () => {
  for (const name of ['method', 'url', 'baseUrl']) {
    const error = await failure(clientAt('/').get('a', { [name]: 'POST' }));
    expect([error.code, error.message]).toEqual(['INVALID_REQUEST', expect.stringContaining(`\`${name}\``)]);
  }
  expect(server.hits()).toBe(0);
});

describe('baseUrl', () => {
  test.each([
    ['/v1/', 'users', '/v1/users'],
    ['/v1', 'users', '/v1/users'],
    ['/v1', '/users', '/v1/users'],
    ['/v1/', '/users/', '/v1/users/'],
    ['', 'users', '/users'],
    ['/v1/', 'users:search', '/v1/users:search'],
    ['/v1/', './users', '/v1/users'],
    ['/v1/', '.well-known/a..b/...?up=/../', '/v1/.well-known/a..b/...?up=/../'],
    ['/graphql', '', '/graphql'],
    ['/graphql', '?a=1', '/graphql?a=1'],
  ])('%j and %j lead to %j', async (base, path, expected) => {
    await clientAt(base).get(path);
    expect(lastUrl()).toBe(expected);
  });

  test('takes an absolute URL of its own origin, with its credentials', async () => {
    const api = closing(new HttpClient({ baseUrl: server.url('/v1/').replace('//', '//me:secret@') }));
    await api.request({ url: new URL(server.url('/next')) });
    await api.get('a');
    expect(server.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
      ['/next', `Basic ${btoa('me:secret')}`],
      ['/v1/a', `Basic ${btoa('me:secret')}`],
    ]);
  });

  test('no path leads to another origin', async () => {
    const { host } = new URL(other.origin);
    const api = clientAt('', { headers: { 'x-token': 'secret' } });
    for (const url of [other.origin, new URL(other.origin), `//${host}`, `\\\\${host}`, `/\\${host}`])
      expect((await failure(api.get(url))).code).toBe('BLOCKED');
    for (const path of [`@${host}`, ` //${host}`, `/\t/${host}`, `http:${host}`, `.//${host}`])
      expect((await api.get(path)).url.startsWith(`${server.origin}/`)).toBe(true);
    expect(other.connections).toBe(0);
  });

  test.each(['a/..', '..', '../v2', 'a/.', 'a/%2E%2e/b', 'a\\..\\b', 'a/.\t.', 'a/.. ', 'a/..?b', './../a'])(
    'refuses the path %j, which leads to another resource',
    async (path) => {
      expect((await failure(clientAt('/v1/').delete(path))).code).toBe('INVALID_URL');
      expect(server.hits()).toBe(0);
    },
  );

  test('is checked when the client is made, and a path at the call', async () => {
    for (const baseUrl of ['api.example.com', '/v1', 'ftp://127.0.0.1/', server.url('/?key=1'), 5])
      expect(() => new HttpClient({ baseUrl })).toThrow('`baseUrl` must be');
    for (const path of [undefined, 5, {}])
      expect((await failure(clientAt('/').get(path))).code).toBe('INVALID_URL');
  });

  test('serves a UtilityFetcher and a shared Fetcher, and counts as it was given', async () => {
    const baseUrl = new URL(server.url('/v1/'));
    const pages = new UtilityFetcher({ baseUrl, fetcher: closing(new Fetcher()) });
    baseUrl.pathname = '/v2/';
    expect(await pages.fetchText('a')).toBe('/v1/a');
  });
});

test('the options of fetchText count as they were at the call', async () => {
  const options = { method: 'POST', headers: { 'x-a': '1' }, params: { echo: 1 }, json: { a: 1 } };
  const pending = fetchText(server.url('/'), options);
  options.headers['x-a'] = '2';
  options.params.echo = options.json.a = 2;
  expect(JSON.parse(await pending)).toMatchObject({ headers: { 'x-a': '1' }, body: '{"a":1}' });
  expect(lastUrl()).toBe('/?echo=1');
});
