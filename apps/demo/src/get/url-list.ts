import { once } from 'node:events';
import { constants, createReadStream, openSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Socket } from 'node:net';
import { addAbortSignal, pipeline, type Readable } from 'node:stream';
import { describeCause } from '@netweir/core/internal';
import { DecodeStream } from 'encoding-sniffer';
import { UsageError } from '../run-command.js';

export interface ListEntry {
  readonly text: string;
  /** `FILE:LINE`, for a line of a list. */
  readonly place?: string;
  /** Why the line cannot be taken for a URL. */
  readonly fault?: string | undefined;
}

const MAX_LINE_LENGTH = 65_536;
const BOM_BYTES = 3;

/** Opens a list, or stdin for `-`. It is read only as fast as its entries are taken. */
export async function openUrlList(path: string, signal: AbortSignal): Promise<AsyncIterable<ListEntry>> {
  const unreadable = (error: unknown): never => {
    throw new UsageError(`--input cannot be read: ${describeCause(error)}`);
  };
  const bytes = await openBytes(path).catch(unreadable);
  await once(bytes, 'readable', { signal }).catch(unreadable);
  const decoder = addAbortSignal(signal, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: BOM_BYTES }));
  // A failure reaches whoever reads the decoder.
  pipeline(bytes, decoder, () => {});
  return entriesOf(linesOf(decoder), path === '-' ? 'stdin' : path);
}

async function openBytes(path: string): Promise<Readable> {
  if (path === '-') return process.stdin;
  if (!(await stat(path)).isFIFO()) return createReadStream(path);
  // Read as a file, a silent pipe such as `<(command)` would block a thread, and with it the exit after Ctrl-C.
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

async function* entriesOf(lines: AsyncIterable<string>, name: string): AsyncGenerator<ListEntry, void> {
  let number = 0;
  for await (const line of lines) {
    number++;
    const uncommented = line.replace(/(?:^|\s)#.*/s, '').trim();
    // Spreadsheets quote a cell that holds a comma.
    const text = /^"(.*)"$/s.exec(uncommented)?.[1] ?? uncommented;
    if (text !== '') yield { text, place: `${name}:${number}`, fault: faultOf(text, line) };
  }
}

/** The URL parser would make something of each of these, but not what was meant. */
function faultOf(text: string, line: string): string | undefined {
  if (line.length > MAX_LINE_LENGTH) return `The line is longer than ${MAX_LINE_LENGTH} characters`;
  if (text.includes('\0') || text.includes('\ufffd')) return 'The line is not UTF-8 text';
  if (/\t|\shttps?:\/\//i.test(text)) return 'The line holds more than one URL or column';
  return undefined;
}

/** Unlike `readline`, this keeps only the start of an endless line. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string, void> {
  let rest = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    const lines = (rest + (afterReturn ? chunk.replace(/^\n/, '') : chunk)).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    rest = lines.pop()!.slice(0, MAX_LINE_LENGTH + 1);
    yield* lines;
  }
  yield rest;
}
