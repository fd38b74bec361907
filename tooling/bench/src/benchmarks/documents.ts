import { createHash } from 'node:crypto';
import type { CheerioAPI } from 'cheerio';
import { type Contender, defineBenchmark, expectEqual, faster } from '../harness/benchmark.js';
import { loadPages } from '../inputs/pages.js';
import type { Site } from '../inputs/site.js';
import { sustain } from '../work/load.js';

/** The target of a link at the very end of each page. */
const LAST_HREF = '/the-end';

interface Page {
  readonly url: string;
  readonly html: string;
  /** Of the tree of `cheerio.load`. */
  readonly digest: string;
  readonly links: number;
  readonly nodes: number;
}

interface TreeNode {
  readonly type?: string;
  readonly childNodes?: readonly TreeNode[];
  readonly content?: TreeNode;
}

/** cheerio's parse5 7 leaves `<` and `>` in an attribute as they are, and parse5 8.1 escapes them. */
function digestOf(markup: string): string {
  const unescaped = markup.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
  return createHash('sha256').update(unescaped).digest('hex').slice(0, 16);
}

/** parse5's own nodes keep the fragment of a template beside its children. */
function countNodes({ childNodes = [], content }: TreeNode): number {
  let count = content ? 1 + countNodes(content) : 1;
  for (const child of childNodes) count += countNodes(child);
  return count;
}

async function prepare(site: Site): Promise<Page[]> {
  const { load } = await import('cheerio');
  const pages: Page[] = [];
  for (const [at, saved] of (await loadPages(site)).entries()) {
    const html = `${saved}<a href="${LAST_HREF}"></a>`;
    const $ = load(html);
    await site.serve(`/pages/${at}.html`, html);
    pages.push({
      url: `${site.nginx.http}/pages/${at}.html`,
      html: site.spoil(html).toString(),
      digest: digestOf($.html()),
      links: $('a[href]').length,
      nodes: countNodes($.root()[0]!),
    });
  }
  return pages;
}

/** Each tree is compared whole once, and by its number of links every time. */
function selecting(make: () => Promise<(url: string) => Promise<CheerioAPI>>): Contender<Page[]> {
  return async (job) => {
    const pages = job.input;
    const open = await make();
    for (const { url, digest } of pages) expectEqual(digestOf((await open(url)).html()), digest, 'The tree');
    return sustain(job, {
      inFlight: 6,
      pass: pages.length,
      async operation(serial) {
        const { url, links } = pages[serial % pages.length]!;
        expectEqual((await open(`${url}?n=${serial}`))('a[href]').length, links, 'The number of links');
      },
    });
  };
}

/** An operation is 1 MB of markup. */
function scanning(make: (pages: Page[]) => Promise<(page: Page) => void>): Contender<Page[]> {
  return async (job) => {
    const pages = job.input;
    const scan = await make(pages);
    const megabytes = pages.reduce((sum, { html }) => sum + Buffer.byteLength(html), 0) / 1e6;
    const { rate, cpuUs } = await sustain(job, { inFlight: 1, operation: () => pages.forEach(scan) });
    return { rate: rate * megabytes, cpuUs: cpuUs / megabytes };
  };
}

/** Each tree is compared whole once, and by its number of nodes every time. */
function parsing(
  make: (pages: Page[]) => Promise<(html: string) => { root: object; markup: () => string }>,
): Contender<Page[]> {
  return scanning(async (pages) => {
    const parse = await make(pages);
    for (const { html, digest } of pages) expectEqual(digestOf(parse(html).markup()), digest, 'The tree');
    return ({ html, nodes }) => expectEqual(countNodes(parse(html).root), nodes, 'The number of nodes');
  });
}

function treeOf($: CheerioAPI): { root: object; markup: () => string } {
  return { root: $.root()[0]!, markup: () => $.html() };
}

export const document = defineBenchmark({
  name: 'document',
  title: 'fetchDocument and one selector, 6 in flight',
  unit: 'Pages/s',
  prepare,
  contenders: {
    netweir: selecting(async () => (await import('@netweir/utility-fetch')).fetchDocument),
    'cheerio.fromURL': selecting(async () => (await import('cheerio')).fromURL),
  },
  targets: [faster('netweir', 'cheerio.fromURL', 3.5)],
});

export const parse = defineBenchmark({
  name: 'parse',
  title: 'Parsing alone, into a tree; then scanning without one',
  unit: 'MB/s',
  rounds: 1,
  prepare,
  contenders: {
    netweir: parsing(async (pages) => {
      // The `load` of a fetched document is the public way to netweir's parser.
      const { load } = await (await import('@netweir/utility-fetch')).fetchDocument(pages[0]!.url);
      return (html) => treeOf(load(html));
    }),
    'cheerio.load': parsing(async () => {
      const { load } = await import('cheerio');
      return (html) => treeOf(load(html));
    }),
    'parse5-cheerio-nodes': parsing(async () => {
      const parse5 = await import('parse5');
      const options = { treeAdapter: (await import('parse5-htmlparser2-tree-adapter')).adapter };
      return (html) => {
        const root = parse5.parse(html, options);
        return { root, markup: () => parse5.serialize(root, options) };
      };
    }),
    parse5: parsing(async () => {
      const parse5 = await import('parse5');
      return (html) => {
        const root = parse5.parse(html);
        return { root, markup: () => parse5.serialize(root) };
      };
    }),
    extractLinks: scanning(async () => {
      const { extractLinks } = await import('@netweir/utility-fetch');
      return ({ html, url }) => {
        const last = extractLinks(html, url).links.at(-1);
        expectEqual(last?.url.slice(-LAST_HREF.length), LAST_HREF, 'The last link');
      };
    }),
    'htmlparser2-tokenizer': scanning(async () => {
      const { Tokenizer } = await import('htmlparser2');
      let [valueStart, valueEnd] = [0, 0];
      const ignore = (): void => {};
      const callbacks = {
        onattribdata(start: number, end: number): void {
          valueStart = start;
          valueEnd = end;
        },
        onattribentity: ignore,
        onattribend: ignore,
        onattribname: ignore,
        oncdata: ignore,
        onclosetag: ignore,
        oncomment: ignore,
        ondeclaration: ignore,
        onend: ignore,
        onopentagend: ignore,
        onopentagname: ignore,
        onprocessinginstruction: ignore,
        onselfclosingtag: ignore,
        ontext: ignore,
        ontextentity: ignore,
      };
      return ({ html }) => {
        const tokenizer = new Tokenizer({ decodeEntities: false }, callbacks);
        tokenizer.write(html);
        tokenizer.end();
        expectEqual(html.slice(valueStart, valueEnd), LAST_HREF, 'The last attribute');
      };
    }),
  },
  targets: [faster('netweir', 'cheerio.load', 2)],
});
