import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { closedPort } from '@netweir/test-server';
import { host, useBin } from './run-bin.js';

const { run, start, serve, path, write } = useBin();

const links = (...urls) => urls.map((url) => `<a href="${url}">x</a>`).join('');

/** A server with these pages, where every other path without a query is missing. */
async function site(files) {
  const server = await serve();
  for (const name of ['/robots.txt', '/gone', '/gone.png', '/gone.css', '/gone.js', '/gone.woff', '/bg.png'])
    server.route(name, (_, response) => response.writeHead(404).end());
  host(server, files);
  return server;
}

async function check(...args) {
  const { status, stdout, stderr } = await run('check', ...args, '--format', 'jsonl', '--retries', '0');
  const rows = stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return { status, stderr, rows, found: rows.map(({ result, url }) => `${result} ${url}`) };
}

function folder(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(`site/${name}`)), { recursive: true });
    write(`site/${name}`, text);
  }
  return 'site';
}

describe('a site', () => {
  test('its files get the cookies that its pages set, and another site does not', async () => {
    const other = await site({ '/far.png': 'far' });
    const server = await site({});
    const images = ['/member.png', other.url('/far.png'), `/out?redirect=${other.url('/far.png')}`];
    server.route('/', (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'session=1' })
        .end(images.map((url) => `<img src="${url}">`).join('')),
    );
    server.route('/member.png', ({ headers }, response) =>
      response.writeHead(headers.cookie ? 200 : 401).end(),
    );
    expect(await check(server.url('/'))).toMatchObject({ status: 0, found: [] });
    expect(other.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
  });

  test('every kind of fault is found, with every page that refers to it', async () => {
    const other = await site({});
    const server = await site({
      '/': `<link rel=stylesheet href=/gone.css><link rel=stylesheet href=/main.css><script src=/gone.js></script>
        <img src=/fine.png srcset="/gone.png 2x"><p style="background: url(/bg.png)">
        ${links('/gone', '/b#there', '/b#nowhere', '/moved?redirect=/gone', '/loop', other.url('/gone'))}
        ${links(other.url('/fine'), `/out?redirect=${other.url('/gone.png')}`)}`,
      '/b': `<h1 id=there>B</h1>${links('/gone#part', '#nowhere', '#there')}`,
      '/main.css': '@import "more.css";',
      '/more.css': '@font-face { src: url(/fine.woff2), url(gone.woff) }',
    });
    server.route('/loop', (_, response) => response.writeHead(302, { location: '/loop' }).end());
    const { status, rows } = await check(server.url('/'));
    const short = (url) => url.replace(server.origin, '').replaceAll(other.origin, 'other');
    const found = rows.map(
      ({ url, error, from }) => `${short(url)} ${error.split(':')[0]} ${from.map(short)}`,
    );
    expect([status, found.sort()]).toEqual([
      1,
      [
        '/b#nowhere FRAGMENT /,/b',
        '/bg.png HTTP_STATUS /',
        '/gone HTTP_STATUS /,/b',
        '/gone.css HTTP_STATUS /',
        '/gone.js HTTP_STATUS /',
        '/gone.png HTTP_STATUS /',
        '/gone.woff HTTP_STATUS /more.css',
        '/loop REDIRECT_LOOP /',
        '/moved?redirect=/gone HTTP_STATUS /',
        '/out?redirect=other/gone.png HTTP_STATUS /',
        'other/gone HTTP_STATUS /',
      ],
    ]);
  });

  test('pages whose URLs differ only by .html are both named', async () => {
    const server = await site({
      '/': links('/a', '/a.html'),
      '/a': links('/gone'),
      '/a.html': links('/gone'),
    });
    const { rows } = await check(server.url('/'));
    expect(rows).toMatchObject([{ from: [server.url('/a'), server.url('/a.html')] }]);
  });

  test('what a browser accepts is not reported', async () => {
    const server = await site({
      '/': `<link rel=preconnect href=http://127.0.0.1:${await closedPort()}><a name=old></a><p id="é 1">
        ${links('#', '#TOP', '#old', '#%C3%A9%201', '#old:~:text=a', '#!/route', '/a.pdf?header=Content-Type:application/pdf#page=2', 'mailto:a@b')}
        ${links('/moved?redirect=/b#there')}`,
      '/b': '<p id=there>',
    });
    expect(await check(server.url('/'))).toMatchObject({ status: 0, found: [] });
  });

  test('invalid URLs are broken, and shown without credentials or controls', async () => {
    const server = await site({
      '/': `<style>a { background: url(//[) }</style>${links('http://me:secret@localhost:PORT/#a', 'http://a\u009b b', '/b')}`,
      '/b': `<meta charset=utf-8><img src=" //[ ">`,
    });
    const { status, rows } = await check(server.url('/'));
    expect([status, rows.map(({ url, finalUrl, from }) => [url, finalUrl, from.length])]).toEqual([
      1,
      [
        ['//[', undefined, 2],
        ['http://a\\u009b b', undefined, 1],
        ['http://localhost:PORT/#a', undefined, 1],
      ],
    ]);
  });

  test('links, CSS and ids inside <noscript> count', async () => {
    const inside = '<img id=plain src=/gone.png><style>p { background: url(/bg.png) }</style>';
    const server = await site({ '/': `<noscript>${inside}</noscript>${links('#plain')}` });
    expect((await check(server.url('/'))).found).toEqual(
      ['/bg.png', '/gone.png'].map((path) => `broken ${server.url(path)}`),
    );
  });

  test('--exclude can name a fragment or an invalid URL', async () => {
    const server = await site({ '/': links('#by-script', '#nowhere', 'http://localhost:PORT/') });
    const { found } = await check(server.url('/'), '--exclude', '#by-script|:PORT');
    expect(found).toEqual([`broken ${server.url('/#nowhere')}`]);
  });

  test('nofollow hides no page, and robots.txt leaves its pages unverified', async () => {
    const server = await site({
      '/': `<meta name=robots content=nofollow>${links('/b', '/private')}`,
      '/b': links('/gone'),
      '/robots.txt': 'User-agent: *\nDisallow: /private',
    });
    expect((await check(server.url('/'))).found).toEqual([
      `broken ${server.url('/gone')}`,
      `unverified ${server.url('/private')}`,
    ]);
    expect(server.hits('/private')).toBe(0);
  });

  test('a file that fails once is asked for again', async () => {
    const server = await site({ '/': '<img src="/a.png?status=502&times=2">' });
    expect(await check(server.url('/'))).toMatchObject({ status: 0, found: [] });
  });

  /** Answers 502 to everything from the first request for an image on, until the page has been refused so many times. */
  async function downAfterItsPage(refusals) {
    const server = await site({});
    const isDown = () =>
      server.hits('/a.png') + server.hits('/gone.png') > 0 && server.hits('/') <= refusals + 1;
    for (const [name, status] of [
      ['/', 200],
      ['/a.png', 200],
      ['/gone.png', 404],
    ])
      server.route(name, (_, response) =>
        response
          .writeHead(isDown() ? 502 : status, { 'content-type': 'text/html' })
          .end('<img src=a.png><img src=gone.png>'),
      );
    return server;
  }

  test('is waited for if it goes down after its last page', async () => {
    const server = await downAfterItsPage(3);
    const { rows } = await check(server.url('/'), '--exclude', '/$');
    expect(rows).toMatchObject([{ url: server.url('/gone.png'), status: 404 }]);
  });

  test('fails if it stays down after its last page, and calls none of its files broken', async () => {
    const server = await downAfterItsPage(Infinity);
    expect(await check(server.url('/'), '--wait', '100ms')).toMatchObject({
      status: 1,
      rows: [{ result: 'unverified' }, { result: 'unverified' }],
      stderr: expect.stringContaining('stopped answering'),
    });
  });

  test('fails if it stays down, and calls none of its unread pages broken', async () => {
    const server = await site({ '/': links('/b') });
    server.route('/b', () => server.close());
    const { status, found, stderr } = await check(server.url('/'), '--wait', '100ms');
    expect([status, found]).toEqual([1, [`unverified ${server.url('/b')}`]]);
    expect(stderr).toContain('is down');
  });

  test.each([
    ['is missing', async () => (await site({})).url('/gone')],
    ['is no page', async () => (await site({})).url('/a?header=Content-Type:image/png')],
    ['is down', async () => `http://127.0.0.1:${await closedPort()}/`],
  ])('fails if its start URL %s', async (_, startUrl) => {
    expect(await check(await startUrl())).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: /m),
    });
  });
});

describe('a link to another site', () => {
  test('gets HEAD, then GET if that fails, with no credentials and no crawl', async () => {
    const other = await site({ '/page': links('/gone') });
    other.route('/no-head', ({ method }, response) =>
      response.writeHead(method === 'HEAD' ? 405 : 200).end(),
    );
    const withLogin = (url) => url.replace('//', '//me:secret@');
    const server = await site({
      '/': `<img src=/a.png>${links(withLogin(other.url('/page#x')), other.url('/no-head'))}`,
    });
    expect((await check(withLogin(server.url('/')), '-H', 'X-Token: secret')).status).toBe(0);
    expect(other.requests.map(({ method, url }) => `${method} ${url}`).sort()).toEqual([
      'GET /no-head',
      'HEAD /no-head',
      'HEAD /page',
    ]);
    const credentials = ({ headers }) => ['authorization', 'x-token'].filter((name) => headers[name]).length;
    expect(other.requests.map(credentials)).toEqual([0, 0, 0]);
    expect(credentials(server.requests.find(({ url }) => url === '/a.png'))).toBe(2);
  });

  test('is asked for as a page, unless the user says what to accept, and may redirect to an app', async () => {
    const other = await serve();
    other.route('/page', ({ headers }, response) =>
      response.writeHead(/html/.test(headers.accept) ? 200 : 404).end(),
    );
    const server = await site({ '/': links(other.url('/page'), other.url('/call?redirect=phone://1')) });
    expect((await check(server.url('/'))).found).toEqual([]);
    expect((await check(server.url('/'), '-H', 'Accept: */*')).found).toEqual([
      `broken ${other.url('/page')}`,
    ]);
  });

  test('is unverified if it was only throttled, and a host that throttles all is left alone', async () => {
    const other = await serve();
    const urls = Array.from({ length: 200 }, (_, n) => other.url(`/${n}?status=429`));
    const { status, rows } = await check((await site({ '/': links(...urls) })).url('/'));
    expect([status, rows.length, new Set(rows.map(({ result }) => result))]).toEqual([
      0,
      200,
      new Set(['unverified']),
    ]);
    expect(other.hits()).toBeLessThan(100);
  });

  test('is not followed from a public site to a private address, unless that is allowed', async () => {
    // The proxy answers for the public name itself, so nothing resolves it.
    const [proxy, inner] = [await serve(), await serve()];
    host(proxy, { 'http://public.test/': links(inner.url('/a')), 'http://public.test/robots.txt': '' });
    const args = ['http://public.test/', '--proxy', proxy.origin];
    const { status, rows } = await check(...args);
    expect([status, proxy.hits()]).toEqual([0, 2]);
    expect(rows).toMatchObject([{ result: 'unverified', error: expect.stringContaining('--allow-private') }]);
    expect((await check(...args, '--allow-private')).rows).toEqual([]);
  });

  test.each([['--offline'], ['--exclude', '/gone']])(
    'with %s is not asked for, even by a redirect',
    async (...flags) => {
      const other = await site({});
      const away = `?redirect=${other.url('/').replace('http', '%68ttp')}%67one`;
      const server = await site({
        '/': `<img src="/a.png${away}">${links(other.url('/gone'), `/b${away}`)}`,
      });
      expect([await check(server.url('/'), ...flags), other.hits()]).toMatchObject([
        { status: 0, found: [] },
        0,
      ]);
    },
  );
});

describe('--offline', () => {
  /** The proxy answers for every name, and so sees each request. */
  async function behindProxy(pages, redirects) {
    const proxy = await serve();
    host(proxy, pages);
    for (const [url, location] of Object.entries(redirects))
      proxy.route(url, (_, response) => response.writeHead(301, { location }).end());
    const result = await check('http://me:secret@site.test/', '--offline', '--proxy', proxy.origin);
    return { ...result, hosts: [...new Set(proxy.requests.map(({ headers }) => headers.host))] };
  }

  test('follows no link or redirect to a twin, and no redirect of robots.txt', async () => {
    const result = await behindProxy(
      { 'http://site.test/': links('http://www.site.test/a', '/moved', '#nowhere') },
      {
        'http://site.test/moved': '//www.site.test/b',
        'http://site.test/robots.txt': '//cdn.test/robots.txt',
      },
    );
    expect(result).toMatchObject({ found: ['broken http://site.test/#nowhere'], hosts: ['site.test'] });
  });

  test('names the origin that a start URL redirects to, and does not go there', async () => {
    expect(await behindProxy({}, { 'http://site.test/': '//live.test/' })).toMatchObject({
      status: 1,
      found: [],
      hosts: ['site.test'],
      stderr: expect.stringContaining('redirects to http://live.test/'),
    });
  });
});

describe('a folder', () => {
  test('is checked whole, and reported by its paths', async () => {
    folder({
      'index.html': links(
        'guide',
        'a%20%23b.html#%C3%A9',
        'about',
        '.well-known/key.txt',
        'empty/',
        'robots.txt',
      ),
      'guide/index.html': '<img src="logo.png"><img src="../gone\x1b.png">',
      'guide/logo.png': '',
      'a #b.html': Buffer.from('<meta charset=latin1><p id=é>', 'latin1'),
      'about.html': '',
      'orphan.html': links('/empty/', '/guide/index.html'),
      'empty/note.txt': '',
      '.well-known/key.txt': '',
      'robots.txt': 'User-agent: *\nDisallow: /',
    });
    const proxy = `http://127.0.0.1:${await closedPort()}`;
    const { status, stdout } = await start(['check', 'site', '--exclude', '127\\.'], { http_proxy: proxy })
      .done;
    const missing = '  HTTP_STATUS: The server answered 404';
    expect([status, ...stdout.split('\n')]).toEqual([
      1,
      ...['broken /about', missing, '  from /'],
      ...['broken /empty/', missing, '  from /', '  from /orphan.html'],
      ...['broken /gone%1B.png', missing, '  from /guide/', ''],
    ]);
    expect((await check('site', '--clean-urls', '--exclude', '^/(empty|guide)')).status).toBe(0);
  });

  test('a style sheet is read by its @charset, and an SVG sprite must exist', async () => {
    folder({
      'index.html':
        '<link rel=stylesheet href=old.css><svg><use href="icons.svg#a" /><use href="#own" /></svg>',
      'old.css': Buffer.from(
        '@charset "iso-8859-1"; p { background: url(café.png), url(thé.png) }',
        'latin1',
      ),
      'café.png': '',
    });
    expect((await check('site')).found).toEqual(['broken /icons.svg', 'broken /th%C3%A9.png']);
  });

  // Other systems refuse such a name.
  (process.platform === 'linux' ? test : test.skip)(
    'a name that is not UTF-8 is warned of, and the rest is checked',
    async () => {
      folder({ 'index.html': links('gone') });
      mkdirSync(Buffer.concat([Buffer.from(path('site/caf')), Buffer.of(0xe9)]));
      const { found, stderr } = await check('site');
      expect(found).toEqual(['broken /gone']);
      expect(stderr).toContain('site/caf\ufffd counts as missing, because its name is not UTF-8');
    },
  );

  test('with --clean-urls, a file is named once, and --exclude sees its name', async () => {
    folder({ 'index.html': links('a.html'), 'a.html': links('gone') });
    expect((await check('site', '--clean-urls')).rows).toMatchObject([{ url: '/gone', from: ['/a'] }]);
    expect((await check('site', '--clean-urls', '--exclude', 'a\\.html')).status).toBe(0);
  });

  test('with --clean-urls, a page may have a dot in its name or a subfolder of the same name', async () => {
    folder({
      'index.html': links('blog', 'blog/post', 'v1.2', 'Blog'),
      'blog.html': links('gone-a'),
      'blog/post.html': '',
      'v1.2.html': links('gone-b'),
    });
    const { found } = await check('site', '--clean-urls');
    expect(found).toEqual(['broken /Blog', 'broken /gone-a', 'broken /gone-b']);
  });

  test.each([['missing'], ['me:secret@127.0.0.1/'], ['.'], ['ftp://127.0.0.1/'], ['.', '--exclude', '(']])(
    '%j is a usage error',
    async (...args) => {
      expect(await run('check', ...args)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.not.stringContaining('secret'),
      });
    },
  );
});
