import { createHash, type Hash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { link, lstat, rename, rm, writeFile } from 'node:fs/promises';
import { sep } from 'node:path';
import { excerpt, NetError } from '@netweir/core/internal';

const READ_BYTES = 2 ** 20;

/** What is at `path`, if anything. A symbolic link is not followed. */
export function statIfPresent(path: string): Promise<Stats | undefined> {
  return lstat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}

/** The file or symbolic link that a download would replace. Refuses anything else. */
export async function statTarget(path: string): Promise<Stats | undefined> {
  const found = await statIfPresent(path);
  const namesFolder = path.endsWith('/') || path.endsWith(sep);
  // A rename would replace a device such as /dev/null with a file.
  if (namesFolder || (found && !found.isFile() && !found.isSymbolicLink()))
    throw new NetError('FILE', `${excerpt(path, 300)} is not a regular file`);
  return found;
}

/** Gives a finished file its name in one step. */
export async function moveIntoPlace(from: string, to: string, overwrite: boolean): Promise<void> {
  if (overwrite) return rename(from, to);
  const refuseExisting = (error: NodeJS.ErrnoException): never => {
    throw error.code === 'EEXIST' ? alreadyExists(to) : error;
  };
  // A rename would replace a file that has appeared since the download began; a link does not.
  await link(from, to).catch(async (error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') throw error;
    // Some file systems have no links. Claiming the name first is as safe, and shows an empty file for a moment.
    await writeFile(to, '', { flag: 'wx' }).catch(refuseExisting);
    await rename(from, to);
  });
  await rm(from, { force: true });
}

export function alreadyExists(path: string): NetError {
  return new NetError('FILE_EXISTS', `${excerpt(path, 300)} exists already, and \`overwrite\` is not set`);
}

/** Feeds a whole file to `hash`, and gives `hash` back. */
export async function hashFile<T extends { update(chunk: Uint8Array): unknown }>(
  path: string,
  hash: T,
  signal: AbortSignal,
): Promise<T> {
  for await (const chunk of createReadStream(path, { highWaterMark: READ_BYTES, signal }))
    hash.update(chunk as Buffer);
  return hash;
}

export async function haveSameBytes(first: string, second: string, signal: AbortSignal): Promise<boolean> {
  const digestOf = async (path: string): Promise<string> =>
    (await hashFile<Hash>(path, createHash('sha256'), signal)).digest('hex');
  const [one, other] = await Promise.all([digestOf(first), digestOf(second)]);
  return one === other;
}
