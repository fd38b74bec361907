import { excerpt, NetError } from './net-error.js';

export interface OptionRule {
  /** Completes "must be …". */
  readonly expected: string;
  test(value: unknown): boolean;
}

/** One rule for each option of `T`. */
export type OptionRules<T> = { readonly [Name in keyof T]-?: OptionRule };

/** The rules that several packages' options share. */
export const is = {
  anything: { expected: 'anything', test: () => true },
  boolean: { expected: 'true or false', test: (value) => typeof value === 'boolean' },
  string: { expected: 'a string', test: (value) => typeof value === 'string' },
  function: { expected: 'a function', test: (value) => typeof value === 'function' },
  object: { expected: 'an object', test: (value) => typeof value === 'object' && value !== null },
  timeout: {
    expected: 'a number of milliseconds above 0, or Infinity',
    test: (value) => typeof value === 'number' && value > 0,
  },
  count: { expected: 'a whole number from 0, or Infinity', test: (value) => isWhole(value, 0) },
  positiveCount: { expected: 'a whole number from 1, or Infinity', test: (value) => isWhole(value, 1) },
  signal: {
    expected: 'an AbortSignal',
    test: (value) => value === null || typeof (value as AbortSignal).addEventListener === 'function',
  },
} satisfies Record<string, OptionRule>;

/** Whether an object was written as a literal, in any realm, and is no instance of a class. */
export function isPlainObject(value: object): boolean {
  return Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
}

export function oneOf(...choices: string[]): OptionRule {
  const expected = `one of ${choices.map((choice) => `'${choice}'`).join(', ')}`;
  return { expected, test: (value) => choices.includes(value as string) };
}

/** Completes "`name` is …" for an option that belongs somewhere else. */
export type OptionPlace = (name: string) => string | undefined;

/** Throws `INVALID_REQUEST`, naming the option, for a bad value or an unknown name. `undefined` is "not set". */
export function checkOptions<T extends object>(
  options: T,
  rules: OptionRules<T>,
  placeOf?: OptionPlace,
): void {
  if (!is.object.test(options)) {
    throw new NetError('INVALID_REQUEST', `The options must be an object, not ${show(options)}`);
  }
  for (const name in options) {
    const value = options[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) throw unknownOption(name, Object.keys(rules), placeOf?.(name));
    const rule = rules[name];
    if (!rule.test(value)) {
      throw new NetError('INVALID_REQUEST', `\`${name}\` must be ${rule.expected}, not ${show(value)}`);
    }
  }
}

function unknownOption(name: string, known: string[], place: string | undefined): NetError {
  if (place !== undefined) return new NetError('INVALID_REQUEST', `\`${name}\` is ${place}`);
  const alike = known.filter((other) => mayMean(name.toLowerCase(), other.toLowerCase()));
  const hint = alike.length > 0 ? `; did you mean \`${alike.join('`, `')}\`?` : '';
  return new NetError('INVALID_REQUEST', `\`${excerpt(name)}\` is not an option here${hint}`);
}

/** Whether `typed` is a part of `name`, or differs from it in one run of up to three letters. */
function mayMean(typed: string, name: string): boolean {
  if (name.includes(typed)) return true;
  const shortest = Math.min(typed.length, name.length);
  let [head, tail] = [0, 0];
  while (head < shortest && typed[head] === name[head]) head++;
  while (head + tail < shortest && typed.at(-1 - tail) === name.at(-1 - tail)) tail++;
  return head + tail >= Math.max(4, typed.length - 3, name.length - 3);
}

function isWhole(value: unknown, least: number): boolean {
  return value === Infinity || (Number.isInteger(value) && (value as number) >= least);
}

/** Only short, plain strings are shown: a misplaced value may be a secret. */
function show(value: unknown): string {
  if (typeof value === 'string' && /^[\w.-]{0,16}$/.test(value)) return `'${value}'`;
  if (typeof value === 'number' || typeof value === 'boolean' || value == null) return String(value);
  return `this ${typeof value}`;
}
