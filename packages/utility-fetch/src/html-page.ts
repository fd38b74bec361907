import { NetError } from '@netweir/core';
import {
  BaseResponse,
  type BufferedResponse,
  mediaTypeOf,
  type ReadonlyBytes,
} from '@netweir/scheduler/internal';
import type { CheerioAPI } from 'cheerio';
import type { DecodedText } from './decode-text.js';

type LoadDocument = (html: string, url: string, isXhtml: boolean) => CheerioAPI;

/** A fetched page. `body` and `document` are getters, so logging or spreading a page builds no tree. */
export class HtmlPage extends BaseResponse {
  /** The length of `body`. */
  readonly bytes: number;
  /** Whether `truncate` or `acceptBody` left a part of the body out. */
  readonly truncated: boolean;
  /** What `html` was decoded from, by its name in the Encoding standard, such as `UTF-8` or `windows-1252`. */
  readonly encoding: string;
  readonly html: string;
  readonly #body: ReadonlyBytes;
  readonly #load: LoadDocument;
  #document: CheerioAPI | undefined;

  constructor(response: BufferedResponse, decoded: DecodedText, load: LoadDocument) {
    super(response);
    this.bytes = response.body.length;
    this.truncated = response.truncated;
    this.encoding = decoded.encoding;
    this.html = decoded.text;
    this.#body = response.body;
    this.#load = load;
  }

  /** The bytes of the page, after any content coding was undone. */
  get body(): ReadonlyBytes {
    return this.#body;
  }

  /** A cheerio root over the HTML standard's tree, built on first use. Throws `TOO_DEEP`. */
  get document(): CheerioAPI {
    return (this.#document ??= this.parse());
  }

  /** A new `document` each time, which the page does not keep. */
  parse(): CheerioAPI {
    try {
      return this.#load(this.html, this.url, mediaTypeOf(this.headers)?.essence === 'application/xhtml+xml');
    } catch (error) {
      throw error instanceof NetError ? error.at(this) : error;
    }
  }
}
