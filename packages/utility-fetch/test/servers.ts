import { afterEach } from '@jest/globals';

const open = [];

afterEach(() => Promise.all(open.splice(0).map((thing) => thing.close())));

/** Closes a server or a client when the test ends. */
export function closing(thing) {
  open.push(thing);
  return thing;
}

/** The error of a promise that must fail. */
export function failure(promise) {
  return promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );
}
