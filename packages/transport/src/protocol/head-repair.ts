import { excerpt } from '@netweir/core/internal';
import { TOKEN } from '../request/request-headers.js';
import { MAX_HEAD_BYTES, protocolError } from './connection.js';

const BLANK_LINE = Buffer.from('\r\n\r\n');
const STEP_BYTES = 1024;
const FIELDS = String.raw`(?:(?!content-length:|transfer-encoding:)[\w-]+:[\t -~\x80-\xff]*(?<![\t ])\r\n)*`;
const FRAMING = String.raw`(?:content-length: \d{1,15}|transfer-encoding: (chunked))\r\n`;
/** A final head that the strict parser is sure to take, and to read as a browser does. */
const WELL_FORMED = new RegExp(
  String.raw`^.{5}1\.[01] (?![23]04)[2-5]\d\d [ -~]*\r\n${FIELDS}(?:${FRAMING}${FIELDS})?\r\n$`,
  'i',
);
/** Browsers take a line without a status for a 200. */
const STATUS_LINE = /^HTTP(?:\/(\d)(?:\.(\d))?)?[^\t ]*(?:[\t ]+(\d*)(.*))?$/i;
/** Transfer codings that change the bytes. Any other name is a server's slip, which browsers ignore. */
const COMPRESSING = /^(x-)?(gzip|deflate|compress|br|zstd)$/;
/** Browsers look for the status line behind this many stray bytes. */
const START = /^[^]{0,4}?(?=HTTP)/i;

/**
 * Sits between a socket and the strict parser for the head of one response. A well-formed head passes untouched;
 * any other is read as browsers read it and written out well-formed. Interim responses are dropped.
 */
export class HeadRepair {
  /** Whether the length of the body was unclear, so that the connection must not be used again. */
  reframed = false;
  /** Where the body starts in what `take` gave, if the head says that it is chunked. */
  chunksAt: number | undefined;
  /** The well-formed head, once it is whole. */
  head = '';
  #text = '';
  #tail = '';
  #interimBytes = 0;

  /** Gives what the parser should see once the head is whole, and `null` until then. Throws `PROTOCOL`. */
  take(chunk: Buffer): Buffer | null {
    if (this.#text === '' && this.#isWellFormed(chunk)) return chunk;
    for (let rest = chunk; rest.length > 0;) {
      // In steps, or each of many interim heads would cost as much as all that follows it.
      const fresh = rest.toString('latin1', 0, STEP_BYTES);
      const searched = this.#tail + fresh;
      const blank = /\n\r?\n/.exec(searched);
      const taken = blank ? blank.index + blank[0].length - this.#tail.length : fresh.length;
      const hadStart = this.#text.length >= 9;
      this.#text += fresh.slice(0, taken);
      // The tail never holds a whole blank line, so each round takes at least a byte.
      this.#tail = blank ? '\n' : searched.slice(-2);
      rest = rest.subarray(taken);
      if (this.#interimBytes + this.#text.length > MAX_HEAD_BYTES)
        throw protocolError('its head is larger than 256 KiB');
      if (this.#text.length < 9) continue;
      if (!hadStart && !START.test(this.#text))
        throw protocolError(`it starts with "${excerpt(this.#text, 40)}"`);
      if (!blank) continue;
      const head = this.#rewrite(this.#text.replace(START, ''));
      if (head !== undefined) return Buffer.concat([Buffer.from(head, 'latin1'), rest]);
      this.#interimBytes += this.#text.length;
      this.#text = this.#tail = '';
    }
    return null;
  }

  #isWellFormed(chunk: Buffer): boolean {
    const end = chunk.indexOf(BLANK_LINE) + BLANK_LINE.length;
    if (end > 16 * 1024) return false;
    const head = chunk.toString('latin1', 0, end);
    const match = head.startsWith('HTTP/') ? WELL_FORMED.exec(head) : null;
    if (match === null) return false;
    if (match[1]) this.chunksAt = end;
    this.head = head;
    return true;
  }

  /** `undefined` for an interim response. */
  #rewrite(head: string): string | undefined {
    if (head.includes('\0')) throw protocolError('its head has a NUL byte');
    const [statusLine = '', ...lines] = head.split(/[\r\n]+/);
    const [, major = '0', minor, digits, reason = ''] = STATUS_LINE.exec(statusLine)!;
    const status = digits || '200';
    if (!/^[1-9]\d\d$/.test(status)) throw protocolError(`its status line is "${excerpt(statusLine)}"`);
    if (status === '101') throw protocolError('it switches protocols unasked');
    if (status < '200') return undefined;
    const version = major === '0' || (major === '1' && minor !== '1') ? '1.0' : '1.1';
    const fields = this.#withOneFraming(parseFields(lines));
    const text = fields.map(([name, value]) => `${name}: ${value}\r\n`).join('');
    this.head = `HTTP/${version} ${status} ${clean(reason)}\r\n${text}\r\n`;
    const [lastName, lastValue] = fields.at(-1) ?? [];
    if (lastName === 'transfer-encoding') this.chunksAt = this.head.length;
    if (lastName !== 'content-length' || (status !== '204' && status !== '304')) return this.head;
    // The parser would miss a body of this length. A 304 may give that of the stored body; after a 204, bytes may follow.
    this.reframed ||= status === '204' && Number(lastValue) > 0;
    return this.head.replace(/^content-length: .*\r\n/m, '');
  }

  /** Chunking wins over a length, and a length that is no number is ignored. */
  #withOneFraming(fields: [string, string][]): [string, string][] {
    const valuesOf = (wanted: string): string[] =>
      fields.flatMap(([name, value]) => (name === wanted ? value.toLowerCase().split(',').map(clean) : []));
    const lengths = valuesOf('content-length');
    const codings = valuesOf('transfer-encoding');
    const [length, otherLength] = new Set(lengths.map((value) => value.replace(/^0+(?=\d)/, '')));
    if (otherLength !== undefined) throw protocolError('it gives two different values for Content-Length');
    const compression = codings.find((coding) => COMPRESSING.test(coding));
    if (compression) throw protocolError(`its Transfer-Encoding is "${compression}"`);
    if (/^\d{16}/.test(length ?? '')) throw protocolError('its Content-Length is too large');
    const kept = fields.filter(([name]) => name !== 'content-length' && name !== 'transfer-encoding');
    if (codings.includes('chunked')) kept.push(['transfer-encoding', 'chunked']);
    else if (length !== undefined && /^\d+$/.test(length)) kept.push(['content-length', length]);
    this.reframed = lengths.length + codings.length > 1;
    return kept;
  }
}

/** Joins folded lines, and skips a line whose name is no token. */
function parseFields(lines: string[]): [string, string][] {
  const fields: [string, string][] = [];
  let last: [string, string] | undefined;
  for (const line of lines) {
    if (/^[\t ]/.test(line)) {
      if (last) last[1] += ` ${clean(line)}`;
      continue;
    }
    const colon = line.indexOf(':');
    const name = clean(line.slice(0, Math.max(colon, 0)));
    last = TOKEN.test(name) ? [name.toLowerCase(), clean(line.slice(colon + 1))] : undefined;
    if (last) fields.push(last);
  }
  return fields.map(([name, value]) => [name, clean(value)]);
}

/** Controls become spaces, and spaces around the text go. `trim()` would also take the byte 0xA0. */
function clean(text: string): string {
  return text.replace(/[^\t -~\x80-\xff]/g, ' ').replace(/^[\t ]+|(?<![\t ])[\t ]+$/g, '');
}
