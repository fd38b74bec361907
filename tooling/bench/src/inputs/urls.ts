import type { Site } from './site.js';

const NAMES = 'id page sort filter lang ref utm_source session query limit offset category'.split(' ');
const UNICODE = ['café', '東京', 'größe', 'поиск', '🌊', 'año nuevo'];

type Pair = [key: string, value: string];

export interface UrlInput {
  readonly url: string;
  /** For `buildUrl`. */
  readonly params: Record<string, string | string[]>;
  /** What the result must mean. None if the input is to be refused. */
  readonly meaning: string | undefined;
}

/** Inputs by case. */
export type UrlCases = Record<string, UrlInput[]>;

/** The cases that have 8 params or more, and the rest. */
export const LONG_CASES = ['8 params', '64 params', 'Unicode', 'duplicate keys', 'empty fields'] as const;
export const SHORT_CASES = ['0 params', '1 param', 'invalid'] as const;

/** Equal for URLs that differ only in the order and the spelling of their pairs. */
export function meaningOf(url: string): string {
  const { origin, pathname, searchParams, hash } = new URL(url);
  return `${origin}${pathname} ${[...searchParams]
    .map((pair) => JSON.stringify(pair))
    .sort()
    .join()} ${hash}`;
}

/** The pairs go in the query for `canonical`. For `build` they are params, one of which replaces a pair. */
export function makeUrlCases(site: Site, purpose: 'canonical' | 'build'): UrlCases {
  const { pick } = site;
  const oneOf = (list: readonly string[]): string => list[pick(list.length)]!;
  const token = (): string => pick(36 ** (1 + pick(6))).toString(36);
  const pairs = (count: number, make: (at: number) => Pair): Pair[] =>
    Array.from({ length: count }, (_, at) => make(at));
  const plain = (at: number): Pair => [oneOf(NAMES) + at, pick(8) === 0 ? `${token()} ${token()}` : token()];
  const makers: Record<(typeof SHORT_CASES | typeof LONG_CASES)[number], () => Pair[]> = {
    '0 params': () => [],
    '1 param': () => pairs(1, plain),
    '8 params': () => pairs(8, plain),
    '64 params': () => pairs(64, plain),
    Unicode: () => pairs(8, (at) => [oneOf(UNICODE) + at, oneOf(UNICODE) + token()]),
    'duplicate keys': () => pairs(8, () => [oneOf(NAMES.slice(0, 3)), token()]),
    'empty fields': () => pairs(8, (at) => [oneOf(NAMES) + at, pick(4) === 0 ? token() : '']),
    invalid: () => pairs(1, plain),
  };

  function makeInput(added: Pair[], isValid: boolean): UrlInput {
    const host = isValid
      ? `${oneOf(NAMES.slice(0, 6))}.example.com`
      : oneOf(['a b.example', '[::1', 'x:99999']);
    const resource = `https://${host}/${oneOf(NAMES)}/${token()}`;
    const params: UrlInput['params'] = {};
    for (const [key, value] of added) params[key] = key in params ? [params[key]!, value].flat() : value;
    const query = new URLSearchParams(added).toString();
    // As in links: at times unescaped, with a bare key or an empty pair, or with a fragment.
    const written = (pick(2) ? query : decodeURIComponent(query)).replace(/=&/g, () =>
      oneOf(['=&', '&', '=&&']),
    );
    const fragment = pick(4) === 0 ? '#top' : '';
    const replaced = added[0] && pick(2) ? `&${encodeURIComponent(added[0][0])}=old` : '';
    const [url, result] =
      purpose === 'canonical'
        ? [resource + (written && `?${written}`) + fragment, `${resource}?${query}`]
        : [`${resource}?v=2${replaced}${fragment}`, `${resource}?v=2&${query}${fragment}`];
    return { url: site.spoil(url).toString(), params, meaning: isValid ? meaningOf(result) : undefined };
  }

  return Object.fromEntries(
    Object.entries(makers).map(([name, make]) => [
      name,
      Array.from({ length: site.quick ? 50 : 500 }, () => makeInput(make(), name !== 'invalid')),
    ]),
  );
}
