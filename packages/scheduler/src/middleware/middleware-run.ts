import { AsyncResource } from 'node:async_hooks';
import {
  aborted,
  type AbortWatcher,
  type DeadlineOwner,
  ignoreRejection,
  isByteSource,
  NetError,
  now,
  rejectWithCallerStack,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { BodyStream, BufferedResponse, totalTimeout } from '@netweir/transport/internal';
import { PRIORITIES } from '../lanes.js';
import type { Middleware, MiddlewareRequest } from '../options.js';
import type { AnyResponse, Resolve } from '../sharing/caller.js';
import { Countdown } from '../sharing/countdown.js';
import type { PendingRequest, PendingRequests, Registry } from '../sharing/pending-requests.js';
import { StreamResponse } from '../sharing/stream-response.js';
import { withMeantHeaders } from './passed-headers.js';

/** Submits what has passed the last middleware. `isFirst` is true for the first such request of a run. */
export type Submit = (
  request: MiddlewareRequest,
  run: MiddlewareRun,
  isFirst: boolean,
) => Promise<AnyResponse>;

/**
 * One call on its way through the middleware. To the Fetcher it is one pending request, however many it submits: it
 * passes a cancel or a new priority on to them, and it ends when it has its answer and they have all ended.
 */
export class MiddlewareRun
  extends AsyncResource
  implements PendingRequest, Registry, AbortWatcher, DeadlineOwner
{
  rosterIndex = -1;
  /** A request that is sent again keeps the call's place in the queue, as a retry does. */
  readonly seq: number;
  readonly streaming: boolean;
  readonly ref: unknown;
  readonly #request: MiddlewareRequest;
  readonly #signal: AbortSignal | null | undefined;
  readonly #body: BodyStream | undefined;
  readonly #totalTimeoutMs: number;
  /** Runs while only the middleware is at work. Each request that it submits has a total timeout of its own. */
  readonly #countdown: Countdown;
  readonly #stack: readonly Middleware[];
  readonly #pending: PendingRequests;
  readonly #submit: Submit;
  /** What it has submitted. A stream stays here after it has arrived, as a cancel also ends its unread bytes. */
  readonly #submitted: PendingRequest[] = [];
  #unfinished = 0;
  /** The streams that `next` has given. All but the one that is returned are let go at the end. */
  #streams: StreamResponse[] | undefined;
  /** Unset once the caller has its answer. */
  #resolve: Resolve | undefined;
  #abortedWith: NetError | undefined;
  /** Set by `setLane`. It wins over the priority of whatever is submitted later. */
  #lane: number | undefined;

  constructor(
    seq: number,
    request: MiddlewareRequest,
    stack: readonly Middleware[],
    totalTimeoutMs: number,
    pending: PendingRequests,
    submit: Submit,
    resolve: Resolve,
  ) {
    super('netweir.middleware');
    this.seq = seq;
    this.streaming = request.streaming === true;
    this.ref = request.ref;
    this.#request = request;
    this.#signal = request.signal;
    this.#body = isByteSource(request.body) ? new BodyStream(request.body) : undefined;
    this.#totalTimeoutMs = totalTimeoutMs;
    this.#countdown = new Countdown(this, totalTimeoutMs, true);
    this.#stack = stack;
    this.#pending = pending;
    this.#submit = submit;
    this.#resolve = resolve;
  }

  start(): void {
    const signal = this.#signal;
    this.#pending.add(this);
    if (signal?.aborted) this.onAbort(signal.reason);
    if (this.#abortedWith) return;
    if (signal) watchAbort(signal, this);
    const result = this.#call(0, this.#request);
    result.then(
      (response) => this.#settle(response),
      () => this.#settle(result as Promise<never>),
    );
    this.#review();
  }

  abort(cause: NetError): void {
    const { method = 'GET', url } = this.#request;
    const error = (this.#abortedWith ??= cause.at({ method: String(method).toUpperCase(), url }));
    for (const request of this.#submitted) request.abort(cause);
    if (this.#resolve) this.#settle(rejectWithCallerStack(error));
  }

  onAbort(reason: unknown): void {
    this.abort(aborted(reason));
  }

  onDeadline(): void {
    this.abort(totalTimeout(this.#totalTimeoutMs));
  }

  setLane(lane: number): void {
    this.#lane = lane;
    for (const request of this.#submitted) request.setLane(lane);
  }

  add(request: PendingRequest): void {
    this.#submitted.push(request);
    this.#countdown.pause(now());
    // A middleware may go on in the background after it has answered.
    if (this.#unfinished++ === 0 && this.rosterIndex < 0) this.#pending.add(this);
    if (!Object.is(request.ref, this.ref)) this.#pending.joinRef(request);
  }

  remove(): void {}

  afterLastEvent(request: PendingRequest): void {
    this.#pending.afterLastEvent(request);
    this.#unfinished--;
    this.#review();
  }

  /** Runs the middleware at `index`, and checks what it returns. Past the last one, it submits the request. */
  async #call(index: number, request: MiddlewareRequest): Promise<AnyResponse> {
    const middleware = this.#stack[index];
    if (middleware === undefined) return this.#send(request);
    const response = await middleware(request, (passed) => {
      const result = this.#next(index + 1, request, passed);
      // The middleware may drop it, as one that forgets to return it does.
      ignoreRejection(result);
      return result;
    });
    if (response instanceof StreamResponse && response.body.used)
      throw misuse(
        'must not read the `body` of the stream that it returns; `peek()` and `subscribe()` take nothing from it',
      );
    if (response instanceof (this.streaming ? StreamResponse : BufferedResponse)) return response;
    throw misuse(`must return the ${this.streaming ? 'streamed' : 'buffered'} response that \`next\` gives`);
  }

  async #next(index: number, given: MiddlewareRequest, passed: MiddlewareRequest): Promise<AnyResponse> {
    if (typeof passed !== 'object' || passed === null)
      throw misuse('must call `next` with a request, such as `next({ ...request })`');
    return await this.#call(index, withMeantHeaders(given, passed));
  }

  #send(request: MiddlewareRequest): Promise<AnyResponse> {
    if (this.#abortedWith) throw this.#abortedWith;
    const sent = this.#lane === undefined ? request : { ...request, priority: PRIORITIES[this.#lane] };
    const result = this.#submit(sent, this, this.#submitted.length === 0);
    if (!this.streaming) return result;
    return result.then((stream) => {
      if (this.#resolve) (this.#streams ??= []).push(stream as StreamResponse);
      else (stream as StreamResponse).cancel();
      return stream;
    });
  }

  #settle(result: AnyResponse | Promise<never>): void {
    const resolve = this.#resolve;
    this.#resolve = undefined;
    for (const stream of this.#streams?.splice(0) ?? []) if (stream !== result) stream.cancel();
    if (resolve) resolve(result);
    else if (result instanceof StreamResponse) result.cancel();
    this.#review();
  }

  /** With no request under way, either the middleware is at work or the run is over. */
  #review(): void {
    if (this.#unfinished > 0) return;
    if (this.#resolve) return this.#countdown.run(now());
    this.#countdown.stop();
    if (this.#submitted.length === 0) this.#body?.close();
    if (this.#signal) unwatchAbort(this.#signal, this);
    this.#pending.remove(this);
    this.#pending.afterLastEvent(this);
  }
}

function misuse(what: string): NetError {
  return new NetError('INVALID_REQUEST', `A \`middleware\` ${what}`);
}
