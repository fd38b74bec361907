import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { NetError } from '@netweir/core';
import { runScript } from '@netweir/test-server';
import fc from 'fast-check';
import { createLogger } from '../src/index.js';
import { capture, logged, parse, withoutTime } from './capture.js';

const fail = () => {
  throw new Error('no');
};

describe('a record', () => {
  test('has its time, level, message and fields on one line', () => {
    const { logger, lines } = capture({ fields: { app: 'crawler' } });
    const before = Date.now();
    logger.warn(
      { status: 503, ok: false, none: null, absent: undefined, note: 'try later', empty: '' },
      'slow',
    );
    expect(withoutTime(lines)).toEqual([
      'level=WARN msg=slow app=crawler status=503 ok=false none=null note="try later" empty=""',
    ]);
    const [key, time] = parse(lines[0])[0];
    expect(key).toBe('time');
    expect(Date.parse(time)).toBeGreaterThanOrEqual(before);
    expect(Date.parse(time)).toBeLessThanOrEqual(Date.now());
  });

  test('takes a message, fields, or both in either order', () => {
    const { logger, lines } = capture();
    logger.info('a');
    logger.info({ n: 1 });
    logger.info('a', { n: 1 });
    logger.info(undefined, 'a');
    expect(withoutTime(lines)).toEqual(
      ['msg=a', 'msg="" n=1', 'msg=a n=1', 'msg=a'].map((s) => `level=INFO ${s}`),
    );
  });

  test('has the latest field of each name, and a child leaves its parent alone', () => {
    const { logger, lines } = capture({ fields: { a: 1, b: { deep: 1 } } });
    logger.child({ b: 2, c: 2 }).info({ d: 3, c: 3 }, 'x');
    logger.info('x');
    expect(withoutTime(lines)).toEqual(['level=INFO msg=x a=1 b=2 c=3 d=3', 'level=INFO msg=x a=1 b.deep=1']);
  });

  test('keeps its own keys', () => {
    expect(logged({ level: 'ERROR', msg: 'x', Time: 0, '': 1, 'a b=c': 2, job: { level: 3 } })).toEqual({
      _level: 'ERROR',
      _msg: 'x',
      _Time: '0',
      _: '1',
      a_b_c: '2',
      'job.level': '3',
    });
  });

  test('reads back as it was given, whatever the text, and holds no control character', () => {
    const awkward = fc.constantFrom(...'\n\r\t\0\x1b\x7f\x85\x9b\u2028\u202e\ud800"\\= a', ' level=ERROR ');
    const anyText = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 })) });
    const property = fc.property(anyText, anyText, anyText, (message, key, value) => {
      const { logger, lines } = capture();
      logger.info({ [key]: value }, message);
      expect(parse(lines[0]).slice(1)).toEqual([
        ['level', 'INFO'],
        ['msg', message],
        [expect.any(String), value],
      ]);
      expect(lines[0].slice(0, -1)).not.toMatch(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('values', () => {
  test('of every kind are shown', () => {
    const shared = { n: 1 };
    const loop = { twice: [shared, shared] };
    loop.self = loop;
    const fields = { loop, big: 2n ** 64n, at: new Date(0), url: new URL('http://localhost/a'), none: [] };
    const more = { bytes: Buffer.alloc(3), map: new Map([['k', new Set([7])]]), f: fail, s: Symbol('s') };
    expect(logged({ ...fields, ...more })).toEqual({
      'loop.twice.0.n': '1',
      'loop.twice.1.n': '1',
      'loop.self': '[circular]',
      big: '18446744073709551616',
      at: '1970-01-01T00:00:00.000Z',
      url: 'http://localhost/a',
      none: '[]',
      bytes: '[3 bytes]',
      'map.k.0': '7',
      f: '[function]',
      s: 'Symbol(s)',
    });
  });

  test('an error gives its message, code, stack and causes', () => {
    const { logger, lines } = capture();
    logger.error(new NetError('CONNECT', 'Refused', { cause: new AggregateError([new Error('inner')]) }));
    expect(Object.fromEntries(parse(lines[0]))).toMatchObject({
      msg: 'Refused',
      'err.name': 'NetError',
      'err.code': 'CONNECT',
      'err.stack': expect.stringContaining('\n    at '),
      'err.cause.errors.0.message': 'inner',
    });
  });

  test('that throw when read cost only themselves', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const fields = Object.defineProperty({ proxy, json: { toJSON: fail }, ok: 1 }, 'getter', {
      get: fail,
      enumerable: true,
    });
    expect(logged(fields)).toEqual({
      proxy: '[unreadable]',
      json: '[unreadable]',
      ok: '1',
      getter: '[unreadable]',
    });
    expect(logged(proxy)).toEqual({ fields: '[unreadable]' });
  });

  test('past a limit are cut, and marked', () => {
    const endless = () => ({ toJSON: () => ({ next: endless() }) });
    expect(logged({ a: endless() })).toEqual({ [`a${'.next'.repeat(8)}`]: '[truncated]' });
    expect(logged({ a: 'x'.repeat(1e6) }).a).toBe(`${'x'.repeat(16_384)}…`);
    let wide = 1;
    for (let i = 0; i < 8; i++) wide = Array(100).fill(wide);
    const values = Object.values(logged({ wide }));
    expect(values.length).toBeLessThanOrEqual(1001);
    expect(values.at(-1)).toBe('[truncated]');
  });
});

describe('levels', () => {
  const NAMES = ['debug', 'info', 'warn', 'error'];

  test.each([
    ['debug', NAMES],
    ['WARN', ['warn', 'error']],
    ['silent', []],
  ])('%s writes %j', (level, expected) => {
    const { logger, lines } = capture({ level });
    for (const name of NAMES) logger.child({})[name](name);
    expect(lines.map((line) => parse(line)[2][1])).toEqual(expected);
    expect([...NAMES, 'silent'].filter(logger.isLevelEnabled)).toEqual(expected);
  });

  test('a disabled call reads no field', () => {
    let reads = 0;
    const fields = Object.defineProperty({}, 'a', { get: () => ++reads, enumerable: true });
    const { logger } = capture({ level: 'info' });
    logger.debug(fields, 'x');
    expect(reads).toBe(0);
    logger.info(fields, 'x');
    expect(reads).toBe(1);
  });

  const WARNING = `level=WARN msg="NETWEIR_LOG_LEVEL must be one of debug, info, warn, error, silent, not 'loud'; using info"`;
  test.each([
    [undefined, ['level=INFO msg=i']],
    ['', ['level=INFO msg=i']],
    [' DeBuG\r', ['level=DEBUG msg=d', 'level=INFO msg=i']],
    ['WARNING', []],
    ['loud', [WARNING, 'level=INFO msg=i']],
  ])('NETWEIR_LOG_LEVEL=%j decides what reaches stderr', async (NETWEIR_LOG_LEVEL, expected) => {
    const source = `import { createLogger } from '@netweir/logger';
      createLogger().debug('d');
      createLogger().info('i');
      createLogger({ level: 'silent' }).error('e');`;
    const { stdout, stderr, code } = await runScript(source, { env: { NETWEIR_LOG_LEVEL } });
    expect([code, stdout, withoutTime(stderr.split('\n').slice(0, -1))]).toEqual([0, '', expected]);
  });
});

test.each([{ level: 'loud' }, { fields: 'a' }, { destination: 'a.log' }, { colour: true }])(
  'the bad option %j is refused by name',
  (options) => expect(() => createLogger(options)).toThrow(`\`${Object.keys(options)[0]}\``),
);

test('a destination that throws costs only the record', () => {
  expect(() => capture({ destination: { write: fail } }).logger.error('x')).not.toThrow();
});

test('a closed stderr does not end the program', async () => {
  const source = `import { createLogger } from '@netweir/logger';
    import { once } from 'node:events';
    await once(process.stdin.resume(), 'end');
    for (let i = 0; i < 20; i++) await new Promise((next) => setImmediate(next, createLogger().error('x')));
    console.log('listeners', process.stderr.listenerCount('error'));`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source]);
  await once(child.stderr.destroy(), 'close');
  child.stdin.end();
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect([stdout, code]).toEqual(['listeners 1\n', 0]);
});
