/** What is read of a `Request`. */
export type RequestView = Pick<
  Request,
  'url' | 'method' | 'redirect' | 'cache' | 'credentials' | 'integrity' | 'referrer' | 'referrerPolicy'
> & { readonly headers: Headers | undefined };

const PLAIN_MEMBERS = new Set(['method', 'headers', 'body', 'signal', 'priority']);
const NO_BYTES = new Uint8Array(0);
const READS = new Set(['GET', 'HEAD']);
const WRITES = new Set(['POST', 'PUT', 'PATCH', 'DELETE']);

/**
 * The arguments of `fetch` as one request. The platform checks and merges them, and so refuses just what its own
 * `fetch` does. A `Request` is costly, so none is made of arguments in which it would refuse and change nothing.
 */
export function viewOf(input: string | URL | Request, init: RequestInit | undefined): Request | RequestView {
  const url = input instanceof URL ? input.href : input;
  if (!isPlainUrl(url) || (init !== undefined && !isPlainInit(init)))
    return new Request(input, withoutForm(init));
  let headers = init?.headers === undefined ? undefined : new Headers(init.headers);
  if (init?.body != null && !(headers ??= new Headers()).has('content-type'))
    headers.set('content-type', 'text/plain;charset=UTF-8');
  return {
    url,
    method: init?.method ?? 'GET',
    headers,
    redirect: 'follow',
    cache: 'default',
    credentials: 'same-origin',
    integrity: '',
    referrer: 'about:client',
    referrerPolicy: '',
  };
}

/** Since Node 24 a `Request` reads a form's files into memory as it is made, so it is shown an empty body instead. */
function withoutForm(init: RequestInit | undefined): RequestInit | undefined {
  if (!isForm(init?.body)) return init;
  const get = (_: object, name: keyof RequestInit): unknown => (name === 'body' ? NO_BYTES : init![name]);
  // Not a copy, which would miss the members that `init` inherits.
  return new Proxy({}, { get });
}

/** A `FormData` of any realm, or a form of the `form-data` package, which the platform would send as "[object …]". */
export function isForm(body: unknown): boolean {
  return (
    tagOf(body) === 'FormData' ||
    typeof (body as { getBoundary?: unknown } | null)?.getBoundary === 'function'
  );
}

/** The class of a value, also of one from another realm. */
export function tagOf(value: unknown): string | undefined {
  return (value as { [Symbol.toStringTag]?: string } | null | undefined)?.[Symbol.toStringTag];
}

function isPlainUrl(url: unknown): url is string {
  return typeof url === 'string' && url.startsWith('http') && !url.includes('@') && URL.canParse(url);
}

function isPlainInit(init: RequestInit | null): boolean {
  // An instance of a class, such as a `Request`, may have members that a loop does not see.
  if (init === null || Object.getPrototypeOf(init) !== Object.prototype) return false;
  for (const name in init) if (!PLAIN_MEMBERS.has(name)) return false;
  const { method = 'GET', body, signal } = init;
  if (signal != null && !(signal instanceof AbortSignal)) return false;
  return WRITES.has(method) ? body == null || typeof body === 'string' : READS.has(method) && body == null;
}
