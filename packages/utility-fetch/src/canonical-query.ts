import { sortSmall } from './sort-small.js';

const [AMPERSAND, EQUALS, PERCENT, PLUS, SPACE] = [0x26, 0x3d, 0x25, 0x2b, 0x20];
/** Stand for `&` and `=` while sorting. They are below every other byte, so keys compare before values. */
const [END_OF_PAIR, END_OF_KEY] = [0, 1];

const HEX_DIGITS = Buffer.from('0123456789ABCDEF');
const HEX_VALUES = Int8Array.from({ length: 256 }, (_, byte) => {
  const value = parseInt(String.fromCharCode(byte), 16);
  return Number.isNaN(value) ? -1 : value;
});
const UNRESERVED = Uint8Array.from({ length: 256 }, (_, byte) => +/[\w.~-]/.test(String.fromCharCode(byte)));

/** A UTF-16 unit is up to three bytes, and an escaped byte is three characters. */
const MAX_GROWTH = 9;
const SCRATCH_BYTES = 32 * 1024;
const scratch = workspace(SCRATCH_BYTES);

function workspace(bytes: number): { text: Buffer; pairs: Buffer } {
  return { text: Buffer.allocUnsafeSlow(bytes), pairs: Buffer.allocUnsafeSlow(bytes) };
}

/** Whether the text has only characters that never need an escape. */
export function isUnreserved(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (!isUnreservedCode(text.charCodeAt(at))) return false;
  return true;
}

export function isUnreservedCode(code: number): boolean {
  return code < 0x80 && UNRESERVED[code] === 1;
}

/**
 * A query (without `?`) with its pairs sorted by key, then value, and one spelling for each byte: unreserved
 * characters plain, the rest as `%XX`. It works on bytes, so escapes that are not UTF-8 stay distinct.
 */
export function canonicalQuery(query: string): string {
  const room = query.length * MAX_GROWTH + 1;
  const { text, pairs } = room <= SCRATCH_BYTES ? scratch : workspace(room);

  const starts = respell(text, text.write(query), pairs);
  sortSmall(starts, (a, b) => compare(pairs, a, b));

  let length = 0;
  for (let at of starts) {
    for (let byte = pairs[at]!; byte !== END_OF_PAIR; byte = pairs[++at]!) {
      text[length++] = byte === END_OF_KEY ? EQUALS : byte;
    }
    text[length++] = AMPERSAND;
  }
  return length === 0 ? '' : text.toString('latin1', 0, length - 1);
}

/** Copies the pairs that are not empty from `text` to `pairs`. Returns where each starts. */
function respell(text: Buffer, length: number, pairs: Buffer): number[] {
  const starts: number[] = [];
  let start = 0;
  let end = 0;
  let isInKey = true;
  // Ends the last pair, and any escape that is cut short.
  text[length] = AMPERSAND;
  for (let at = 0; at <= length; at++) {
    let byte = text[at]!;
    if (UNRESERVED[byte] === 1) {
      pairs[end++] = byte;
    } else if (byte === AMPERSAND) {
      if (end === start) continue;
      starts.push(start);
      pairs[end++] = END_OF_PAIR;
      start = end;
      isInKey = true;
    } else if (byte === EQUALS && isInKey) {
      pairs[end++] = END_OF_KEY;
      isInKey = false;
    } else {
      if (byte === PLUS) byte = SPACE;
      else if (byte === PERCENT) {
        const escaped = (HEX_VALUES[text[at + 1]!]! << 4) | HEX_VALUES[text[at + 2]!]!;
        if (escaped >= 0) {
          byte = escaped;
          at += 2;
        }
      }
      if (UNRESERVED[byte] === 1) pairs[end++] = byte;
      else {
        pairs[end++] = PERCENT;
        pairs[end++] = HEX_DIGITS[byte >> 4]!;
        pairs[end++] = HEX_DIGITS[byte & 15]!;
      }
    }
  }
  return starts;
}

function compare(pairs: Buffer, a: number, b: number): number {
  for (; pairs[a] === pairs[b] && pairs[a] !== END_OF_PAIR; b++) a++;
  return pairs[a]! - pairs[b]!;
}
