import { createLogger } from '../src/index.js';

const PAIR = / ?([^\s="]+)=("(?:[^"\\]|\\.)*"|[^\s="]+)/gy;

/** A line's `[key, value]` pairs. Throws unless all of it is well-formed. */
export function parse(line) {
  const pairs = [...line.matchAll(PAIR)];
  if (`${pairs.map(([text]) => text).join('')}\n` !== line) throw new Error(`Malformed line: ${line}`);
  return pairs.map(([, key, value]) => [key, value.startsWith('"') ? JSON.parse(value) : value]);
}

export function capture(options = {}) {
  const lines = [];
  const destination = { write: (line) => lines.push(line) };
  return { logger: createLogger({ level: 'debug', destination, ...options }), lines };
}

/** The fields that one record gets, without its time, level and message. */
export function logged(fields) {
  const { logger, lines } = capture();
  logger.info(fields, 'm');
  return Object.fromEntries(parse(lines[0]).slice(3));
}

export const withoutTime = (lines) => lines.map((line) => line.replace(/^time=\S+ /, '').trimEnd());
