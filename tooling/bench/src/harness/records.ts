import { readFile, writeFile } from 'node:fs/promises';
import type { Verdict } from './verdicts.js';

const FILE = new URL('../../recorded.json', import.meta.url);

/** Values by benchmark, then by the label of their target. */
export async function readRecords(): Promise<Record<string, Record<string, number>>> {
  return JSON.parse(await readFile(FILE, 'utf8')) as Record<string, Record<string, number>>;
}

/** Keeps the values of whatever was not run. */
export async function record(benchmark: string, verdicts: readonly Verdict[]): Promise<void> {
  const records = await readRecords();
  for (const { target, value } of verdicts) {
    (records[benchmark] ??= {})[target.label] = Number(value.toPrecision(3));
  }
  await writeFile(FILE, `${JSON.stringify(records, undefined, 2)}\n`);
}
