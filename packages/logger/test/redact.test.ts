import { expect, test } from '@jest/globals';
import { NetHeaders } from '@netweir/core';
import fc from 'fast-check';
import { capture, logged } from './capture.js';

test.each([
  [
    'via socks5://u:p@ss@proxy:1080 to https://me@b/c',
    'via socks5://[redacted]@proxy:1080 to https://[redacted]@b/c',
  ],
  ['http://u:a/b#c d@host/x', 'http://[redacted]@host/x'],
  ['/a?q=1&Access_Token=abc&page=2#top', '/a?q=1&Access_Token=[redacted]&page=2#top'],
  ['/a?key=k&user%5Bpass%5D=p#code=c', '/a?key=[redacted]&user%5Bpass%5D=[redacted]#code=[redacted]'],
  ['Timed out (http://a/?X-Amz-Signature=f00)', 'Timed out (http://a/?X-Amz-Signature=[redacted])'],
  ['/a?next=/b?token=t&n=1', '/a?next=/b?token=[redacted]&n=1'],
  ['/a?next=http%3A%2F%2Fu%3Ap%40b&to=%2F%3Ftoken%3Dt', '/a?next=[redacted]&to=[redacted]'],
  ['Authorization: Bearer abc\r\nHost: a', 'Authorization: [redacted]\r\nHost: a'],
  ['{"password":"a \\" b","user":"me"}', '{"password":[redacted],"user":"me"}'],
])('%j is redacted', (text, expected) => {
  expect(logged({ text })).toEqual({ text: expected });
});

test.each([
  'http://a:8080/@scope/name?by=me@b.test',
  'http://[::1]:80/@me',
  'http://a:80 is run by me@b.test',
  '/a?author=me&keyword=k&passed=1&mail=me%40b.test&bad=%E0%',
  'exit code=1',
])('%j is kept', (text) => {
  expect(logged({ text })).toEqual({ text });
});

test.each([
  ...['Authorization', 'proxy-authorization', 'Set-Cookie', 'password', 'DB_PASS', 'refreshToken'],
  ...['x-api-key', 'apiKey', 'client_secret', 'proxyAuth', 'sessionId', 'X-Session', 'X-CSRF', 'xsrf'],
])('the field %s is hidden wherever it is', (name) => {
  const pair = [name, 'hunter2'];
  const plain = Object.fromEntries([pair]);
  const { logger, lines } = capture({ fields: { bound: plain } });
  logger.child(plain).info({
    deep: [{ [name]: { inside: 'hunter2' } }],
    lists: [[pair], ['Host', 'a', ...pair]],
    maps: [new Map([pair]), new Headers([pair]), new NetHeaders([pair]), new URLSearchParams([pair])],
    err: Object.assign(new Error('x'), plain),
  });
  expect(lines[0]).not.toContain('hunter2');
  expect(lines[0].match(/=\[redacted\]/g)).toHaveLength(10);
});

test('no password that a URL accepts shows in a message, key, value or error', () => {
  const property = fc.property(fc.string(), fc.string(), fc.string(), (before, user, password) => {
    const url = Object.assign(new URL('https://localhost/'), {
      username: user,
      password: `${password}hunter2`,
    });
    const text = `${before}${url.href}`;
    const { logger, lines } = capture();
    logger.info({ url, text, [text]: 1, err: new Error(text) }, text);
    expect(lines[0]).not.toContain('hunter2');
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('a long value is redacted before it is cut', () => {
  expect(logged({ a: `http://u:${'p'.repeat(20_000)}@host/` }).a).toBe('http://[redacted]@host/');
});

test.each(['/', '//a:', 'a', 'a=', 'a=%40', 'a="', 'a=\\"', 'token='])(
  'a megabyte of %j is no hang',
  (unit) => {
    expect(logged({ a: `@ = ${unit.repeat(1e6 / unit.length)}` }).a).toMatch(/^@ = /);
  },
);
