import { describe, expect, test } from '@jest/globals';
import { crawl as crawlSites } from '@netweir/crawler';
import { Fetcher } from '@netweir/scheduler';
import { startHttpProxy } from '@netweir/test-server';
import { PageLoad } from '../src/load/page-load.js';
import { explain, readSharedFlags } from '../src/shared-settings.js';
import { toRows } from '../src/waterfall/rows.js';
import { host, useBin } from './run-bin.js';

const { serve } = useBin();

const [PUBLIC, PRIVATE] = ['127.0.0.2', '127.0.0.3'];
const classifyAddress = (address) => (address === PUBLIC ? 'public' : 'private');

async function sites() {
  const [outer, inner] = [await serve({ host: PUBLIC }), await serve({ host: PRIVATE })];
  for (const server of [outer, inner]) host(server, { '/robots.txt': '' });
  return { outer, inner };
}

function settingsOf(flags, more = {}) {
  const settings = readSharedFlags({ proxy: false, retries: 0, ...flags });
  return { ...settings, config: { ...settings.config, classifyAddress, ...more } };
}

const paths = (server) => server.requests.map(({ url }) => url).sort();

describe('load', () => {
  async function load(url, flags = {}, more = {}) {
    const { config } = settingsOf(flags, more);
    const fetcher = new Fetcher(config);
    const page = new PageLoad(fetcher, new URL(url), { addresses: config });
    await page.run().finally(() => fetcher.close());
    return toRows(
      page.requests.map(({ trace, kind }) => ({ trace, label: kind })),
      '',
    );
  }

  test('nothing on a public page reaches a private address, unless that is allowed', async () => {
    const { outer, inner } = await sites();
    host(outer, {
      '/': `<base href=${inner.url('/')}><img src=a><iframe src=b></iframe><link rel=stylesheet href=c>
        <link rel=stylesheet href=${outer.url('/s.css')}><img src="${outer.url(`/r?redirect=${inner.url('/d')}`)}">`,
      '/s.css': `@import "${inner.url('/e')}";`,
    });
    const failed = (await load(outer.url('/'))).filter(({ state }) => state !== 'ok');
    expect(failed.map(({ fault }) => fault)).toEqual(
      Array(5).fill(expect.stringMatching(/^BLOCKED.*--allow-private/)),
    );
    expect(inner.hits()).toBe(0);
    await load(outer.url('/'), { allowPrivate: true });
    expect(paths(inner)).toEqual(['/a', '/b', '/c', '/d', '/e']);
  });

  test('a private page loads from both, but its public frames and sheets do not', async () => {
    const { outer, inner } = await sites();
    host(inner, {
      '/': `<iframe src=${outer.url('/f')}></iframe><link rel=stylesheet href=${outer.url('/s.css')}><img src=own>`,
    });
    host(outer, { '/f': `<img src=${inner.url('/a')}>`, '/s.css': `@import "${inner.url('/b')}";` });
    await load(inner.url('/'));
    expect([paths(inner), paths(outer)]).toEqual([
      ['/', '/own'],
      ['/f', '/s.css'],
    ]);
  });

  test('a public page still loads through a proxy, less its private literals', async () => {
    const { outer, inner } = await sites();
    const proxy = await startHttpProxy();
    host(outer, { '/': `<img src=own><img src=${inner.url('/a')}>` });
    await load(outer.url('/'), { proxy: proxy.origin }).finally(() => proxy.close());
    expect([paths(outer), proxy.requests.length, inner.hits()]).toEqual([['/', '/own'], 2, 0]);
  });

  test('an origin that was public is refused once its address is private', async () => {
    const { outer } = await sites();
    let kind = 'public';
    host(outer, { '/': '<link rel=stylesheet href=s.css>' });
    outer.route('/s.css', (_, response) => {
      kind = 'private';
      response.end('@import "next.css";');
    });
    await load(outer.url('/'), {}, { classifyAddress: () => kind });
    expect(paths(outer)).toEqual(['/', '/s.css']);
  });
});

describe('crawl', () => {
  async function crawl(urls, flags = {}) {
    const { config } = settingsOf(flags);
    const fetcher = new Fetcher(config);
    let output = '';
    const onWarning = (text) => (output += text);
    for await (const page of crawlSites(urls, {
      fetcher,
      addresses: config,
      sitemap: true,
      explain,
      onWarning,
    }))
      output += JSON.stringify(page);
    await fetcher.close();
    return { output };
  }

  test('a private origin that a public start redirects to is not even asked for robots.txt', async () => {
    const { outer, inner } = await sites();
    const start = outer.url(`/go?redirect=${inner.url('/')}`);
    expect(await crawl([start])).toEqual({ output: expect.stringContaining('--allow-private') });
    expect(inner.hits()).toBe(0);
    await crawl([start], { allowPrivate: true });
    expect(paths(inner)).toEqual(['/', '/robots.txt', '/sitemap.xml']);
  });

  test('a public site cannot name URLs of a private one, even one that is crawled too', async () => {
    const { outer, inner } = await sites();
    host(outer, {
      '/robots.txt': ['/index', '/map', inner.url('/a')].map((url) => `Sitemap: ${url}\n`).join(''),
      '/index': `<sitemapindex><sitemap><loc>${inner.url('/b')}</loc></sitemap></sitemapindex>`,
      '/map': inner.url('/c'),
      '/': `<a href=${inner.url('/d')}></a>`,
    });
    host(inner, { '/': '<a href=own></a>' });
    await crawl([outer.url('/')]);
    expect(inner.hits()).toBe(0);
    const { output } = await crawl([outer.url('/'), inner.url('/')]);
    expect(paths(inner)).toEqual(['/', '/own', '/robots.txt', '/sitemap.xml']);
    expect(output.match(/--allow-private/g)).toHaveLength(4);
  });
});
