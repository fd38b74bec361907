/** Everything that decides which pages a crawl gives. It holds no credentials, so it may be stored anywhere. */
export interface Plan {
  /** The start URLs, without credentials or fragment. */
  readonly urls: readonly string[];
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly depth: number | null;
  readonly sitemap: boolean;
  readonly followTraps: boolean;
  readonly maxPageBytes: number;
  /** The `tags` of the crawl: settings of the caller's own that must not change. */
  readonly tags: Readonly<Record<string, unknown>>;
}

/** The settings that may change when a crawl is resumed. */
export interface Limits {
  readonly maxPages: number | null;
  readonly delayMs: number;
  readonly perOrigin: number;
  readonly waitMs: number;
}

/** One setting in which a crawl differs from the stored one. */
export interface PlanChange {
  readonly name: string;
  readonly stored: unknown;
  readonly given: unknown;
}

/** A crawl was resumed or joined with other options than it began with. */
export class PlanChangedError extends Error {
  override readonly name = 'PlanChangedError';
  readonly changes: readonly PlanChange[];

  constructor(changes: readonly PlanChange[]) {
    super(`The crawl began with other options: ${describeChanges(changes, (name) => `\`${name}\``)}`);
    this.changes = changes;
  }
}

/** Throws a `PlanChangedError` unless the two plans are the same. */
export function checkSamePlan(stored: Plan, given: Plan): void {
  const [before, after] = [settingsOf(stored), settingsOf(given)];
  const changes = Object.keys({ ...before, ...after })
    .map((name) => ({ name, stored: before[name], given: after[name] }))
    .filter((change) => show(change.stored) !== show(change.given));
  if (changes.length > 0) throw new PlanChangedError(changes);
}

/** The changes as a sentence, with each setting called what `label` calls it. */
export function describeChanges(changes: readonly PlanChange[], label: (name: string) => string): string {
  return changes
    .map(({ name, stored, given }) => `${label(name)} was ${show(stored)} and is now ${show(given)}`)
    .join('; ');
}

function settingsOf({ tags, ...settings }: Plan): Record<string, unknown> {
  return { ...tags, ...settings };
}

function show(value: unknown): string {
  return JSON.stringify(value ?? null).replace(/^(null|\[\])$/, 'not given');
}
