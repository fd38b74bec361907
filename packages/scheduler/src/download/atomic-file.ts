import { createWriteStream } from 'node:fs';
import { chmod, link, lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { excerpt, NetError } from '@netweir/core/internal';

/** Refuses a path that cannot be written, and gives the mode of the file that is to be replaced, if there is one. */
export async function checkTarget(path: string, overwrite: boolean): Promise<number | undefined> {
  const found = await lstat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!found) return undefined;
  // A rename would replace a device such as /dev/null with a file.
  if (!found.isFile() && !found.isSymbolicLink())
    throw new NetError('FILE', `${excerpt(path, 300)} is not a regular file`);
  if (!overwrite) throw alreadyExists(path);
  return found.isFile() ? found.mode & 0o777 : undefined;
}

/** Writes a file that appears whole or not at all, making its folders. A file that it replaces keeps its mode. */
export async function writeAtomically(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  overwrite: boolean,
  mode?: number,
): Promise<void> {
  const part = join(dirname(path), `.netweir-${crypto.randomUUID()}.part`);
  await mkdir(dirname(path), { recursive: true });
  const file = createWriteStream(part, { flags: 'wx', mode, highWaterMark: 2 ** 20 });
  // A pipeline can fail before its file has been opened, which would then appear after it was removed.
  const closed = new Promise<void>((resolve) => file.once('close', resolve));
  try {
    await pipeline(chunks, file);
    if (mode !== undefined) await chmod(part, mode);
    await (overwrite ? rename(part, path) : moveToNewName(part, path));
  } finally {
    await closed;
    await rm(part, { force: true });
  }
}

/** A rename would replace a file that has appeared since the check; a link does not. */
async function moveToNewName(from: string, to: string): Promise<void> {
  const refuseExisting = (error: NodeJS.ErrnoException): never => {
    throw error.code === 'EEXIST' ? alreadyExists(to) : error;
  };
  await link(from, to).catch(async () => {
    // Some file systems have no links. Claiming the name first is as safe, and shows an empty file for a moment.
    await writeFile(to, '', { flag: 'wx' }).catch(refuseExisting);
    await rename(from, to);
  });
}

function alreadyExists(path: string): NetError {
  return new NetError('FILE_EXISTS', `${excerpt(path, 300)} exists already, and \`overwrite\` is not set`);
}
