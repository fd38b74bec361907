import { createRequire } from 'node:module';
import type * as Slim from 'cheerio/slim';

let slim: typeof Slim | undefined;

/** Loaded at first use. It is the CommonJS build, because a getter cannot wait for `import()`. */
export function cheerioSlim(): typeof Slim {
  return (slim ??= createRequire(import.meta.url)('cheerio/slim') as typeof Slim);
}
