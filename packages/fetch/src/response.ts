import type { CacheStatus, ResponseInfo } from '@netweir/scheduler';

/** What the `Response` constructor cannot be told, or would refuse, such as a status of 999. */
interface Facts {
  readonly url: string;
  readonly redirected: boolean;
  readonly status: number;
  readonly statusText: string;
  readonly cacheStatus: CacheStatus | undefined;
}

/** A symbol and not a private field, as a clone is made by the platform and gets its class afterwards. */
const FACTS = Symbol('facts');

function refuse(): never {
  throw new TypeError('immutable');
}

/** The platform has no public way to make immutable headers. */
const IMMUTABLE_HEADERS = Object.create(Headers.prototype, {
  append: { value: refuse },
  delete: { value: refuse },
  set: { value: refuse },
}) as object;

/** Node's types declare the members of `Response` as fields, which no accessor or method may override. */
const Base = Response as unknown as new (
  ...args: ConstructorParameters<typeof Response>
) => Omit<Response, keyof Facts | 'type' | 'clone'> & { clone(): Response };

/** A real `Response`, with what only a fetched one has. */
export class FetchedResponse extends Base implements Response {
  declare [FACTS]: Facts;

  constructor(body: ReadableStream<Uint8Array> | Uint8Array<ArrayBuffer> | null, info: ResponseInfo) {
    const { url, status, statusText, cacheStatus } = info;
    // 599 keeps `ok` false for a status past the constructor's range.
    super(body, { status: Math.min(status, 599) });
    const { headers } = this;
    for (const [name, value] of info.headers) headers.append(name, value);
    seal(this, { url, redirected: info.redirects.length > 0, status, statusText, cacheStatus });
  }

  get type(): Response['type'] {
    return 'basic';
  }

  get url(): string {
    return this[FACTS].url;
  }

  get redirected(): boolean {
    return this[FACTS].redirected;
  }

  get status(): number {
    // The platform's constructor asks before the facts are there, to see whether a body is allowed.
    return this[FACTS]?.status ?? 200;
  }

  get statusText(): string {
    return this[FACTS].statusText;
  }

  get cacheStatus(): CacheStatus | undefined {
    return this[FACTS].cacheStatus;
  }

  /** The platform's clone is kept, not wrapped: Node cancels a clone's body once that object is collected. */
  override clone(): Response {
    return seal(Object.setPrototypeOf(super.clone(), FetchedResponse.prototype) as Response, this[FACTS]);
  }
}

// Libraries copy a response with `new response.constructor(body, init)`.
FetchedResponse.prototype.constructor = Response;

function seal(response: Response, facts: Facts): Response {
  Object.setPrototypeOf(response.headers, IMMUTABLE_HEADERS);
  return Object.defineProperty(response, FACTS, { value: facts });
}
