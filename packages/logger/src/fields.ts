import { types } from 'node:util';
import { formatText, keyFor } from './logfmt.js';
import { isSecretName, REDACTED } from './redact.js';

const MAX_DEPTH = 8;
const MAX_VALUES = 1000;
const ERROR_PARTS = ['name', 'message', 'stack', 'cause', 'errors'];

type Properties = Record<string, unknown>;

export function isError(value: unknown): boolean {
  return types.isNativeError(value) || value instanceof Error;
}

/** The fields of a record by name. An error is the field `err`, as in pino. */
export function toProperties(fields: object): Properties {
  return isError(fields) ? { err: fields } : (fields as Properties);
}

/** Turns the fields of one record into ` key=value` text. Nested values get dotted keys. */
export class FieldFormatter {
  #valuesLeft = MAX_VALUES;
  readonly #ancestors: object[] = [];

  /** The text of the field `name`. Never throws. */
  field(properties: Properties, name: string): string {
    return this.#property(properties, name, undefined);
  }

  #property(owner: Properties, name: string, parent: string | undefined): string {
    const key = keyFor(name);
    const path = parent === undefined ? key.path : `${parent}.${key.text}`;
    if (--this.#valuesLeft < 0) return this.#valuesLeft === -1 ? ` ${path}=[truncated]` : '';
    try {
      const value = owner[name];
      if (value === undefined) return '';
      return key.secret ? ` ${path}=${REDACTED}` : this.#value(path, value);
    } catch {
      return ` ${path}=[unreadable]`;
    }
  }

  #value(path: string, value: unknown): string {
    switch (typeof value) {
      case 'string':
      case 'symbol':
        return ` ${path}=${formatText(String(value))}`;
      case 'function':
        return ` ${path}=[function]`;
      case 'object':
        return value === null ? ` ${path}=null` : this.#object(path, value);
      default:
        return ` ${path}=${String(value)}`;
    }
  }

  #object(path: string, value: object): string {
    if (this.#ancestors.includes(value)) return ` ${path}=[circular]`;
    if (this.#ancestors.length >= MAX_DEPTH) return ` ${path}=[truncated]`;
    this.#ancestors.push(value);
    try {
      const view = viewOf(value);
      if (typeof view !== 'object' || view === null) return this.#value(path, view);
      const names = isError(view) ? [...new Set([...ERROR_PARTS, ...Object.keys(view)])] : Object.keys(view);
      if (names.length === 0) return ` ${path}=${Array.isArray(view) ? '[]' : '{}'}`;
      let text = '';
      for (const name of names) {
        if (this.#valuesLeft < 0) break;
        text += this.#property(view as Properties, name, path);
      }
      return text;
    } finally {
      this.#ancestors.pop();
    }
  }
}

/** What stands for `value` in a record: a scalar, or an object whose properties are its parts. */
function viewOf(value: object): unknown {
  if (isError(value)) return value;
  if (ArrayBuffer.isView(value) || types.isAnyArrayBuffer(value)) return `[${value.byteLength} bytes]`;
  if (types.isBoxedPrimitive(value)) return value.valueOf();
  if (types.isRegExp(value)) return String(value);
  if (Array.isArray(value)) return listView(value);
  if (types.isSet(value)) return listView([...value]);
  if ('toJSON' in value && typeof value.toJSON === 'function') {
    const json = (value as { toJSON(): unknown }).toJSON();
    return Array.isArray(json) ? listView(json) : json;
  }
  // A Map, Headers or URLSearchParams. Other iterables are left alone, since reading may use them up.
  if (Symbol.iterator in value && 'get' in value)
    return Object.fromEntries(value as Iterable<[string, unknown]>);
  return value;
}

/** Headers also come as `[name, value]` pairs and as flat lists of them. */
function listView(items: readonly unknown[]): unknown[] {
  return items.slice(0, MAX_VALUES).map((item, index) => {
    const name = index % 2 === 1 ? items[index - 1] : undefined;
    return typeof name === 'string' && /^[\w-]+$/.test(name) && isSecretName(name) ? REDACTED : item;
  });
}
