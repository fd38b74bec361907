import { excerpt, NetError } from './net-error.js';
/** Parses an absolute http(s) URL, or one relative to `base`. Anything else is `INVALID_URL`. */
export function parseHttpUrl(input, base) {
  const text = String(input);
  const url = URL.parse(text, base);
  if (url === null) throw new NetError('INVALID_URL', 'Not a valid absolute URL', { url: text });
  const { protocol } = url;
  if (protocol === 'http:' || protocol === 'https:') return url;
  // In `user:password@host` the parser takes the user for a scheme.
  const scheme = url.host === '' && text.includes('@') ? 'The scheme' : `The scheme "${excerpt(protocol)}"`;
  throw new NetError('INVALID_URL', `${scheme} is not http: or https:`, { url: text });
}
