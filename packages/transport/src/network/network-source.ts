import {
  Deadline,
  type DeadlineOwner,
  type Flow,
  NetError,
  now,
  pump,
  type Sink,
} from '@netweir/core/internal';
import { BodyGuard } from '@netweir/reader';
import { refusalOfName } from '../connect/address-guard.js';
import type { Hop, HopSource, Sender } from '../hop.js';
import type { Network } from '../options.js';
import { headersTimeout } from '../response/response-head.js';
import { networkError } from './network-errors.js';
import { readResponse, toRequest } from './web-messages.js';

/** The user's `network` function as a source, under the timeouts and the address guard that sockets have. */
export function networkSource(network: Network): HopSource<Sender> {
  return { start: (hop, to) => new NetworkExchange(hop, to).start(network) };
}

class NetworkExchange implements Flow, Sink, DeadlineOwner {
  readonly #hop: Hop;
  readonly #abort = new AbortController();
  readonly #deadline = new Deadline(this, true);
  /** Unset once the exchange is over. */
  #to: Sender | undefined;
  #guard: BodyGuard | undefined;
  #awaited = true;
  /** Body bytes still to come, if the response gave its length. */
  #remainingBytes: number | undefined;

  constructor(hop: Hop, to: Sender) {
    this.#hop = hop;
    this.#to = to;
  }

  start(network: Network): this {
    this.#exchange(network).catch((error: Error) => this.fail(error));
    return this;
  }

  resume(): void {
    this.#guard?.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#awaited = awaited;
    this.#deadline.setKeepsAlive(awaited);
    this.#guard?.setAwaited(awaited);
  }

  cancel(): void {
    if (this.#stop()) this.#abort.abort();
  }

  onDeadline(): void {
    this.fail(headersTimeout(this.#hop));
  }

  write(chunk: Uint8Array): boolean {
    if (this.#remainingBytes !== undefined) this.#remainingBytes -= chunk.length;
    return this.#to?.write(chunk) ?? false;
  }

  end(): void {
    if (!this.#remainingBytes) return this.#stop()?.end();
    const how = this.#remainingBytes > 0 ? 'shorter' : 'longer';
    const reason = `The body that \`network\` gave is ${how} than its Content-Length`;
    this.fail(new NetError(this.#remainingBytes > 0 ? 'TRUNCATED' : 'PROTOCOL', reason));
  }

  fail(error: Error): void {
    const to = this.#to;
    this.cancel();
    to?.fail(networkError(error, this.#guard !== undefined));
  }

  async #exchange(network: Network): Promise<void> {
    const hop = this.#hop;
    const refusal = refusalOfName(hop, '`network`');
    if (refusal) throw refusal;
    await this.#clearToSend();
    if (this.#to === undefined) return;
    const request = toRequest(hop, this.#abort.signal, (sentBytes) => {
      this.#deadline.extend();
      this.#to?.onUploaded(sentBytes);
    });
    const startedAtMs = now();
    this.#deadline.start(hop.settings.values.headersTimeoutMs);
    const { body, length, ...answer } = await readResponse(hop, await network(request));
    if (Buffer.isBuffer(hop.body?.content)) this.#to?.onUploaded(hop.body.content.length);
    this.#deadline.stop();
    this.#remainingBytes = length;

    // The pump's first chunk comes a microtask later, after the head.
    const flow = pump(body, {
      write: (chunk) => guard.write(chunk),
      end: () => guard.end(),
      fail: (error) => guard.fail(error),
    });
    const guard = (this.#guard = new BodyGuard(flow, this, hop.settings.values));
    if (this.#to === undefined) return guard.cancel();
    if (!this.#awaited) guard.setAwaited(false);
    this.#to.onHead({
      hop,
      ...answer,
      httpVersion: '1.1',
      remoteAddress: undefined,
      streamLimit: 0,
      cacheStatus: undefined,
      startedAtMs,
      sentAtMs: startedAtMs,
      headAtMs: now(),
    });
  }

  #clearToSend(): Promise<void> {
    return new Promise((resolve) => {
      const ask = (): void => {
        if (this.#to?.clearToSend({ onMaySend: ask }) !== false) resolve();
      };
      ask();
    });
  }

  /** Ends the exchange, and gives its receiver unless it was over already. */
  #stop(): Sender | undefined {
    const to = this.#to;
    this.#to = undefined;
    this.#deadline.stop();
    this.#guard?.cancel();
    return to;
  }
}
