import { expect, test } from '@jest/globals';
import { isPrivateHost } from '../src/index.js';

test.each([
  ['127.0.0.1', true],
  ['::1', true],
  ['[::1]', true],
  ['[::ffff:a00:1]', true],
  ['app.localhost', true],
  ['[2600::1]', false],
  ['example.com', false],
])('isPrivateHost(%j) is %s', (host, expected) => {
  expect(isPrivateHost(host)).toBe(expected);
});
