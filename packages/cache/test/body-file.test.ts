import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { BodyFiles } from '../src/stores/body-file.js';
import { BLOCK_BYTES } from '../src/stores/entry-file.js';
import { newFolder } from './harness.js';

test('bodies that are read slowly but steadily hold up no other', async () => {
  // With a pause after each block, no machine gets through so many within the time of a turn.
  const checksums = Array(100).fill(crc32(Buffer.alloc(BLOCK_BYTES)));
  const place = { path: join(newFolder(), 'body'), length: checksums.length * BLOCK_BYTES, checksums };
  writeFileSync(place.path, Buffer.alloc(place.length));
  const files = new BodyFiles();
  const open = (end) => files.open(place, { start: 0, end });
  const bodies = await Promise.all(Array.from({ length: 8 }, () => open(place.length)));
  let ended = 0;
  for (const body of bodies) {
    const write = () => {
      setTimeout(() => body.resume(), 2);
      return false;
    };
    body.sendTo({ write, end: () => ended++ });
  }
  bodies.push(await open(1));
  for (const body of bodies) body.cancel();
  expect(ended).toBe(0);
});
