import { crawl } from '@netweir/crawler';

const pages = crawl(process.argv[2], { depth: 2, exclude: [/\.pdf$/i], onWarning: console.warn });
for await (const page of pages) {
  if (page.error) console.log(`${page.url}, linked from ${page.from ?? 'you'}: ${page.error}`);
  else if (page.skipped) console.log(`${page.url}: skipped (${page.skipped})`);
  else console.log(`${page.url}: ${page.document('h1').first().text()}`);
}
console.log(`${(await pages.summary()).pages} pages`);
