import { layerHeaders, NetError } from '@netweir/core/internal';
import { checkWholeFile, type Fetcher, type RequestOptions } from '@netweir/scheduler/internal';
import { writeOut } from '../terminal/stdout.js';
import { plain } from '../terminal/text.js';

/** Streams a 2xx body to stdout: byte for byte, but to a terminal only as text that cannot steer it. */
export async function printBody(
  fetcher: Fetcher,
  url: string,
  options: RequestOptions,
  signal: AbortSignal,
): Promise<void> {
  const live = await fetcher.stream(url, options);
  try {
    checkWholeFile(live, layerHeaders(options.headers).get('range') != null);
    const decoder = process.stdout.isTTY ? new TextDecoder() : undefined;
    for await (const chunk of live.body) {
      if (decoder && chunk.includes(0))
        throw new NetError('FILE', 'The body is not text; save it with --output, or pipe it', live);
      await writeOut(decoder ? harmless(decoder.decode(chunk, { stream: true })) : chunk, signal);
    }
  } finally {
    live.cancel();
  }
}

function harmless(text: string): string {
  return text.replaceAll('\r', '').replace(/[^\n\t]+/g, (part) => plain(part, Infinity));
}
