import type { CheerioAPI } from 'cheerio';
import type { HtmlPage } from './html-page.js';
import { checkRequest, ONE_SHOT_RULES, type OneShotOptions, type PageOptions } from './options.js';
import { UtilityFetcher } from './utility-fetcher.js';

/** Serves any options, since each request carries its own. Its idle connections keep no process alive. */
let shared: UtilityFetcher | undefined;

/** A page, decoded as a browser does. A 2xx response of another type is `NOT_HTML`, and is not downloaded. */
export async function fetchHtml(url: string | URL, options: OneShotOptions = {}): Promise<HtmlPage> {
  const [client, rest] = clientFor(options);
  return client.fetchHtml(url, rest);
}

/** The `document` of `fetchHtml`: a cheerio root. */
export async function fetchDocument(url: string | URL, options?: OneShotOptions): Promise<CheerioAPI> {
  return (await fetchHtml(url, options)).document;
}

/** A body of any type as text, decoded as a browser does. */
export async function fetchText(url: string | URL, options: OneShotOptions = {}): Promise<string> {
  const [client, rest] = clientFor(options);
  return client.fetchText(url, rest);
}

function clientFor(options: OneShotOptions): [UtilityFetcher, PageOptions] {
  checkRequest(options, ONE_SHOT_RULES);
  const { fetcher, ...rest } = options;
  return [fetcher ? new UtilityFetcher({ fetcher }) : (shared ??= new UtilityFetcher()), rest];
}
