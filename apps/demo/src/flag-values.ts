import { InvalidArgumentError } from 'commander';

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** A parser for a flag that takes a whole number from `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
  };
}

/** Milliseconds, from `500ms`, `30s`, `2m`, `1h`, a bare number of seconds, or `none`. */
export function duration(text: string): number {
  const ms = /^\s*none\s*$/i.test(text) ? Infinity : readTime(text, 's');
  if (ms > 0) return ms;
  throw new InvalidArgumentError('It must be a time above 0, such as 500ms, 30s or 2m, or "none".');
}

/** From a whole number of milliseconds, or a time with its unit. A bare fraction was surely meant as seconds. */
export function milliseconds(text: string): number {
  const ms = readTime(text, /^\d+$/.test(text) ? 'ms' : undefined);
  if (ms <= Number.MAX_SAFE_INTEGER) return ms;
  throw new InvalidArgumentError('It must be a whole number of milliseconds, or a time such as 1.5s.');
}

/** `NaN` for anything but a number with a unit. */
function readTime(text: string, bareUnit: string | undefined): number {
  const [, amount, unit = bareUnit] =
    /^(\d+(?:\.\d+)?|\.\d+) ?(ms|s|m|h)?$/.exec(text.trim().toLowerCase()) ?? [];
  return Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];
}

/** A parser for a flag that may be given many times. */
export function repeated(text: string, before: readonly string[] = []): string[] {
  return [...before, text];
}

/** A parser for a flag that takes a regular expression, and may be given many times. */
export function patterns(text: string, before: readonly RegExp[] = []): RegExp[] {
  if (text === '') throw new InvalidArgumentError('An empty pattern would match every URL.');
  try {
    return [...before, new RegExp(text)];
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

/** A parser for a flag that names a file or a folder. An unset shell variable gives an empty one. */
export function pathName(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}
