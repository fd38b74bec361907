import type * as Slim from 'cheerio/slim' with { 'resolution-mode': 'import' };

/** cheerio, loaded at first use. */
export function cheerioSlim(): typeof Slim;
