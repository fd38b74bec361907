import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import { hasProgram, pattern, sha256, startSocksProxy, until } from '@netweir/test-server';
import { hasTerminal, useBin } from './run-bin.js';

const { run, start, shell, onTerminal, serve, path, list, read, write } = useBin();

describe('to stdout', () => {
  test('gives the body byte for byte, and nothing on stderr', async () => {
    const { status, bytes, stderr } = await run('get', (await serve()).url('/?size=3000000&seed=4'));
    expect([status, sha256(bytes), stderr]).toEqual([0, sha256(pattern(3_000_000, 4)), '']);
  });

  test('gives no error page, and fails for a body that is cut', async () => {
    const server = await serve();
    expect(await run('get', server.url('/?status=404'))).toMatchObject({ status: 1, stdout: '' });
    expect((await run('get', server.url('/?size=1000&cut=10'))).status).toBe(1);
  });

  test('fails for a part that was not asked for', async () => {
    expect(await run('get', (await serve()).url('/?status=206'))).toMatchObject({ status: 1, stdout: '' });
  });

  (hasProgram('sh') ? test : test.skip)('fails if a file takes only a part of the last write', async () => {
    const { status, stderr } = await shell(
      `ulimit -f 1; netweir get '${(await serve()).url('/?size=3000')}' > out`,
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('stdout cannot be written: EFBIG')]);
  });

  (hasProgram('sh') ? test : test.skip)('works through a SOCKS proxy into a pipe', async () => {
    const [server, proxy] = [await serve(), await startSocksProxy()];
    const piped = await shell(`netweir get --proxy ${proxy.origin} ${server.url('/piped')} | cat`);
    await proxy.close();
    expect([piped.stdout, piped.stderr, proxy.connections]).toEqual(['/piped', '', 1]);
  });

  test("keeps a redirect's cookies, and uses HTTP/1.1 if told to", async () => {
    const server = await serve({ protocol: 'h2' });
    write('ca.pem', server.tls.ca);
    await run('get', server.url('/?redirect=/next&header=Set-Cookie:a=1'), '--cacert', 'ca.pem', '--http1.1');
    expect(server.requests[1]).toMatchObject({ httpVersion: '1.1', headers: { cookie: 'a=1' } });
  });

  test('stops quietly when the reader leaves', async () => {
    const { child, done } = start(['get', (await serve()).url('/?size=10000000000')]);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 141, stderr: '' });
  });

  test('can be interrupted while the reader is stalled', async () => {
    const { child } = start(['get', (await serve()).url('/?size=10000000000')]);
    await once(child.stdout, 'data');
    child.stdout.pause();
    await until(() => child.stdout.readableLength >= child.stdout.readableHighWaterMark);
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(130);
  });
});

describe('to files', () => {
  test('--compressed asks for a coding and undoes it; without it the bytes are kept', async () => {
    const server = await serve();
    await run('get', server.url('/?text=hello&coding=gzip'), '-o', 'new/decoded', '--compressed');
    await run('get', server.url('/?text=hello&coding=gzip'), '-o', 'raw');
    expect(read('new/decoded')).toBe('hello');
    expect([...readFileSync(path('raw')).subarray(0, 2)]).toEqual([0x1f, 0x8b]);
    const asked = server.requests.map(({ headers }) => headers['accept-encoding']);
    expect(asked).toEqual([expect.stringContaining('gzip'), 'identity']);
  });

  test('failures leave nothing behind, and the rest is saved', async () => {
    const server = await serve();
    const urls = ['/cut?size=1000&cut=10', '/gone?status=404', '/good'].map((url) => server.url(url));
    const { status, stdout, stderr } = await run('get', ...urls, 'nonsense', '-d', 'out');
    expect([status, stdout, list('out')]).toEqual([1, 'out/good\n', ['good']]);
    expect(stderr.match(/^error: /gm)).toHaveLength(3);
  });

  test('an existing file is replaced only with --force, and only by a whole body', async () => {
    const server = await serve();
    write('file', 'old');
    expect((await run('get', server.url('/file'), '-d', '.')).stderr).toContain('--force');
    await run('get', server.url('/file?size=100&cut=10'), '-d', '.', '--force');
    expect(read('file')).toBe('old');
    await run('get', server.url('/file'), '-d', '.', '--force');
    expect(read('file')).toBe('/file');
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s leaves no partial file, with the list still open', async (signal, status) => {
    const server = await serve();
    const { child, done } = start(['get', '-i', '-']);
    child.stdin.write([1, 2, 3].map((n) => `${server.url(`/${n}?size=9000&stall=body&at=10`)}\n`).join(''));
    await until(() => list().length === 3);
    child.kill(signal);
    expect(await done).toMatchObject({ status, stderr: '' });
    expect(list()).toEqual([]);
  });

  test('--continue goes on after a kill, and a further run finds all done', async () => {
    const server = await serve();
    server.route('/big', ({ method, headers: { range } }, response) => {
      response.setHeader('etag', '"1"');
      if (range) response.writeHead(206, { 'content-range': 'bytes 4-9/10' }).end('456789');
      else if (method === 'HEAD' || server.hits() > 2) response.end('0123456789');
      else response.writeHead(200, { 'content-length': 10 }).write('0123');
    });
    const args = ['get', server.url('/big'), '--continue'];
    const { child, done } = start(args);
    await until(() => list().some((name) => name.endsWith('.part') && statSync(path(name)).size === 4));
    child.kill('SIGKILL');
    await done;
    expect(await run(...args)).toMatchObject({ status: 0, stdout: 'big\n' });
    expect([list(), read('big'), server.requests[1].headers.range]).toEqual([
      ['big'],
      '0123456789',
      'bytes=4-',
    ]);
    expect(await run(...args)).toMatchObject({ status: 0, stdout: '' });
  });

  test('--update prints only the files that changed', async () => {
    const server = await serve();
    server.route('/changing', (_, response) => response.end(String(server.hits('/changing'))));
    const args = ['get', server.url('/same'), server.url('/changing'), '--update'];
    await run(...args);
    expect([await run(...args), read('changing')]).toMatchObject([{ status: 0, stdout: 'changing\n' }, '2']);
  });

  test('--content-disposition takes a name, but no folder, hidden file or control', async () => {
    const server = await serve();
    const names = {
      'attachment; filename="../../.profile"': '_profile',
      "attachment; filename=plain.txt; filename*=UTF-8''%E2%82%AC%0A.txt": '€_.txt',
      [Buffer.from('inline; filename="größe.csv"').toString('latin1')]: 'größe.csv',
      'attachment; filename=""': 'fallback',
    };
    const headers = Object.keys(names);
    server.route('/fallback', ({ url }, response) =>
      response.writeHead(200, { 'content-disposition': headers[url.at(-1)] }).end(),
    );
    await run('get', ...headers.map((_, n) => server.url(`/fallback?${n}`)), '--content-disposition');
    expect(list()).toEqual(Object.values(names).sort());
  });

  test('names stay in the folder and never collide', async () => {
    const server = await serve();
    const names = {
      '/': 'index.html',
      '/docs/': 'index-2.html',
      '/caf%C3%A9%20menu.pdf': 'café menu.pdf',
      '/cafe%CC%81%20menu.pdf': 'café menu-2.pdf',
      '/..%2F..%2Fup': '_._.._up',
      '/a%5Cb%00%1B%0A%FF%': 'a_b____%',
      '/.bashrc': '_bashrc',
      '/-rf': '_rf',
      '/NUL.txt': '_NUL.txt',
      '/dot.': 'dot_',
      '/x-2.tar.gz': 'x-2.tar.gz',
      '/x.tar.gz': 'x.tar.gz',
      '/X.tar.gz': 'X-3.tar.gz',
      [`/${'%C3%A9'.repeat(300)}.txt`]: `${'é'.repeat(100)}.txt`,
    };
    const urls = Object.keys(names).map((url) => server.url(url));
    expect((await run('get', ...urls, `${urls[0]}#again`, '-d', 'out')).status).toBe(0);
    expect([list(), list('out'), server.hits()]).toEqual([['out'], Object.values(names).sort(), urls.length]);
    for (const [url, name] of Object.entries(names)) expect(read(`out/${name}`)).toBe(url);
  });
});

describe('a list', () => {
  test.each([
    ['utf8', '\r\n'],
    ['utf16le', '\r\n'],
    ['utf8', '\r'],
  ])('may be %s with a BOM, %j, blanks and comments; bad lines are named', async (encoding, end) => {
    const { url } = await serve();
    const lines = ['# mine', '', ` ${url('/é')}  # first`, 'ftp://me:hunter2@127.0.0.1/', `"${url('/b,c')}"`];
    lines.push(`${url('/d')} ${url('/e')}`, url(`/${'f'.repeat(200_000)}`), url('/g'));
    write('list.txt', Buffer.from(`\ufeff${lines.join(end)}`, encoding));
    const { status, stderr } = await run('get', '-i', 'list.txt', '-d', 'out');
    expect([status, list('out')]).toEqual([1, ['b,c', 'g', 'é']]);
    expect(stderr.match(/list\.txt:\d+/g)).toEqual(['list.txt:4', 'list.txt:6', 'list.txt:7']);
    expect(stderr).not.toContain('hunter2');
  });

  (hasProgram('mkfifo') ? test : test.skip)(
    'may be a pipe, whose silence does not hold up Ctrl-C',
    async () => {
      const server = await serve();
      execFileSync('mkfifo', [path('pipe')]);
      const { child, done, output } = start(['get', '-i', 'pipe']);
      const pipe = await open(path('pipe'), 'w');
      await pipe.write(`${server.url('/a')}\n`);
      await until(() => output() === 'a\n');
      child.kill('SIGINT');
      expect((await done).status).toBe(130);
      await pipe.close();
    },
  );

  test('goes on past hosts that are paused', async () => {
    const [healthy, ...paused] = await Promise.all([serve(), serve(), serve(), serve()]);
    const urls = Array.from({ length: 40 }, (_, n) => [
      ...paused.map(({ url }) => url(`/${n}?status=429&header=Retry-After:50`)),
      healthy.url(`/${n}`),
    ]);
    write('list.txt', urls.flat().join('\n'));
    const { output } = start(['get', '-i', 'list.txt', '--slots', '2']);
    await until(() => output().split('\n').length > 40);
    expect(healthy.hits()).toBe(40);
  });

  test('is handed to the scheduler no further ahead than the downloads need', async () => {
    const server = await serve();
    const urls = Array.from({ length: 300 }, (_, n) => server.url(`/${n}?gate=all`));
    write('list.txt', urls.join('\n'));
    const { done } = start(['get', '-i', 'list.txt', '-d', 'out', '--slots', '2', '--log-level', 'debug']);
    await server.until(() => server.active === 2);
    server.release('all');
    const { stderr } = await done;
    expect(list('out')).toHaveLength(300);
    expect(stderr.split('request finished')[0].match(/request queued/g).length).toBeLessThanOrEqual(8);
  });
});

(hasTerminal ? describe : describe.skip)('on a terminal', () => {
  test('shows a progress bar, then a summary', async () => {
    const server = await serve();
    const { done, output } = onTerminal('get', server.url('/half?size=2000&bodyGate=g&at=1000'), '-d', '.');
    await until(() => / 50% 1\.0 kB {2}half/.test(output()));
    server.release('g');
    expect((await done).stdout).toContain('1 file saved; 2.0 kB');
  });

  test('shows the controls of a body as text, and refuses a binary one', async () => {
    const { url } = await serve();
    expect((await onTerminal('get', url('/?text=a%1B[2Jb%0A')).done).stdout).toBe('a\\u001b[2Jb\r\n');
    expect((await onTerminal('get', url('/?text=%00')).done).stdout).toContain('not text');
  });
});
