import { aborted, NetError, type ResponseInfo, toNetError } from '@netweir/core/internal';
import type { BodyReader, ReaderOwner, ReaderSeat, SharedBody } from '@netweir/shared-body/internal';
import { BaseResponse, BufferedResponse, type ResponseHead } from '@netweir/transport/internal';

/** The caller whose readers a `StreamShare` keeps. */
export interface ShareOwner {
  /** Unset once its readers have gone. */
  readonly share: StreamShare | undefined;
  onUnread(error: NetError | undefined): void;
}

/** One caller's readers of a shared body. It holds none of them, so that those a user drops can be collected. */
export class StreamShare implements ReaderOwner {
  readonly head: ResponseHead;
  readonly #caller: ShareOwner;
  readonly #body: SharedBody;
  readonly #seats = new Set<ReaderSeat>();
  /** Why its last reader went, unless that one read to the end. */
  #error: NetError | undefined;
  /** How to fail each pending peek, and the reader that must not be collected under it. */
  #peeks: Map<(error: NetError) => void, BodyReader> | undefined;

  constructor(caller: ShareOwner, body: SharedBody, head: ResponseHead) {
    this.#caller = caller;
    this.#body = body;
    this.head = head;
  }

  /** Other callers may keep the body going after this one's readers have gone, but its limits no longer watch it. */
  get refusal(): NetError | undefined {
    if (this.#caller.share === this) return undefined;
    return this.#error ?? new NetError('LAGGED', 'This reader subscribed after the body was read', this.head);
  }

  subscribe(maxLagBytes: number | undefined): BodyReader {
    return this.#body.subscribe({ maxLagBytes, owner: this });
  }

  peek(reader: BodyReader): Promise<Uint8Array<ArrayBuffer>> {
    return new Promise((resolve, reject) => {
      const peeks = (this.#peeks ??= new Map()).set(reject, reader);
      const peeked = this.#body.peek().then(resolve, reject);
      void peeked.then(() => peeks.delete(reject));
      if (this.#error) reject(this.#error);
    });
  }

  /** False if there was no reader to fail. */
  evict(error: NetError): boolean {
    if (this.#seats.size === 0) return false;
    for (const seat of this.#seats) seat.evict(error);
    return true;
  }

  cancel(reason: unknown): void {
    if (this.#seats.size > 0) this.evict(aborted(reason, this.head));
  }

  onReaderCame(seat: ReaderSeat): void {
    this.#seats.add(seat);
  }

  onReaderLeft(seat: ReaderSeat, error: Error | undefined): void {
    this.#seats.delete(seat);
    if (this.#seats.size > 0) return;
    const failure = error && toNetError(error, 'ABORTED', 'The body was let go');
    this.#error = failure && failure.url === undefined ? failure.at(this.head) : failure;
    if (this.#error) for (const reject of this.#peeks?.keys() ?? []) reject(this.#error);
    if (this.#caller.share === this) this.#caller.onUnread(this.#error);
  }
}

/** A response whose body is still arriving. Read it, or let go with `break`, `cancel()` or `await using`. */
export class StreamResponse extends BaseResponse implements AsyncDisposable {
  /** The body from byte 0. Its chunks are shared with other readers: do not change them. */
  readonly body: BodyReader;
  readonly #share: StreamShare;

  constructor(info: ResponseInfo, share: StreamShare) {
    super(info);
    this.#share = share;
    this.body = share.subscribe(undefined);
  }

  /** The first 5 KiB, or all of a shorter body. Consumes nothing. */
  peek(): Promise<Uint8Array<ArrayBuffer>> {
    return this.#share.peek(this.body);
  }

  /**
   * One more reader, from byte 0; subscribe before the others are past the first MiB, or it gets `LAGGED`.
   * With `maxLagBytes` it also gets `LAGGED` on falling further than that behind the fastest.
   */
  subscribe(options: { readonly maxLagBytes?: number | undefined } = {}): BodyReader {
    return this.#share.subscribe(options.maxLagBytes);
  }

  /** Reads `body` whole, for `text()` or `json()`. Only `maxBytes`, if it was set, bounds it. */
  async buffer(): Promise<BufferedResponse> {
    return new BufferedResponse(this, await this.body.bytes());
  }

  /** Lets go of `body` and of every reader from `subscribe`. Other callers of the same fetch go on. */
  cancel(reason?: unknown): void {
    this.#share.cancel(reason);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return Promise.resolve(this.cancel());
  }
}
