import { styleText } from 'node:util';
import { excerpt } from '@netweir/core/internal';

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

/** Foreign text on one line, with its terminal and bidirectional controls spelt out. */
export function plain(text: string, maxLength = 2000): string {
  return excerpt(text, maxLength);
}

/** As `plain`, but keeps the line breaks. */
export function plainLines(text: string): string {
  return text.replace(/[^\n]+/g, (line) => plain(line));
}

/** Exactly `width` characters: padded, or with the middle left out, as both ends of a URL say the most. */
export function fit(text: string, width: number): string {
  if (text.length <= width) return text.padEnd(width);
  const head = Math.floor((width - 1) / 3);
  return `${text.slice(0, head)}…${text.slice(text.length - (width - 1 - head))}`;
}

/** Colours text only for a terminal that wants it, so `NO_COLOR` is obeyed. */
export function painter(stream: NodeJS.WriteStream): Paint {
  return stream.isTTY && stream.hasColors() ? (style, text) => styleText(style, text) : (_, text) => text;
}

export function formatBytes(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  let unit = 0;
  for (; bytes >= 999.5 && unit < units.length - 1; unit++) bytes /= 1000;
  return `${bytes.toFixed(unit > 0 && bytes < 9.95 ? 1 : 0)} ${units[unit]}`;
}

export function formatMs(ms: number): string {
  return ms < 999.5
    ? `${Math.round(ms)} ms`
    : `${(ms / 1000).toFixed(ms < 9995 ? 2 : ms < 99_950 ? 1 : 0)} s`;
}

/** `2,000`. The first `toLocaleString` of a process takes over 10 ms. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** `1 file`, `2,000 files`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
