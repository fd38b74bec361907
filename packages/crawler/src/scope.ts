import { describeCause, NetError } from '@netweir/core/internal';
import { originOf } from '@netweir/scheduler/internal';
import type { Notebook } from './notebook.js';
import type { Plan } from './plan.js';

/** Where a crawl may go: the origins that its start URLs land on, and their twins. All URLs are bare. */
export class Scope {
  readonly #notebook: Notebook;
  readonly #include: RegExp[];
  readonly #exclude: RegExp[];
  /** A start URL's own origin counts until the start is known to lead elsewhere. */
  readonly #assumed: Set<string>;
  readonly #landed = new Set<string>();
  #sites: Set<string> | undefined;

  constructor(plan: Plan, notebook: Notebook) {
    this.#notebook = notebook;
    this.#include = plan.include.map((source) => compilePattern('include', source));
    this.#exclude = plan.exclude.map((source) => compilePattern('exclude', source));
    this.#assumed = new Set(plan.urls.map(originOf));
    notebook.subscribe('scope', (origin, value) => this.#learn(origin, value === 'landed'));
  }

  /** A start URL on one origin has led to a page on another, or on the same. */
  land(startOrigin: string, origin: string): void {
    for (const each of [origin, startOrigin]) {
      const hasLanded = each === origin || this.#landed.has(each);
      this.#notebook.set('scope', each, hasLanded ? 'landed' : 'left');
      this.#learn(each, hasLanded);
    }
  }

  /** Whether it is known where the start URLs lead. */
  get isSettled(): boolean {
    return this.#assumed.size === 0;
  }

  hasLandedOn(origin: string): boolean {
    return this.#landed.has(origin);
  }

  has(origin: string): boolean {
    if (this.#landed.has(origin)) return true;
    this.#sites ??= new Set([...this.#landed, ...this.#assumed].map(siteOf));
    return this.#sites.has(siteOf(origin));
  }

  /** Whether `include` and `exclude` let a URL through. */
  wants(url: string): boolean {
    const isFound = (pattern: RegExp): boolean => pattern.test(url);
    return (this.#include.length === 0 || this.#include.some(isFound)) && !this.#exclude.some(isFound);
  }

  #learn(origin: string, hasLanded: boolean): void {
    if (hasLanded) this.#landed.add(origin);
    this.#assumed.delete(origin);
    this.#sites = undefined;
  }
}

/** What twins share: the host and port, without the scheme or `www.`. */
function siteOf(origin: string): string {
  return origin.replace(/^https?:\/\/(?:www\.)?/, '');
}

/** A pattern as a plan stores it. Its flags go in front, as in `(?i)pdf$`. */
export function patternSource(pattern: string | RegExp): string {
  if (typeof pattern === 'string') return pattern;
  const flags = pattern.flags.replace(/[dgy]/g, '');
  return flags === '' ? pattern.source : `(?${flags})${pattern.source}`;
}

function compilePattern(option: string, stored: string): RegExp {
  const [, flags, source] = /^(?:\(\?([imsuv]+)\))?(.*)$/s.exec(stored)!;
  try {
    if (source === '') throw new Error('an empty pattern would match every URL');
    return new RegExp(source!, flags);
  } catch (cause) {
    throw new NetError('INVALID_REQUEST', `\`${option}\`: ${describeCause(cause)}`, { cause });
  }
}
