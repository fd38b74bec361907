import { inspect } from 'node:util';
import {
  checkOptions,
  excerpt,
  is,
  NetError,
  NetHeaders,
  oneOf,
  parseHttpUrl,
  withoutCredentials,
} from '../src/internal.js';

describe('NetError', () => {
  test('carries its code, cause and URL, and never credentials or cookies', () => {
    const cause = new Error('inner');
    const headers = new NetHeaders({ 'set-cookie': 'id=secret' });
    const error = new NetError('RESET', 'It closed', {
      url: 'http://me:secret@127.0.0.1/a',
      cause,
      status: 200,
      headers,
    });
    expect(error).toMatchObject({
      name: 'NetError',
      code: 'RESET',
      url: 'http://127.0.0.1/a',
      status: 200,
      cause,
    });
    expect(error.headers).toBe(headers);
    expect(error.message).toBe('It closed (http://127.0.0.1/a)');
    expect(inspect(error) + JSON.stringify(error)).not.toContain('secret');
  });

  test('at() places it at a URL without repeating the old one', () => {
    const error = new NetError('DNS', 'No address', { url: 'http://127.0.0.1/' }).at({
      url: 'http://127.0.0.2/',
    });
    expect(error.message).toBe('No address (http://127.0.0.2/)');
  });

  test('instanceof holds for a second copy of the class, and stays exact for subclasses', async () => {
    const { jest } = import.meta;
    jest.resetModules();
    const copy = await import('../src/net-error.js');
    class Special extends NetError {}
    expect(copy.NetError).not.toBe(NetError);
    expect(new copy.NetError('DNS', 'x')).toBeInstanceOf(NetError);
    expect(new NetError('DNS', 'x')).not.toBeInstanceOf(Special);
    expect(new Error('x')).not.toBeInstanceOf(NetError);
  });
});

test.each([
  ['http://a:secret@host/x?y=a@b', 'http://host/x?y=a@b'],
  ['http://host/@me', 'http://host/@me'],
  ['http://a:se/cret@host:bad/', 'http://host:bad/'],
  ['a:secret@host/x', 'host/x'],
])('withoutCredentials(%s)', (url, expected) => expect(withoutCredentials(url)).toBe(expected));

test('excerpt keeps foreign text short, on one line and free of terminal controls', () => {
  expect(excerpt('a\n\u001b[31m\u202e')).toBe('a\\u000a\\u001b[31m\\u202e');
  expect(excerpt('x'.repeat(100), 3)).toBe('xxx…');
});

test.each([
  ['/relative', 'Not a valid absolute URL'],
  ['127.0.0.1:8080/', 'must start with http://'],
  [{ url: 'http://a.test/' }, 'must be a string'],
  ['ftp://host/', '"ftp:"'],
  ['me:secret@host', 'The scheme is not'],
])('parseHttpUrl refuses %s', (url, message) => {
  expect(() => parseHttpUrl(url)).toThrow(
    expect.objectContaining({ code: 'INVALID_URL', message: expect.stringContaining(message) }),
  );
});

describe('checkOptions', () => {
  const rules = { idleTimeoutMs: is.timeout, slots: is.positiveCount, mode: oneOf('a', 'b') };

  test('passes Infinity, and anything undefined', () => {
    expect(() =>
      checkOptions({ idleTimeoutMs: Infinity, slots: Infinity, other: undefined }, rules),
    ).not.toThrow();
  });

  test.each([
    [{ idleTimeoutMs: -1 }, '`idleTimeoutMs` must be a number of milliseconds above 0, or Infinity, not -1'],
    [{ idleTimeoutMs: NaN }, 'not NaN'],
    [{ slots: 1.5 }, '`slots`'],
    [{ mode: 'c' }, "one of 'a', 'b', not 'c'"],
    [{ mode: 'http://me:secret@host' }, 'not this string'],
    [{ timeout: 5 }, 'did you mean `idleTimeoutMs`?'],
    [{ sloots: 5 }, 'did you mean `slots`?'],
    [{ idelTimeoutMs: 5 }, 'did you mean `idleTimeoutMs`?'],
    [{ idleTimeoutSecs: 5 }, 'did you mean `idleTimeoutMs`?'],
    [{ totalTimeoutMs: 5 }, /here$/],
    [null, 'must be an object'],
  ])('refuses %j', (options, message) => expect(() => checkOptions(options, rules)).toThrow(message));
});
