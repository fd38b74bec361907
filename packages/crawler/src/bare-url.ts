import { withoutCredentials } from '@netweir/core/internal';

/** A serialized http(s) URL as the crawl keeps it: without credentials or fragment. */
export function bareUrl(url: string): string {
  const fragmentAt = url.indexOf('#');
  return withoutCredentials(fragmentAt < 0 ? url : url.slice(0, fragmentAt));
}

/** The origin of a bare URL. */
export function originOf(url: string): string {
  return url.slice(0, url.indexOf('/', 'https://'.length));
}
