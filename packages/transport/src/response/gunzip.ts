import { crc32, createInflateRaw } from 'node:zlib';
import type { ByteQueue } from '@netweir/reader';
import { corrupt, cutShort, engineOptions, inflate, takeAll } from './inflate.js';

const FLAG = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

/**
 * Decodes gzip as browsers do: the footer may be missing, and other bytes may follow it. zlib's own framing
 * cannot tell a missing footer from half a body, so the frame is read here and only its content by zlib.
 */
export async function* gunzip(input: ByteQueue): AsyncGenerator<Uint8Array, void> {
  if (!startsMember(await input.peek(3))) throw corrupt('gzip', 'it has no gzip header');
  do {
    await skipHeader(input);
    let checksum = 0;
    let length = 0;
    for await (const chunk of inflate(createInflateRaw(engineOptions(input)), input, 'gzip')) {
      checksum = crc32(chunk, checksum);
      length += chunk.length;
      yield chunk;
    }
    const expected = Buffer.alloc(8);
    expected.writeUInt32LE(checksum);
    expected.writeUInt32LE(length % 2 ** 32, 4);
    const footer = await input.take(8);
    if (!expected.subarray(0, footer.length).equals(footer))
      throw corrupt('gzip', 'its checksum or length is wrong');
  } while (isNextMember(await input.peek(3)));
}

function startsMember(start: Uint8Array): boolean {
  return start.every((byte, i) => byte === [0x1f, 0x8b, 8][i]);
}

function isNextMember(start: Uint8Array): boolean {
  return start.length > 1 && startsMember(start);
}

async function skipHeader(input: ByteQueue): Promise<void> {
  const flags = (await takeAll(input, 10, 'gzip'))[3]!;
  if (flags & FLAG.extra) await takeAll(input, (await takeAll(input, 2, 'gzip')).readUInt16LE(), 'gzip');
  if (flags & FLAG.name) await skipText(input);
  if (flags & FLAG.comment) await skipText(input);
  if (flags & FLAG.headerCrc) await takeAll(input, 2, 'gzip');
}

async function skipText(input: ByteQueue): Promise<void> {
  for (let chunk; (chunk = await input.read());) {
    const end = chunk.indexOf(0);
    if (end >= 0) return input.unread(chunk.subarray(end + 1));
  }
  throw cutShort('gzip');
}
