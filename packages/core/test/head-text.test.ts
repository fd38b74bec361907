import { expect, test } from '@jest/globals';
import { NetHeaders } from '../src/index.js';

const HEAD =
  'HTTP/1.1 200 a: b\r\nX-A: \t One: Two\r\nEmpty:\r\nSet-Cookie: a=1\r\nB:\xa0\xc9\r\nset-cookie: b=2\r\n__proto__: c\r\n\r\n';
const PAIRS = [
  ['x-a', 'One: Two'],
  ['empty', ''],
  ['set-cookie', 'a=1'],
  ['set-cookie', 'b=2'],
  ['b', '\xa0\xc9'],
  ['__proto__', 'c'],
] as const;

test('a head lists its headers', () => {
  expect([...NetHeaders.fromHead(HEAD)]).toEqual(PAIRS);
  for (const headers of [NetHeaders.fromHead(HEAD), new NetHeaders(PAIRS)]) {
    const extended = NetHeaders.fromHead(`${NetHeaders.linesOf(headers)}more: 1\r\n`);
    expect([...extended]).toEqual([...PAIRS, ['more', '1']]);
  }
});

test.each(['X-a', 'a', 'x', 'empty', 'set-cookie', 'b', '__proto__', 'constructor', '', 'x-a: \t one'])(
  'searching a head for %j gives what parsing it does',
  (name) => {
    expect(NetHeaders.fromHead(HEAD).getAll(name)).toEqual(new NetHeaders(PAIRS).getAll(name));
  },
);
