import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { runScript, startServer } from '@netweir/test-server';
import * as cheerio from 'cheerio';
import { fetchDocument, Fetcher, fetchHtml, fetchText, UtilityFetcher } from '../src/index.js';
import { corpusFiles, corpusTest, outline } from './corpus.js';
import { closing, failure } from './servers.js';

let server;
beforeEach(async () => {
  server = closing(await startServer());
});

let served = 0;
/** The URL of a body. A string stands for its latin1 bytes, and a `null` type for none. */
function serve(body, type = 'text/html', status = 200) {
  const path = `/page/${served++}`;
  server.route(path, (_, response) => {
    response
      .writeHead(status, type === null ? {} : { 'content-type': type })
      .end(Buffer.from(body, 'latin1'));
  });
  return server.url(path);
}

test('with `document: false` a page has its text, and says why it has no tree', async () => {
  const page = await closing(new UtilityFetcher({ document: false })).fetchHtml(serve('<p>'));
  expect(page.html).toBe('<p>');
  expect(() => page.document).toThrow('`document: false`');
});

test('gives the page, what is known of its fetch, and one document', async () => {
  const url = serve('<title>T</title><a href=next>n</a>');
  const page = await fetchHtml(server.url(`/start?redirect=${url}`));
  expect(page).toMatchObject({ url, status: 200, ok: true, bytes: 34, truncated: false, encoding: 'UTF-8' });
  expect([page.html, page.redirects.length]).toEqual([Buffer.from(page.body).toString(), 1]);
  expect(page.timings.totalMs).toBeGreaterThan(0);
  expect(page.document).toBe(page.document);
  expect(page.document('a').prop('href')).toBe(server.url('/page/next'));
  expect((await fetchDocument(url))('title').text()).toBe('T');
});

test('builds the tree on first use, so a page that is TOO_DEEP can still be read', async () => {
  const url = serve('<div>'.repeat(300_000));
  const page = await fetchHtml(url);
  expect({ ...page }.html).toHaveLength(1_500_000);
  expect(() => page.document).toThrow(expect.objectContaining({ code: 'TOO_DEEP', url, status: 200 }));
  expect((await failure(fetchDocument(url))).code).toBe('TOO_DEEP');
});

corpusTest('gives the tree of cheerio.load for real pages', async () => {
  const pages = corpusFiles('pages');
  expect(pages).toHaveLength(30);
  for (const { bytes } of pages) {
    const $ = await fetchDocument(serve(bytes, 'text/html; charset=utf-8'));
    // Unlike Buffer, TextDecoder drops a BOM, which one page has.
    const expected = cheerio.load(new TextDecoder().decode(bytes));
    expect(outline($.root()[0])).toEqual(outline(expected.root()[0]));
    // The standard now escapes these two in attribute values too, which cheerio's older parse5 does not.
    const unescaped = (html) => html.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
    expect(unescaped($.html())).toBe(unescaped(expected.html()));
  }
});

describe('text', () => {
  const meta = '<meta charset=koi8-r>';

  test.each([
    ['a BOM over the header', `\xef\xbb\xbf${meta}\xc3\xa9`, 'text/html; charset=latin1', `${meta}é`],
    ['a UTF-16 BOM', '\xff\xfe\xe9\0', 'text/plain; charset=utf-8', 'é'],
    ['the header over a meta', `${meta}\x80\x93`, 'Text/HTML;Charset="ISO-8859-1"', `${meta}€“`],
    ['a meta under an unknown label', `${meta}\xc1`, 'text/html; charset=nonsense', `${meta}а`],
    ['a late meta', `${' '.repeat(9000)}${meta}\xc1`, 'text/html', `${' '.repeat(9000)}${meta}а`],
    ['a meta where there is no type', `${meta}\xc1`, null, `${meta}а`],
    ['UTF-8 when nothing is declared', '\xc3\xa9\xff', 'text/html', 'é\ufffd'],
    ['no meta in plain text', `${meta}\xc3\xa9`, 'text/plain', `${meta}é`],
    [
      'an XML declaration',
      '<?xml encoding="latin1"?>\xe9',
      'application/rss+xml',
      '<?xml encoding="latin1"?>é',
    ],
    ['a @charset', '@charset "koi8-r";\xc1', 'text/css', '@charset "koi8-r";а'],
    [
      'the header over a @charset',
      '@charset "koi8-r";\xe9',
      'text/css; charset=latin1',
      '@charset "koi8-r";é',
    ],
    ['a BOM over a @charset', '\xef\xbb\xbf@charset "koi8-r";\xc3\xa9', 'text/css', '@charset "koi8-r";é'],
    ['UTF-8 for a @charset of UTF-16', '@charset "utf-16";\xc3\xa9', 'text/css', '@charset "utf-16";é'],
    ['no @charset after the start', ' @charset "koi8-r";\xc3\xa9', 'text/css', ' @charset "koi8-r";é'],
    ['a multi-byte encoding', '\x93\xfa', 'text/csv; charset=sjis', '日'],
    ['the replacement encoding', '<meta charset=iso-2022-kr>', 'text/html', '\ufffd'],
    ['an empty body', '', 'text/xml', ''],
  ])('honours %s', async (_, body, type, expected) => {
    expect(await fetchText(serve(body, type))).toBe(expected);
  });

  test.each([
    [`<script>document.write('${meta}')</script>`, 'UTF-8'],
    [`<textarea>${meta}</textarea>`, 'UTF-8'],
    [`<title>${meta}</title><style>/* ${meta} */</style><!-- ${meta} --><a title="${meta}">`, 'UTF-8'],
    [`<script>'<meta charset=gbk>'</script>${meta}`, 'KOI8-R'],
    [`<svg><title/></svg>${meta}`, 'KOI8-R'],
    [`<meta charset=nonsense><meta name=a content="charset=gbk">${meta}`, 'KOI8-R'],
    [`<META CONTENT='text/html; CHARSET="koi8-r"' HTTP-EQUIV=Content-Type>`, 'KOI8-R'],
    ['<meta charset=utf-16>', 'UTF-8'],
  ])('past 1,024 bytes, %s gives %s', async (late, encoding) => {
    expect((await fetchHtml(serve(`<html>${' '.repeat(1024)}${late}`))).encoding).toBe(encoding);
  });

  test.each([
    [['text/html; charset=koi8-r', 'text/html'], 'а'],
    ['text/html; charset=koi8-r, text/html', 'а'],
    [['text/html; charset=koi8-r', '*/*', 'nonsense', ''], 'а'],
    ['text/html; x="a,text/plain"; charset=koi8-r', 'а'],
    [['text/html; charset=koi8-r', 'text/html; charset=latin1'], 'Á'],
    [['text/html; charset=koi8-r', 'text/html; charset=latin1', 'text/html'], 'а'],
    [['text/plain; charset=koi8-r', 'text/html'], '\ufffd'],
  ])('reads the repeated Content-Type %j as the Fetch standard does', async (type, expected) => {
    const url = serve('\xc1', type);
    expect((await fetchHtml(url)).html).toBe(expected);
    expect((await closing(new Fetcher()).fetch(url)).text()).toBe(expected);
  });

  test('defaultEncoding holds for a client or a request, and must be known', async () => {
    const utility = closing(new UtilityFetcher({ defaultEncoding: 'latin1' }));
    const url = serve('\xc1');
    expect(await utility.fetchHtml(url)).toMatchObject({ html: 'Á', encoding: 'windows-1252' });
    expect(await utility.fetchText(url, { defaultEncoding: 'KOI8-R' })).toBe('а');
    expect((await failure(fetchHtml(url, { defaultEncoding: 'utf-9' }))).message).toMatch(
      /`defaultEncoding`/,
    );
    expect(server.hits()).toBe(2);
  });

  corpusTest('passes the html5lib encoding cases', async () => {
    const cases = corpusFiles('html5lib-encoding').flatMap(({ bytes }) => [
      ...bytes.toString('latin1').matchAll(/#data\n(.*?)\n#encoding\n(\S+)/gs),
    ]);
    expect(cases).toHaveLength(82);
    for (const [, data, expected] of cases) {
      const { encoding } = await fetchHtml(serve(data), { defaultEncoding: 'windows-1252' });
      expect([data, encoding.toLowerCase()]).toEqual([data, expected.toLowerCase()]);
    }
  });
});

describe('what is not a page', () => {
  test.each(['application/pdf', 'image/svg+xml', 'application/json', 'text/css'])(
    '%s is NOT_HTML at its headers',
    async (type) => {
      const url = server.url(`/?size=9000000&stall=body&header=Content-Type:${encodeURIComponent(type)}`);
      const error = await failure(fetchHtml(url));
      expect([error.code, error.status, error.headers.get('content-type')]).toEqual(['NOT_HTML', 200, type]);
      await server.until(() => server.active === 0);
    },
  );

  test.each([
    ['%PDF-1.7', 'text/html'],
    ['\x89PNG\r\n', null],
  ])('%j sent as %s is NOT_HTML', async (body, type) => {
    expect((await failure(fetchHtml(serve(body, type)))).code).toBe('NOT_HTML');
  });

  test.each(['application/xhtml+xml', null, 'nonsense'])('a page of type %s is read', async (type) => {
    expect((await fetchHtml(serve('<p>x', type))).html).toBe('<p>x');
  });

  test('a bad status comes before the type', async () => {
    const url = serve('{"a":1}', 'application/json', 404);
    const error = await failure(fetchHtml(url));
    expect([error.code, error.response.json()]).toEqual(['HTTP_STATUS', { a: 1 }]);
    expect(await fetchHtml(url, { throwHttpErrors: false })).toMatchObject({ status: 404, ok: false });
  });

  test("the caller's acceptBody is asked first", async () => {
    const utility = closing(new UtilityFetcher({ acceptBody: () => false }));
    const url = serve('%PDF-', 'application/pdf');
    expect(await utility.fetchHtml(url)).toMatchObject({ html: '', truncated: true });
    expect((await failure(utility.fetchHtml(url, { acceptBody: () => true }))).code).toBe('NOT_HTML');
  });
});

test('a long page is TOO_LARGE, or truncated on request', async () => {
  const url = serve('<p>one<p>two');
  expect((await failure(fetchHtml(url, { maxBytes: 6 }))).code).toBe('TOO_LARGE');
  expect(await fetchHtml(url, { maxBytes: 6, truncate: true })).toMatchObject({
    html: '<p>one',
    truncated: true,
  });
});

test('asks for HTML unless the client or the request says otherwise', async () => {
  const url = serve('');
  await fetchHtml(url);
  await fetchHtml(url, { headers: { Accept: 'a/a' } });
  await closing(new UtilityFetcher({ headers: { ACCEPT: 'b/b' } })).fetchHtml(url);
  const accepted = server.requests.map(({ headers }) => headers.accept);
  expect(accepted).toEqual([expect.stringMatching(/^text\/html,/), 'a/a', 'b/b']);
});

test('one-shot calls share a connection whatever their options, and no option outlives its call', async () => {
  const secure = closing(await startServer({ protocol: 'https' }));
  const echo = async (options) => JSON.parse(await fetchText(secure.url('/?echo'), options)).headers;
  const first = await echo({ tls: { ...secure.tls }, userAgent: 'one', headers: { 'x-a': '1' } });
  const second = await echo({ tls: { ...secure.tls }, totalTimeoutMs: 20_000 });
  expect([first['user-agent'], first['x-a'], second['x-a'], secure.connections]).toEqual([
    'one',
    '1',
    undefined,
    1,
  ]);
  expect((await failure(echo())).code).toBe('TLS');
});

test('a one-shot call takes a fetcher, but no option of a whole client', async () => {
  const fetcher = closing(new Fetcher());
  await fetchDocument(serve(''), { fetcher });
  expect(fetcher.stats().submitted).toBe(1);
  expect((await failure(fetchText(serve(''), { concurrency: 1 }))).message).toMatch(/UtilityFetcher/);
});

test('a closed UtilityFetcher refuses calls', async () => {
  const utility = new UtilityFetcher();
  await utility.close();
  expect((await failure(utility.fetchDocument(serve('')))).code).toBe('SHUTDOWN');
});

describe('in a fresh process', () => {
  test('the README example runs, logs by NETWEIR_LOG_LEVEL, and exits', async () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
    const url = serve('<title>Hello</title><h1>Hi</h1><a href="/x?b=1&a=2">x</a>');
    const { stdout, stderr, code } = await runScript(example, {
      args: [url],
      env: { NETWEIR_LOG_LEVEL: 'debug' },
    });
    expect([code, stdout]).toEqual([0, `200 Hi\n${server.url('/x?a=2&b=1')}\n`]);
    expect(stderr).toContain('request finished');
  });

  test('the sniffer, the parser and cheerio each load when first needed', async () => {
    const script = `
      import { Session } from 'node:inspector';
      const session = new Session();
      const scripts = [];
      session.connect();
      session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
      session.post('Debugger.enable');
      const report = () => console.log(['encoding-sniffer', 'parse5', 'cheerio']
        .filter((name) => scripts.some((url) => url.includes('/node_modules/' + name + '/'))).length);
      const { HttpClient, UtilityFetcher, fetchText, fetchHtml, extractLinks } = await import('@netweir/utility-fetch');
      const url = process.argv[2];
      extractLinks((await new HttpClient().request({ url, params: { a: 1 } })).text(), url); report();
      await fetchText(url); report();
      await new UtilityFetcher({ document: false }).fetchHtml(url); report();
      const page = await fetchHtml(url); report();
      page.document; report();`;
    const { stdout, stderr } = await runScript(script, {
      args: [serve('<p>')],
      env: { NETWEIR_LOG_LEVEL: undefined },
    });
    expect([stdout, stderr]).toEqual(['0\n1\n1\n2\n3\n', '']);
  });
});
