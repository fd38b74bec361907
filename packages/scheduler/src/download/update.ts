import type { Stats } from 'node:fs';
import { lstat } from 'node:fs/promises';
import type { StreamResponse } from '../sharing/stream-response.js';
import { savedSizeOf } from './ranges.js';
import { type DownloadRecord, RecordFile } from './record-file.js';
import type { DownloadRequests } from './requests.js';
import { conditionsFor, isSameVersion, type Validators } from './validators.js';

interface UpdateRecord extends DownloadRecord {
  readonly validators: Validators;
  /** Of the file as it was saved, to notice that it was changed here since. */
  readonly size: number;
  readonly mtimeMs: number;
}

/**
 * Asks whether the server's file differs from the one at `path`. Gives a 304 only if it does not, any other response
 * as it came, and `undefined` if only the whole file can tell.
 */
export async function askIfChanged(
  requests: DownloadRequests,
  source: string,
  path: string,
  file: Stats,
): Promise<StreamResponse | undefined> {
  const record = await new RecordFile<UpdateRecord>(path, 'update').read();
  if (record === undefined) return askByFileTime(requests, file);
  const isCurrent = record.source === source && record.size === file.size && record.mtimeMs === file.mtimeMs;
  const conditions = isCurrent && record.validators && conditionsFor(record.validators);
  if (!conditions) return undefined;
  const live = await requests.send(conditions);
  return live.status !== 304 || isSameVersion(record.validators, live) ? live : undefined;
}

/** Notes which version the file at `path` is, for the next `askIfChanged`. */
export async function recordVersion(source: string, path: string, validators: Validators): Promise<void> {
  const { size, mtimeMs } = await lstat(path);
  await new RecordFile<UpdateRecord>(path, 'update').write({ source, validators, size, mtimeMs });
}

/** For a file that came from elsewhere. Its time alone would pass a copy that another program left unfinished. */
async function askByFileTime(requests: DownloadRequests, file: Stats): Promise<StreamResponse | undefined> {
  const head = await requests.send(undefined, 'HEAD');
  await head.body.bytes();
  const size = savedSizeOf(head, requests.options.decode === true);
  if (!head.ok || size !== file.size) return undefined;
  // A file that the server changed within the second in which this one was written must count as newer.
  const isWholeSecond = file.mtimeMs % 1000 === 0;
  const since = new Date(isWholeSecond ? file.mtimeMs : file.mtimeMs - 1000);
  return requests.send({ 'if-modified-since': since.toUTCString() });
}
