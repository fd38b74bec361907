const CR = 0x0d;
const LF = 0x0a;
const CRLF = Buffer.from('\r\n');
const MAX_LINE_BYTES = 16 * 1024;
/** Each byte's value as a hex digit; NaN if it is none. */
const HEX = Array.from({ length: 256 }, (_, byte) => parseInt(String.fromCharCode(byte), 16));

/**
 * Sits between a socket and the strict parser for one chunked body. It ends every line with CRLF, and leaves out
 * trailers and whatever follows a chunk's size. Well-formed bytes pass uncopied, and so does everything from a
 * line that browsers refuse too, for the parser to judge.
 */
export class ChunkRepair {
  #expects: 'size' | 'data end' | 'trailer' | 'nothing' = 'size';
  #dataBytes = 0;
  /** The start of a line whose end has not come. */
  #held: Buffer | undefined;

  /** Gives what the parser should see. The first `start` bytes are the head. */
  take(chunk: Buffer, start = 0): Buffer {
    const bytes = this.#held ? Buffer.concat([this.#held, chunk]) : chunk;
    this.#held = undefined;
    let parts: Buffer[] | undefined;
    let untouchedFrom = 0;
    let at = start;
    while (this.#expects !== 'nothing') {
      const data = Math.min(this.#dataBytes, bytes.length - at);
      this.#dataBytes -= data;
      at += data;
      if (at === bytes.length) break;
      let lf = at;
      while (lf < bytes.length && bytes[lf] !== LF) lf++;
      if (lf === bytes.length) {
        if (lf - at > MAX_LINE_BYTES) this.#expects = 'nothing';
        else this.#held = Buffer.from(bytes.subarray(at));
        break;
      }
      const end = lf > at && bytes[lf - 1] === CR ? lf - 1 : lf;
      const isTrailer = this.#expects === 'trailer' && end > at;
      const keptEnd = isTrailer ? at : this.#readLine(bytes, at, end);
      if (keptEnd < 0) {
        this.#expects = 'nothing';
      } else if (keptEnd < end || end === lf) {
        (parts ??= []).push(bytes.subarray(untouchedFrom, keptEnd));
        if (!isTrailer) parts.push(CRLF);
        untouchedFrom = lf + 1;
      }
      at = lf + 1;
    }
    if (parts === undefined) return this.#held ? bytes.subarray(0, at) : bytes;
    return Buffer.concat([...parts, bytes.subarray(untouchedFrom, this.#held ? at : undefined)]);
  }

  /** Gives where the part of the line that counts ends; -1 if it is not the line that was due. */
  #readLine(bytes: Buffer, start: number, end: number): number {
    if (this.#expects !== 'size') {
      this.#expects = this.#expects === 'data end' ? 'size' : 'nothing';
      return start === end ? end : -1;
    }
    let at = start;
    for (let digit; (digit = HEX[bytes[at]!]!) >= 0; at++) this.#dataBytes = this.#dataBytes * 16 + digit;
    this.#expects = this.#dataBytes === 0 ? 'trailer' : 'data end';
    return at > start && (at === end || /^[\t ]*(;|$)/.test(bytes.toString('latin1', at, end))) ? at : -1;
  }
}
