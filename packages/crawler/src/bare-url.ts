import { withoutCredentials } from '@netweir/core/internal';

/** A serialized http(s) URL as the crawl keeps it: without credentials or fragment. */
export function bareUrl(url: string): string {
  const fragmentAt = url.indexOf('#');
  return withoutCredentials(fragmentAt < 0 ? url : url.slice(0, fragmentAt));
}
