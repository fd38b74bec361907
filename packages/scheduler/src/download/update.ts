import { createReadStream, type Stats } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { StreamResponse } from '../sharing/stream-response.js';
import { wholeSizeOf } from './ranges.js';
import { type DownloadRecord, RecordFile } from './record-file.js';
import type { DownloadRequests } from './requests.js';
import { conditionsFor, isSameVersion, type Validators } from './validators.js';

/** So much of a file with no record is compared with the server's. It must be within what `peek()` gives. */
const SAMPLE_BYTES = 4096;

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
  if (record === undefined)
    return (await beginsAlike(requests, path, file)) ? askByFileTime(requests, file) : undefined;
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

/** Whether the server's file has the same size and first bytes. A time alone would pass a cut copy, or another file. */
async function beginsAlike(requests: DownloadRequests, path: string, file: Stats): Promise<boolean> {
  const sample = await requests.send({ range: `bytes=0-${SAMPLE_BYTES - 1}` });
  if (!sample.ok || wholeSizeOf(sample, requests.options.decode === true) !== file.size) return false;
  const theirs = await sample.peek().catch(() => undefined);
  const ours = await buffer(createReadStream(path, { end: SAMPLE_BYTES - 1 }));
  return theirs !== undefined && ours.equals(theirs.subarray(0, SAMPLE_BYTES));
}

function askByFileTime(requests: DownloadRequests, file: Stats): Promise<StreamResponse> {
  // A file that the server changed within the second in which this one was written must count as newer.
  const isWholeSecond = file.mtimeMs % 1000 === 0;
  const since = new Date(isWholeSecond ? file.mtimeMs : file.mtimeMs - 1000);
  return requests.send({ 'if-modified-since': since.toUTCString() });
}
