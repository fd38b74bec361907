import { appendFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { closedPort } from '@netweir/test-server';
import { crawl, links, redirect, scratchFile, site } from './harness.js';

describe('links', () => {
  test('each URL gets one row, shallow pages first, and other origins are left alone', async () => {
    const other = await site();
    const server = await site({
      '/': `<title> Home\n page </title><img src=/img>${links('/a?x=1&y=2', '/b#top', other.url('/'))}`,
      '/a': `${links('/', '/%61?y=2&x=1', '/c')}<iframe src=/frame></iframe>`,
      '/b': `<meta name=ROBOTS content=nofollow>${links('/never')}`,
      '/c': '<link rel=next href=/d>',
    });
    const { rows, paths, status } = await crawl(server.origin);
    expect(paths).toEqual(['/', '/a?x=1&y=2', '/b', '/c', '/frame', '/d']);
    expect(rows[0]).toMatchObject({ title: 'Home page', depth: 0, from: null, contentType: 'text/html' });
    expect(rows[3]).toMatchObject({ status: 200, depth: 2, from: server.url('/a?x=1&y=2'), bytes: 23 });
    expect([status, other.hits()]).toEqual([0, 0]);
  });

  test('a slow page still gives its links their least depth', async () => {
    const server = await site({
      '/': links('/slow', '/quick'),
      '/slow': () => server.until(() => server.hits('/quick') > 0).then(() => links('/target')),
      '/quick': links('/next'),
      '/next': links('/target'),
    });
    const { rows } = await crawl(server.origin);
    expect(rows.find(({ url }) => url.endsWith('/target'))).toMatchObject({ depth: 2 });
  });

  test.each([
    [['--depth', '0'], ['/']],
    [
      ['--depth', '1'],
      ['/', '/a', '/b'],
    ],
    [
      ['--max-pages', '2'],
      ['/', '/a'],
    ],
    [
      ['--include', '/a', '--exclude', '2$'],
      ['/', '/a', '/a1'],
    ],
  ])('%j bounds what is fetched', async (flags, expected) => {
    const server = await site({ '/': links('/a', '/b'), '/a': links('/a1', '/a2') });
    expect((await crawl(server.origin, ...flags)).paths).toEqual(expected);
    expect(server.hits()).toBe(expected.length + 1);
  });

  test('cookies are kept', async () => {
    const server = await site({ '/': { headers: { 'set-cookie': 'id=1' }, body: links('/a') } });
    await crawl(server.origin);
    expect(server.requests.at(-1)).toMatchObject({ url: '/a', headers: { cookie: 'id=1' } });
  });

  test('with no URL it crawls the embedded site', async () => {
    const { paths, stderr, status } = await crawl('--sitemap');
    expect(paths).toContain('/archive');
    expect([status, stderr]).toEqual([0, expect.stringContaining('/weirs/sluice')]);
  });
});

describe('redirects', () => {
  test('one that leaves the scope or is disallowed is not followed, and is no broken link', async () => {
    const other = await site();
    const server = await site({
      '/robots.txt': 'User-agent: *\nDisallow: /private',
      '/': links('/out', '/in', '/bye', '/mail', `/${'x'.repeat(9000)}`),
      '/out': redirect(other.url('/')),
      '/in': redirect('/private'),
      '/bye': redirect('/logout'),
      '/mail': redirect('mailto:a@example.com'),
    });
    const { rows, status, stderr } = await crawl(server.origin, '--exclude', 'logout', '--fail');
    expect(rows.map(({ skipped }) => skipped).slice(1)).toEqual([
      'scope',
      'robots',
      'filter',
      'scope',
      'length',
    ]);
    expect(rows[1]).toMatchObject({ status: 302, finalUrl: other.url('/') });
    expect([status, other.hits(), server.hits('/private'), server.hits('/logout')]).toEqual([0, 0, 0, 0]);
    expect(stderr).not.toContain('Broken');
  });

  test('the crawl stays where a start URL lands, and credentials stay where they were meant for', async () => {
    const landing = await site({ '/': links('/a') });
    const start = await site({ '/': redirect(landing.url('/')) });
    const url = start.origin.replace('//', '//ann:secret@');
    const { rows, stdout, stderr } = await crawl(url, '-H', 'X-Token: secret');
    expect(rows.map(({ finalUrl }) => finalUrl)).toEqual([landing.url('/'), landing.url('/a')]);
    for (const { headers } of start.requests)
      expect(headers).toMatchObject({ 'x-token': 'secret', authorization: `Basic ${btoa('ann:secret')}` });
    expect(JSON.stringify(landing.requests) + stdout + stderr).not.toMatch(/secret|authorization/);
    expect(stderr).toContain('gets no credentials');
  });
});

describe('failures', () => {
  test('they get rows, end nothing, and are listed with the page that linked them', async () => {
    const server = await site({
      '/': links('/gone?status=404', '/reset?reset', '/loop', '/huge', '/fine'),
      '/loop': redirect('/loop'),
      '/huge': 'x'.repeat(2000),
    });
    const { rows, stderr, status } = await crawl(server.origin, '--max-page-bytes', '1000');
    const codes = rows.map(({ error }) => error?.split(':')[0] ?? 'ok');
    expect(codes).toEqual(['ok', 'HTTP_STATUS', 'RESET', 'REDIRECT_LOOP', 'TOO_LARGE', 'ok']);
    expect(stderr).toContain(
      `/gone?status=404\n    HTTP_STATUS: The server answered 404\n    found on ${server.url('/')}`,
    );
    expect(stderr).toMatch(/could not be read:\n.*\/huge\n.*--max-page-bytes/);
    expect([status, (await crawl(server.origin, '--fail')).status]).toEqual([0, 1]);
  });

  test('a link at the end of a page of 5 MB is found', async () => {
    const server = await site({ '/': `${'<p>text</p>'.repeat(450_000)}${links('/last')}` });
    expect((await crawl(server.origin)).paths).toEqual(['/', '/last']);
  });

  test('a body that is not HTML is not waited for', async () => {
    const server = await site({
      '/': links('/f?size=99999999&stall=body&header=content-type:application/pdf'),
    });
    const { rows } = await crawl(server.origin);
    expect(rows[1]).toMatchObject({ status: 200, contentType: 'application/pdf', bytes: 99_999_999 });
    expect(rows[1].error).toBeUndefined();
  });

  test('a site that is down exits with 1', async () => {
    const { rows, status } = await crawl(`http://127.0.0.1:${await closedPort()}/`);
    expect([status, rows[0].error]).toEqual([1, expect.stringMatching(/^CONNECT/)]);
  });

  test.each([
    ['--include', '('],
    ['--exclude', ''],
    ['--select', 'h1'],
    ['--select', 'a=p['],
    ['--select', 'a=p:nope'],
    ['--select', 'a=div:first :nope'],
    ['--select', 'a=div >'],
    ['--select', 'url=a'],
    ['--resume', '--fail'],
  ])('%s %s is refused before anything is sent', async (flag, value) => {
    const server = await site();
    const { status, stderr } = await crawl(server.origin, flag, value);
    expect([status, stderr, server.hits()]).toEqual([2, expect.stringContaining(flag), 0]);
  });
});

describe('output', () => {
  test('--select gives text, attributes and lists', async () => {
    const server = await site({ '/': '<h1> A\n<b>b</b></h1><h1>c</h1><i title="x@y">d</i>' });
    const fields = ['one=h1', 'all[]=h1', 'tip=i@title', 'at=[title="x@y"]', 'none=h2'];
    const { rows } = await crawl(server.origin, ...fields.flatMap((field) => ['--select', field]));
    expect(rows[0]).toMatchObject({ one: 'A b', all: ['A b', 'c'], tip: 'x@y', at: 'd', none: null });
  });

  test('--select gives text as it reads on the page, HTML and Markdown', async () => {
    const prose =
      '<h2>T<i>i</i>tle</h2><script>no()</script><p hidden>no</p><p>a<br>&lt;b> <a href="x">c</a></p>';
    const code = '<div class="highlight-py"><pre><span>if a_b</span>:\n    ``` *c*\n</pre></div>';
    const server = await site({
      '/': `<base href=/base/><main>${prose}${code}</main><table><td>1<td>2</table>`,
    });
    const fields = [
      'text=main',
      'cells=table',
      'js=script',
      'html=h2::html',
      'md=main::markdown',
      'grid=table::markdown',
    ];
    const { rows } = await crawl(server.origin, ...fields.flatMap((field) => ['--select', field]));
    expect(rows[0]).toMatchObject({
      text: 'Title a <b> c if a_b: ``` *c*',
      cells: '1 2',
      js: 'no()',
      html: 'T<i>i</i>tle',
      md: `## T*i*tle\n\na  \n\\<b> [c](${server.url('/base/x')})\n\n\`\`\`\`py\nif a_b:\n    \`\`\` *c*\n\`\`\`\``,
      grid: '| 1 | 2 |\n| --- | --- |',
    });
  });

  test('a site without end stops the crawl, which a limit lets go on', async () => {
    const server = await site({ '/': ({ url }) => links(`/?${Number(url.slice(2)) + 1}`) });
    const args = [server.origin, '--out', scratchFile('out.jsonl'), '--resume'];
    await crawl(...args, '--max-pages', '1');
    // Spares the test the way down.
    const step = JSON.stringify({
      found: [{ from: server.url('/'), depth: 10_000, urls: [server.url('/?10000')] }],
    });
    appendFileSync(`${args[2]}.state`, `[${crc32(step)},${step}]\n`);
    expect(await crawl(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/endless.*--max-pages/),
    });
    expect(await crawl(...args, '--max-pages', '20')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('20 URLs'),
    });
  });

  test('no CSV cell is a formula, and no row holds a terminal control', async () => {
    const server = await site({ '/': '<title>=1+1</title><i title=" \t@a">\x1b-2,"\u009b</i><b>a;=1</b>' });
    const flags = [server.origin, '--select', 'a=i@title', '--select', 'b=i', '--select', 'c=b'];
    const { stdout } = await crawl(...flags, '--format', 'csv');
    expect(stdout).toMatch(/^url,finalUrl,.*,error,a,b,c\n.*,'=1\+1,.*,'@a,"'-2,""","a;=1"\n$/);
    const json = await crawl(...flags);
    expect(json.stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
    expect(json.rows[0].b).toBe('\x1b-2,"\u009b');
  });
});
