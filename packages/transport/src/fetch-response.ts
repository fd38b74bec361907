import { aborted, Collector, PEEK_BYTES, type ResponseInfo } from '@netweir/core/internal';
import { ByteQueue, ProgressReader } from '@netweir/reader';
import { Call } from './call.js';
import type { FetchResponseOptions } from './call-options.js';
import { BaseResponse, BufferedResponse } from './response/responses.js';

/** The head of a response, the start of its body, and the way to the rest. */
export class ResponseTop extends BaseResponse {
  constructor(
    info: ResponseInfo,
    /** The first 5 KiB, or all of a shorter body. */
    readonly peek: Uint8Array,
    /** The body from byte 0, the peeked bytes included. Read it to its end or cancel it. */
    readonly body: ProgressReader,
  ) {
    super(info);
  }
}

/** Follows redirects and gives the whole response, whatever its status. */
export function fetchResponseComplete(
  url: string | URL,
  options: FetchResponseOptions = {},
): Promise<BufferedResponse> {
  return new Promise((resolve, reject) => {
    const collector = new Collector();
    const call: Call = new Call(url, options, false, {
      write: (chunk) => collector.write(chunk),
      end: () => resolve(new BufferedResponse(call.describe(performance.now()), collector.bytes())),
      fail: reject,
    });
    call.start();
  });
}

/** Follows redirects and gives the response once its head and its first 5 KiB are there. */
export async function fetchResponseTop(
  url: string | URL,
  options: FetchResponseOptions = {},
): Promise<ResponseTop> {
  const call: Call = new Call(url, options, true, {
    write: (chunk) => queue.write(chunk),
    end: () => queue.end(),
    fail: (error) => queue.fail(error),
  });
  const queue = new ByteQueue(call, 0);
  call.start();
  const peek = await queue.peek(PEEK_BYTES);
  const rest = {
    [Symbol.asyncIterator]: () => queue[Symbol.asyncIterator](),
    destroy: () => queue.abort(aborted()),
  };
  return new ResponseTop(call.describe(), peek, new ProgressReader(rest));
}
