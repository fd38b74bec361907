import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, unlink, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve, sep } from 'node:path';
import { digestOf, type EntryKey } from '../rules/cache-key.js';
import { FORMAT_VERSION } from './entry-file.js';

export const OWNER_ONLY = { mode: 0o600 };
export const BODY_SUFFIX = '.body';

const SHARD_NAME = /^[\da-f]{2}$/;
const ENTRY_NAME = /^[\da-f]{32}-[\da-f]{32}(\.body)?$/;
const TEMPORARY_NAME = /^[\da-f-]{36}\.tmp$/;

/** Where the files of a disk cache are. Only files with the names that it gives are ever listed, and so deleted. */
export class CacheFolder {
  readonly root: string;
  readonly usageFile: string;

  constructor(dir: string) {
    this.root = resolve(dir, `netweir-cache-${FORMAT_VERSION}`);
    this.usageFile = `${this.root}${sep}usage`;
  }

  /** How the paths of all a URL's entries begin. */
  stemOf(url: string): string {
    const digest = digestOf(url);
    return `${this.root}${sep}${digest.slice(0, 2)}${sep}${digest}`;
  }

  entryFile(stem: string, { variant }: EntryKey): string {
    return `${stem}-${digestOf(variant).padEnd(32, '0')}`;
  }

  /** An empty file whose time changes when the URL is invalidated. There are 4,096, each for many URLs. */
  markFile(stem: string): string {
    return `${this.root}${sep}marks${sep}${basename(stem).slice(0, 3)}`;
  }

  temporaryFile(): string {
    return `${this.root}${sep}tmp${sep}${randomUUID()}.tmp`;
  }

  shards(): Promise<string[]> {
    return list(this.root, SHARD_NAME, 'isDirectory');
  }

  /** The entry files and body files of one shard. */
  filesIn(shard: string): Promise<string[]> {
    return list(shard, ENTRY_NAME, 'isFile');
  }

  temporaryFiles(): Promise<string[]> {
    return list(`${this.root}${sep}tmp`, TEMPORARY_NAME, 'isFile');
  }

  /** Readers see the old file or the new one, never a part. */
  async replace(path: string, bytes: Uint8Array): Promise<void> {
    const temporary = this.temporaryFile();
    try {
      await inFolder(temporary, () => writeFile(temporary, bytes, OWNER_ONLY));
      await inFolder(path, () => rename(temporary, path));
    } catch (error) {
      await removeFile(temporary);
      throw error;
    }
  }
}

/** Runs `create` again after making the folder of `path`, if that is missing: it may be deleted at any time. */
export async function inFolder<T>(path: string, create: () => Promise<T>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    ifMissing(error);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return create();
  }
}

/** For `catch`: swallows the error that a file is not there, and throws any other. */
export function ifMissing(error: unknown): undefined {
  const { code } = error as NodeJS.ErrnoException;
  if (code !== 'ENOENT' && code !== 'ENOTDIR') throw error;
}

export function removeFile(path: string): Promise<void> {
  return unlink(path).catch(ifMissing);
}

async function list(folder: string, name: RegExp, kind: 'isFile' | 'isDirectory'): Promise<string[]> {
  const found = (await readdir(folder, { withFileTypes: true }).catch(ifMissing)) ?? [];
  return found.filter((one) => one[kind]() && name.test(one.name)).map((one) => `${folder}${sep}${one.name}`);
}
