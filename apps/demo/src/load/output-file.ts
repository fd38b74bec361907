import { lstat, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { describeCause } from '@netweir/core/internal';
import { UsageError } from '../run-command.js';

/** Refuses an unusable path before any work is done for it, and gives the function that writes the file. */
export async function prepareOutput(
  flag: string,
  path: string | undefined,
  force = false,
): Promise<((text: string) => Promise<void>) | undefined> {
  if (path === undefined) return undefined;
  const unwritable = (error: unknown): string => `${flag} cannot be written: ${describeCause(error)}`;
  const found = await lstat(path).catch(() => undefined);
  if (found?.isDirectory()) throw new UsageError(`${flag}: ${path} is a folder`);
  if (found && !force) throw new UsageError(`${flag}: ${path} exists already, and --force is not set`);
  await mkdir(dirname(path), { recursive: true }).catch((error) => {
    throw new UsageError(unwritable(error));
  });
  return (text) =>
    writeFile(path, text, { flag: force ? 'w' : 'wx' }).catch((error) => {
      throw new Error(unwritable(error));
    });
}
