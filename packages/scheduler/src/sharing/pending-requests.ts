import type { AsyncResource } from 'node:async_hooks';
import { type NetError, notify, Roster, type RosterMember } from '@netweir/core/internal';

/** A request that has not ended. It is the async context of the call that made it. */
export interface PendingRequest extends AsyncResource, RosterMember {
  readonly ref: unknown;
  /** Ends it with this error, which it places at its own URL. */
  abort(error: NetError): void;
  /** As `abort`, for a signal's reason or a `cancel()`. */
  onAbort(reason: unknown): void;
  setLane(lane: number): void;
}

/** Whoever keeps track of a request. */
export interface Registry {
  /** The place in the queue that all its requests take. Without one, each goes to the back. */
  readonly seq?: number;
  add(request: PendingRequest): void;
  /** It has ended. Its last event follows. */
  remove(request: PendingRequest): void;
  /** Its last event has been sent, so its `ref` may now be done. */
  afterLastEvent(request: PendingRequest): void;
}

export interface RefHooks {
  readonly onRefActive?: ((ref: unknown) => void) | undefined;
  readonly onRefDone?: ((ref: unknown) => void) | undefined;
}

/** The unfinished requests of a Fetcher: all of them, and those of each `ref`. */
export class PendingRequests implements Registry {
  readonly all = new Roster<PendingRequest>();
  readonly #byRef = new Map<unknown, Set<PendingRequest>>();
  readonly #hooks: RefHooks;

  constructor(hooks: RefHooks) {
    this.#hooks = hooks;
  }

  add(request: PendingRequest): void {
    this.all.add(request);
    this.joinRef(request);
  }

  remove(request: PendingRequest): void {
    this.all.delete(request);
  }

  /** Call it in the request's async context. */
  joinRef(request: PendingRequest): void {
    const { ref } = request;
    if (ref === undefined) return;
    const requests = this.#byRef.get(ref);
    if (requests) return void requests.add(request);
    this.#byRef.set(ref, new Set([request]));
    if (this.#hooks.onRefActive) notify(this.#hooks.onRefActive, ref);
  }

  afterLastEvent(request: PendingRequest): void {
    const { ref } = request;
    const requests = ref === undefined ? undefined : this.#byRef.get(ref);
    if (!requests?.delete(request) || requests.size > 0) return;
    this.#byRef.delete(ref);
    if (this.#hooks.onRefDone) request.runInAsyncScope(notify, undefined, this.#hooks.onRefDone, ref);
  }

  withRef(ref: unknown): PendingRequest[] {
    return [...(this.#byRef.get(ref) ?? [])];
  }
}
