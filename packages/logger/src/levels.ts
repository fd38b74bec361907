export type LogLevel = 'debug' | 'info' | 'warn' | 'error' | 'silent';

/** From the most talkative to the least. */
export const LEVELS: readonly LogLevel[] = ['debug', 'info', 'warn', 'error', 'silent'];

/** Other loggers' names for the nearest level here. */
const ALIASES = new Map<string, LogLevel>([
  ['trace', 'debug'],
  ['warning', 'warn'],
  ['fatal', 'error'],
  ['off', 'silent'],
]);

/** The level that `text` names, in any letter case. */
export function parseLevel(text: string): LogLevel | undefined {
  const name = text.trim().toLowerCase();
  return LEVELS.find((level) => level === name) ?? ALIASES.get(name);
}
