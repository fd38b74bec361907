import { checkOptions, layerHeaders, NetError } from '@netweir/core/internal';
import type { BufferedResponse } from '@netweir/scheduler';
import type { CheerioAPI } from 'cheerio';
import type * as Decoder from './decode-text.js';
import { HtmlPage } from './html-page.js';
import { HttpClient } from './http-client.js';
import type * as Parser from './load-document.js';
import { checkHtmlBody, checkHtmlHead } from './media-type.js';
import {
  checkRequest,
  PAGE_RULES,
  type PageOptions,
  UTILITY_RULES,
  type UtilityFetcherOptions,
} from './options.js';

const ACCEPT_HTML = 'text/html,application/xhtml+xml,*/*;q=0.8';

// Loaded at the first call that needs them, and not with the package.
let decoder: Promise<typeof Decoder> | undefined;
let parser: Promise<typeof Parser> | undefined;

const NO_PARSER: typeof Parser = {
  loadDocument() {
    throw new NetError('INVALID_REQUEST', 'This UtilityFetcher was made with `document: false`');
  },
};

/** Fetches pages and text on one configured client. */
export class UtilityFetcher implements AsyncDisposable {
  readonly #client: HttpClient;
  readonly #defaultEncoding: string;
  readonly #hasDocuments: boolean;
  readonly #acceptBody: PageOptions['acceptBody'];
  /** Under the headers of each request for HTML. */
  readonly #htmlHeaders: PageOptions['headers'];

  /** Throws `INVALID_REQUEST` for a bad option. */
  constructor(options: UtilityFetcherOptions = {}) {
    checkOptions(options, UTILITY_RULES);
    const { defaultEncoding = 'utf-8', document = true, ...clientOptions } = options;
    const headers = layerHeaders(options.headers);
    this.#client = new HttpClient({ ...clientOptions, headers });
    this.#defaultEncoding = defaultEncoding;
    this.#hasDocuments = document;
    this.#acceptBody = options.acceptBody;
    this.#htmlHeaders = headers.has('accept') ? undefined : { accept: ACCEPT_HTML };
  }

  /** A page, decoded as a browser does. A 2xx response of another type is `NOT_HTML`, and is not downloaded. */
  async fetchHtml(url: string | URL, options: PageOptions = {}): Promise<HtmlPage> {
    checkRequest(options, PAGE_RULES);
    const { acceptBody = this.#acceptBody } = options;
    const reading = this.#read(url, {
      ...options,
      headers: layerHeaders(this.#htmlHeaders, options.headers),
      acceptBody(head) {
        if (acceptBody?.(head) === false) return false;
        checkHtmlHead(head);
        return true;
      },
    });
    // parse5 is an ES module, which the synchronous `document` getter could not load under every runtime.
    const [{ response, decoded }, { loadDocument }] = await Promise.all([
      reading,
      this.#hasDocuments ? (parser ??= import('./load-document.js')) : NO_PARSER,
    ]);
    checkHtmlBody(response);
    return new HtmlPage(response, decoded, loadDocument);
  }

  /** The `document` of `fetchHtml`. */
  async fetchDocument(url: string | URL, options?: PageOptions): Promise<CheerioAPI> {
    return (await this.fetchHtml(url, options)).document;
  }

  /** A body of any type as text, decoded as a browser does. */
  async fetchText(url: string | URL, options: PageOptions = {}): Promise<string> {
    checkRequest(options, PAGE_RULES);
    return (await this.#read(url, options)).decoded.text;
  }

  /** As `HttpClient.close`. */
  close(): Promise<void> {
    return this.#client.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #read(
    url: string | URL,
    { defaultEncoding = this.#defaultEncoding, ...options }: PageOptions,
  ): Promise<{ response: BufferedResponse; decoded: Decoder.DecodedText }> {
    // Nothing is awaited before the request is made, so that its options count as they are at the call.
    const [response, { decodeText }] = await Promise.all([
      this.#client.request({ ...options, url }),
      (decoder ??= import('./decode-text.js')),
    ]);
    return { response, decoded: decodeText(response, defaultEncoding) };
  }
}
