// undici publishes these channels for HTTP/1.1 requests. Tracing libraries subscribe to them, so the same messages
// are published here for what undici never sees: HTTP/2, and hops that got no connection.
import type { AsyncResource } from 'node:async_hooks';
import { type Channel, channel } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { NetError } from '@netweir/core';

const REQUEST = {
  create: channel('undici:request:create'),
  sendHeaders: channel('undici:client:sendHeaders'),
  bodyChunkSent: channel('undici:request:bodyChunkSent'),
  bodySent: channel('undici:request:bodySent'),
  headers: channel('undici:request:headers'),
  bodyChunkReceived: channel('undici:request:bodyChunkReceived'),
  trailers: channel('undici:request:trailers'),
  error: channel('undici:request:error'),
};
const REQUEST_CHANNELS = Object.values(REQUEST);
const CLIENT = {
  beforeConnect: channel('undici:client:beforeConnect'),
  connected: channel('undici:client:connected'),
  connectError: channel('undici:client:connectError'),
};

/** The error of a request that is not wanted any more. By its name, tracers know that it is no failure. */
export const CANCELLED: Error = Object.assign(new Error('The request was cancelled'), { name: 'AbortError' });

/** Whether a caller's error is one to tracers too. A cancel is not, unless it comes of `AbortSignal.timeout`. */
export function isFailure({ code, cause }: NetError): boolean {
  return code === 'ABORTED' ? (cause as Error | undefined)?.name === 'TimeoutError' : code !== 'SHUTDOWN';
}

interface RequestLine {
  readonly method: string;
  readonly path: string;
  readonly headers: readonly string[];
}

/** The `request` of every message, with the members that undici documents. */
class PublishedRequest {
  completed = false;
  aborted = false;

  constructor(
    readonly origin: string,
    readonly method: string,
    readonly path: string,
    readonly headers: string[],
  ) {}

  addHeader(name: string, value: string): this {
    this.headers.push(name, value);
    return this;
  }
}

/** Publishes the life of one request, in its caller's async context. */
export class RequestTrace {
  readonly #request: PublishedRequest;
  readonly #context: AsyncResource;

  /** Announces the request. `undefined` if nobody listens. */
  static start(origin: string, line: RequestLine, context: AsyncResource): RequestTrace | undefined {
    if (!REQUEST_CHANNELS.some(({ hasSubscribers }) => hasSubscribers)) return undefined;
    return new RequestTrace(new PublishedRequest(origin, line.method, line.path, [...line.headers]), context);
  }

  private constructor(request: PublishedRequest, context: AsyncResource) {
    this.#request = request;
    this.#context = context;
    this.#publish(REQUEST.create);
  }

  /** With those that subscribers have added, such as `traceparent`. */
  get headers(): readonly string[] {
    return this.#request.headers;
  }

  onSendHeaders(sent: object, socket: Socket): void {
    const lines = Object.entries(sent).map(([name, value]) => `${name}: ${value}\r\n`);
    this.#publish(REQUEST.sendHeaders, { headers: lines.join(''), socket });
  }

  onBodyChunkSent(chunk: Uint8Array): void {
    this.#publish(REQUEST.bodyChunkSent, { chunk });
  }

  onBodySent(): void {
    this.#publish(REQUEST.bodySent);
  }

  onHead(statusCode: number, headers: readonly string[]): void {
    this.#publish(REQUEST.headers, { response: { statusCode, statusText: '', headers: toBuffers(headers) } });
  }

  onBodyChunk(chunk: Uint8Array): void {
    this.#publish(REQUEST.bodyChunkReceived, { chunk });
  }

  onEnd(trailers: readonly string[]): void {
    this.#request.completed = true;
    this.#publish(REQUEST.trailers, { trailers: toBuffers(trailers) });
  }

  onError(error: Error): void {
    this.#publish(REQUEST.error, { error });
    this.#request.aborted = true;
  }

  #publish(to: Channel, details?: object): void {
    if (to.hasSubscribers)
      this.#context.runInAsyncScope(() => to.publish({ request: this.#request, ...details }));
  }
}

/** Publishes a dial that gave an HTTP/2 socket, or an error. */
export function traceDial(origin: string, outcome: { socket: Socket } | { error: Error }): void {
  const { host, hostname, protocol, port } = new URL(origin);
  const connectParams = { host, hostname, protocol, port, version: 'socket' in outcome ? 'h2' : undefined };
  CLIENT.beforeConnect.publish({ connectParams });
  ('socket' in outcome ? CLIENT.connected : CLIENT.connectError).publish({ connectParams, ...outcome });
}

function toBuffers(list: readonly string[]): Buffer[] {
  return list.map((text) => Buffer.from(text, 'latin1'));
}
