import { unescape } from 'node:querystring';
import { Tally } from './tally.js';

/** File systems take 255 bytes, and an extension and a number may follow. */
const MAX_STEM_BYTES = 200;
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}/\\:*?"<>|\ufffd]/gu;
const WINDOWS_DEVICE = /^(?=(?:con|prn|aux|nul|(?:com|lpt)\d) *(?:\.|$))/i;
const EXTENSION = /(?:\.tar)?\.[a-z\d]{1,12}$/i;

/** Gives each URL of a run a file name of its own, in the order in which they are claimed. */
export class FileNames {
  readonly #tally = new Tally();

  /** `undefined` for a URL that has been claimed before. */
  claim(url: URL): string | undefined {
    if (this.#tally.add(`url ${url.href.split('#', 1)[0]}`) > 1) return undefined;
    const { stem, extension } = safeName(url);
    let name = stem + extension;
    const wanted = nameKey(name);
    // A numbered name may be another URL's own.
    for (let number = this.#tally.add(wanted); number > 1; number = this.#tally.add(wanted)) {
      name = `${stem}-${number}${extension}`;
      if (this.#tally.add(nameKey(name)) === 1) break;
    }
    return name;
  }

  close(): void {
    this.#tally.close();
  }
}

/** The last segment of the path, as a name that is no path, hidden file, flag or device on any system. */
function safeName({ pathname }: URL): { stem: string; extension: string } {
  const segment = unescape(pathname.slice(pathname.lastIndexOf('/') + 1)).trim() || 'index.html';
  const name = segment.normalize().replace(UNSAFE, '_').replace(/^[.-]/, '_').replace(WINDOWS_DEVICE, '_');
  const extension = EXTENSION.exec(name)?.[0] ?? '';
  const whole = name.slice(0, name.length - extension.length);
  const stem = whole.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(MAX_STEM_BYTES)).read);
  // Windows drops a final dot or space.
  return { stem: extension === '' ? stem.replace(/[. ]$/, '_') : stem, extension };
}

/** Equal for names that macOS or Windows takes for one. */
function nameKey(name: string): string {
  return `name ${name.toLowerCase().toUpperCase().normalize()}`;
}
