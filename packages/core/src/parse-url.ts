import { excerpt, NetError } from './net-error.js';

/** Parses an absolute http(s) URL, or one relative to `base`. Anything else is `INVALID_URL`. */
export function parseHttpUrl(input: string | URL, base?: string): URL {
  const text = String(input);
  const url = URL.parse(text, base);
  if (url === null) throw new NetError('INVALID_URL', whyNot(text), { url: text });
  if (isHttpUrl(url)) return url;
  // In `user:password@host` the parser takes the user for a scheme.
  const scheme =
    url.host === '' && text.includes('@') ? 'The scheme' : `The scheme "${excerpt(url.protocol)}"`;
  throw new NetError('INVALID_URL', `${scheme} is not http: or https:`, { url: text });
}

export function isHttpUrl({ protocol }: URL): boolean {
  return protocol === 'http:' || protocol === 'https:';
}

function whyNot(text: string): string {
  if (text.startsWith('[object ')) return 'A URL must be a string or a URL object';
  return `Not a valid absolute URL${text.includes('://') ? '' : ': it must start with http:// or https://'}`;
}
