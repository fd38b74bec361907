import {
  aborted,
  Collector,
  type NetError,
  now,
  PEEK_BYTES,
  rejectWithCallerStack,
  type ResponseInfo,
} from '@netweir/core/internal';
import { ByteQueue, ProgressReader } from '@netweir/reader';
import { LoneRequest } from './lone-request.js';
import type { FetchResponseOptions } from './caller-options.js';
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
  return new Promise((resolve) => {
    const collector = new Collector();
    const request: LoneRequest = new LoneRequest(url, options, false, {
      write: (chunk) => collector.write(chunk),
      end: () => resolve(new BufferedResponse(request.describe(now()), collector.bytes())),
      fail: (error) => resolve(rejectWithCallerStack(error as NetError)),
    });
    request.start();
  });
}

/** Follows redirects and gives the response once its head and its first 5 KiB are there. */
export async function fetchResponseTop(
  url: string | URL,
  options: FetchResponseOptions = {},
): Promise<ResponseTop> {
  const request: LoneRequest = new LoneRequest(url, options, true, {
    write: (chunk) => queue.write(chunk),
    end: () => queue.end(),
    fail: (error) => queue.fail(error),
  });
  const queue = new ByteQueue(request, 0);
  request.start();
  const peek = await queue.peek(PEEK_BYTES).catch(rejectWithCallerStack);
  const rest = {
    [Symbol.asyncIterator]: () => queue[Symbol.asyncIterator](),
    destroy: () => queue.abort(aborted()),
  };
  return new ResponseTop(request.describe(), peek, new ProgressReader(rest));
}
