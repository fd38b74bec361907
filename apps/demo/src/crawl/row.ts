import type { Row } from '@netweir/crawler';
import { plain } from '../terminal/text.js';

export type Format = 'jsonl' | 'csv';

export type FieldValues = Record<string, string | string[] | null>;

export const COLUMNS: readonly (keyof Row)[] = [
  'url',
  'finalUrl',
  'status',
  'contentType',
  'title',
  'depth',
  'from',
  'bytes',
  'ms',
  'skipped',
  'error',
];

export interface RowFormat {
  readonly header: string;
  line(row: Row): string;
}

/** The controls that `JSON.stringify` leaves, though a terminal or a reader of lines acts on them. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029]/g;

const JSON_LINES: RowFormat = {
  header: '',
  line: (row) => `${JSON.stringify(row).replace(RAW_CONTROLS, (control) => plain(control))}\n`,
};

export function formatOf({ format, out = '' }: { format?: Format; out?: string }): Format {
  return format ?? (/\.csv$/i.test(out) ? 'csv' : 'jsonl');
}

export async function rowFormat(format: Format, fieldNames: readonly string[]): Promise<RowFormat> {
  if (format === 'jsonl') return JSON_LINES;
  const { stringify } = await import('csv-stringify/sync');
  const columns = [...COLUMNS, ...fieldNames];
  // Where a spreadsheet splits at semicolons, the text after one must not begin a cell.
  const options = { escape_formulas: true, quoted_match: ';' };
  const record = (values: unknown[]): string => stringify([values.map(cell)], options);
  return { header: record(columns), line: (row) => record(columns.map((name) => row[name as keyof Row])) };
}

/** CSV cannot escape a control, so each becomes a space, and none is left in front to hide a formula. */
function cell(value: unknown): unknown {
  const text = Array.isArray(value) ? JSON.stringify(value) : value;
  return typeof text === 'string' ? text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').trim() : text;
}
