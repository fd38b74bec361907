import { describeCause } from '@netweir/core/internal';
import { type CheerioAPI, checkSelector } from '@netweir/utility-fetch';
import { UsageError } from '../run-command.js';
import { COLUMNS, type FieldValues } from './row.js';

/** One `--select`. */
export interface Field {
  readonly name: string;
  readonly selector: string;
  /** Read in place of the text. */
  readonly attribute: string | undefined;
  /** Every match, and not only the first. */
  readonly all: boolean;
}

const FIELD = /^\s*(\p{L}[\p{L}\p{N}_-]*)(\[\])?\s*=(.*?)(?:(?<!\\)@([\w:.-]+))?\s*$/su;

/** Throws a `UsageError` for a bad name or selector. */
export function parseFields(specs: readonly string[]): Field[] {
  const names = new Set<string>(COLUMNS);
  const fields: Field[] = [];
  for (const spec of specs) {
    const refuse = (reason: string): UsageError => new UsageError(`--select ${spec}: ${reason}`);
    const [, name, all, selector = '', attribute] = FIELD.exec(spec) ?? [];
    if (name === undefined || selector.trim() === '') throw refuse('it must be NAME=CSS, such as heading=h1');
    if (names.has(name)) throw refuse(`a row already has a field "${name}"; choose another name`);
    names.add(name);
    try {
      checkSelector(selector);
    } catch (error) {
      throw refuse(describeCause(error));
    }
    fields.push({ name, selector, attribute, all: all !== undefined });
  }
  return fields;
}

export function selectFields(document: CheerioAPI, fields: readonly Field[]): FieldValues {
  const values: FieldValues = {};
  for (const { name, selector, attribute, all } of fields) {
    const found: string[] = [];
    for (const element of document.root().find(selector)) {
      const value =
        attribute === undefined
          ? document(element).text().replace(/\s+/g, ' ').trim()
          : (document(element).attr(attribute) ?? document(element).attr(attribute.toLowerCase()));
      if (value !== undefined) found.push(value);
      if (!all && found.length > 0) break;
    }
    values[name] = all ? found : (found[0] ?? null);
  }
  return values;
}
