import { expect, test } from '@jest/globals';
import { closedPort, startHttpProxy } from '@netweir/test-server';
import { useBin } from './run-bin.js';

const { run, start, serve, write } = useBin();

test.each([
  ['--slots', '0'],
  ['--per-origin', '1.5'],
  ['--retries', '-1'],
  ['--timeout', 'soon'],
  ['--idle-timeout', '0'],
  ['--log-level', 'loud'],
  ['--cacert', 'missing.pem'],
  ['--cacert', 'plain.txt'],
  ['--header', '@missing.txt'],
  ['--dir', ''],
  ['--dir', 'plain.txt'],
  ['--input', '.'],
])('%s %j is refused by its name before anything is sent', async (flag, value) => {
  const server = await serve();
  write('plain.txt', 'text');
  const { status, stderr } = await run('get', server.url('/'), flag, value);
  expect([status, server.hits()]).toEqual([2, 0]);
  expect(stderr).toMatch(new RegExp(`^error: .*${flag}.*\n$`));
});

test.each([
  ['--header', 'Bearer hunter2'],
  ['--header', 'X-Key: hunter2\r\nX-More: 1'],
  ['--proxy', 'ftp://me:hunter2@127.0.0.1'],
])('a bad %s is not repeated', async (flag, value) => {
  const { status, stderr } = await run('get', `http://127.0.0.1:${await closedPort()}/`, flag, value);
  expect(status).toBe(2);
  expect(stderr).toContain(flag);
  expect(stderr).not.toContain('hunter2');
});

test('a mistyped flag is named without the password in its URL', async () => {
  const { status, stderr } = await run('get', '--proxi=http://user:hunter2@127.0.0.1:1');
  expect([status, stderr.split('\n')[0]]).toEqual([2, "error: unknown option '--proxi=http://127.0.0.1:1'"]);
});

test('a timeout is reported by its flag', async () => {
  const url = (await serve()).url('/?stall=head');
  const { status, stderr } = await run('get', url, '--headers-timeout', '50ms', '--retries', '0');
  expect(status).toBe(1);
  expect(stderr).toContain('--headers-timeout');
});

test('headers reach the named origin, and only harmless ones follow a redirect to another', async () => {
  const [named, other] = [await serve(), await serve()];
  write('headers.txt', '\ufeff# login\r\nX-Pass: hunter2\r\n\r\n');
  const url = named.url(`/?redirect=${other.url('/')}`);
  const { stderr } = await run(
    'get',
    url,
    '-H',
    '@headers.txt',
    '-H',
    'User-Agent: me',
    '--log-level',
    'debug',
  );
  expect(named.requests[0].headers).toMatchObject({ 'x-pass': 'hunter2', 'user-agent': 'me' });
  expect(other.requests[0].headers['user-agent']).toBe('me');
  expect(other.requests[0].headers).not.toHaveProperty('x-pass');
  expect(stderr).toContain('request redirected');
  expect(stderr).not.toContain('hunter2');
});

test('--cacert trusts a private authority', async () => {
  const server = await serve({ protocol: 'h2' });
  write('ca.pem', server.tls.ca);
  expect((await run('get', server.url('/a'))).status).toBe(1);
  expect(await run('get', server.url('/a'), '--cacert', 'ca.pem')).toMatchObject({ status: 0, stdout: '/a' });
});

test('--proxy sets a proxy, and --no-proxy ignores that of the environment', async () => {
  const [server, proxy] = [await serve(), await startHttpProxy()];
  try {
    await run('get', server.url('/a'), '--proxy', proxy.origin);
    await start(['get', server.url('/b'), '--no-proxy'], { http_proxy: proxy.origin }).done;
    expect([server.hits(), proxy.requests.length]).toEqual([2, 1]);
  } finally {
    await proxy.close();
  }
});

test('--per-origin bounds the requests at once', async () => {
  const server = await serve();
  const urls = [1, 2, 3, 4, 5, 6].map((n) => server.url(`/${n}?gate=all`));
  const { done } = start(['get', ...urls, '--per-origin', '2']);
  await server.until(() => server.active >= 2);
  server.release('all');
  expect([(await done).status, server.peak]).toEqual([0, 2]);
});

test('a header keeps the letter case of its name', async () => {
  const server = await serve();
  server.route('/', ({ rawHeaders }, response) => response.end(rawHeaders.join(' ')));
  expect((await run('get', server.url('/'), '-H', 'X-API-key: 1')).stdout).toContain('X-API-key 1');
});
