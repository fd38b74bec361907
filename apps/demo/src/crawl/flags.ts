import type { SharedFlags } from '../shared-flags.js';

export interface CrawlFlags extends SharedFlags {
  readonly include?: string[];
  readonly exclude?: string[];
  readonly depth?: number;
  readonly maxPages?: number;
  readonly sitemap?: true;
  readonly select?: string[];
  readonly delay?: number;
  readonly wait?: number;
  readonly followTraps?: true;
  readonly cache?: string;
  readonly maxPageBytes: number;
  readonly out?: string;
  readonly resume?: true;
  readonly format?: 'jsonl' | 'csv';
  readonly fail?: true;
}
