import { crc32 } from 'node:zlib';
import type { ResponseRecord } from '../rules/stored-response.js';

/** docs/guides/cache.md describes the format. Any change to it, or to how keys are made, needs a new version. */
export const FORMAT_VERSION = 1;
/** A longer body has a file of its own, so that it can be streamed, and is not copied when a 304 renews its head. */
export const MAX_INLINE_BYTES = 128 * 1024;
/** Such a file has a checksum for each block of this size. */
export const BLOCK_BYTES = 256 * 1024;

const MAGIC = Buffer.from(`netweir-cache ${FORMAT_VERSION}\n`);
const CHECKED_FROM = MAGIC.length + 4;
const JSON_FROM = CHECKED_FROM + 4;

/** A body is either within the entry file, or in a file beside it whose blocks have these checksums. */
export type BodyPlace =
  | { readonly length: number; readonly inline: readonly Uint8Array[]; readonly checksums?: undefined }
  | { readonly length: number; readonly inline?: undefined; readonly checksums: readonly number[] };

interface Description {
  /** The file's own name, so that one which is copied over another is noticed. */
  readonly name: string;
  readonly response: ResponseRecord;
  readonly length: number;
  readonly checksums: readonly number[] | undefined;
}

export function encodeEntry(name: string, response: ResponseRecord, body: BodyPlace): Buffer {
  const description: Description = { name, response, length: body.length, checksums: body.checksums };
  const json = Buffer.from(JSON.stringify(description));
  const file = Buffer.concat([MAGIC, Buffer.alloc(JSON_FROM - MAGIC.length), json, ...(body.inline ?? [])]);
  file.writeUInt32BE(json.length, CHECKED_FROM);
  file.writeUInt32BE(crc32(file.subarray(CHECKED_FROM)), MAGIC.length);
  return file;
}

/** Throws if the file is damaged. */
export function decodeEntry(name: string, file: Buffer): { response: ResponseRecord; body: BodyPlace } {
  const isWhole =
    MAGIC.compare(file, 0, MAGIC.length) === 0 &&
    file.readUInt32BE(MAGIC.length) === crc32(file.subarray(CHECKED_FROM));
  if (!isWhole) throw new Error(`The cache entry ${name} is damaged`);
  const bodyFrom = JSON_FROM + file.readUInt32BE(CHECKED_FROM);
  const description = JSON.parse(file.toString('utf8', JSON_FROM, bodyFrom)) as Description;
  if (description.name !== name) throw new Error(`The cache entry ${name} is a copy of another`);
  const { response, length, checksums } = description;
  return {
    response,
    body: checksums ? { length, checksums } : { length, inline: [file.subarray(bodyFrom)] },
  };
}
