import { crc32 } from 'node:zlib';
import type { Step } from './output.js';
import type { Plan } from './plan.js';

const FORMAT = 'netweir-crawl-state';
const VERSION = 1;
const SIGNATURE = `{"format":"${FORMAT}"`;
const NEWLINE = 0x0a;

/** The length and CRC-32 of the output once a step's rows were in it. */
export interface OutMark {
  readonly bytes: number;
  readonly crc32: number;
}

export interface StoredStep extends Step {
  readonly out: OutMark;
}

export function headerLine(plan: Plan): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, plan })}\n`;
}

/** `[checksum, step]`, so that damage is never taken for a smaller site. */
export function stepLine(step: StoredStep): string {
  const json = JSON.stringify(step);
  return `[${crc32(json)},${json}]\n`;
}

/** Whether these bytes are a state file of any version, or as much of one as a killed crawl wrote. */
export function isStateFile(bytes: Buffer): boolean {
  return SIGNATURE.startsWith(bytes.toString('utf8', 0, SIGNATURE.length));
}

/** The stored plan and where its line ends; `undefined` if that line is torn. Throws for another version. */
export function readHeader(bytes: Buffer, path: string): { plan: Partial<Plan>; end: number } | undefined {
  const end = bytes.indexOf(NEWLINE) + 1;
  if (end === 0) return undefined;
  let header: { version?: unknown; plan?: Partial<Plan> };
  try {
    header = JSON.parse(bytes.toString('utf8', 0, end)) as typeof header;
  } catch {
    throw damaged(path, 1);
  }
  if (header.version !== VERSION) {
    const found = `${path} has format version ${JSON.stringify(header.version)}`;
    throw new Error(`${found}, and this netweir reads version ${VERSION}. Resume with the one that wrote it`);
  }
  return { plan: header.plan ?? {}, end };
}

/** Each step from `start`, and where its line ends. A torn last line is passed over; other damage throws. */
export function* readSteps(bytes: Buffer, start: number, path: string): Generator<[StoredStep, number]> {
  for (let number = 2, end; (end = bytes.indexOf(NEWLINE, start) + 1) > 0; start = end, number++) {
    const [, checksum, json = ''] = /^\[(\d+),(.*)\]\n$/s.exec(bytes.toString('utf8', start, end)) ?? [];
    if (Number(checksum) !== crc32(json)) throw damaged(path, number);
    yield [JSON.parse(json) as StoredStep, end];
  }
}

function damaged(path: string, line: number): Error {
  const cure = line > 1 ? 'Delete it and the lines after it to resume from there' : 'It cannot be resumed';
  return new Error(`Line ${line} of ${path} is damaged. ${cure}`);
}
