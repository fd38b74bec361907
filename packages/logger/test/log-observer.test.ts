import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { httpStatusError, NetError, NetHeaders } from '@netweir/core/internal';
import { runScript } from '@netweir/test-server';
import pino from 'pino';
import { logObserver } from '../src/index.js';
import { capture, withoutTime } from './capture.js';

/** One event of each type, for a request to `url` that was redirected to `location`. */
function events(url, location, reason) {
  const headers = new NetHeaders({ 'content-type': 'text/html', 'set-cookie': 'id=hunter2' });
  const response = { url: location, status: 200, httpVersion: '2', headers };
  return [
    { type: 'queued', method: 'GET', priority: 'high' },
    { type: 'coalesced', withId: 3 },
    { type: 'started', priority: 'high' },
    { type: 'redirected', location, response: { ...response, url, status: 302 } },
    { type: 'retrying', attempt: 1, delayMs: 200.04, error: httpStatusError({ url, status: 503, headers }) },
    { type: 'headers', response },
    { type: 'progress', receivedBytes: 1, decodedBytes: 1 },
    { type: 'finished', status: 200, receivedBytes: 5, decodedBytes: 9, timings: { totalMs: 12.345 } },
    { type: 'failed', error: new NetError('RESET', reason, { url: location }) },
    { type: 'cancelled', error: new NetError('ABORTED', reason, { url }) },
  ].map((event) => ({ ...event, id: 7, url, atMs: 0 }));
}

const PLAIN = events('http://a/', 'http://b/', 'Gone');

function capturePino(level) {
  const lines = [];
  return { logger: pino({ level }, { write: (line) => lines.push(line) }), lines };
}

test('each event but progress is a DEBUG record', () => {
  const { logger, lines } = capture();
  PLAIN.forEach(logObserver(logger));
  expect(withoutTime(lines)).toEqual(
    [
      ['queued', 'method=GET priority=high'],
      ['coalesced', 'withId=3'],
      ['started', 'priority=high'],
      ['redirected', 'status=302 from=http://a/ location=http://b/'],
      ['retrying', 'attempt=1 delayMs=200 code=HTTP_STATUS reason="The server answered 503" status=503'],
      ['headers', 'status=200 httpVersion=2 contentType=text/html finalUrl=http://b/'],
      ['finished', 'status=200 receivedBytes=5 decodedBytes=9 totalMs=12.3'],
      ['failed', 'code=RESET reason=Gone finalUrl=http://b/'],
      ['cancelled', 'code=ABORTED reason=Gone'],
    ].map(([type, rest]) => `level=DEBUG msg="request ${type}" id=7 url=http://a/ ${rest}`),
  );
});

test('pino gets the records, without credentials', () => {
  const { logger, lines } = capturePino('debug');
  const secret = events(
    'http://a/?api_key=hunter2',
    'http://u:hunter2@b/#id_token=hunter2',
    'No socks5://u:hunter2@p',
  );
  secret.forEach(logObserver(logger));
  expect(lines).toHaveLength(9);
  expect(lines.join('')).not.toContain('hunter2');
  expect(JSON.parse(lines[3])).toMatchObject({
    level: 20,
    msg: 'request redirected',
    url: 'http://a/?api_key=[redacted]',
    location: 'http://[redacted]@b/#id_token=[redacted]',
  });
});

test('no record is built until the level is enabled', () => {
  const { logger, lines } = capturePino('info');
  const observe = logObserver(logger);
  const read = new Set();
  observe(new Proxy(PLAIN[0], { get: (event, name) => (read.add(name), event[name]) }));
  expect([[...read], lines]).toEqual([['type'], []]);
  logger.level = 'debug';
  observe(PLAIN[0]);
  expect(lines).toHaveLength(1);
});

test.each([undefined, 'debug', { debug() {} }])('%j is refused as a logger', (logger) => {
  expect(() => logObserver(logger)).toThrow('`logger` must be');
});

test("pino's type and ours satisfy LoggerLike", async () => {
  const file = fileURLToPath(new URL('logger-types.ts', import.meta.url));
  const source = `import ts from 'typescript';
    const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: ['node'] };
    const program = ts.createProgram([process.argv[2]], options);
    const problems = program.getSemanticDiagnostics(program.getSourceFile(process.argv[2]));
    console.log(JSON.stringify(problems.map(({ messageText }) => messageText)));`;
  expect(await runScript(source, { args: [file], timeoutMs: 100_000 })).toMatchObject({ stdout: '[]\n' });
}, 120_000);
