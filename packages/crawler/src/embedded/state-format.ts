import { readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Entry } from '../frontier.js';
import type { Plan } from '../plan.js';
import type { Queued } from './url-store.js';

const FORMAT = 'netweir-crawl-state';
const VERSION = 2;
const SIGNATURE = `{"format":"${FORMAT}"`;
const NEWLINE = 0x0a;
const READ_BYTES = 2 ** 20;

export interface Header {
  readonly version: 1 | 2;
  readonly plan: Plan;
}

/** One step of a crawl, as version 2 stores it. */
export interface StoredStep {
  /** How many entries left the front of which origin's queue. */
  readonly done?: readonly [origin: string, entries: number];
  readonly pages?: number;
  readonly found?: readonly Queued[];
  /** Redirects that wait for their own origin, queued after `found`. */
  readonly forwarded?: readonly Entry[] | undefined;
  /** URLs that are known and not queued, each with its depth. */
  readonly seen?: readonly (readonly [string, number])[];
  readonly notes?: readonly (readonly [string, string | null])[];
  readonly counts?: Readonly<Record<string, number>>;
  readonly checkpoint?: unknown;
}

export function headerLine(plan: Plan): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, plan })}\n`;
}

/** `[checksum, step]`, so that damage is never taken for a smaller site. */
export function stepLine(step: StoredStep): string {
  const json = JSON.stringify(step);
  return `[${crc32(json)},${json}]\n`;
}

/** `undefined` for a damaged line. */
export function parseStep(line: Buffer): unknown {
  const comma = line.indexOf(',');
  const json = line.subarray(comma + 1, -2);
  return line.toString('latin1', 0, comma) === `[${crc32(json)}` && json.length > 0
    ? JSON.parse(json.toString())
    : undefined;
}

/** `undefined` for as much of a header as a killed crawl or a power cut left. Throws for any other file. */
export function parseHeader(line: Buffer, path: string): Header | undefined {
  const text = line.toString().replace(/\0[^]*/, '');
  if (!SIGNATURE.startsWith(text.slice(0, SIGNATURE.length)))
    throw new Error(`${path} exists, and is not the state of a crawl`);
  if (!text.endsWith('\n')) return undefined;
  let header: { version: unknown };
  try {
    header = JSON.parse(text) as typeof header;
  } catch {
    throw new Error(`Line 1 of ${path} is damaged. It cannot be resumed`);
  }
  if (header.version === 1 || header.version === VERSION) return header as Header;
  const found = `${path} has format version ${JSON.stringify(header.version)}`;
  throw new Error(
    `${found}, and this netweir reads up to version ${VERSION}. Resume with the one that wrote it`,
  );
}

/** The lines of a file with their line breaks. The last may lack one. */
export function* linesOf(file: number): Generator<Buffer, void> {
  let parts: Buffer[] = [];
  for (let position = 0; ;) {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, READ_BYTES, position));
    if (chunk.length === 0) break;
    position += chunk.length;
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end, parts = []) {
      const part = chunk.subarray(start, end);
      yield parts.length > 0 ? Buffer.concat([...parts, part]) : part;
    }
    if (start < chunk.length) parts.push(chunk.subarray(start));
  }
  if (parts.length > 0) yield Buffer.concat(parts);
}
