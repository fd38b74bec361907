import { AsyncResource } from 'node:async_hooks';
import {
  aborted,
  type AbortWatcher,
  NetError,
  rejectWithCallerStack,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { BufferedResponse } from '@netweir/transport';
import { PRIORITIES } from '../lanes.js';
import type { Middleware, MiddlewareRequest } from '../options.js';
import type { AnyResponse, Resolve } from '../sharing/caller.js';
import type { PendingRequest, PendingRequests, Registry } from '../sharing/pending-requests.js';
import { StreamResponse } from '../sharing/stream-response.js';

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
export class MiddlewareRun extends AsyncResource implements PendingRequest, Registry, AbortWatcher {
  rosterIndex = -1;
  readonly streaming: boolean;
  readonly ref: unknown;
  readonly #request: MiddlewareRequest;
  readonly #signal: AbortSignal | null | undefined;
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
    request: MiddlewareRequest,
    stack: readonly Middleware[],
    pending: PendingRequests,
    submit: Submit,
    resolve: Resolve,
  ) {
    super('netweir.middleware');
    this.streaming = request.streaming === true;
    this.ref = request.ref;
    this.#request = request;
    this.#signal = request.signal;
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

  setLane(lane: number): void {
    this.#lane = lane;
    for (const request of this.#submitted) request.setLane(lane);
  }

  add(request: PendingRequest): void {
    this.#submitted.push(request);
    // A middleware may go on in the background after it has answered.
    if (this.#unfinished++ === 0 && this.rosterIndex < 0) this.#pending.add(this);
    if (!Object.is(request.ref, this.ref)) this.#pending.joinRef(request);
  }

  remove(): void {}

  leaveRef(request: PendingRequest): void {
    this.#pending.leaveRef(request);
    this.#unfinished--;
    this.#endIfDone();
  }

  /** Runs the middleware at `index`, and checks what it returns. Past the last one, it submits the request. */
  async #call(index: number, request: MiddlewareRequest): Promise<AnyResponse> {
    if (typeof request !== 'object' || request === null)
      throw misuse('must call `next` with a request, such as `next({ ...request })`');
    const middleware = this.#stack[index];
    if (middleware === undefined) return this.#send(request);
    const response = await middleware(request, (next) => this.#call(index + 1, next));
    if (response instanceof (this.streaming ? StreamResponse : BufferedResponse)) return response;
    throw misuse(`must return the ${this.streaming ? 'streamed' : 'buffered'} response that \`next\` gives`);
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
    this.#endIfDone();
  }

  #endIfDone(): void {
    if (this.#resolve || this.#unfinished > 0) return;
    if (this.#signal) unwatchAbort(this.#signal, this);
    this.#pending.remove(this);
    this.#pending.leaveRef(this);
  }
}

function misuse(what: string): NetError {
  return new NetError('INVALID_REQUEST', `A \`middleware\` ${what}`);
}
