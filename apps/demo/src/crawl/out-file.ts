import * as fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { describeCause } from '@netweir/core/internal';
import { UsageError } from '../run-command.js';
import { formatBytes } from '../terminal/text.js';
import { lockFile } from './out-lock.js';
import type { Output, Step } from './output.js';
import { differences, type Plan } from './plan.js';
import { headerLine, isStateFile, type OutMark, readHeader, readSteps, stepLine } from './state-file.js';

export interface OutFileOptions {
  readonly plan: Plan;
  readonly resume: boolean;
  /** Given each stored step whose rows are all in the file. */
  readonly restore: (step: Step) => Promise<void>;
  readonly warn: (message: string) => void;
}

/** The lengths at which the two files agree. */
interface Agreement {
  readonly out: OutMark;
  readonly stateBytes: number;
}

const EMPTY: OutMark = { bytes: 0, crc32: 0 };
const READ_BYTES = 2 ** 20;

/**
 * `--out` and its state. Both only grow: first a step's rows, then the step, which says how long the output is by
 * then. So wherever either was cut, there is a last step on which they agree, and `--resume` goes on from it. Neither
 * is changed until every check has passed.
 */
export async function openOutFile(given: string, options: OutFileOptions): Promise<Output> {
  const path = fs.lstatSync(given, { throwIfNoEntry: false })?.isSymbolicLink()
    ? fs.realpathSync(given)
    : given;
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new UsageError(`--out: ${given} is not a regular file. Without --out, the rows go to stdout`);
  }
  const unlock = await writing(path, () => lockFile(path));
  try {
    const statePath = `${path}.state`;
    const agreed = await findAgreement(path, statePath, options);
    return await writing(path, () => appendFrom(agreed, path, statePath, options.plan, unlock));
  } catch (error) {
    unlock();
    throw error;
  }
}

/** `undefined` for a crawl that begins. */
async function findAgreement(
  path: string,
  statePath: string,
  options: OutFileOptions,
): Promise<Agreement | undefined> {
  const { plan, resume, restore, warn } = options;
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size;
  if (size !== undefined && !resume) {
    throw new Error(`${path} exists. Add --resume to go on with its crawl, or delete it to begin again`);
  }
  const state = fs.existsSync(statePath) ? fs.readFileSync(statePath) : Buffer.alloc(0);
  if (!isStateFile(state)) throw new Error(`${statePath} exists, and is not the state of a crawl`);
  const header = resume ? readHeader(state, statePath) : undefined;
  if (header === undefined) {
    if (size) throw new Error(`${path} cannot be resumed, as ${statePath} is missing or empty`);
    return undefined;
  }
  const changes = differences(header.plan, plan);
  if (changes.length > 0) {
    throw new UsageError(`--resume needs the options that the crawl began with: ${changes.join('; ')}`);
  }

  let agreed: Agreement = { out: EMPTY, stateBytes: header.end };
  for (const [step, stateBytes] of readSteps(state, header.end, statePath)) {
    if (step.out.bytes > (size ?? 0)) break;
    await restore(step);
    agreed = { out: step.out, stateBytes };
  }
  if (size !== undefined && !(await continuesFrom(agreed.out, path, plan))) {
    throw new Error(`${path} has been changed since the crawl wrote it, so it cannot be resumed`);
  }
  const surplus = (size ?? 0) - agreed.out.bytes;
  if (surplus > 0) warn(`The last ${formatBytes(surplus)} of ${path} were unfinished, and are written again`);
  return agreed;
}

/** Whether the file holds what the mark says, and then at most what looks like more rows. */
async function continuesFrom(mark: OutMark, path: string, { format }: Plan): Promise<boolean> {
  const rowStart = format === 'jsonl' ? '{"url":"http' : mark.bytes === 0 ? 'url,finalUrl,' : 'http';
  let [left, checksum, tail] = [mark.bytes, 0, ''];
  const chunks = fs.createReadStream(path, { end: mark.bytes + rowStart.length, highWaterMark: READ_BYTES });
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    const marked = chunk.subarray(0, left);
    if (marked.length > 0) checksum = crc32(marked, checksum);
    left -= marked.length;
    tail += chunk.toString('latin1', marked.length);
  }
  // A CSV cell may be quoted.
  const start = tail.replace(/^"/, '').slice(0, rowStart.length);
  return checksum === mark.crc32 && rowStart.startsWith(start);
}

function appendFrom(
  agreed: Agreement | undefined,
  path: string,
  statePath: string,
  plan: Plan,
  unlock: () => void,
): Output {
  let mark = agreed?.out ?? EMPTY;
  if (agreed) fs.truncateSync(statePath, agreed.stateBytes);
  else {
    fs.rmSync(statePath, { force: true });
    // It will hold the site's cookies.
    fs.writeFileSync(statePath, headerLine(plan), { flag: 'wx', mode: 0o600 });
  }
  fs.appendFileSync(path, '');
  fs.truncateSync(path, mark.bytes);
  const state = fs.openSync(statePath, 'a');
  const out = fs.openSync(path, 'a');
  return {
    write: (rows, step) =>
      writing(path, () => {
        fs.appendFileSync(out, rows);
        mark = { bytes: mark.bytes + rows.length, crc32: crc32(rows, mark.crc32) };
        fs.appendFileSync(state, stepLine({ ...step, out: mark }));
      }),
    close() {
      fs.closeSync(out);
      fs.closeSync(state);
      unlock();
    },
  };
}

/** The system's errors name a descriptor, a helper file or nothing, so the output is named here. */
async function writing<T>(path: string, action: () => T): Promise<Awaited<T>> {
  try {
    return await action();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).syscall === undefined) throw cause;
    throw new Error(`${path} cannot be written: ${describeCause(cause).split(',', 1)[0]}`, { cause });
  }
}
