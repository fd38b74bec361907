import { isUtf8 } from 'node:buffer';
import { unescape } from 'node:querystring';
import { parse } from 'content-disposition';

/** File systems take 255 bytes, and an extension and a number may follow. */
const MAX_STEM_BYTES = 200;
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}/\\:*?"<>|\ufffd]/gu;
const WINDOWS_DEVICE = /^(?=(?:con|prn|aux|nul|(?:com|lpt)\d) *(?:\.|$))/i;
const EXTENSION = /(?:\.tar)?\.[a-z\d]{1,12}$/i;

/** Gives each download of a run a file name of its own, in the order in which they are claimed. */
export class FileNames {
  /** For each name in use, the last number that was tried after it. */
  readonly #lastNumbers = new Map<string, number>();

  /** A safe name like `wanted`, numbered if that is taken. */
  claim(wanted: string): string {
    const { stem, extension } = safeName(wanted);
    let name = stem + extension;
    const key = nameKey(name);
    let number = this.#lastNumbers.get(key) ?? 1;
    // A numbered name may be another URL's own.
    while (this.#lastNumbers.has(nameKey(name))) name = `${stem}-${++number}${extension}`;
    this.#lastNumbers.set(nameKey(name), 1).set(key, number);
    return name;
  }
}

/** The last segment of the path. */
export function nameInUrl({ pathname }: URL): string {
  return unescape(pathname.slice(pathname.lastIndexOf('/') + 1)).trim() || 'index.html';
}

/** The name that a `Content-Disposition` header suggests, less any folders. */
export function nameInDisposition(header: string): string | undefined {
  // Header values are latin1, and many servers send a name as raw UTF-8.
  const bytes = Buffer.from(header, 'latin1');
  const { filename = '' } = parse(isUtf8(bytes) ? bytes.toString() : header).parameters;
  return filename.split(/[/\\]/).at(-1)!.trim() || undefined;
}

/** A name that is no path, hidden file, flag or device on any system. */
function safeName(wanted: string): { stem: string; extension: string } {
  const name = wanted.normalize().replace(UNSAFE, '_').replace(/^[.-]/, '_').replace(WINDOWS_DEVICE, '_');
  const extension = EXTENSION.exec(name)?.[0] ?? '';
  const whole = name.slice(0, name.length - extension.length);
  const stem = whole.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(MAX_STEM_BYTES)).read);
  // Windows drops a final dot or space.
  return { stem: extension === '' ? stem.replace(/[. ]$/, '_') : stem, extension };
}

/** Equal for names that macOS or Windows takes for one. */
function nameKey(name: string): string {
  return name.toLowerCase().toUpperCase().normalize();
}
