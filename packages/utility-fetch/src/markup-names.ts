/** Longer names are rare, and are not kept. */
const MAX_KEPT_LENGTH = 32;
const [UPPER_A, UPPER_Z, TO_LOWER] = [0x41, 0x5a, 0x20];

/** The names that were last met, by a hash of their length and three of their characters. */
const kept = Array<string>(1024).fill('');

/**
 * The name of a tag or an attribute, as the HTML standard reads it. Pages repeat a few hundred names. Handing out the
 * same string each time spares making it, and makes every later comparison or lookup of it quick.
 */
export function nameAt(html: string, start: number, end: number): string {
  let hash = (end - start) * 31 + html.charCodeAt(start);
  hash = hash * 31 + html.charCodeAt((start + end) >> 1);
  const slot = (hash * 31 + html.charCodeAt(end - 1)) % kept.length;
  if (isNameAt(html, start, end, kept[slot]!)) return kept[slot]!;
  const name = html
    .slice(start, end)
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replaceAll('\0', '\ufffd');
  // As a property key it is V8's one copy of that text, and no longer a slice that keeps the page in memory.
  return name.length > MAX_KEPT_LENGTH ? name : (kept[slot] = Object.keys({ [name]: 0 })[0]!);
}

/** Whether the text there, in any letter case, is this lower-case name. */
export function isNameAt(html: string, start: number, end: number, name: string): boolean {
  if (end - start !== name.length) return false;
  for (let at = start; at < end; at++) {
    const code = html.charCodeAt(at);
    if (code + (code >= UPPER_A && code <= UPPER_Z ? TO_LOWER : 0) !== name.charCodeAt(at - start))
      return false;
  }
  return true;
}
