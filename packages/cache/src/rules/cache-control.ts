/** The directives of a `Cache-Control` header, by lower-case name. One without a value has `''`. */
export type Directives = ReadonlyMap<string, string>;

/** A larger number of seconds counts as this one (RFC 9111, section 1.2.2). */
export const LONGEST_MS = 2 ** 31 * 1000;

const DIRECTIVE = /([^\s,;="]+)(?:=(?:"((?:[^"\\]|\\.)*)"?|([^\s,;]*)))?/g;
const NONE: Directives = new Map();

/** Of a repeated directive, the first counts. */
export function parseDirectives(header: string | null | undefined): Directives {
  if (!header) return NONE;
  const directives = new Map<string, string>();
  for (let match; (match = DIRECTIVE.exec(header));) {
    const name = match[1]!.toLowerCase();
    if (!directives.has(name)) directives.set(name, match[2] ?? match[3] ?? '');
  }
  return directives;
}

/** A whole number of seconds, in milliseconds. A value that is anything else counts as 0. */
export function deltaMs(seconds: string | undefined): number | undefined {
  if (seconds === undefined) return undefined;
  return /^\d+$/.test(seconds) ? Math.min(Number(seconds) * 1000, LONGEST_MS) : 0;
}
