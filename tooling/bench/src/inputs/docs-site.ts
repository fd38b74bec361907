import type { Site } from './site.js';

const SECTIONS = 20;
const SIDEBAR_LINKS = 40;
const IMAGES = 25;
const WORDS = 'the a of returns value object method raises when given each default string list'.split(' ');

export interface DocsSite {
  readonly startUrl: string;
  readonly pages: number;
  /** The broken URLs, sorted. */
  readonly faults: readonly string[];
}

/**
 * Serves a manual of `count` pages of about 45 KB, as a generator such as Sphinx writes them: a sidebar, many links to
 * `#fragments`, a few images and a style sheet. No link leaves the site. Three are broken, on its last page.
 */
export async function serveDocsSite(site: Site, count: number): Promise<DocsSite> {
  const { pick } = site;
  const root = `${site.nginx.http}/docs/`;
  const many = (times: number, make: (n: number) => string): string =>
    Array.from({ length: times }, (_, n) => make(n)).join(' ');
  const words = (times: number): string => many(times, () => WORDS[pick(WORDS.length)]!);
  const reference = (): string =>
    `<a class="reference internal" href="${nameOf(pick(count))}#part-${pick(SECTIONS)}">` +
    `<code class="xref literal"><span class="pre">${words(1)}</span></code></a>`;
  const section = (n: number): string => `
    <section id="part-${n}"><h2>${words(4)}<a class="headerlink" href="#part-${n}">¶</a></h2>
    ${many(3, () => `<p>${words(45)} ${reference()} <em>${words(5)}</em></p>`)}
    <div class="highlight"><pre>${many(25, () => `<span class="n">${words(1)}</span>`)}</pre></div></section>`;
  const broken = ['missing.html', 'images/missing.png', `${nameOf(count - 1)}#missing`];

  for (let page = 0; page < count; page++) {
    const sidebar = many(
      SIDEBAR_LINKS,
      (n) => `<li><a href="${nameOf((page + n) % count)}">${words(3)}</a></li>`,
    );
    const faults = `<a href="${broken[0]}">a</a><img src="${broken[1]}"><a href="${broken[2]}">b</a>`;
    await site.serve(
      `/docs/${nameOf(page)}`,
      `<!doctype html><html><head><meta charset="utf-8"><title>${words(4)}</title>
      <link rel="stylesheet" href="theme.css"><script src="search.js"></script></head>
      <body><nav><ul>${sidebar}</ul></nav><img src="images/${pick(IMAGES)}.png">
      ${many(SECTIONS, section)}${page === count - 1 ? faults : ''}</body></html>`,
    );
  }
  await site.serve(
    '/docs/theme.css',
    many(IMAGES, (n) => `.icon-${n} { background: url(images/${n}.png) }`),
  );
  await site.serve('/docs/search.js', words(5000));
  for (let n = 0; n < IMAGES; n++) await site.serve(`/docs/images/${n}.png`, site.noise(20_000));
  // linkinator follows only the links below its start URL, so that is the folder.
  return { startUrl: root, pages: count, faults: broken.map((path) => root + path).sort() };
}

function nameOf(page: number): string {
  return page === 0 ? 'index.html' : `topic-${page}.html`;
}
