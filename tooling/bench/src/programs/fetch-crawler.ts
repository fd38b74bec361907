// The crawler that one would write by hand, from fetch, cheerio's quick parser and p-queue.
import { load } from 'cheerio/slim';
import PQueue from 'p-queue';

const start = new URL(process.argv[2]!);
const queue = new PQueue({ concurrency: 6 });
const seen = new Set<string>();

function visit(url: URL | null): void {
  if (url?.origin !== start.origin) return;
  if (url.hash !== '') url.hash = '';
  if (seen.has(url.href)) return;
  seen.add(url.href);
  void queue.add(async () => {
    const $ = load(await (await fetch(url, { redirect: 'error' })).text());
    console.log(JSON.stringify({ url, title: $('title').first().text() }));
    for (const { attribs } of $('a[href]')) visit(URL.parse(attribs.href!, url.href));
  });
}

visit(start);
