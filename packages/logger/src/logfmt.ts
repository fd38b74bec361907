import { excerpt } from '@netweir/core/internal';
import { isSecretName, redactText } from './redact.js';

const MAX_VALUE_LENGTH = 16_384;
const MAX_KEY_LENGTH = 128;
const MAX_CACHED_KEYS = 1024;

/** Without `@`, `=`, quotes or a header's colon, text has nothing to redact or escape. */
const PLAIN = /^(?:https?:\/\/[\w.-]+(?::\d+)?)?[\w./-]+$/;
/** Printable ASCII less space, `"`, `=` and `\`. */
const BARE = /^[!#-<>-[\]-~]+$/;
/** The same, with space and `=`. */
const QUOTABLE = /^[ !#-[\]-~]*$/;

/** `text` as one value: redacted, then cut, then quoted as a JSON string unless it is safe bare. */
export function formatText(text: string): string {
  if (text.length <= MAX_VALUE_LENGTH && PLAIN.test(text)) return text;
  text = redactText(text);
  if (text.length > MAX_VALUE_LENGTH) text = `${text.slice(0, MAX_VALUE_LENGTH)}…`;
  if (BARE.test(text)) return text;
  // JSON leaves C1 controls, line separators and bidirectional controls as they are.
  return QUOTABLE.test(text) ? `"${text}"` : excerpt(JSON.stringify(text), Infinity);
}

export interface Key {
  /** Letters, digits, `_`, `.` and `-` only. */
  readonly text: string;
  /** The same, as the key of a top-level field. */
  readonly path: string;
  readonly secret: boolean;
}

/** The keys of the record itself, which no field may repeat. */
const RESERVED = /^(?:time|level|msg)$/i;

const keys = new Map<string, Key>();

export function keyFor(name: string): Key {
  let key = keys.get(name);
  if (key) return key;
  const text = redactText(name)
    .slice(0, MAX_KEY_LENGTH)
    .replace(/[^\p{L}\p{N}_.-]|^$/gu, '_');
  key = { text, path: RESERVED.test(text) ? `_${text}` : text, secret: isSecretName(name) };
  if (keys.size >= MAX_CACHED_KEYS) keys.clear();
  if (name.length <= MAX_KEY_LENGTH) keys.set(name, key);
  return key;
}
