import * as fs from 'node:fs';
import { Fetcher } from '@netweir/scheduler';
import { describe, expect, test } from '@jest/globals';
import { crawl } from '../src/index.js';
import { hasRepeatingSegments, withoutSessionId } from '../src/traps.js';
import { collect, links, scratchFile, site, tree } from './harness.js';

/** A Fetcher that answers any host from a function, with no robots.txt. */
function web(answer, config = {}) {
  const requests = [];
  const network = (request) => {
    requests.push(request);
    const url = new URL(request.url);
    const body = answer(url) ?? new Response('', { status: 404 });
    return typeof body === 'string' ? new Response(body, { headers: { 'content-type': 'text/html' } }) : body;
  };
  return { requests, fetcher: new Fetcher({ network, ...config }) };
}

describe('the loop', () => {
  test('a page has its row, its document and its links, and takes more URLs', async () => {
    const server = await site({ '/': `<h1 id=top>Hi</h1>${links('/gone?status=404', '/no')}`, '/more': '' });
    const seen = [];
    for await (const page of crawl(server.origin, { follow: ({ url }) => !url.endsWith('/no') })) {
      if (page.depth === 0) page.enqueue('more');
      seen.push([page.status, page.document('h1').text(), page.links.length, page.ids]);
    }
    expect(seen).toEqual([
      [200, 'Hi', 2, ['top']],
      [404, '', 0, []],
      [200, '', 0, []],
    ]);
  });

  test("`enqueue` resolves against the page's <base>", async () => {
    const server = await site({ '/': '<base href="/other/">', '/other/more': '' });
    const urls = [];
    for await (const page of crawl(server.url('/'))) {
      if (urls.push(page.url) === 1) page.enqueue('more');
    }
    expect(urls).toEqual([server.url('/'), server.url('/other/more')]);
  });

  test('`enqueue` leaves out what no link could lead to, and refuses what is no URL', async () => {
    const server = await site({ '/': '' });
    const urls = [];
    for await (const page of crawl(server.url('/'))) {
      urls.push(page.url);
      for (const url of ['javascript:void(0)', 'http://[']) page.enqueue(url);
      expect(() => page.enqueue(undefined)).toThrow('`enqueue` takes a string or a URL');
    }
    expect(urls).toEqual([server.url('/')]);
  });

  test('the page on which a loop is left comes again on resuming, and no other', async () => {
    const server = await site(tree(20));
    const state = scratchFile();
    for await (const { url } of crawl(server.url('/0'), { state })) if (url.endsWith('/9')) break;
    expect((await collect(server.url('/0'), { state })).paths).toEqual(
      Array.from({ length: 11 }, (_, i) => `/${9 + i}`),
    );
  });

  test.each([
    { depth: -1 },
    { maxpages: 1 },
    { include: ['('] },
    { exclude: 'a' },
    { state: 'a', frontier: {} },
  ])('%j is refused at the call', (options) =>
    expect(() => crawl('http://127.0.0.1/', options)).toThrow(Object.keys(options)[0]),
  );

  test('an async `follow` is refused, as its promise would let every link through', async () => {
    const { error } = await collect((await site(tree(3))).url('/0'), {
      follow: () => Promise.resolve(false),
    });
    expect(error.message).toMatch(/`follow` must not be async/);
  });

  test('a file that is not HTML can be `noindex`', async () => {
    const server = await site({
      '/': { headers: { 'content-type': 'application/pdf', 'x-robots-tag': 'noindex' } },
    });
    expect((await collect(server.origin)).pages[0].noindex).toBe(true);
  });

  test('a pattern keeps its flags', async () => {
    const server = await site({ '/': links('/a.PDF', '/b.pdf', '/c') });
    expect((await collect(server.origin, { exclude: [/\.pdf$/gi] })).paths).toEqual(['/', '/c']);
  });

  test('a lock that is renewed from elsewhere holds', async () => {
    const state = scratchFile();
    fs.mkdirSync(`${state}.lock`);
    fs.writeFileSync(`${state}.owner`, '1 another-container pid:[1]');
    const timer = setInterval(() => fs.utimesSync(`${state}.lock`, new Date(), new Date()), 100);
    const { error } = await collect('http://127.0.0.1/', { state }).finally(() => clearInterval(timer));
    expect(error.message).toMatch(/Another crawl/);
  });
});

describe('no silent gaps', () => {
  test('twins are followed without credentials, and the rest is counted', async () => {
    const home = links(
      'http://www.shop.test/a',
      'https://shop.test/b',
      'http://x.test/',
      'http://x.test/2',
      '/skip',
    );
    const config = { headers: { authorization: 'secret', 'x-own': 'secret' }, sensitiveHeaders: ['x-own'] };
    const { fetcher, requests } = web(
      ({ pathname }) => ({ '/': home, '/a': '', '/b': '' })[pathname],
      config,
    );
    const { pages, summary } = await collect('http://shop.test/', {
      fetcher,
      headers: { 'x-token': 'secret' },
      exclude: ['skip'],
    });
    expect(pages.map(({ status }) => status)).toEqual([200, 200, 200]);
    for (const { url, headers } of requests)
      expect([...headers.values()].filter((value) => value === 'secret')).toHaveLength(
        url.startsWith('http://shop') ? 3 : 0,
      );
    expect(summary).toMatchObject({
      leftOut: { scope: 2, filter: 1 },
      otherOrigins: [{ origin: 'http://x.test', links: 2 }],
    });
  });

  test('under a depth limit, a slow origin still gives a page its least depth', async () => {
    const quick = await site({ '/': links('/1'), '/1': links('/2'), '/2': links('/3'), '/3': '' });
    const slow = await site({
      '/': () => quick.until(() => quick.hits('/2') > 0).then(() => links(quick.url('/2'))),
    });
    const { paths } = await collect([quick.origin, slow.origin], { depth: 2 });
    expect(paths.sort()).toEqual(['/', '/', '/1', '/2', '/3']);
  });

  test.each([
    ['a Refresh header', { headers: { refresh: '0; url="/a"' } }, ['/a']],
    ['a Refresh header and no HTML', { headers: { refresh: '0; /a', 'content-type': 'text/plain' } }, ['/a']],
    [
      'a shadow root',
      `<template shadowrootmode=open>${links('/a')}<template>${links('/b')}</template></template>`,
      ['/a'],
    ],
    [
      'XHTML',
      {
        headers: { 'content-type': 'application/xhtml+xml' },
        body: `<title/><script src="s"/>${links('/a')}`,
      },
      ['/a'],
    ],
    [
      'Shift_JIS',
      { body: Buffer.from(`<meta charset=sjis>${links('/\x82\xa0?q=\x82\xa0')}`, 'latin1') },
      ['/%E3%81%82?q=%82%A0'],
    ],
    ['a meta for our token', `<meta name=NetWeir content=nofollow>${links('/a')}`, []],
    ['X-Robots-Tag', { headers: { 'x-robots-tag': 'noindex, nofollow' }, body: links('/a') }, []],
    [
      'X-Robots-Tag for us',
      { headers: { 'x-robots-tag': ['x: all', 'netweir: none'] }, body: links('/a') },
      [],
    ],
    [
      'X-Robots-Tag for others',
      { headers: { 'x-robots-tag': ['x: noindex, nofollow', 'max-image-preview: none'] }, body: links('/a') },
      ['/a'],
    ],
  ])('a page with %s', async (_, page, expected) => {
    expect((await collect((await site({ '/': page })).origin)).paths.slice(1)).toEqual(expected);
  });

  test('robots.txt is UTF-8 whatever its header says, and may name a sitemap elsewhere', async () => {
    const cdn = await site({ '/map': () => ['/a', '/é'].map((path) => server.url(path)).join('\n') });
    const body = `User-agent: *\nDisallow: /é\nSitemap: ${cdn.url('/map')}`;
    const server = await site({
      '/robots.txt': { headers: { 'content-type': 'text/plain; charset=latin1' }, body },
    });
    const { paths, summary } = await collect(server.origin, { sitemap: true });
    expect([paths, summary.leftOut.robots]).toEqual([['/', '/a'], 1]);
  });

  test('the cookie jar stays small, and keeps the session', async () => {
    let count = 0;
    const cookie = () => (count++ === 0 ? 'session=1; HttpOnly' : `c${count}=${'x'.repeat(900)}`);
    const pages = Object.entries(tree(40)).map(([path, body]) => [
      path,
      () => ({ headers: { 'set-cookie': cookie() }, body: body() }),
    ]);
    const server = await site(Object.fromEntries(pages));
    expect((await collect(server.url('/0'))).pages.map(({ status }) => status)).toEqual(Array(40).fill(200));
    expect(server.requests.at(-1).headers.cookie).toMatch(/^session=1.{4000,8000}$/);
  });

  test("a host's cookies and its domain's share one limit", async () => {
    const proxy = await site({});
    const pages = Object.entries(tree(20));
    for (const [path, body] of pages) {
      const cookie = `${path.slice(1)}=${'x'.repeat(900)}`;
      const headers = {
        'content-type': 'text/html',
        'set-cookie': [`a${cookie}`, `b${cookie}; Domain=a.test`],
      };
      proxy.route(`http://www.a.test${path}`, (_, response) => response.writeHead(200, headers).end(body()));
    }
    const { paths } = await collect('http://www.a.test/0', { fetcher: new Fetcher({ proxy: proxy.origin }) });
    expect(paths).toHaveLength(20);
    expect(Math.max(...proxy.requests.map(({ headers }) => headers.cookie?.length ?? 0))).toBeLessThan(7000);
  });
});

describe('traps', () => {
  test.each([
    ['repeating segments', () => links('x/'), 4],
    ['session ids', () => links(`/p?PHPSESSID=${Math.random()}`), 2],
  ])('%s end with a warning, unless they are to be followed', async (_, page, count) => {
    const { fetcher } = web(page);
    const { pages, warnings } = await collect('http://a.test/', { fetcher });
    expect([pages.length, warnings]).toEqual([count, [expect.stringContaining('followTraps')]]);
    expect((await collect('http://a.test/', { fetcher, followTraps: true, maxPages: 9 })).pages).toHaveLength(
      9,
    );
  });

  test.each([
    ['/a;jsessionid=1?b', '/a?b'],
    ['/a?b=1&CFID=2&CFTOKEN=3', '/a?b=1'],
    [`/(S(${'a'.repeat(24)}))/b`, '/b'],
    ['/a?session_id=f3a9c07be1', '/a'],
    ['/talk?session_id=12', '/talk?session_id=12'],
    ['/a?sid=7&session=autumn', '/a?sid=7&session=autumn'],
  ])('%s is the page %s', (path, expected) =>
    expect(withoutSessionId(`http://a.test${path}`)).toBe(`http://a.test${expected}`),
  );

  test('a number that is split into segments is no trap', () => {
    expect(hasRepeatingSegments('http://a.test/1/0/0/0/0/00/x?a/a/a/a/a')).toBe(false);
  });
});
