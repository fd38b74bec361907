import { describeCause } from '@netweir/core/internal';
import type { Page } from '@netweir/crawler';
import { type CheerioAPI, checkSelector } from '@netweir/utility-fetch';
import { UsageError } from '../run-command.js';
import { visibleText } from './visible-text.js';
import { COLUMNS, type FieldValues } from './row.js';

type Match = ReturnType<ReturnType<CheerioAPI['root']>['find']>;

/** One `--select`. */
export interface Field {
  readonly name: string;
  readonly selector: string;
  /** Gives the value of a match, if it has one. */
  readonly read: (match: Match, url: string) => string | undefined;
  /** Every match, and not only the first. */
  readonly all: boolean;
}

const FIELD = /^\s*(\p{L}[\p{L}\p{N}_-]*)(\[\])?\s*=(.*?)(?:(?<!\\)(?:@([\w:.-]+)|::(html|markdown)))?\s*$/su;

/** Throws a `UsageError` for a bad name or selector. */
export async function parseFields(specs: readonly string[]): Promise<Field[]> {
  const names = new Set<string>(COLUMNS);
  const fields: Field[] = [];
  for (const spec of specs) {
    const refuse = (reason: string): UsageError => new UsageError(`--select ${spec}: ${reason}`);
    const [, name, all, selector = '', attribute, form] = FIELD.exec(spec) ?? [];
    if (name === undefined || selector.trim() === '') throw refuse('it must be NAME=CSS, such as heading=h1');
    if (names.has(name)) throw refuse(`a row already has a field "${name}"; choose another name`);
    names.add(name);
    try {
      checkSelector(selector);
    } catch (error) {
      throw refuse(describeCause(error));
    }
    fields.push({ name, selector, read: await readerOf(attribute, form), all: all !== undefined });
  }
  return fields;
}

async function readerOf(attribute: string | undefined, form: string | undefined): Promise<Field['read']> {
  if (attribute !== undefined) return (match) => match.attr(attribute) ?? match.attr(attribute.toLowerCase());
  if (form === 'html') return (match) => match.html() ?? '';
  if (form === undefined) return (match) => visibleText(match[0]!);
  const { toMarkdown } = await import('./markdown.js');
  return (match, url) => toMarkdown(match.toString(), url);
}

export function selectFields({ document, baseUrl }: Page, fields: readonly Field[]): FieldValues {
  const values: FieldValues = {};
  for (const { name, selector, read, all } of fields) {
    const found: string[] = [];
    const matches = document.root().find(selector);
    for (let index = 0; index < matches.length && (all || found.length === 0); index++) {
      const value = read(matches.eq(index), baseUrl);
      if (value !== undefined) found.push(value);
    }
    values[name] = all ? found : (found[0] ?? null);
  }
  return values;
}
