import type { Stats } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { NetError, now, type ResponseInfo } from '@netweir/core/internal';
import { infoOf } from '@netweir/transport/internal';
import { IntegrityCheck } from '../integrity.js';
import type { StreamResponse } from '../sharing/stream-response.js';
import type { DownloadResult, VerifiedFile } from './options.js';
import { PartFile } from './part-file.js';
import { savedSizeOf } from './ranges.js';
import type { DownloadRequests } from './requests.js';
import { alreadyExists, hashFile, haveSameBytes, moveIntoPlace, statTarget } from './target-file.js';
import { checkHasFile, Transfer } from './transfer.js';
import { askIfChanged, recordVersion } from './update.js';
import { validatorsOf } from './validators.js';

export interface SavePlan {
  readonly path: string;
  /** As in `DownloadRecord`. */
  readonly source: string;
  readonly integrity: string | undefined;
  readonly overwrite: boolean;
  readonly resume: boolean;
  readonly update: boolean;
}

/** Brings the file at `plan.path` into being, or up to date. `first` is a response that has been asked for already. */
export async function save(
  requests: DownloadRequests,
  plan: SavePlan,
  first?: StreamResponse,
): Promise<DownloadResult | VerifiedFile> {
  const { path, source, integrity, overwrite, resume, update } = plan;
  const startedAtMs = now() - (first?.timings.totalMs ?? 0);
  const existing = await statTarget(path);
  const file = existing?.isFile() ? existing : undefined;
  const mayReplace = overwrite || update;
  /** The file, if it is to stay as it is where the server's is the same. */
  const kept = update || (resume && !overwrite) ? file : undefined;
  if (existing && !kept && !mayReplace) throw alreadyExists(path);

  const part = new PartFile(path, { source, resume, mode: file && permissionsOf(file) });
  await part.adopt();
  if (part.resumeOffset > 0) first = undefined;
  try {
    if (kept && integrity !== undefined) {
      if ((await hashFile(path, new IntegrityCheck(integrity), requests.signal)).matches()) {
        await part.discard();
        return { outcome: 'verified', path, bytes: kept.size, resumedBytes: 0 };
      }
      if (!mayReplace) throw alreadyExists(path);
    } else if (kept && part.resumeOffset === 0) {
      first = (await askIfChanged(requests, source, path, kept)) ?? (await requests.send());
      if (first.status === 304) {
        await first.body.bytes();
        await part.discard();
        return {
          ...timed(first, startedAtMs),
          outcome: 'unchanged',
          path,
          bytes: kept.size,
          resumedBytes: 0,
        };
      }
      checkHasFile(first);
      const size = first.ok ? savedSizeOf(first, requests.options.decode === true) : undefined;
      if (!mayReplace && (size ?? kept.size) !== kept.size) throw alreadyExists(path);
    }

    const transfer = new Transfer(requests, part);
    const head = await transfer.run(first);
    const { size: bytes, representation } = part;
    if (integrity !== undefined)
      (await hashFile(part.path, new IntegrityCheck(integrity), requests.signal)).verify(head);
    const isUnchanged = kept?.size === bytes && (await haveSameBytes(path, part.path, requests.signal));
    requests.signal.throwIfAborted();
    if (isUnchanged) await part.discard();
    else {
      if (file) await chmod(part.path, permissionsOf(file));
      await moveIntoPlace(part.path, path, mayReplace);
      await part.forget();
    }
    if (update) await recordVersion(source, path, representation?.validators ?? validatorsOf(head));
    const outcome = isUnchanged ? 'unchanged' : existing ? 'replaced' : 'created';
    return { ...timed(head, startedAtMs), outcome, path, bytes, resumedBytes: transfer.resumedBytes };
  } catch (error) {
    await (spoilsPart(error) ? part.discard() : part.abandon());
    throw error;
  }
}

/** Whether going on from the part could only fail again. */
function spoilsPart(error: unknown): boolean {
  return error instanceof NetError && (error.code === 'INTEGRITY' || error.code === 'FILE_EXISTS');
}

function permissionsOf(file: Stats): number {
  return file.mode & 0o777;
}

/** The head, with `downloadMs` standing for all the rest of the download. */
function timed(head: ResponseInfo, startedAtMs: number): ResponseInfo {
  const { timings } = head;
  const totalMs = Math.max(now() - startedAtMs, timings.totalMs);
  return infoOf(head, { ...timings, downloadMs: timings.downloadMs + totalMs - timings.totalMs, totalMs });
}
