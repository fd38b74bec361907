import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { seededRandom, startLinkedSites } from '@netweir/test-server';
import { crawl, links, parseRows, redirect, scratchFile, site, startCrawl } from './harness.js';

const read = (path) => fs.readFileSync(path, 'utf8');
const both = (out) => [out, `${out}.state`].filter((path) => fs.existsSync(path)).map(read);
const timeless = (text) => text.replace(/"ms":\d+/g, '').replace(/,\d+(,\w*,[^,\n]*)$/gm, '$1');

/** 120 pages that link at random, answer out of order, and need the cookie of the first. */
async function tangledSite() {
  const random = seededRandom(5);
  const pages = { '/': { headers: { 'set-cookie': 'id=1' }, body: links('/0', '/1', '/2') } };
  const hooks = { onPage: () => {} };
  for (let i = 0; i < 120; i++) {
    const targets = [0, 1, 2].map(() => `/${Math.floor(random() * 120)}`);
    const page = i % 17 === 16 ? { status: 404 } : i % 11 === 10 ? redirect('/3') : links(...targets);
    pages[`/${i}`] = async ({ headers }) => {
      hooks.onPage();
      await new Promise((resolve) => setTimeout(resolve, random() * 8));
      return headers.cookie === 'id=1' ? page : { status: 403 };
    };
  }
  return Object.assign(await site(pages), { hooks });
}

async function finishedCrawl(name = 'out.jsonl') {
  const server = await site({ '/': links('/a', '/b'), '/a': links('/c') });
  const out = scratchFile(name);
  await crawl(server.origin, '--out', out);
  return { server, out, resume: (...flags) => crawl(server.origin, '--out', out, '--resume', ...flags) };
}

describe('--resume gives the rows of an unbroken crawl', () => {
  test.each([
    ['SIGKILL', 'out.jsonl', []],
    ['SIGINT', 'out.jsonl', ['--max-pages', '60']],
    ['SIGKILL', 'out.csv', ['--depth', '4']],
  ])('after %s, to %s, with %j', async (signal, name, flags) => {
    const server = await tangledSite();
    const [whole, out] = [scratchFile(name), scratchFile(name)];
    const unbroken = await crawl(server.origin, ...flags, '--out', whole);
    for (let left of [1, 14, 20]) {
      const { child, done } = startCrawl(server.origin, ...flags, '--out', out, '--resume');
      const stopped = new Promise((resolve) => (server.hooks.onPage = () => --left === 0 && resolve()));
      await stopped;
      child.kill(signal);
      await done;
    }
    const resumed = await crawl(server.origin, ...flags, '--out', out, '--resume');
    expect(timeless(read(out))).toBe(timeless(read(whole)));
    expect(resumed.stderr.replace(/^warning.*\n|, in .*/g, '')).toBe(unbroken.stderr.replace(/, in .*/, ''));
    expect(fs.readdirSync(dirname(out))).toEqual([name, `${name}.state`]);
  });

  test.each(['out.jsonl', 'out.csv'])('wherever %s and its state are cut', async (name) => {
    const { out, resume } = await finishedCrawl(name);
    const [rows, state] = both(out);
    const cuts = [
      [-5, Infinity],
      [Infinity, -1],
      [rows.length >> 1, -30],
      [5, state.indexOf('\n') + 9],
      [0, 9],
      [Infinity, 0],
    ];
    for (const [rowsEnd, stateEnd] of cuts) {
      fs.writeFileSync(out, rows.slice(0, rowsEnd));
      fs.writeFileSync(`${out}.state`, state.slice(0, stateEnd));
      expect((await resume()).status).toBe(0);
      expect(timeless(read(out))).toBe(timeless(rows));
    }
  });

  test('from a state of format version 1', async () => {
    // The fixture's site is http://site.test, and this server is the proxy that answers for it.
    const server = await site();
    const origin = 'http://site.test';
    server.serve({
      [`${origin}/robots.txt`]: '',
      [`${origin}/b`]: links('/', '/moved', '/landed', '/private', '/c'),
      [`${origin}/c`]: '',
    });
    const out = scratchFile('site.jsonl');
    fs.cpSync(new URL('state-v1', import.meta.url).pathname, dirname(out), { recursive: true });
    const { stderr } = await crawl(
      origin,
      '--proxy',
      server.origin,
      '--depth',
      '2',
      '--out',
      out,
      '--resume',
    );
    const rows = parseRows(read(out)).map(({ url, depth }) => `${url.slice(origin.length)} ${depth}`);
    expect(rows).toEqual(['/ 0', '/moved 1', '/gone 1', '/b 1', '/c 2']);
    expect(server.requests.at(-1).headers.cookie).toBe('id=1');
    expect(stderr).toMatch(/5 URLs: 4 ok, 1 broken[^]*1 link[^]*site.test\/gone/);
  });

  test.each(['', '.state'])('after a power cut left zeros in out.jsonl%s', async (suffix) => {
    const { out, resume } = await finishedCrawl();
    const rows = read(out);
    for (const [from, to] of [[-40], [-300, -250]]) {
      const bytes = fs.readFileSync(out + suffix);
      bytes.subarray(from, to).fill(0);
      fs.writeFileSync(out + suffix, bytes);
      expect((await resume()).status).toBe(0);
      expect(timeless(read(out))).toBe(timeless(rows));
    }
  });

  test('from a state of format version 1 that had reached --max-pages on two origins', async () => {
    const server = await site();
    const origins = ['http://a.test', 'http://b.test'];
    for (const origin of origins)
      server.serve({ [`${origin}/robots.txt`]: '', [`${origin}/`]: links('/1', '/2') });
    const out = scratchFile('full.csv');
    fs.cpSync(new URL('state-v1', import.meta.url).pathname, dirname(out), { recursive: true });
    const before = read(out);
    await crawl(...origins, '--proxy', server.origin, '--select', 'h=h1', '--out', out, '--resume');
    expect(read(out).startsWith(before)).toBe(true);
    expect(
      read(out)
        .match(/^http[^,]+/gm)
        .sort(),
    ).toEqual(origins.flatMap((at) => [`${at}/`, `${at}/1`, `${at}/2`]));
  });

  test('after kills and outages at random, on origins that link to each other', async () => {
    const random = seededRandom(3);
    let onRequest = () => {};
    let downUntilMs = 0;
    const intercept = (index, _, response) => {
      onRequest();
      return index === 0 && performance.now() < downUntilMs && Boolean(response.writeHead(503).end());
    };
    const sites = await startLinkedSites({ sites: 3, pagesEach: 60, intercept });
    const out = scratchFile('out.jsonl');
    for (let kills = 0; kills < 3; kills++) {
      const { child, done } = startCrawl(...sites.starts, '--out', out, '--resume');
      let left = 20 + Math.floor(random() * 30);
      onRequest = () => {
        if (--left === 15) downUntilMs = performance.now() + random() * 300;
        if (left === 0) child.kill('SIGKILL');
      };
      await done;
    }
    [onRequest, downUntilMs] = [() => {}, 0];
    expect((await crawl(...sites.starts, '--out', out, '--resume').finally(sites.close)).status).toBe(0);
    const rows = parseRows(read(out)).map(({ url, status }) => `${url} ${status}`);
    expect(rows.sort()).toEqual(sites.urls.map((url) => `${url} 200`).sort());
  });

  test('with a higher --max-pages', async () => {
    const server = await tangledSite();
    const [whole, out] = [scratchFile('out.jsonl'), scratchFile('out.jsonl')];
    await crawl(server.origin, '--out', whole);
    for (const flags of [['--max-pages', '7'], []])
      await crawl(server.origin, '--out', out, '--resume', ...flags);
    expect(timeless(read(out))).toBe(timeless(read(whole)));
  });

  test('after a start URL was down', async () => {
    const server = await site({ '/': { status: 503 } });
    const out = scratchFile('out.jsonl');
    expect((await crawl(server.origin, '--out', out)).status).toBe(1);
    expect(parseRows(read(out))).toMatchObject([{ status: 503 }]);
    server.serve({ '/': links('/a') });
    expect((await crawl(server.origin, '--out', out, '--resume')).status).toBe(0);
    expect(parseRows(read(out))).toMatchObject([{ status: 200 }, { status: 200 }]);
  });

  (process.platform === 'linux' ? test : test.skip).each([
    ['is dead but not yet reaped', 'sleep 60 & echo $!; exec sleep 60', true],
    ['had the id that another process has now', 'echo $$; exec sleep 60', false],
  ])('after a crawl that %s', async (_, script, isSameProcess) => {
    const { out, resume } = await finishedCrawl();
    const parent = spawn('sh', ['-c', script]);
    try {
      const pid = Number(String(await once(parent.stdout, 'data')));
      const startedAt = isSameProcess ? read(`/proc/${pid}/stat`).split(' ')[21] : '1';
      if (isSameProcess) process.kill(pid, 'SIGKILL');
      const boot = read('/proc/sys/kernel/random/boot_id').trim();
      const owner = [pid, startedAt, hostname(), boot, fs.readlinkSync('/proc/self/ns/pid')];
      fs.writeFileSync(`${out}.state.owner`, owner.join(' '));
      fs.mkdirSync(`${out}.state.lock`);
      fs.utimesSync(`${out}.state.lock`, Date.now() / 1000 + 60, Date.now() / 1000 + 60);
      expect((await resume()).status).toBe(0);
    } finally {
      parent.kill();
    }
  });

  test('and fetches nothing once the crawl is over', async () => {
    const { server, out, resume } = await finishedCrawl();
    const [before, hits] = [both(out), server.hits()];
    expect([(await resume()).status, both(out), server.hits()]).toEqual([0, before, hits]);
  });
});

describe('a refusal changes nothing', () => {
  const edit = (path, from, to) => fs.writeFileSync(path, read(path).replace(from, to));

  test.each([
    ['other options', () => {}, ['--depth', '1'], 2, /--depth was not given and is now 1/],
    ['a later version', (out) => edit(`${out}.state`, '"version":2', '"version":3'), [], 1, /version 3/],
    ['a missing state', (out) => fs.rmSync(`${out}.state`), [], 1, /is missing/],
    ['a foreign state', (out) => edit(`${out}.state`, /.*/s, 'notes'), [], 1, /not the state/],
    ['edited rows', (out) => edit(out, '200', '201'), [], 1, /has been changed/],
    ['added notes', (out) => edit(out, /$/, 'notes\n'), [], 1, /has been changed/],
  ])('%s', async (_, spoil, flags, expected, message) => {
    const { out, resume } = await finishedCrawl();
    spoil(out);
    const before = both(out);
    const { status, stderr } = await resume(...flags);
    expect([status, stderr, both(out)]).toEqual([expected, expect.stringMatching(message), before]);
  });

  test('an --out that exists, without --resume', async () => {
    const { server, out } = await finishedCrawl();
    const before = both(out);
    const { status, stderr } = await crawl(server.origin, '--out', out);
    expect([status, stderr, both(out)]).toEqual([1, expect.stringContaining('exists'), before]);
  });

  test('a second crawl on one --out, and a site that is down on resuming', async () => {
    const server = await site({ '/': links('/held?gate=g') });
    const args = [server.origin, '--out', scratchFile('out.jsonl'), '--resume'];
    const first = startCrawl(...args);
    await server.until(() => server.hits('/held') === 1);
    const before = both(args[2]);
    expect(await crawl(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Another crawl'),
    });
    first.child.kill('SIGINT');
    expect(await first.done).toMatchObject({ status: 130, stderr: expect.stringContaining('--resume') });
    server.serve({ '/robots.txt': { status: 500 } });
    expect(await crawl(...args, '--wait', '0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('again later'),
    });
    expect(both(args[2])).toEqual(before);
  });
});
