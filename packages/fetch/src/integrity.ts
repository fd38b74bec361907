import { IntegrityCheck, type StreamResponse } from '@netweir/scheduler/internal';

/** The check that `integrity` asks for, if any. The standard passes over algorithms that it does not know. */
export function checkFor(integrity: string): IntegrityCheck | undefined {
  const known = integrity.match(/(?<!\S)sha(?:256|384|512)-\S*/gi);
  return known ? new IntegrityCheck(known.join(' ')) : undefined;
}

/** The whole body, as no byte may be seen before all have been checked. Throws `INTEGRITY`. */
export async function verifiedBody(
  live: StreamResponse,
  check: IntegrityCheck,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await live.body.bytes();
  check.update(bytes);
  check.verify(live);
  return bytes;
}
