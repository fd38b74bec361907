import { originOf } from './bare-url.js';

/** Where a crawl may go. All URLs are bare. */
export class Scope {
  /** Those that the start URLs landed on. Empty until they have. */
  origins: ReadonlySet<string> = new Set();
  /** Whether `--include` and `--exclude` let a URL through. */
  readonly wants: (url: string) => boolean;

  constructor(wants: (url: string) => boolean) {
    this.wants = wants;
  }

  hasOrigin(url: string): boolean {
    return this.origins.has(originOf(url));
  }
}
