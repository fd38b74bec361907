import { checkOptions, is, isPlainObject, toNetError } from '@netweir/core/internal';
import { FETCH_RULES, placeOf, REQUEST_RULES, type RequestOptions } from './options.js';

const SUBMIT_ONLY = { url: is.anything, streaming: is.boolean };
const SUBMIT_RULES = { ...FETCH_RULES, ...SUBMIT_ONLY };
const SUBMIT_STREAM_RULES = { ...REQUEST_RULES, ...SUBMIT_ONLY };

/** The rules of a request that carries its own URL. */
export function submitRules(streaming: boolean): typeof REQUEST_RULES {
  return streaming ? SUBMIT_STREAM_RULES : SUBMIT_RULES;
}

/** Checks options, and gives a copy. On Node 20 an object made by `{ ...a, b }` is slow to read, and a copy is not. */
export function checkedOptions<T extends RequestOptions>(options: T, rules: typeof REQUEST_RULES): T {
  return checked(() => {
    const copy = is.object.test(options) && isPlainObject(options) ? Object.assign({}, options) : options;
    checkOptions<RequestOptions>(copy, rules, placeOf);
    return copy;
  });
}

/** Reading the caller's options may run its getters, which may throw anything. */
export function checked<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw toNetError(cause, 'INVALID_REQUEST', 'The request cannot be made');
  }
}
