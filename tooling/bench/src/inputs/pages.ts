import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from './site.js';

const WORDS = 'the of and weir river water level gate stream café naïve 水門 flow &amp; over below'.split(
  ' ',
);

/** Seed 0 gives every saved page, an odd seed one half of them, and an even seed the other. */
export async function loadPages(site: Site): Promise<string[]> {
  const { corpus, seed, quick } = site;
  const most = quick ? 3 : undefined;
  if (corpus === undefined) return Array.from({ length: most ?? 30 }, () => generatePage(site));
  const folder = join(corpus, 'pages');
  const names = (await readdir(folder))
    .filter((name) => name.endsWith('.html'))
    .sort()
    .filter((_, at) => seed === 0 || at % 2 === seed % 2)
    .slice(0, most);
  if (names.length === 0) throw new Error(`NETWEIR_CORPUS has no .html file in ${folder} for this seed`);
  return Promise.all(names.map(async (name) => new TextDecoder().decode(await readFile(join(folder, name)))));
}

/** An article of about 20 to 400 KB, with the scripts, links and attributes of a real one. */
function generatePage({ pick }: Site): string {
  const many = (count: number, make: () => string): string => Array.from({ length: count }, make).join(' ');
  const words = (count: number): string => many(count, () => WORDS[pick(WORDS.length)]!);
  const link = (): string => `<a class="link-${pick(9)}" href="/story/${pick(1e6)}">${words(3)}</a>`;
  const section = (): string => `
    <section id="part-${pick(1e9)}" class="card wide" data-rank="${pick(100)}">
      <h2>${words(6)}</h2>
      <img src="/images/${pick(1e6)}.jpg" alt="${words(5)}" width="640" height="480">
      ${many(3, () => `<p>${words(30)} ${link()} <em>${words(4)}</em></p>`)}
      <script>window.parts.push({ ${many(30, () => `k${pick(1e4)}: ${pick(1e9)},`)} });</script>
    </section>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${words(5)}</title></head>
    <body><ul>${many(40, () => `<li>${link()}</li>`)}</ul>${many(10 + pick(220), section)}</body></html>`;
}
