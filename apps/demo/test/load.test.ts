import { describe, expect, test } from '@jest/globals';
import { closedPort } from '@netweir/test-server';
import validate from 'har-validator';
import { host, useBin } from './run-bin.js';

const { run, start, serve, list, read, write } = useBin();

/** Also checks the archive against the HAR 1.2 schema. */
async function loadHar(url, ...flags) {
  const result = await run('load', url, '--har', 'page.har', '--force', ...flags);
  const har = JSON.parse(read('page.har'));
  await validate.har(har);
  return { ...result, entries: har.log.entries };
}

const pathOf = (entry) => new URL(entry.request.url).pathname;

test('loads what a browser would, each at its priority', async () => {
  const server = await serve();
  host(server, {
    '/': `<link rel=prefetch href=next><img src=one srcset="two 2x"><img src=one><a href=link></a>
      <script src=blocking></script><script async src=async></script><script nomodule src=old></script>
      <link rel=stylesheet href=css/a.css><video src=film></video><iframe src=frame></iframe>
      <style>p { background: url(inline) }</style><p style="background: url('attribute')"><img src="data:,">`,
    '/frame': '<img src=framed>',
    '/css/a.css': '@import "b.css"; @font-face { src: url(font) }',
    '/css/b.css': '@import "a.css"; p { background: url(back) }',
  });
  const { status, entries } = await loadHar(server.url('/'));
  const having = (priority) =>
    entries
      .filter((entry) => entry._priority === priority)
      .map(pathOf)
      .sort();
  expect(having('high')).toEqual(['/', '/blocking', '/css/a.css', '/css/b.css']);
  expect(having('normal')).toEqual(['/async', '/css/font', '/frame']);
  expect(having('low')).toEqual(['/attribute', '/css/back', '/framed', '/inline', '/one']);
  expect(having('idle')).toEqual(['/next']);
  expect([status, server.hits()]).toEqual([0, entries.length]);
});

test('loads one source of each image', async () => {
  const server = await serve();
  host(server, {
    '/': `<img src=a><img srcset="b, x 2x"><img srcset="c, x 2x"><img src="data:," srcset=d>
      <picture><source srcset=x><img srcset=x src=e></picture>`,
  });
  await run('load', server.url('/'));
  expect(server.requests.map(({ url }) => url).sort()).toEqual(['/', '/a', '/b', '/c', '/d', '/e']);
});

test('a late script goes before early images', async () => {
  const server = await serve();
  host(server, { '/': '<img src=a><img src=b><script src=c></script>' });
  await run('load', server.url('/'), '--slots', '1');
  expect(server.requests.map(({ url }) => url)).toEqual(['/', '/c', '/a', '/b']);
});

test('endless imports and too many references are cut off, with a warning', async () => {
  const server = await serve();
  host(server, { '/deep': '<link rel=stylesheet href=/s>', '/wide': '<img src=1><img src=2><img src=3>' });
  server.route('/s', (_, response) => response.end(`@import "/s?${server.hits()}";`));
  expect((await run('load', server.url('/deep'))).stderr).toContain('1 reference left out');
  expect(server.hits('/s')).toBe(8);
  expect((await run('load', server.url('/wide'), '--max-requests', '2')).stderr).toContain('2 references');
});

test("credentials go only to the page's own origin", async () => {
  const [own, other] = [await serve(), await serve()];
  host(own, {
    '/': `<img src=/own><img src=${other.url('/a')}><img src="/away?redirect=${other.url('/b')}">`,
  });
  await run('load', own.url('/').replace('//', '//me:pw@'), '-H', 'X-Pass: hunter2');
  const sent = ({ requests }) =>
    requests.map(({ headers }) => `${headers['x-pass']} ${headers.authorization}`);
  expect(sent(own)).toEqual(Array(3).fill('hunter2 Basic bWU6cHc='));
  expect(sent(other)).toEqual(Array(2).fill('undefined undefined'));
});

test('--same-origin holds for references, imports and redirects', async () => {
  const [own, other] = [await serve(), await serve()];
  const away = `/away?redirect=${other.url('/')}`;
  host(own, {
    '/': `<img src=${other.url('/a')}><img src="${away}"><style>@import "${other.url('/b')}";</style>`,
  });
  const { status, stdout } = await loadHar(own.url('/'), '--same-origin');
  expect([status, stdout]).toEqual([0, expect.stringContaining('4 requests, 3 skipped')]);
  const moved = await run('load', own.url(away), '--same-origin');
  expect([moved.status, moved.stderr]).toEqual([1, expect.stringContaining('--same-origin')]);
  expect(other.hits()).toBe(0);
});

test('fails only if the page itself does', async () => {
  const server = await serve();
  host(server, { '/': '<img src="/a?status=404">' });
  expect((await run('load', server.url('/'))).status).toBe(0);
  expect((await run('load', server.url('/a?status=404'))).status).toBe(1);
  expect((await run('load', `http://127.0.0.1:${await closedPort()}/`, '--retries', '0')).status).toBe(1);
  expect((await run('load', 'example')).status).toBe(2);
  expect((await run('load', server.url('/'), '-H', 'Content-Length: 5')).status).toBe(2);
});

test('a title cannot steer the terminal', async () => {
  const server = await serve();
  host(server, { '/': '<title>a\x1b]0;b\x07\u202ec</title>' });
  expect((await run('load', server.url('/'))).stdout).toContain('a\\u001b]0;b\\u0007\\u202ec');
});

test('Ctrl-C shows what there is, and writes no file', async () => {
  const server = await serve();
  host(server, { '/': '<img src="/a?stall=head">' });
  const { child, done } = start(['load', server.url('/'), '--har', 'page.har']);
  await server.until(() => server.hits('/a') === 1);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 130, stdout: expect.stringContaining('1 cancelled') });
  expect(list()).toEqual([]);
});

test.each(['--har', '--report'])('%s replaces a file only with --force', async (flag) => {
  const server = await serve();
  host(server, { '/': '<title>New</title>' });
  write('file', 'old');
  expect((await run('load', server.url('/'), flag, 'file')).status).toBe(2);
  expect([read('file'), server.hits()]).toEqual(['old', 0]);
  await run('load', server.url('/'), flag, 'file', '--force');
  expect(read('file')).toContain('New');
});

describe('with a cache', () => {
  async function servePage() {
    const server = await serve();
    server.route('/', ({ headers }, response) =>
      response
        .writeHead(headers['if-none-match'] ? 304 : 200, { 'content-type': 'text/html', etag: '"1"' })
        .end('<img src="/kept?size=5000&header=cache-control:max-age=600"><img src=/other>'),
    );
    return server;
  }
  const outcomes = (entries) =>
    entries.map((entry) => `${pathOf(entry)} ${entry._cacheStatus} ${entry.response.bodySize}`).sort();
  const REPEATED = ['/ revalidated 0', '/kept hit 0', '/other miss 6'];

  test('--repeat shows both views in the waterfall, the HAR and the report', async () => {
    const server = await servePage();
    const { stdout, entries } = await loadHar(server.url('/'), '--repeat', '--report', 'page.html');
    const summaries = /First view.*3 requests; 5.*Repeat view.*3 requests, 2 cached; 6 B/s;
    expect(stdout).toMatch(summaries);
    expect(read('page.html')).toMatch(summaries);
    expect(outcomes(entries.filter(({ pageref }) => pageref === 'page_2'))).toEqual(REPEATED);
    expect([server.hits(), list()]).toEqual([5, ['page.har', 'page.html']]);
  });

  test('--cache keeps it for the next run, and must name a folder', async () => {
    const server = await servePage();
    await run('load', server.url('/'), '--cache', 'kept');
    expect(outcomes((await loadHar(server.url('/'), '--cache', 'kept')).entries)).toEqual(REPEATED);
    expect((await run('load', server.url('/'), '--cache', 'page.har')).status).toBe(2);
    expect(await run('load', server.url('/'), '--cache', 'page.har/below')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('warning: --cache'),
    });
  });
});

describe('the HAR', () => {
  test('shows the Referer that was sent, which plain http does not get from https', async () => {
    const [secure, other] = [await serve({ protocol: 'https' }), await serve()];
    host(secure, { '/page': `<img src=/own><img src=${other.url('/plain')}>` });
    write('ca.pem', secure.tls.ca);
    const { entries } = await loadHar(secure.url('/page'), '--cacert', 'ca.pem');
    const expected = [undefined, `${secure.origin}/`, undefined];
    expect([...secure.requests, ...other.requests].map(({ headers }) => headers.referer)).toEqual(expected);
    expect(
      entries.map(({ request }) => request.headers.find(({ name }) => name === 'referer')?.value),
    ).toEqual(expected);
  });

  test('has an entry for each redirect, retry and failure, with timings that add up', async () => {
    const server = await serve();
    const sources = [
      '/a?redirect=/b',
      '/c?status=503&times=1',
      `http://127.0.0.1:${await closedPort()}/d`,
      '/e|[%]?{}',
    ];
    host(server, { '/': sources.map((url) => `<img src="${url}">`).join('') });
    const { entries } = await loadHar(server.url('/'), '--retries', '1');
    expect(entries.map((entry) => `${pathOf(entry)} ${entry.response.status}`).sort()).toEqual([
      ...['/ 200', '/a 302', '/b 200', '/c 200', '/c 503', '/d 0', '/d 0', '/e%7C%5B%25%5D 200'],
    ]);
    for (const { time, timings } of entries)
      expect(timings.blocked + timings.connect + timings.wait + timings.receive).toBeCloseTo(time);
  });

  test('marks a request as coalesced only if the server did not see it', async () => {
    for (const [cue, hits] of [
      ['', 1],
      ['&header=cache-control:no-store', 2],
    ]) {
      const server = await serve();
      const image = `/shared?gate=g${cue}`;
      host(server, {
        '/': `<link rel=stylesheet href=a.css><img src="${image}">`,
        '/a.css': `p { x: url("${image}"), url(last) }`,
      });
      const loading = loadHar(server.url('/'));
      await server.until(() => server.hits('/last') === 1);
      server.release('g');
      const fetched = (await loading).entries.filter(
        (entry) => pathOf(entry) === '/shared' && !entry._coalesced,
      );
      expect([server.hits('/shared'), fetched.length]).toEqual([hits, hits]);
    }
  });

  test("gives each server's address", async () => {
    const server = await serve({ host: '127.0.0.2' });
    host(server, { '/': `<img src=http://127.0.0.1:${await closedPort()}/>` });
    const { entries } = await loadHar(server.url('/go?redirect=/'), '--retries', '0');
    expect(entries.map((entry) => entry.serverIPAddress)).toEqual(['127.0.0.2', '127.0.0.2', undefined]);
  });

  test('and the report hold the secrets of URLs only with --no-redact', async () => {
    const server = await serve();
    host(server, {
      '/': '<img src="/a?redirect=/b%3Ftoken%3Dhunter2"><img src="/c?sig=hunter2&status=404">',
    });
    const load = (...flags) => loadHar(server.url('/?key=hunter2&page=7'), '--report', 'page.html', ...flags);
    const { entries } = await load();
    expect(entries[0].request.queryString.map(({ value }) => value)).toEqual(['[redacted]', '7']);
    expect(read('page.har') + read('page.html')).not.toContain('hunter2');
    await load('--no-redact');
    for (const file of ['page.har', 'page.html']) expect(read(file)).toContain('token=hunter2');
  });

  test('holds cookies and credentials only with --no-redact', async () => {
    const server = await serve();
    host(server, { '/': '<img src=a>' }, { 'set-cookie': 'id=secret1; Path=/' });
    const flags = ['-H', 'Authorization: secret2', '-H', 'X-Mine: secret3'];
    await loadHar(server.url('/'), ...flags);
    expect(server.requests[1].headers.cookie).toBe('id=secret1');
    expect(read('page.har')).not.toContain('secret');
    await loadHar(server.url('/'), ...flags, '--no-redact');
    expect(new Set(read('page.har').match(/secret\d/g)).size).toBe(3);
  });
});
