import type { Priority } from '@netweir/scheduler';
import { fit, formatBytes, formatMs, painter, plain, type Style } from '../terminal/text.js';
import { durationMs, isAnsweredLocally, type Row } from './rows.js';
import { type Phase, PHASES } from './trace.js';

const MARKS: Record<Phase, [mark: string, style: Style]> = {
  queued: ['·', 'gray'],
  connect: ['+', 'yellow'],
  wait: ['─', 'green'],
  download: ['■', 'blue'],
};
const PRIORITY_STYLES: Record<Priority, Style> = {
  high: 'magenta',
  normal: 'cyan',
  low: 'reset',
  idle: 'gray',
};
const STATE_STYLES: Record<Row['state'], Style> = {
  ok: 'reset',
  failed: 'red',
  cancelled: 'yellow',
  skipped: 'gray',
};
const STATE_WORDS = { ok: '', failed: 'fail', cancelled: 'stop', skipped: 'skip' };
const CACHE_WORDS = { hit: 'hit', stale: 'stale', revalidated: '304' };

/** The waterfall as lines that fit stdout's terminal, or 100 columns in a pipe. */
export function drawWaterfall(rows: readonly Row[], labelHeading: string): string {
  const paint = painter(process.stdout);
  const columns = Math.min(Math.max(process.stdout.columns || 100, 60), 160);
  const widest = (text: (row: Row) => string): number =>
    rows.reduce((width, row) => Math.max(width, text(row).length), 0);
  const numberWidth = String(rows.length).length;
  const labelWidth = Math.max(
    labelHeading.length,
    widest((row) => row.label),
  );
  const room = columns - numberWidth - labelWidth - ' prio__ code __size ___time  '.length - 1;
  const nameWidth = Math.max(
    Math.min(
      widest((row) => row.name),
      Math.floor(room * 0.55),
    ),
    7,
  );
  const cells = room - nameWidth;
  const cellMs = durationMs(rows) / cells || 1;
  const leftWidth = columns - cells - 1;

  function bar(row: Row): string {
    const first = Math.min(Math.floor(row.startMs / cellMs), cells - 1);
    const last = Math.min(Math.floor(row.endMs / cellMs), cells - 1);
    let text = ' '.repeat(first);
    for (let cell = first; cell < last; cell++) {
      const [mark, style] = MARKS[phaseAt(row, (cell + 0.5) * cellMs)];
      text += paint(row.joined ? 'cyan' : style, mark);
    }
    const [mark, style] = MARKS.download;
    return (
      text +
      (row.state === 'ok' ? paint(row.joined ? 'cyan' : style, mark) : paint(STATE_STYLES[row.state], '×'))
    );
  }

  function lines(row: Row): string[] {
    const { state, status, fault } = row;
    const code = status === undefined || fault || state === 'cancelled' ? STATE_WORDS[state] : String(status);
    const line = [
      paint('gray', String(row.number).padStart(numberWidth)),
      row.label.padEnd(labelWidth),
      paint(STATE_STYLES[state], fit(plain(row.name, Infinity), nameWidth)),
      paint(PRIORITY_STYLES[row.priority], row.priority.padEnd(6)),
      paint(STATE_STYLES[state], code.padEnd(4)),
      paint(row.joined ? 'cyan' : row.cached ? 'green' : 'reset', sizeOf(row).padStart(6)),
      formatMs(row.endMs - row.startMs).padStart(7),
      bar(row),
    ];
    const indent = ' '.repeat(numberWidth + labelWidth + 2);
    const note = (style: Style, text: string): string => indent + paint(style, `↳ ${plain(text, 300)}`);
    return [
      line.join(' '),
      ...row.detours.map((text) => note('gray', text)),
      ...(fault ? [note('red', fault)] : []),
    ];
  }

  const heading = `${'#'.padStart(numberWidth)} ${labelHeading.padEnd(labelWidth)} ${'request'.padEnd(nameWidth)} prio   code   size    time 0${formatMs(durationMs(rows)).padStart(cells - 1)}`;
  const slots = Array.from({ length: cells }, (_, cell) => slotsAt(rows, (cell + 0.5) * cellMs));
  const key = PHASES.map((phase) => `${paint(MARKS[phase][1], MARKS[phase][0])} ${phase}`).join('  ');
  const cacheKey = `${paint('green', 'hit')} from the cache  ${paint('green', '304')} from the cache, revalidated`;
  return [
    paint('bold', heading),
    ...rows.flatMap(lines),
    `${'slots in use'.padStart(leftWidth)} ${slots.map((count) => (count > 9 ? '+' : count)).join('')}`,
    `${key}  × not loaded  ${paint('cyan', '=N')} coalesced with N`,
    ...(rows.some((row) => row.cached) ? [cacheKey] : []),
    '',
  ].join('\n');
}

function sizeOf({ joined, cached, bytes }: Row): string {
  if (joined) return `=${joined}`;
  if (cached) return CACHE_WORDS[cached];
  return bytes > 0 ? formatBytes(bytes) : '';
}

function phaseAt({ spans }: Row, atMs: number): Phase {
  return (spans.find((span) => atMs < span.endMs) ?? spans.at(-1))?.phase ?? 'queued';
}

/** Coalesced requests hold one slot between them, and a hit holds none. */
function slotsAt(rows: readonly Row[], atMs: number): number {
  const active = rows.filter(
    (row) =>
      !isAnsweredLocally(row) && row.startMs <= atMs && atMs < row.endMs && phaseAt(row, atMs) !== 'queued',
  );
  return new Set(active.map((row) => row.joined ?? row.number)).size;
}
