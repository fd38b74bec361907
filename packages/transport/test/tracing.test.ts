import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { closedPort, until } from '@netweir/test-server';
import { SpanStatusCode } from '@opentelemetry/api';
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { ConnectionPool } from '../src/index.js';
import { closing, failure, get, serve, streamOf, to, top } from './harness.js';

const exporter = new InMemorySpanExporter();
const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
provider.register();
const instrumentation = new UndiciInstrumentation();
afterEach(() => exporter.reset());
afterAll(() => instrumentation.disable());

async function spans(count: number) {
  await until(() => exporter.getFinishedSpans().length >= count);
  expect(exporter.getFinishedSpans()).toHaveLength(count);
  return exporter.getFinishedSpans();
}

describe.each(['http', 'https', 'h2'] as const)('tracing over %s', (protocol) => {
  test('gives each hop a span under its own parent, on new, reused and awaited connections', async () => {
    const server = await serve({ protocol });
    const pool = closing(new ConnectionPool({ maxConnections: 2 }));
    const parents = await Promise.all(
      Array.from({ length: 8 }, (_, i) =>
        provider.getTracer('test').startActiveSpan('caller', async (span) => {
          await get(server.url(to('/end')), { pool, headers: { 'x-caller': String(i) } });
          return span.spanContext();
        }),
      ),
    );
    const hops = await spans(16);
    const seen = server.requests.map(({ url, headers }) => {
      const [, traceId, spanId] = String(headers.traceparent).split('-');
      const parent = parents[Number(headers['x-caller'])];
      const span = hops.find((one) => one.spanContext().spanId === spanId)!;
      expect([traceId, span.parentSpanContext?.spanId]).toEqual([parent.traceId, parent.spanId]);
      expect(span.status.code).toBe(SpanStatusCode.UNSET);
      expect(span.attributes).toMatchObject({
        'url.full': server.url(url),
        'http.response.status_code': url === '/end' ? 200 : 302,
        'network.protocol.version': protocol === 'h2' ? '2' : '1.1',
      });
      return span;
    });
    expect(new Set(seen).size).toBe(16);
  });

  test('names what failed, and takes a cancel or a 304 for no failure', async () => {
    const server = await serve({ protocol });
    await failure(get(server.url('/?stall=head'), { headersTimeoutMs: 200 }), 'HEADERS_TIMEOUT');
    await failure(get(server.url().replace(String(server.port), String(await closedPort()))), 'CONNECT');
    (await top(server.url('/?size=99999&stall=body&at=6000'))).body.cancel();
    await get(server.url('/?status=304&header=Content-Length:5'));
    const types = (await spans(4)).map(({ attributes }) => attributes['error.type']);
    expect(types.sort()).toEqual(['CONNECT', 'HEADERS_TIMEOUT', undefined, undefined]);
  });

  test("names a caller's own limit as a failure", async () => {
    const server = await serve({ protocol });
    await get(server.url());
    await failure(get(server.url('/?stall=head'), { totalTimeoutMs: 300 }), 'TOTAL_TIMEOUT');
    await failure(get(server.url('/?size=99999&stall=body&at=10'), { maxBytes: 100 }), 'TOO_LARGE');
    await failure(get(server.url('/?stall=head'), { signal: AbortSignal.timeout(300) }), 'ABORTED');
    const types = (await spans(4)).map(({ attributes }) => attributes['error.type']);
    expect(types).toEqual([undefined, 'TOTAL_TIMEOUT', 'TOO_LARGE', 'ABORTED']);
  });

  test('publishes the documented channels in order', async () => {
    const server = await serve({ protocol });
    const names =
      `client:beforeConnect client:connected request:create client:sendHeaders request:bodyChunkSent
      request:bodySent request:headers request:bodyChunkReceived request:trailers`.split(/\s+/);
    const seen: string[] = [];
    const note = (_: unknown, name: string | symbol) => seen.push(String(name).replace('undici:', ''));
    for (const name of names) subscribe(`undici:${name}`, note);
    await get(server.url(), { method: 'POST', body: streamOf('a') });
    for (const name of names) unsubscribe(`undici:${name}`, note);
    expect([...seen].sort()).toEqual([...names].sort());
    expect(seen.slice(3)).toEqual(names.slice(3));
  });
});
