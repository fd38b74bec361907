// netweir's crawler as a library, with one selector on each page.
import { crawl } from '@netweir/crawler';

for await (const page of crawl(process.argv[2]!)) {
  console.log(JSON.stringify({ url: page.url, title: page.document('title').first().text() }));
}
