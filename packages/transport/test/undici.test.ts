// What src/undici assumes of undici's internals. A failure here after an upgrade names the assumption that broke.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { afterEach, expect, jest, test } from '@jest/globals';
import { type RawReply, until } from '@netweir/test-server';
import { isInvalidRequest, isParseError } from '../src/undici/errors.js';
import { respellNextHead } from '../src/undici/header-case.js';
import { filterParserInput, wakeParser } from '../src/undici/parser-input.js';
import { SocketClient } from '../src/undici/socket-client.js';
import { closing, ok, printed, serveRaw, streamOf, turn } from './harness.js';

afterEach(() => void jest.useRealTimers());

async function open(reply: RawReply, tls = false) {
  const server = await serveRaw(reply);
  const socket: Socket = connect(server.port, '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  const client = new SocketClient(
    socket,
    tls ? server.origin.replace('http', 'https') : server.origin,
    16384,
  );
  closing({ close: () => client.destroy(undefined) });
  const send = (options = {}, onConnect = () => {}) =>
    new Promise<string>((resolve, reject) => {
      let text = '';
      client.dispatch(
        { method: 'GET', path: '/', ...options },
        {
          onConnect,
          onHeaders: () => true,
          onData: (chunk) => ((text += chunk), true),
          onComplete: () => resolve(text),
          onError: reject,
        },
      );
    });
  return { server, socket, client, send };
}

const errorOf = (promise: Promise<unknown>) =>
  promise.then(
    () => new Error('none'),
    (error: Error) => error,
  );

test("the deep import is undici's Client, and leaves the dispatcher of the global fetch alone", async () => {
  const script = `
    const dispatcher = () => globalThis[Symbol.for('undici.globalDispatcher.1')];
    const before = dispatcher();
    const { default: Client } = await import('undici/lib/dispatcher/client.js');
    console.log(dispatcher() === before, Client === (await import('undici')).Client, dispatcher() !== undefined);`;
  expect(await printed(script)).toBe('true true true');
});

test('the parser takes all its input from socket.read(), and reads again on `readable`', async () => {
  const { socket, send } = await open(ok('plain'));
  const input = {
    held: true,
    filter: (chunk: Buffer) => Buffer.from(String(chunk).replace('plain', 'other')),
  };
  filterParserInput(socket, undefined, () => input);
  const text = send();
  await until(() => socket.readableLength > 0);
  input.held = false;
  wakeParser(socket);
  expect(await text).toBe('other');
});

test('errors are told apart by their names', async () => {
  const { send } = await open('HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n');
  const errors = [await errorOf(send({ path: '/a b' })), await errorOf(send())];
  expect([errors.map(isInvalidRequest), errors.map(isParseError)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a client whose socket has closed fails a request, and does not dial', async () => {
  const { server, socket, send } = await open(ok('a'));
  await send();
  await once(socket.destroy(), 'close');
  expect([(await errorOf(send())).message, server.connections]).toEqual(['the connection has closed', 1]);
});

test('another Host header keeps the socket', async () => {
  const { send } = await open(ok('a'), true);
  for (const host of ['a.test', 'b.test']) expect(await send({ headers: ['host', host] })).toBe('a');
});

test('a request in progress fails with the reason that its client is destroyed with', async () => {
  const { server, client, send } = await open([]);
  const error = errorOf(send());
  await until(() => server.requests.length === 1);
  const reason = new Error('ours');
  client.destroy(reason);
  expect(await error).toBe(reason);
});

test.each([null, 'a', streamOf('a')])('the head is the first write after onConnect (%#)', async (body) => {
  const { server, socket, send } = await open(ok('a'));
  const names = ['Host', 'Connection', 'Content-Length', 'Transfer-Encoding'];
  const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
  await send({ method: 'POST', body }, () => respellNextHead(socket, spellings));
  expect(server.requests[0]).toMatch(/\nHost: .*\r\nConnection: .*\r\n(Content-Length|Transfer-Encoding): /);
});

test('a used socket is marked by kSocketUsed, and setting `pipelining` runs the queue', async () => {
  const { send } = await open(ok('a'));
  await send();
  await turn();
  jest.useFakeTimers();
  for (const body of [null, streamOf('a'), null]) expect(await send({ method: 'PUT', body })).toBe('a');
});

test('a 304 with a length is refused, which is why the head repair hides it', async () => {
  const { send } = await open('HTTP/1.1 304 Not Modified\r\nContent-Length: 5\r\n\r\n');
  expect((await errorOf(send())).name).toBe('ResponseContentLengthMismatchError');
});
