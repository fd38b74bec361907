import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';

const INDEX_FILES = ['index.html', 'index.htm'];

/** Finds the file for a URL as a static host does. Letter case counts, even if this file system ignores it. */
export class FolderFiles {
  readonly #root: string;
  readonly #cleanUrls: boolean;
  readonly #listings = new Map<string, ReadonlySet<string>>();

  constructor(root: string, cleanUrls: boolean) {
    this.#root = root;
    this.#cleanUrls = cleanUrls;
  }

  /** The URL path of the file that answers for `path`, or of the subfolder that it names without a final slash. */
  find(path: string): string | undefined {
    const endings = path.endsWith('/') ? INDEX_FILES : this.#cleanUrls ? ['.html', ''] : [''];
    return endings.map((ending) => path + ending).find((candidate) => this.#has(candidate));
  }

  #has(path: string): boolean {
    let folder = this.#root;
    for (const segment of path.split('/').filter(Boolean)) {
      const name = unescape(segment);
      if (!this.#namesIn(folder).has(name.normalize())) return false;
      folder = join(folder, name);
    }
    return true;
  }

  #namesIn(folder: string): ReadonlySet<string> {
    let names = this.#listings.get(folder);
    if (names === undefined) this.#listings.set(folder, (names = listNames(folder)));
    return names;
  }
}

/** A page's path as links most likely spell it, so that it is not read twice. */
export function asLinked(path: string, cleanUrls: boolean): string {
  const short = path.replace(/\/index\.html$/, '/');
  return cleanUrls ? short.replace(/\.html$/, '') : short;
}

/** None for a file, or for a folder that cannot be read. macOS may give a name in another Unicode form. */
function listNames(folder: string): Set<string> {
  try {
    return new Set(readdirSync(folder).map((name) => name.normalize()));
  } catch {
    return new Set();
  }
}
