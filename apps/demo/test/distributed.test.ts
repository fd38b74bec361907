import { existsSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { closedPort, hasProgram, startLinkedSites, startRedis, until } from '@netweir/test-server';
import { hasTerminal, host, useBin } from './run-bin.js';

const PASSWORD = 'hunter2-redis';
const bin = useBin();
const rowsOf = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

test('a bad or unreachable --redis is one error, without the password, and leaves no file', async () => {
  const crawl = (redis, ...flags) =>
    bin.run('crawl', 'http://127.0.0.1:1/', '--out', 'rows.jsonl', '--redis', redis, ...flags);
  const address = `127.0.0.1:${await closedPort()}`;
  const down = await crawl(`redis://:${PASSWORD}@${address}`, '--name', 'docs');
  const [bad, unnamed] = await Promise.all([
    crawl(`http://:${PASSWORD}@${address}`, '--name', 'docs'),
    crawl(`redis://${address}`),
  ]);
  expect(down).toMatchObject({
    status: 1,
    stderr: `error: Redis at redis://${address} cannot be used: connect ECONNREFUSED ${address}\n`,
  });
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: --redis must be/) });
  expect(bad.stderr).not.toContain(PASSWORD);
  expect(unnamed).toMatchObject({ status: 2, stderr: 'error: Give both --redis and --name\n' });
  expect(bin.list()).toEqual([]);
});

test('a crawl without --redis loads nothing of BullMQ or ioredis', async () => {
  const server = await bin.serve();
  host(server, { '/robots.txt': '', '/': 'home' });
  bin.write('probe.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join()))");
  const env = { NODE_OPTIONS: '--require ./probe.cjs' };
  const [alone, shared] = await Promise.all(
    [[], ['--name', 'docs']].map((flags) => bin.start(['crawl', server.url(), ...flags], env).done),
  );
  expect(alone.status).toBe(0);
  expect(alone.stderr).not.toMatch(/node_modules\/(bullmq|ioredis)/);
  expect(shared.stderr).toMatch(/node_modules\/(bullmq|ioredis)/);
});

(hasProgram('redis-server') ? describe : describe.skip)('with a Redis', () => {
  let redis;
  let location;
  let count = 0;
  beforeAll(async () => {
    redis = await startRedis({ config: { requirepass: PASSWORD, appendonly: 'yes' } });
  });
  beforeEach(() => void (location = ['--redis', redis.url, '--name', `crawl-${count++}`]));
  afterAll(() => redis.close());
  const start = (...args) => bin.start([...args, ...location], { NETWEIR_REDIS_PASSWORD: PASSWORD });

  test("a worker takes over with the crawl's fields, rules and cookies, and its own headers", async () => {
    const server = await bin.serve();
    const links = ['/slow', '/hidden', '/excluded'].map((path) => `<a href="${path}">x</a>`).join('');
    host(server, { '/': `<h1>Home</h1>${links}` }, { 'set-cookie': 'session=1' });
    host(server, { '/robots.txt': 'User-agent: *\nDisallow: /hidden', '/deep': '<a href="/too-deep">x</a>' });
    const asked = [];
    server.route('/slow', ({ headers }, response) => {
      // The first process never gets its answer.
      if (asked.push([headers['x-token'], headers.cookie]) === 1) return;
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Slow</h1><a href="/deep">x</a>');
    });
    const plan = [
      'crawl',
      server.url(),
      '--exclude',
      'excluded',
      '--depth',
      '2',
      '--select',
      'heading=h1',
      '--out',
      'rows.jsonl',
    ];
    const first = start(...plan, '-H', 'X-Token: secret-of-first', '--lease', '10m');
    await until(
      () => asked.length > 0 && existsSync(bin.path('rows.jsonl')) && bin.read('rows.jsonl') !== '',
    );
    expect((await start(...plan, '--resume').done).stderr).toContain('Another crawl is writing rows.jsonl');
    first.child.kill('SIGTERM');
    expect((await first.done).status).toBe(143);

    const worker = await start('worker', '-H', 'X-Token: secret-of-worker').done;
    expect(worker).toMatchObject({ status: 0, stdout: '' });
    expect(asked).toEqual([
      ['secret-of-first', 'session=1'],
      ['secret-of-worker', 'session=1'],
    ]);
    expect(server.requests.map(({ url }) => url)).toEqual(['/robots.txt', '/', '/slow', '/slow', '/deep']);

    const [unresumed, changed] = [
      await start(...plan.slice(0, -2), '--format', 'jsonl').done,
      await start(...plan, '--resume', '--depth', '3').done,
    ];
    expect(unresumed).toMatchObject({ stdout: '', stderr: expect.stringContaining('error:') });
    expect(changed.stderr).toContain('--depth');
    expect((await start(...plan, '--resume').done).status).toBe(0);
    const rows = rowsOf(bin.read('rows.jsonl')).filter(({ status }) => status === 200);
    expect(rows.map(({ heading }) => heading)).toEqual(['Home', 'Slow', null]);
    const stored = (await bin.shell(`cat ${redis.dir}/appendonly*/*`)).stdout;
    expect(stored).toContain('session');
    expect(stored).not.toContain('secret-of');

    expect((await start('remove-crawl').done).status).toBe(0);
    expect(redis.command('keys', `*${location[3]}*`)).toBe('');
    const before = bin.read('rows.jsonl');
    expect((await start(...plan, '--resume').done).status).not.toBe(0);
    expect(bin.read('rows.jsonl')).toBe(before);
  });

  test('a worker waits for the crawl to begin, but only for --wait', async () => {
    const { status, stderr } = await start('worker', '--wait', '10ms').done;
    expect(status).toBe(1);
    expect(stderr).toContain(`There is no crawl "${location[3]}"`);
  });

  (hasTerminal ? test : test.skip)(
    'the first process shows the rate, the pending URLs and the workers',
    async () => {
      const sites = await startLinkedSites({ sites: 2, pagesEach: 500, latencyMs: 100 });
      const url = redis.url.replace('//', `//:${PASSWORD}@`);
      const first = bin.onTerminal(
        'crawl',
        ...sites.starts,
        '--redis',
        url,
        ...location.slice(2),
        '--out',
        'rows.jsonl',
      );
      start('worker');
      await until(() => /[1-9][\d,.]* pages\/s; [1-9]\d* pending; 2 workers/.test(first.output())).finally(
        () => {
          first.child.stdin.write('\x03');
          return first.done.then(sites.close);
        },
      );
      expect(first.output()).not.toContain(PASSWORD);
    },
  );
});
